// The story, and the tabs that choose between it and the rest on a phone.

import { byId, on } from "./dom.js";
import { fetchPiece } from "./notices.js";
import { tableURL } from "./seat.js";

/** How long a phone shows a new line under its other tabs. */
const latestTime = 20_000;
let latestTimer = 0;
const storyTab = document.querySelector(".tab[data-show=story]");

/**
 * @param {DocumentFragment} lines
 * @param {boolean} afresh
 */
export function addToStory(lines, afresh) {
  const told = [...lines.querySelectorAll(".narration, .speech, .aside, .told")].at(-1);
  if (told && document.body.dataset.tab !== "story") {
    const latest = byId("latest");
    latest.replaceChildren(...told.cloneNode(true).childNodes);
    latest.hidden = false;
    storyTab?.toggleAttribute("data-unread", true);
    clearTimeout(latestTimer);
    latestTimer = setTimeout(() => (latest.hidden = true), latestTime);
  }
  if (afresh) byId("story").replaceChildren(lines);
  else byId("story").append(lines);
}

// The story scrolls from its end, so 0 is the latest line.
byId("story-pane").addEventListener("sent", () => byId("story-scroll").scrollTo({ top: 0 }));

on("click", "[data-earlier]", async (button) => {
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  const lines = await fetchPiece(tableURL("story", { upto: button.dataset.earlier ?? "" }));
  button.ariaBusy = null;
  if (lines) button.parentElement?.replaceWith(lines);
});

on("click", "[data-show]", ({ dataset }) => showTab(dataset.show));

/** @param {string | undefined} show */
export function showTab(show) {
  document.body.dataset.tab = show;
  for (const tab of document.querySelectorAll(".tab")) {
    tab.ariaPressed = String(tab.getAttribute("data-show") === show);
  }
  if (show !== "story") return;
  byId("latest").hidden = true;
  storyTab?.removeAttribute("data-unread");
}
