// Moves that take words. Only the player, and the acknowledgement of her words, ever change a box.

import { data, hasKeyboard, on } from "./dom.js";
import { idle } from "./focus.js";
import { explain, toast } from "./notices.js";
import { send, unanswered } from "./outbox.js";
import { keep, kept } from "./seat.js";

/** @param {ParentNode} parent */
const boxesOf = (parent) => [...parent.querySelectorAll("textarea")];

/** @param {ParentNode} form */
const shownBoxes = (form) => boxesOf(form).filter((box) => !box.closest("[hidden]"));

/** @param {HTMLTextAreaElement} box */
function changed(box) {
  if (box.id) keep(`draft/${box.id}`, box.value);
  if (!CSS.supports("field-sizing", "content")) {
    box.style.height = "";
    if (box.scrollHeight > box.clientHeight) box.style.height = `${box.scrollHeight + 2}px`;
  }
}

/**
 * Puts the drafts back into boxes that hold nothing of the player's yet.
 * @param {ParentNode} parent
 */
export function restoreDrafts(parent) {
  const drafts = kept("draft/");
  for (const box of boxesOf(parent)) {
    const draft = drafts.get(box.id);
    if (draft && box.value === box.defaultValue) box.value = draft;
    if (box.value !== box.defaultValue) changed(box);
  }
}

/** Brings back the drafts, and sends again what had no answer when the last page closed. */
export function resume() {
  restoreDrafts(document);
  refreshComposers();
  for (const move of unanswered()) {
    const form = document.getElementById(`compose-${move.move}`);
    if (form) submit(form, move);
    else send(move).then(({ detail }) => detail && toast(detail));
  }
}

/**
 * Starts a form's boxes on given words, except where the player has a draft.
 * @param {ParentNode} form
 * @param {Record<string, unknown>} words
 */
export function fill(form, words) {
  const drafts = kept("draft/");
  for (const box of boxesOf(form)) {
    if (box.name in words && !drafts.has(box.id)) box.value = String(words[box.name]);
  }
}

/** @param {ParentNode} form */
export function focusFirstBox(form) {
  shownBoxes(form)[0]?.focus({ preventScroll: true });
}

const offeredBefore = new WeakSet();

/** Shows the boxes that each offer takes this time. One that play now waits for gets the idle keyboard. */
export function refreshComposers() {
  for (const form of document.querySelectorAll(".composer")) {
    const offer = form.querySelector(".offer");
    if (!offer || !(offer instanceof HTMLElement)) continue;
    const labels = data(offer, "labels");
    for (const box of boxesOf(form)) {
      if (box.name in labels) box.labels[0].textContent = String(labels[box.name]);
      box.parentElement?.toggleAttribute("hidden", !offer.dataset.texts?.split(" ").includes(box.name));
    }
    if (offeredBefore.has(offer)) continue;
    offeredBefore.add(offer);
    complain(form, "");
    if (hasKeyboard && form.closest(".dock, #banners") && idle()) focusFirstBox(form);
  }
}

/**
 * @param {Element} form
 * @param {string} text
 * @param {string} [rule]
 */
function complain(form, text, rule) {
  const problem = form.querySelector(".problem");
  if (problem) explain(problem, text, rule);
  if (text) problem?.scrollIntoView({ block: "center" });
}

/** @param {HTMLElement} form */
function argsOf(form) {
  /** @type {Record<string, unknown>} */
  const args = { ...data(form.closest("dialog"), "carried"), ...data(form, "args") };
  for (const { name, value, inputMode } of shownBoxes(form)) {
    // What is no number goes as it is, for the server to say so.
    args[name] = inputMode === "numeric" && /^\s*\d+\s*$/.test(value) ? Number(value) : value;
  }
  const inputs = [...form.querySelectorAll("input")];
  for (const input of inputs) if ("flag" in input.dataset) args[input.name] = input.checked;
  const ticked = inputs.filter((input) => input.checked && !("flag" in input.dataset));
  for (const input of ticked) {
    Object.assign(args, data(input, "args"));
    if (input.type === "checkbox") args[input.name] = ticked.filter((i) => i.name === input.name).map((i) => i.value);
    else if (input.value) args[input.name] = input.value;
  }
  return args;
}

/**
 * Warns once about words that may lack something. Sending the same words again overrules it.
 * @param {HTMLElement} form
 */
function doubts(form) {
  for (const box of shownBoxes(form)) {
    const { doubt, expect = "", doubted } = box.dataset;
    if (doubt && box.value.trim() && doubted !== box.value && !new RegExp(expect, "iu").test(box.value)) {
      box.dataset.doubted = box.value;
      complain(form, doubt);
      return true;
    }
  }
  return false;
}

/**
 * @param {HTMLElement} form
 * @param {import("./outbox.js").Move} move
 */
async function submit(form, move) {
  form.ariaBusy = "true";
  complain(form, "");
  const answer = await send(move);
  form.ariaBusy = null;
  if (answer.detail !== undefined && !form.offsetParent) return toast(answer.detail, answer.rule);
  if (answer.detail !== undefined) return complain(form, answer.detail, answer.rule);

  for (const box of boxesOf(form)) {
    // Whatever she has typed since stays.
    const sent = move.args[box.name];
    if (typeof sent === "string" && box.value.startsWith(sent)) box.setRangeText("", 0, sent.length, "preserve");
    if (typeof sent === "number") box.value = "";
    changed(box);
  }
  form.closest("dialog")?.close();
  form.dispatchEvent(new Event("sent", { bubbles: true }));
}

on("submit", ".composer", (form, event) => {
  event.preventDefault();
  const offer = form.querySelector("data.offer");
  if (!(offer instanceof HTMLDataElement) || form.ariaBusy || doubts(form)) return;
  // A phone's Enter leaves a line at the end that nobody meant.
  for (const box of shownBoxes(form)) if (box.value.endsWith("\n")) box.value = box.value.trimEnd();
  // An opener may carry the purpose too, where the move is on offer for several things.
  const { for: purpose = offer.value, ...args } = argsOf(form);
  submit(form, { move: form.dataset.composes ?? "", for: String(purpose) || undefined, args });
});

on("click", ".composer [type=submit]", (_, event) => event.detail > 1 && event.preventDefault());

// A suggestion, such as a name from the playset, goes into its box.
on("click", ".composer [data-put]", (button) => {
  const words = data(button, "put");
  const form = button.closest("form") ?? button;
  const boxes = shownBoxes(form);
  const lent = button.matches(".lent");
  // Lent words never replace the player's own.
  for (const box of boxes.filter(({ name, value }) => name in words && !(lent && value.trim()))) {
    box.value = String(words[box.name]);
    changed(box);
  }
  if (!form.querySelector("input:checked"))
    for (const input of form.querySelectorAll("input")) input.checked = words[input.name] === input.value;
  complain(form, "");
  button.closest("details")?.removeAttribute("open");
  if (!lent) boxes.find((box) => !box.value)?.focus();
});

on("input", "textarea", (box) => box instanceof HTMLTextAreaElement && changed(box));

// Enter moves on to the next box, or sends from the last. A phone's Enter makes a new line.
on("keydown", ".composer textarea", (box, event) => {
  // Safari ends a composition before its Enter arrives, and marks that Enter only by this code.
  const composing = event.isComposing || event.keyCode === 229;
  if (event.key !== "Enter" || event.shiftKey || composing || !hasKeyboard || "lines" in box.dataset) return;
  if (!(box instanceof HTMLTextAreaElement) || !box.form) return;
  event.preventDefault();
  const boxes = shownBoxes(box.form);
  const next = boxes[boxes.indexOf(box) + 1];
  if (next) next.focus();
  else if (!event.repeat && (boxes.length > 1 || box.value.trim())) box.form.requestSubmit();
});
