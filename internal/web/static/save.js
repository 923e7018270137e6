// Saving the story as a file.

import { byId, on } from "./dom.js";
import { toast } from "./notices.js";
import { causeOf, transfer } from "./transfer.js";

/** @param {XMLHttpRequest} request */
function fileName(request) {
  const [, encoded, name = ""] =
    /filename(\*=utf-8''|=)"?([^"]+)/.exec(request.getResponseHeader("Content-Disposition") ?? "") ?? [];
  return encoded === "=" ? name : decodeURIComponent(name);
}

on("click", "#saving ~ a[download]", async (link, event) => {
  event.preventDefault();
  const saving = byId("saving");
  const bar = saving.querySelector("progress");
  if (!bar || !saving.hidden) return;
  saving.hidden = false;
  const request = await transfer(link.getAttribute("href") ?? "", bar);
  saving.hidden = true;
  if (request.status !== 200) {
    link.closest("dialog")?.close();
    return toast((await causeOf(request)) ?? byId("toast").dataset.failed ?? "");
  }
  const href = URL.createObjectURL(request.response);
  Object.assign(document.createElement("a"), { href, download: fileName(request) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
});
