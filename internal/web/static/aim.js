// Asking for a spot on the map, to complete a move.

import { openFrom } from "./dialogs.js";
import { byId, data, on } from "./dom.js";
import { windForward } from "./ink.js";
import { showTab } from "./story.js";

/** @type {{opener: HTMLElement, tab: string | undefined} | undefined} */
let asked;

export const aiming = () => asked !== undefined;

on("click", "[data-aim]", (opener) => {
  asked = { opener, tab: asked?.tab ?? document.body.dataset.tab };
  opener.closest("dialog")?.close();
  windForward();
  showTab("board");
  byId("aiming").hidden = false;
  byId("board").focus();
});

/** @param {unknown} [at] nothing, to cancel */
export function aimAt(at) {
  if (!asked) return;
  const { opener, tab } = asked;
  asked = undefined;
  byId("aiming").hidden = true;
  showTab(tab);
  if (at) openFrom(opener.dataset.aim ?? "", opener, { at });
}

on("click", "#aiming button", () => aimAt());

// The list beside the map answers too, before its buttons can do what they otherwise would.
byId("board-pane").addEventListener("click", (event) => {
  const entry = event.target instanceof Element && event.target.closest("[data-at]");
  if (!asked || !(entry instanceof HTMLElement)) return;
  event.stopPropagation();
  aimAt(data(entry, "at"));
});
