// The ways to start a deck, at the top of the home page.

import { call, download } from "../api.js";
import { editCopy } from "../deck/actions.js";
import { element, fill, isTextField, uniqueId } from "../dom.js";
import { graphemesOf } from "../home/tiles.js";
import { _ } from "../language.js";
import { deckAddress, go } from "../router.js";
import { button, chooseFiles, notice } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { icon } from "../ui/icons.js";
import { menuButton } from "../ui/menus.js";
import { takeChosen } from "./files.js";
import { startFromGraphemes, startFromWeek } from "./lesson.js";
import { reviewList } from "./list.js";

// What is in the box outlasts a visit to a deck, and a change of language.
let draft = "";

/** @type {(root: HTMLElement, signal: AbortSignal) => void} */
export const mountStart = (root, signal) => {
  const templates = () => [
    { label: _("For a phonics game"), action: () => download("template", { kind: "phonics" }) },
    { label: _("For a riddle game"), action: () => download("template", { kind: "riddles" }) },
    { label: _("For your progression"), action: () => download("template", { kind: "progression" }) },
  ];
  const others = element(
    "section",
    { class: "stack tight start-others" },
    element("h2", {}, _("No list yet?")),
    way("calendar", _("A week of your progression"), _("Words that your class can already read"), startFromWeek),
    way("letters", _("Graphemes to practise"), _("You tick them, and cardgen finds the words"), startFromGraphemes),
    way("copy", _("A ready-made deck"), _("Copy one, and make it your own"), chooseCopy),
    way("edit", _("An empty deck"), _("Write your cards one by one"), chooseBlank),
    element("div", {}, menuButton(_("Spreadsheets to fill in"), templates, { icon: "download", kind: "plain small" })),
  );
  fill(root, listPanel(signal), others);
};

/** @param {AbortSignal} signal */
function listPanel(signal) {
  const [heading, hint] = [uniqueId(), uniqueId()];
  // These examples are content, which is French in every language.
  const placeholder = "poule, mouton, ballon, étoile…\n\nQui tombe en flocons ? la neige\nmenhir : grande pierre dressée";
  const box = element("textarea", { value: draft, placeholder, spellcheck: "false", "aria-labelledby": heading, "aria-describedby": hint });
  const problem = element("div", { role: "alert", hidden: true });
  /** @type {Promise<unknown>} */
  let pasting = Promise.resolve();
  box.oninput = () => {
    draft = box.value;
    problem.hidden = true;
  };

  async function read() {
    await pasting;
    const source = { text: box.value };
    if (!source.text.trim()) {
      problem.hidden = false;
      fill(problem, notice("info", _("Paste or type a few words or riddles first, or choose a file.")));
      box.focus();
      return;
    }
    reviewList(source, await call("preview_list", { source, choices: {} })).then((isMade) => {
      if (isMade) draft = "";
    });
  }

  /** @param {ClipboardEvent} event */
  function paste({ clipboardData: copied, target }) {
    const isElsewhere = target !== box && (isTextField(target) || document.querySelector("dialog[open]"));
    if (!copied || isElsewhere) return false;
    const [plain, html] = [copied.getData("text/plain").replace(/\r\n?/g, "\n"), copied.getData("text/html")];
    if (!plain.trim()) {
      takeChosen([...copied.files]);
      return copied.files.length > 0;
    }
    box.focus();
    const start = box.selectionStart;
    write(box, plain);
    // The plain text is there at once. Its marks and its table follow, unless it has been changed meanwhile.
    const before = box.value;
    const enrich = (/** @type {string} */ text) => {
      if (text === plain || box.value !== before) return;
      box.focus();
      box.setSelectionRange(start, start + plain.length);
      write(box, text);
    };
    if (html) pasting = call("pasted_text", { html, plain }).then(enrich, () => {});
    return true;
  }
  addEventListener("paste", (event) => paste(event) && event.preventDefault(), { signal });

  const confirm = button(_("Continue"), read, { kind: "primary large" });
  box.onkeydown = (event) => (event.key === "Enter" && (event.ctrlKey || event.metaKey) ? confirm.click() : undefined);
  return element(
    "section",
    { class: "panel start-list" },
    element("h2", { id: heading }, _("Paste your list")),
    element("p", { class: "quiet", id: hint }, _("Words to read, or riddles with their answers, copied from a document or a spreadsheet. You can also drop a file anywhere on this page.")),
    box,
    problem,
    element(
      "div",
      { class: "row spread" },
      element(
        "div",
        { class: "row" },
        button(_("Choose a file"), async () => takeChosen(await chooseFiles({ multiple: true })), { icon: "file" }),
        button(_("A folder"), async () => takeChosen(await chooseFiles({ webkitdirectory: true })), { icon: "folder", kind: "plain" }),
      ),
      confirm,
    ),
  );
}

/**
 * Replace the selection of a box, as typing would, so that the browser can undo it.
 * @param {HTMLTextAreaElement} box
 * @param {string} text
 */
function write(box, text) {
  // Chromium inserts line by line, which takes seconds for a long list.
  if (text.length < 5000 && document.execCommand("insertText", false, text)) return;
  box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input"));
}

/**
 * @param {import("../ui/icons.js").IconName} name
 * @param {string} title
 * @param {string} words
 * @param {() => unknown} action
 */
function way(name, title, words, action) {
  const made = button("", action, { icon: name, kind: "start-way" });
  made.append(element("span", { class: "grow" }, element("strong", {}, title), " ", element("span", { class: "quiet" }, words)), icon("right"));
  return made;
}

function chooseBlank() {
  /** @param {string} kind */
  const make = (kind) => async () => go(deckAddress((await call("make_blank", { kind })).key, { card: "new" }));
  const body = [
    way("letters", _("Phonics game"), _("Two words a card, each with its grapheme marked"), make("phonics")),
    way("book", _("Riddle game"), _("Riddles with their answers, six to a card or only one"), make("riddles")),
  ];
  openDialog({ title: _("Which game will you write?"), body });
}

async function chooseCopy() {
  /** @type {import("../types.js").ListedDeck[]} */
  const decks = await call("decks");
  const ways = decks
    .filter((deck) => deck.origin === "shipped")
    .sort((one, other) => Number(!one.stage) - Number(!other.stage))
    .map((deck) => way(deck.stage ? "letters" : "book", deck.title, graphemesOf(deck) || _("Riddle game"), () => editCopy(deck)));
  openDialog({ title: _("Which deck will you copy?"), body: element("div", { class: "columns start-copies" }, ways), wide: true });
}
