// The opening screen. This runs before the rest of the file is read, in JavaScript that any browser understands.

(function () {
  /** @param {string} id */
  function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  function wantedLanguage() {
    var asked = /[?&]lang=(fr|en)\b/.exec(location.hash);
    var tags = (asked ? [asked[1]] : []).concat(navigator.languages || [navigator.language]);
    for (var index = 0; index < tags.length; index++) {
      if (/^(fr|en)/i.test(tags[index])) return tags[index].slice(0, 2).toLowerCase();
    }
    return "en";
  }

  var language = (document.documentElement.lang = wantedLanguage());
  var catalogue = language === "fr" ? JSON.parse(byId("opening-french").textContent || "") : {};

  /** @param {string} message */
  function _(message) {
    return catalogue[message] || message;
  }

  function isRecent() {
    var needed = ["WebAssembly", "Worker", "DecompressionStream", "HTMLDialogElement", "reportError", "CSS"];
    for (var index = 0; index < needed.length; index++) {
      if (!(/** @type {any} */ (window)[needed[index]])) return false;
    }
    return "Tag" in WebAssembly && "toSorted" in [] && CSS.supports("selector(:has(a))");
  }

  var screen = byId("opening");
  var bar = /** @type {HTMLProgressElement} */ (byId("opening-progress"));
  var reached = 0;

  /** @param {string} words */
  function giveUp(words) {
    if (!screen.parentNode || screen.className === "stopped") return;
    screen.className = "stopped";
    bar.hidden = true;
    byId("opening-words").textContent = words;
    byId("opening-note").textContent = "";
  }

  function fail() {
    giveUp(_("cardgen could not start. Close other tabs and reload this page, or open this file in a recent Firefox, Chrome or Edge."));
  }

  if (!isRecent()) {
    giveUp(_("This browser is too old for cardgen. Update it, or open this file in a recent Firefox, Chrome or Edge."));
    return;
  }
  byId("opening-words").textContent = _("cardgen is opening. This takes a few seconds.");
  byId("opening-note").textContent = _("Everything happens on this computer. Your lists and your pupils’ names are sent nowhere.");
  bar.hidden = false;

  // Between two steps the bar goes on more and more slowly, to show that the page is alive.
  var timer = setInterval(function () {
    if (!screen.parentNode || bar.hidden) clearInterval(timer);
    bar.value = Math.max(bar.value, reached);
    bar.value += (Math.min(reached + 0.3, 1) - bar.value) / 25;
  }, 100);
  screen.addEventListener("progress", function (event) {
    reached = event.loaded / 100;
  });
  addEventListener("error", fail);
  // A file that was not copied to its end lacks the app, which comes last.
  addEventListener("load", function () {
    if (!reached) giveUp(_("This file is incomplete. Copy or download it again."));
  });
})();
