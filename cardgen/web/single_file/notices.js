// These notices stand above every page, for as long as the storage or the worker is in trouble.

import { download } from "../static/api.js";
import { element, fill } from "../static/dom.js";
import { _ } from "../static/language.js";
import { button, notice } from "../static/ui/controls.js";
import { toast } from "../static/ui/toasts.js";

/** @typedef {import("./database.js").Trouble} Trouble */

const area = document.body.insertBefore(element("div", { class: "host-notices", role: "alert" }), document.body.firstChild);
/** @type {Trouble | ""} */
let trouble = "";
let worker = "working";
let stopWork = () => {};

new MutationObserver(draw).observe(document.documentElement, { attributeFilter: ["lang"] });

/** @param {Trouble | ""} latest */
export function showTrouble(latest) {
  if (latest === trouble) return;
  if (!latest) toast(_("Your changes are saved again."));
  trouble = latest;
  draw();
}

/**
 * @param {"working" | "slow" | "stopped"} state
 * @param {() => void} [stop] This stops slow work.
 */
export function showWorker(state, stop = () => {}) {
  if (state === worker) return;
  if (worker === "stopped") toast(_("cardgen has started again."));
  worker = state;
  stopWork = stop;
  draw();
}

function draw() {
  const backUp = button(_("Back up all my decks"), () => download("all_decks_zip", {}), { icon: "download" });
  fill(
    area,
    trouble && notice("error", wordsFor(trouble), backUp),
    worker === "slow" && notice("info", _("cardgen is still working. You can wait, or stop it without losing your decks."), button(_("Stop the work"), stopWork)),
    worker === "stopped" && notice("warning", _("cardgen stopped, and is starting again. Your decks are safe.")),
  );
  if (trouble) area.scrollIntoView({ block: "nearest" });
}

/** @param {Trouble} reason */
function wordsFor(reason) {
  return {
    refused: _("This browser does not let cardgen keep your decks. You can work and print, but all will be lost when you close this tab, unless you make a backup."),
    full: _("This browser has no room left, so your latest changes are not saved. Make a backup before you close this tab. Saving goes on once you free some space on this computer."),
    newer: _("Your decks were saved by a newer cardgen, so open that one to find them. They are left untouched. What you do here will be lost when you close this tab, unless you make a backup."),
    overtaken: _("Another tab changed a deck that could not be saved here, so this tab saves nothing more. Make a backup, reload the page, then bring the backup back."),
  }[reason];
}
