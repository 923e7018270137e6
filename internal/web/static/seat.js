// The seat that this page shows: its addresses, and what the browser keeps for it.

const { root = "", table = "", seat = "", as } = document.body.dataset;

/** `as` is the absent player whom the seat stands in for, if any. */
export { as, seat };

/** @param {string} route */
export const apiURL = (route) => `${root}/api/v1/tables/${table}/${route}?seat=${seat}`;

/**
 * @param {string} path
 * @param {Record<string, string>} [query]
 */
export function tableURL(path, query = {}) {
  return new URL(
    `${root}/t/${table}/${path}?${new URLSearchParams({ ...query, seat, ...(as && { as }) })}`,
    location.href,
  );
}

const prefix = `emberwood/${table}/${seat}/${as ? `as-${as}/` : ""}`;

/** A name that starts with a slash is kept for all of the browser's tables. @param {string} name */
const full = (name) => (name.startsWith("/") ? `emberwood${name}` : prefix + name);

/**
 * Keeps a value across reloads, or forgets it if it is empty. Storage may be off or full; play goes on.
 * @param {string} name
 * @param {string} value
 */
export function keep(name, value) {
  try {
    if (value) localStorage.setItem(full(name), value);
    else localStorage.removeItem(full(name));
  } catch {}
}

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(full(name)) ?? "";
  } catch {
    return "";
  }
}

/**
 * All that is kept under a folder, by the rest of its name.
 * @param {string} folder
 * @returns {Map<string, string>}
 */
export function kept(folder) {
  try {
    const entries = Object.entries(localStorage).filter(([name]) => name.startsWith(prefix + folder));
    return new Map(entries.map(([name, value]) => [name.slice((prefix + folder).length), value]));
  } catch {
    return new Map();
  }
}
