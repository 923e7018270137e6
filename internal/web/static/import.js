// Loading a saved table, on the front page.

import { byId, on, parse } from "./dom.js";
import { causeOf, transfer } from "./transfer.js";

on("change", "#importing input", async (input) => {
  const section = byId("importing");
  const [bar, problem] = [section.querySelector("progress"), section.querySelector(".problem")];
  if (!(input instanceof HTMLInputElement) || !input.files?.[0] || !bar || !problem) return;
  problem.textContent = "";
  [bar.hidden, input.disabled] = [false, true];
  const request = await transfer(section.dataset.address ?? "", bar, input.files[0]);
  [bar.hidden, input.disabled, input.value] = [true, false, ""];
  if (request.status !== 201) {
    problem.textContent = (await causeOf(request)) ?? section.dataset.failed ?? "";
    return;
  }
  const door = section.closest("main");
  door?.replaceChildren(door.children[0], parse(request.response));
  door?.querySelector("h1")?.focus();
});
