// Files are chosen, or dropped anywhere in the app. Each waits its turn, so that none is ignored.

import { call, encoded, Refusal } from "../api.js";
import { deckListChanged } from "../deck/actions.js";
import { element, fill } from "../dom.js";
import { _, counted } from "../language.js";
import { deckAddress, go, homeAddress } from "../router.js";
import { showRefusal } from "../ui/dialogs.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toasts.js";
import { startFromWeek } from "./lesson.js";
import { reviewList } from "./list.js";

/** @typedef {{name: string, files: Map<string, File>, isFolder: boolean}} Given A file, or the files of one deck. */

// A folder beyond these bounds was dropped by mistake, and reading it would freeze the page.
const MOST_FILES = 2000;
const MOST_BYTES = 100_000_000;
// iCloud leaves a hidden file in place of one that is not downloaded, and that must not go unnoticed.
const HIDDEN = /(^|\/)[.~](?![^/]+\.icloud$)/;

let turns = Promise.resolve();
let unfinished = 0;

/** @param {File[]} files Those of a chosen folder have its name in their path. */
export function takeChosen(files) {
  const [folder] = files[0]?.webkitRelativePath.split("/") ?? [];
  if (!folder) return takeLoose(files);
  const inside = new Map(files.map((file) => [file.webkitRelativePath.slice(folder.length + 1), file]));
  enqueue(folder, async () => ({ name: folder, files: inside, isFolder: true }));
}

/** @param {File[]} files Each zip is a deck of its own, and the other files make one together. */
function takeLoose(files) {
  const zips = files.filter((file) => /\.zip$/i.test(file.name));
  for (const group of [files.filter((file) => !zips.includes(file)), ...zips.map((zip) => [zip])]) {
    if (group.length === 0) continue;
    const { name } = group.find((file) => /\.([ct]sv|xls[xm]?|ods)$/i.test(file.name)) ?? group[0];
    enqueue(name, async () => ({ name, files: new Map(group.map((file) => [file.name, file])), isFolder: false }));
  }
}

/**
 * @param {string} name
 * @param {() => Promise<Given>} gather
 */
function enqueue(name, gather) {
  if (unfinished++ > 0) toast(_("“{name}” will be read next.", { name }));
  turns = turns.then(async () => {
    try {
      await start(name, gather);
    } catch (failure) {
      if (failure instanceof DOMException) await showRefusal(new Refusal([], _("“{name}” could not be read. Close it if it is open, and try again.", { name })));
      else if (failure instanceof Refusal) await showRefusal(failure);
      else reportError(failure);
    }
    unfinished -= 1;
  });
}

/**
 * @param {string} name
 * @param {() => Promise<Given>} gather
 */
async function start(name, gather) {
  const dismiss = toast(_("Reading “{name}”…", { name }));
  let source, preview;
  try {
    source = await sourceOf(await gather());
    preview = await call("preview_list", { source, choices: {} });
  } finally {
    dismiss();
  }
  const [content] = Object.values(source.files);
  if (preview.is === "backup") return bringBack(name, content);
  if (preview.is === "list") return reviewList(source, preview);
  await call("use_progression", { name, content });
  await startFromWeek();
}

/** @param {Given} given */
async function sourceOf({ name, files, isFolder }) {
  const wanted = [...files].filter(([path]) => !isFolder || !HIDDEN.test(path));
  if (wanted.length > MOST_FILES || wanted.reduce((sum, [, file]) => sum + file.size, 0) > MOST_BYTES) {
    throw new Refusal([], _("“{name}” is too large. Give only your list, and its pictures if it has any.", { name }));
  }
  /** @type {Record<string, string>} */
  const contents = {};
  for (const [path, file] of wanted) contents[path] = await encoded(file);
  return { name, files: contents, isFolder };
}

/**
 * @param {string} name
 * @param {string} content
 */
async function bringBack(name, content) {
  /** @type {{key: string, existed: boolean}[]} */
  const decks = await call("bring_back", { name, content });
  const added = decks.filter((deck) => !deck.existed).length;
  deckListChanged();
  go(decks.length === 1 ? deckAddress(decks[0].key) : homeAddress());
  if (added > 0) toast(counted("{count} deck was brought back.", "{count} decks were brought back.", added));
  else toast(_("You already have everything that is in this backup."));
}

/**
 * @param {FileSystemDirectoryEntry} folder
 * @param {Map<string, File>} files The folder's files are added here, by their path.
 */
async function gatherFolder(folder, files, prefix = "") {
  const reader = folder.createReader();
  /** @returns {Promise<FileSystemEntry[]>} A folder is listed in batches, of which the last is empty. */
  const nextBatch = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    for (const entry of batch.filter(({ name }) => !HIDDEN.test(name))) {
      if (files.size > MOST_FILES) return files;
      const path = prefix + entry.name;
      if (entry.isDirectory) await gatherFolder(/** @type {FileSystemDirectoryEntry} */ (entry), files, `${path}/`);
      else files.set(path, await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject)));
    }
  }
  return files;
}

/** @param {DataTransfer} dropped It can be read only during its event. */
function takeDropped(dropped) {
  const loose = [];
  for (const item of dropped.items) {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) {
      const folder = /** @type {FileSystemDirectoryEntry} */ (entry);
      enqueue(entry.name, async () => ({ name: entry.name, files: await gatherFolder(folder, new Map()), isFolder: true }));
    } else if (file) loose.push(file);
  }
  takeLoose(loose);
}

/** Take the files that are dropped on any page, unless a control of that page has taken them. */
export function acceptDrops() {
  const hint = element("div", { class: "start-drop", "aria-hidden": "true" });
  let hiding = 0;
  /** @param {DragEvent} event */
  const isOurs = (event) => !event.defaultPrevented && event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    if (!hint.isConnected && !holdsOnlyPictures(event)) {
      fill(hint, element("p", {}, icon("upload"), _("Drop your list to make a deck of it")));
      document.body.append(hint);
    }
    // No event reliably tells that a drag has left the window, but this one repeats while it has not.
    clearTimeout(hiding);
    hiding = setTimeout(() => hint.remove(), 400);
  });
  addEventListener("drop", (event) => {
    hint.remove();
    if (!isOurs(event) || !event.dataTransfer) return;
    event.preventDefault();
    takeDropped(event.dataTransfer);
  });
}

/** @param {DragEvent} event A picture is on its way to a card or to the settings, which the hint would hide. */
function holdsOnlyPictures({ dataTransfer }) {
  return [...(dataTransfer?.items ?? [])].every((item) => item.type.startsWith("image/"));
}
