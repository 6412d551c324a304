// This module is all that the front end knows of its host. Here the host is a local server, reached by HTTP.

/**
 * Run one of the app's operations, and return its reply as it came.
 * @param {string} name
 * @param {string} request The arguments, as JSON.
 * @param {string} language
 * @returns {Promise<{status: number, content: Blob, fileName: string}>}
 */
export async function send(name, request, language) {
  const response = await fetch(`/api/${name}?lang=${language}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: request,
  });
  const fileName = decodeURIComponent(response.headers.get("X-File-Name") ?? "");
  return { status: response.status, content: await response.blob(), fileName };
}

/** Return the app's current address, such as /decks/sons?tab=print. */
export function currentAddress() {
  return location.pathname + location.search;
}

/**
 * Return what a link or the browser's history must hold to lead to one of the app's addresses.
 * @param {string} address
 */
export function hrefOf(address) {
  return address;
}

/** Tell whether all that the operations wrote is kept. The server refuses an operation that it cannot save. */
export function isKept() {
  return true;
}

/**
 * Return what this host adds to the home page's account of where the decks are kept.
 * @returns {Node[]}
 */
export function keepingNotes() {
  return [];
}
