// Which language the app speaks.

import { call } from "./api.js";
import { language } from "./language.js";
import { param, setParams } from "./router.js";
import { remember, remembered } from "./storage.js";

const NAMES = { fr: "Français", en: "English" };

/** @type {string | null | undefined} */
let hostLanguage;

/** The address decides first, then the user's last choice, then the host's option, and then the browser. */
export async function wantedLanguage() {
  const known = (/** @type {string} */ code) => Object.hasOwn(NAMES, code);
  const chosen = [param("lang"), remembered("language", "")].find(known);
  if (chosen) return chosen;
  if (hostLanguage === undefined) hostLanguage = await call("default_language");
  return hostLanguage ?? navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase()).find(known) ?? "en";
}

/** Return the language that the app is not speaking, and the action that switches to it. */
export function otherLanguage() {
  const code = language() === "fr" ? "en" : "fr";
  const action = () => {
    remember("language", code);
    setParams({ lang: code }, { replace: true });
  };
  return { code, label: NAMES[code], action };
}
