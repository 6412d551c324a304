// The app starts here. It shows the page that the address names, in the user's language.

import { Refusal } from "./api.js";
import { showDeck } from "./deck/page.js";
import { element, fill } from "./dom.js";
import { showHome } from "./home/page.js";
import { language, useLanguage } from "./language.js";
import { wantedLanguage } from "./preferences.js";
import { onAddress, param, routedDeck } from "./router.js";
import { acceptDrops } from "./start/files.js";
import { showRefusal } from "./ui/dialogs.js";
import { placeMessages } from "./ui/toasts.js";

const RETRY_MS = 1500;

const root = document.body.appendChild(element("div"));
/** @type {{name: string, life: AbortController} | null} */
let shown = null;

async function showPage() {
  const key = routedDeck();
  const name = JSON.stringify([key, param("lang")]);
  if (name === shown?.name) return;
  const former = shown;
  const { signal } = (shown = { name, life: new AbortController() }).life;
  former?.life.abort();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();

  while (!signal.aborted) {
    try {
      const code = await wantedLanguage();
      if (!former || code !== language()) await useLanguage(code);
      break;
    } catch {
      if (former) break; // The page goes on in the language that it has.
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  if (signal.aborted) return;

  fill(root);
  scrollTo(0, 0);
  const showing = key === null ? showHome(root, signal) : showDeck(root, key, signal);
  if (former) root.querySelector("h1")?.focus({ preventScroll: true });
  await showing;
}

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  showRefusal(event.reason);
});
placeMessages();
acceptDrops();
onAddress(showPage, new AbortController().signal);
