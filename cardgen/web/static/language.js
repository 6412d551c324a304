// The page's words come from the same catalogue as the command line's.

import { send } from "./host.js";

let current = "en";
/** @type {Record<string, string>} */
let catalogue = {};

export function language() {
  return current;
}

/** @param {string} code */
export async function useLanguage(code) {
  catalogue = JSON.parse(await (await send("messages", "{}", code)).content.text()).result;
  current = document.documentElement.lang = code;
}

/**
 * @param {string} template
 * @param {Record<string, unknown>} values
 */
function filled(template, values) {
  return template.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * Translate a message, and fill in its {placeholders}.
 * @param {string} message
 * @param {Record<string, unknown>} [values]
 */
export function _(message, values = {}) {
  return filled(catalogue[message] || message, values);
}

/**
 * Translate a message that agrees in number with its {count}.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Record<string, unknown>} [values]
 */
export function counted(singular, plural, count, values = {}) {
  const isOne = new Intl.PluralRules(current).select(count) === "one";
  return filled(catalogue[`${singular}\0${isOne ? 0 : 1}`] || (isOne ? singular : plural), { count, ...values });
}
