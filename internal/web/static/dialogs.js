// Dialogs, the panels that are fetched into one, and copying a link.

import { fill, focusFirstBox } from "./composers.js";
import { byId, data, on } from "./dom.js";
import { fetchPiece } from "./notices.js";
import { tableURL } from "./seat.js";

/** @param {string} id */
function open(id) {
  for (const other of document.querySelectorAll("dialog")) other.close();
  const dialog = byId(id);
  if (dialog instanceof HTMLDialogElement) dialog.showModal();
  return dialog;
}

/**
 * Opens a dialog to complete a move that a button began.
 * @param {string} id
 * @param {HTMLElement} opener
 * @param {Record<string, unknown>} [more] arguments besides those that the opener carries
 */
export function openFrom(id, opener, more) {
  const dialog = open(id);
  dialog.dataset.carried = JSON.stringify({ ...data(opener, "carry"), ...more });
  fill(dialog, data(opener, "fill"));
  focusFirstBox(dialog);
}

on("click", "[data-open]", (opener) => openFrom(opener.dataset.open ?? "", opener));

on("click", "[data-close]", (button) => button.closest("dialog")?.close());

// A press that lands on the dialog itself is on its backdrop.
on("pointerdown", "dialog", (dialog, event) => {
  if (event.target === dialog && dialog instanceof HTMLDialogElement) {
    dialog.addEventListener("click", () => dialog.close(), { once: true });
  }
});

/** @param {string} name */
export async function showPanel(name) {
  const panel = await fetchPiece(tableURL(`panels/${name}`));
  if (!panel) return;
  const heading = panel.querySelector("h2");
  heading?.remove();
  byId("panel-title").textContent = heading?.textContent ?? "";
  byId("panel").querySelector(".dialog-body")?.replaceChildren(panel);
  open("panel");
}

on("click", "[data-panel]", (opener) => showPanel(opener.dataset.panel ?? ""));

on("click", "[data-copy]", async (button) => {
  const link = button.parentElement?.querySelector(".link");
  // Plain HTTP has no clipboard API. If this fails too, the link is left selected for copying by hand.
  if (link) getSelection()?.selectAllChildren(link);
  const copied = await (navigator.clipboard?.writeText(button.dataset.copy ?? "").then(
    () => true,
    () => document.execCommand("copy"),
  ) ?? document.execCommand("copy"));
  if (!copied) return;
  button.toggleAttribute("data-copied", true);
  for (const movedOn of ["pointerdown", "keydown"]) {
    document.addEventListener(movedOn, () => button.removeAttribute("data-copied"), { once: true });
  }
});
