// Requests that may be long on their way. Only XMLHttpRequest tells how far one has come.

import { byId } from "./dom.js";
import { apiURL } from "./seat.js";

/** A request that failed, with words for the player. */
export class Refused extends Error {}

/**
 * @typedef {object} Transfer
 * @property {string} method
 * @property {string} route under the table's in the API
 * @property {string[][]} [query]
 * @property {Blob | object} [body] a file, or else what to send as JSON
 */

/**
 * @param {Transfer} transfer
 * @param {(share: number) => void} [progress] from 0 to 1
 * @returns {Promise<File>} the answer, under the name that the server gave it
 */
export function transfer({ method, route, query = [], body }, progress) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.responseType = "blob";
    request.upload.onprogress = ({ loaded, total }) => progress?.(loaded / total);
    request.onloadend = async () => {
      if (request.status === 200) resolve(new File([request.response], nameOf(request)));
      else reject(new Refused(await causeOf(request)));
    };
    request.open(method, `${apiURL(route)}&${new URLSearchParams(query)}`);
    request.send(body instanceof Blob ? body : JSON.stringify(body));
  });
}

/** @param {Blob} answer */
export const json = async (answer) => JSON.parse(await answer.text());

/** @param {XMLHttpRequest} request */
function nameOf(request) {
  const name = request.getResponseHeader("Content-Disposition")?.match(/filename\*?=(?:utf-8'')?(.*)/)?.[1];
  return decodeURIComponent(name ?? "");
}

/** @param {XMLHttpRequest} request */
async function causeOf(request) {
  // A proxy's refusal is no problem document, and a lost connection has no answer at all.
  const problem = await json(request.response).catch(() => ({}));
  return problem.detail ?? byId("toast").dataset.failed;
}

/**
 * Hands a file to the browser to save.
 * @param {File} file
 */
export function save(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
