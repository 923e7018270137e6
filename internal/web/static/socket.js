// Keeps one socket open to the table, whatever the network does.

import { notice } from "./notices.js";
import { tableURL } from "./seat.js";

/**
 * @typedef {object} Push
 * @property {number} seq
 * @property {string} [assets]
 * @property {string} [language]
 * @property {{id: string, html: string}[]} [regions]
 * @property {string} [story]
 * @property {boolean} [afresh]
 * @property {string} [ink]
 * @property {boolean} [reinked]
 * @property {{ink: string, era: number}[]} [rubbed]
 * @property {import("./wet.js").Signal} [signal] in a message of its own
 */

// The server speaks at least every 20 seconds, and at once to a new socket.
const longestSilence = 45_000;
const longestOpening = 8000;
// A push follows its move's acknowledgement closely, or the socket is dead.
const longestLag = 3000;

const noSeatAnyMore = 1008;

const offline = notice("offline", 2000);
let seq = Number(document.body.dataset.seq);
let failures = 0;
let lastHeard = 0;
let timer = 0;
/** @type {WebSocket | undefined} */
let socket;
/** @type {(push: Push) => void} */
let receive;

/** @param {(push: Push) => void} receiver */
export function listen(receiver) {
  receive = receiver;
  connect();
  addEventListener("online", connect);
  // Timers stand still in a sleeping tab.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && Date.now() - lastHeard > longestSilence) connect();
  });
}

/**
 * Reconnects unless an event that is known to exist arrives soon.
 * @param {number} known
 */
export function expect(known) {
  setTimeout(() => seq < known && connect(), longestLag);
}

/**
 * Shows the other pages something at once, if the socket has room. Nothing of it is kept.
 * @param {import("./wet.js").Signal} message
 */
export function signal(message) {
  if (socket?.readyState === WebSocket.OPEN && socket.bufferedAmount < 8192) socket.send(JSON.stringify(message));
}

/** @param {number} delay */
function reconnectIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(connect, delay);
}

/** Shows why the seat is gone, unless this very page ended it: then the form's answer is on its way. */
function giveUp() {
  clearTimeout(timer);
  if (!document.querySelector("form[method=post][aria-busy]")) location.reload();
}

/** A refused socket does not say why, so ask whether the seat's link has ended meanwhile. */
async function checkSeat() {
  const response = await fetch(tableURL("story"), { method: "HEAD" }).catch(() => null);
  if (response?.status === 401 || response?.status === 404) giveUp();
}

function connect() {
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  offline.raise();
  const url = tableURL("socket", { after: String(seq) });
  if (!lastHeard) url.searchParams.set("fresh", "");
  url.protocol = url.protocol.replace("http", "ws");
  socket = new WebSocket(url);
  reconnectIn(longestOpening);
  socket.onmessage = (message) => {
    /** @type {Push} */
    const push = JSON.parse(message.data);
    if (push.signal) return document.dispatchEvent(new CustomEvent("signal", { detail: push.signal }));
    seq = push.seq;
    failures = 0;
    lastHeard = Date.now();
    offline.clear();
    reconnectIn(longestSilence);
    receive(push);
  };
  socket.onclose = ({ code }) => {
    if (code === noSeatAnyMore) return giveUp();
    if (failures % 4 === 3) checkSeat();
    offline.raise();
    // Spread out, so that a restarted server does not meet every page at once.
    reconnectIn(Math.min(3000, 250 * 2 ** failures++) * (0.5 + Math.random()));
  };
}
