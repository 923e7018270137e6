// Dialogs, and the panels that are fetched into one.

import { fill, focusFirstBox, restoreDrafts } from "./composers.js";
import { byId, data, on } from "./dom.js";
import { holdFocus } from "./focus.js";
import { morph } from "./morph.js";
import { fetchPiece } from "./notices.js";
import { tableURL } from "./seat.js";

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {string} id */
function open(id) {
  closeDialogs();
  const dialog = byId(id);
  if (!(dialog instanceof HTMLDialogElement)) return dialog;
  const safety = document.querySelector(".top .safety-buttons");
  const close = dialog.querySelector("[data-close]");
  if (safety && !dialog.querySelector(".safety-buttons")) close?.before(safety.cloneNode(true));
  // Not the first button, or a stray Enter would pause the table.
  close?.setAttribute("autofocus", "");
  dialog.showModal();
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
  if (opener.dataset.title) byId(`${id}-title`).textContent = opener.dataset.title;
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

const panelBody = byId("panel").querySelector(".dialog-body") ?? byId("panel");
let shownPanel = "";

/** @param {string} name */
async function fetchPanel(name) {
  const panel = await fetchPiece(tableURL(`panels/${name}`));
  const heading = panel?.querySelector("h2");
  heading?.remove();
  return panel && { panel, title: heading?.textContent ?? "" };
}

/** @param {string} name */
export async function showPanel(name) {
  // Few ever bring their own material, and its script is a large one.
  const [fetched] = await Promise.all([fetchPanel(name), name.startsWith("material") && import("./material.js")]);
  if (!fetched) return;
  shownPanel = name;
  byId("panel-title").textContent = fetched.title;
  panelBody.replaceChildren(fetched.panel);
  open("panel");
  panelBody.scrollTop = 0;
  restoreDrafts(panelBody);
  focusFirstBox(panelBody);
  panelBody.dispatchEvent(new Event("panel", { bubbles: true }));
}

/** Brings an open panel up to date, unless it is one to type in. */
export async function refreshPanel() {
  const name = shownPanel;
  if (!byId("panel").hasAttribute("open")) return panelBody.replaceChildren();
  if (panelBody.querySelector("form, [type=search]")) return;
  const fetched = await fetchPanel(name);
  if (!fetched || name !== shownPanel) return;
  const keepFocus = holdFocus();
  morph(panelBody, fetched.panel);
  keepFocus();
  panelBody.dispatchEvent(new Event("panel", { bubbles: true }));
}

let pause = document.querySelector(".pause")?.id;

document.addEventListener("pushed", (event) => {
  // Words that were veiled must not linger in a panel, and a pause must not go unseen behind a dialog.
  if (/** @type {CustomEvent} */ (event).detail.afresh) refreshPanel();
  const before = pause;
  pause = document.querySelector(".pause")?.id;
  if (pause && pause !== before) closeDialogs();
});

// A second tap must not make a second link, and so end the first.
on("submit", "form[method=post]", (form, event) => {
  if (form.ariaBusy) event.preventDefault();
  form.ariaBusy = "true";
});

on("click", "[data-panel]", (opener) => showPanel(opener.dataset.panel ?? ""));
