// The browser remembers small things between visits. If it refuses to, they last until the page closes.

/** @type {Map<string, unknown>} */
const refused = new Map();

/**
 * @template Value
 * @param {string} name
 * @param {Value} otherwise
 * @returns {Value}
 */
export function remembered(name, otherwise) {
  if (refused.has(name)) return /** @type {Value} */ (refused.get(name)) ?? otherwise;
  try {
    return JSON.parse(localStorage.getItem(storageName(name)) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null forgets the name.
 */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(storageName(name));
    else localStorage.setItem(storageName(name), JSON.stringify(value));
    refused.delete(name);
  } catch {
    refused.set(name, value);
  }
}

/**
 * The number is the version of what is stored.
 * @param {string} name
 */
function storageName(name) {
  return `cardgen.1.${name}`;
}
