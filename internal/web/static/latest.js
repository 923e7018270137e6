// What others have added to the story since the player last moved, under whichever other pane her phone shows.

import { byId } from "./dom.js";

const mostLines = 4;
const worthShowing = ".narration, .speech, .aside, .entry, .told";
const strip = byId("latest");

export function clearLatest() {
  strip.hidden = true;
  strip.replaceChildren();
}

/** @param {Element[]} lines */
export function showLatest(lines) {
  for (const line of lines.slice(-4 * mostLines)) {
    if (line.matches("[data-own]")) clearLatest();
    else if (line.matches(worthShowing))
      strip.appendChild(document.createElement("span")).append(...line.cloneNode(true).childNodes);
  }
  for (const button of strip.querySelectorAll("button")) button.remove();
  strip.hidden = strip.childElementCount === 0;
  if (!strip.hidden) document.querySelector(".tab[data-show=story]")?.toggleAttribute("data-unread", true);
  // All but the last line have only the room that play leaves over.
  const pane = byId("play-pane");
  const crowded = () =>
    strip.childElementCount > mostLines || !pane.clientHeight || pane.scrollHeight > pane.clientHeight;
  while (strip.childElementCount > 1 && crowded()) strip.firstElementChild?.remove();
}
