// The sheets as they will print, each front beside its back.

import { element, fill } from "../dom.js";
import { _, counted } from "../language.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { Picture } from "../ui/pictures.js";
import { livePart } from "./parts.js";

/** @typedef {import("./state.js").PrintState} PrintState */
/** @typedef {import("./types.js").Piece} Piece */
/** @typedef {{piece: Piece, sheet: number, side: number, sides: number, size: [number, number]}} Side */

const FIRST_SHEETS = 12;

/** @param {PrintState} state */
export function sheetsPart(state) {
  let expanded = "";
  const inputs = () => [state.plan?.stamp, state.piece?.name, state.piece?.shapes, expanded];
  return livePart(state, "stack", inputs, () => {
    const { piece } = state;
    if (!piece?.sheets) return [];
    const sheets = sheetsOf(piece);
    const shown = expanded === piece.name ? sheets : sheets.slice(0, FIRST_SHEETS);
    const all = sheets.flat();
    const figures = shown.map((sides) => {
      const buttons = sides.map((side) => {
        const properties = { type: "button", "data-name": `${side.sheet}-${side.side}`, "aria-haspopup": "dialog" };
        return element("button", { ...properties, onclick: () => enlarge(state, all, all.indexOf(side)) }, pictureOf(state, side, "small").element);
      });
      const caption = sides.length > 1 ? _("{sheet} · front and back", { sheet: sheetName(sides[0]) }) : sheetName(sides[0]);
      return element("figure", {}, element("div", {}, buttons), element("figcaption", { class: "quiet" }, caption));
    });
    const expand = () => {
      expanded = piece.name;
      state.notify();
    };
    const [{ sides, size }] = all;
    const kind = piece.printing === "shop" && piece.cards ? "small" : sides > 1 || size[0] > size[1] ? "wide" : "";
    const rest = sheets.length - shown.length;
    return [
      element("h2", {}, _("As it will print")),
      element("div", { class: `print-sheets ${kind}` }, figures),
      rest > 0 && element("div", {}, button(counted("See {count} more", "See the {count} others", rest), expand)),
    ];
  });
}

/**
 * @param {Piece} piece
 * @returns {Side[][]}
 */
function sheetsOf(piece) {
  const shapes = piece.shapes.flatMap((shape) => Array(shape[3]).fill(shape));
  return shapes.map(([width, height, sides], sheet) =>
    Array.from({ length: sides }, (_unset, side) => ({ piece, sheet, side, sides, size: [width, height] })),
  );
}

/** @param {Side} side */
function sheetName({ piece, sheet }) {
  const values = { number: sheet + 1, count: piece.sheets };
  return piece.printing === "shop" && piece.cards ? _("Card {number} of {count}", values) : _("Sheet {number} of {count}", values);
}

/** @param {Side} side */
function sideName(side) {
  const sheet = sheetName(side);
  return side.sides === 1 ? sheet : side.side === 0 ? _("{sheet}, front", { sheet }) : _("{sheet}, back", { sheet });
}

/**
 * @param {PrintState} state
 * @param {Side} shown
 * @param {"small" | "large"} size
 */
function pictureOf(state, shown, size) {
  const { piece, sheet, side } = shown;
  const args = { key: state.session.key, choices: state.planned, stamp: state.plan?.stamp, piece: piece.name, sheet, side, size };
  const picture = new Picture({ sheet: true, urgent: size === "large" });
  return picture.show({ operation: "print_sheet", args }, { size: shown.size, alt: sideName(shown) });
}

/**
 * @param {PrintState} state
 * @param {Side[]} sides
 * @param {number} index
 */
function enlarge(state, sides, index) {
  const frame = element("div", { class: "print-enlarged", tabindex: 0, role: "group", "aria-label": _("As it will print") });
  const previous = button(_("Previous page"), () => turn(-1), { icon: "left" });
  const next = button(_("Next page"), () => turn(1), { icon: "right", autofocus: true });
  const zoom = button(_("Look closer"), () => zoom.setAttribute("aria-pressed", String(frame.classList.toggle("close"))), {
    icon: "search",
    "aria-pressed": "false",
  });
  const dialog = openDialog({ title: sideName(sides[index]), body: frame, actions: [zoom, previous, next], wide: true });
  const heading = /** @type {HTMLElement} */ (dialog.querySelector("h2"));
  heading.setAttribute("aria-live", "polite");

  /** @param {number} step */
  function turn(step) {
    if (!sides[index + step]) return;
    const side = sides[(index += step)];
    heading.textContent = sideName(side);
    frame.style.setProperty("--proportion", String(side.size[0] / side.size[1]));
    fill(frame, pictureOf(state, side, "large").element);
    previous.setAttribute("aria-disabled", String(index === 0));
    next.setAttribute("aria-disabled", String(index === sides.length - 1));
  }
  dialog.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) turn(step);
  });
  state.signal.addEventListener("abort", () => dialog.close());
  turn(0);
}
