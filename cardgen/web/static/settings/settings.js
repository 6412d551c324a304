// A deck's settings stand beside one of its cards. The host says which controls the deck's game has.

import { call, Refusal } from "../api.js";
import { element, fill, uniqueId } from "../dom.js";
import { folded } from "../ui/controls.js";
import { findingList } from "../ui/findings.js";
import { fileControl } from "./file_controls.js";
import { rulesControl, soundsControl, waiversControl } from "./other_controls.js";
import { choiceControl, colourControl, numberControl, scriptControl, switchControl, textControl } from "./plain_controls.js";
import { progressionControl } from "./progression.js";
import { sampleCard } from "./sample_card.js";
import { Values } from "./values.js";
import { whenChanged } from "./when_changed.js";

/** @typedef {import("./types.js").Form} Form */
/** @typedef {import("../types.js").Finding} Finding */

/** @type {Record<string, (setting: any, values: Values) => import("./types.js").Control>} */
const MAKERS = {
  text: textControl,
  lines: textControl,
  number: numberControl,
  switch: switchControl,
  choice: choiceControl,
  list: choiceControl,
  script: scriptControl,
  colour: colourControl,
  picture: fileControl,
  font: fileControl,
  progression: progressionControl,
  sounds: soundsControl,
  rules: rulesControl,
  waivers: waiversControl,
};

// Checking the rulebook and the box holds up the next edit, so it waits for a pause in the typing.
const PAUSE_MS = 500;

/** @type {import("../deck/page.js").View} */
export function mountSettings(root, session, signal) {
  const column = element("div", { class: "stack", "data-deck-undo": true }, element("div", { class: "skeleton settings-waiting" }));
  const values = new Values(session, showAll);
  /** @type {Form["groups"]} */
  let groups = [];
  /** @type {ReturnType<typeof buildGroup>[]} */
  let built = [];
  /** @type {Record<string, Finding[]>} */
  let findings = {};
  const elsewhere = findingsPlace(session);
  let [findingsVersion, isAsking, timer] = ["", false, 0];

  const build = whenChanged(() => {
    built = groups.map((group) => buildGroup(group, values));
    fill(column, elsewhere.element, built.map((group) => group.element));
  });
  function showAll() {
    built.forEach((group, index) => group.show(groups[index].controls, findings));
    elsewhere.show(findings[""] ?? []);
  }

  /** Bring the form, and then its findings, up to the deck's version. Edits go first. */
  async function follow(hasPaused = false) {
    const { key, deck, saving } = session;
    const lacksForm = values.formVersion !== deck.version;
    clearTimeout(timer);
    if (isAsking || signal.aborted || (saving !== "saved" && built.length > 0)) return;
    if (!lacksForm && findingsVersion === deck.version) return;
    if (!lacksForm && !hasPaused) return void (timer = setTimeout(follow, PAUSE_MS, true));
    isAsking = true;
    try {
      const answer = await call(lacksForm ? "settings_form" : "settings_findings", { key });
      if (lacksForm) {
        ({ groups, version: values.formVersion } = answer);
        build(groups.map((group) => group.controls.map(({ name }) => name)));
      } else ({ findings, waived: values.waived, version: findingsVersion } = answer);
      showAll();
      // If the host is ahead of the session, the session's next answer comes back here.
      if (answer.version === deck.version || session.deck !== deck) queueMicrotask(follow);
    } catch (failure) {
      // The header says why the host does not answer, and the session's next attempt comes back here.
      if (!(failure instanceof Refusal)) throw failure;
    } finally {
      isAsking = false;
    }
  }

  fill(root, column, sampleCard(session, signal));
  session.subscribe(() => {
    showAll();
    follow();
  }, signal);
  session.subscribeToSaving(() => follow(), signal);
  // A file that is dropped beside its place must not start a new deck.
  root.ondragover = root.ondrop = (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };
}

/**
 * @param {Form["groups"][number]} group
 * @param {Values} values
 */
function buildGroup({ title, isFolded, controls }, values) {
  const parts = controls.map((setting) => {
    const [control, place] = [MAKERS[setting.type](setting, values), findingsPlace(values.session)];
    const row = element("div", { class: `stack tight settings-${setting.type}-control` }, control.element, place.element);
    return { control, place, row };
  });
  const rows = element("div", { class: "settings-rows" }, parts.map(({ row }) => row));
  const heading = element("h2", { id: uniqueId() }, title);
  const fold = isFolded ? folded(title, rows) : null;
  const section = element("section", { class: "panel stack", "aria-label": title }, fold ?? [heading, rows]);
  let hadFindings = false;
  /**
   * @param {import("./types.js").Setting[]} settings
   * @param {Record<string, Finding[]>} findings
   */
  function show(settings, findings) {
    settings.forEach((setting, index) => {
      const { control, place, row } = parts[index];
      row.hidden = !setting.isShown && !findings[setting.name];
      if (!values.session.isTyping(setting.name)) control.show(setting);
      place.show(findings[setting.name] ?? []);
    });
    section.hidden = parts.every(({ row }) => row.hidden);
    const hasFindings = settings.some(({ name }) => findings[name]);
    if (fold && hasFindings && !hadFindings) fold.open = true;
    hadFindings = hasFindings;
  }
  return { element: section, show };
}

/** @param {import("../deck/session.js").DeckSession} session */
function findingsPlace(session) {
  const root = element("div", { class: "settings-findings", "aria-live": "polite" });
  const show = whenChanged((/** @type {Finding[]} */ findings) => fill(root, findings.length > 0 && findingList(findings, { session, place: true })));
  return { element: root, show };
}
