// Elements are built from values, never from HTML, so that an editor's text stays text.

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * Make an element. A property such as onclick is set as it is, and any other as an attribute.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} [properties]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  for (const child of children.flat()) {
    if (child || child === 0) made.append(child instanceof Node ? child : String(child));
  }
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on") || name === "value" || name === "checked") Object.assign(made, { [name]: value });
    else if (value === true) made.setAttribute(name, "");
    else if (value !== false && value !== undefined && value !== null) made.setAttribute(name, value);
  }
  return made;
}

/**
 * Replace an element's children. Those that are false or null are left out, as in `element`.
 * @param {Element} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...element("div", {}, ...children).childNodes);
}

let lastId = 0;

/** Return an id that no other element has. */
export function uniqueId() {
  return `id-${++lastId}`;
}

/**
 * Tell whether a key press belongs to a field, rather than to the page's shortcuts.
 * @param {EventTarget | null} target
 */
export function isTextField(target) {
  const fields = "textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=range], [type=color])";
  return target instanceof Element && target.matches(fields);
}

/** @param {string} text The letters in its brackets are shown as a mark. */
export function withMarks(text) {
  const parts = /^\[[^[\]]*\]$/.test(text) ? [text] : text.split(/\[(\p{L}+)\]/u);
  return parts.map((part, index) => (index % 2 ? element("mark", {}, part) : part));
}
