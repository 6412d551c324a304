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
