// The story, and the tabs that choose between it and the rest on a phone.

import { announce, hush } from "./announce.js";
import { byId, on, part } from "./dom.js";
import { holdFocus } from "./focus.js";
import { clearLatest, showLatest } from "./latest.js";
import { fetchPiece } from "./notices.js";
import { tableURL } from "./seat.js";

const mostLines = 300;

/**
 * @param {DocumentFragment} lines
 * @param {boolean} afresh
 */
export function addToStory(lines, afresh) {
  // A story that is told afresh may have veiled the very line that is being shown or read out.
  if (afresh) {
    clearLatest();
    hush();
  } else {
    announce([...lines.children]);
    if (document.body.dataset.tab !== "story") showLatest([...lines.children]);
  }
  const following = byId("story-scroll").scrollTop > -50;
  if (afresh) byId("story").replaceChildren(lines);
  else byId("story").append(lines);
  if (following) {
    shed();
    byId("story-scroll").scrollTop = 0;
  }
  document.dispatchEvent(new Event("story"));
}

/** A long evening's page stays as light as a new one. What it sheds is a tap away, as on a fresh page. */
function shed() {
  const story = byId("story");
  if (story.childElementCount < mostLines) return;
  const lines = /** @type {HTMLElement[]} */ ([...story.children]);
  const upTo = lines.at(-mostLines / 2)?.dataset.seq;
  const shed = lines.slice(0, lines.findLastIndex((line) => line.dataset.seq === upTo) + 1);
  const earlier = storyPart("earlier")?.firstElementChild?.cloneNode(true);
  if (!upTo || !(earlier instanceof Element) || shed.some((line) => line.matches(":focus-within"))) return;
  for (const line of shed) line.remove();
  part(earlier, "button").dataset.earlier = upTo;
  story.prepend(earlier);
}

// The story scrolls from its end, so 0 is the latest line.
byId("story-pane").addEventListener("sent", () => byId("story-scroll").scrollTo({ top: 0 }));

on("click", "[data-earlier]", async (button) => {
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  const retold = document.getElementById("replay") && { retold: "" };
  const lines = await fetchPiece(tableURL("story", { upto: button.dataset.earlier ?? "", ...retold }));
  button.ariaBusy = null;
  const keepFocus = holdFocus();
  if (lines) button.parentElement?.replaceWith(lines);
  keepFocus();
  document.dispatchEvent(new Event("story"));
});

on("click", "[data-show]", ({ dataset }) => {
  showTab(dataset.show);
  if ("write" in dataset) byId("compose-say-text").focus();
});

/** @param {string | undefined} show */
export function showTab(show) {
  document.body.dataset.tab = show;
  for (const tab of document.querySelectorAll(".tab")) {
    tab.ariaPressed = String(tab.getAttribute("data-show") === show);
  }
  if (show !== "story") return;
  clearLatest();
  document.querySelector(".tab[data-unread]")?.removeAttribute("data-unread");
  document.dispatchEvent(new Event("story"));
}

/** @param {string} id one of the parts that the server worded for the script to place */
export function storyPart(id) {
  return /** @type {HTMLTemplateElement} */ (byId("story-parts")).content.getElementById(id);
}

// One button goes to whichever line is pointed at or tapped, so that no line need carry its own.
const lineMenu = storyPart("line-menu");
for (const type of /** @type {const} */ (["pointerover", "click"])) {
  on(type, "#story > [data-seq]", (line, event) => {
    const scrolling = event.type === "pointerover" && event.pointerType === "touch";
    if (!lineMenu || scrolling || line.contains(lineMenu)) return;
    lineMenu.dataset.panel = `line-${line.dataset.seq}`;
    line.append(lineMenu);
  });
}
