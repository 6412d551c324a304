// A worksheet as it was understood, with a control for the role of each column.

import { element, withMarks } from "../dom.js";
import { _, counted } from "../language.js";
import { select, toggle } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { named } from "./review.js";

/** @typedef {import("./types.js").Correction} Correction */
/** @typedef {import("./types.js").Role} Role */
/** @typedef {import("./types.js").ShownWorksheet} ShownWorksheet */

/**
 * @param {import("./types.js").ListPreview} preview
 * @param {number} index Which of its worksheets to show.
 * @param {(correction: Correction) => void} correct
 */
export function worksheetView({ worksheets, roles: offered }, index, correct) {
  const sheet = worksheets[index];
  const used = toggle(_("Use “{name}”", { name: sheet.name }), sheet.isUsed, (isUsed) => correct({ isUsed }));
  const header = toggle(_("The first row holds the columns’ titles"), sheet.header > 0, (hasHeader) => correct({ hasHeader }));
  const options = [...offered, { value: "", label: _("Not printed") }];
  let { roles } = sheet;
  const choosers = roles.map((role, column) => {
    const chooser = select(options, role, (chosen) => correct({ roles: (roles = withRole(roles, column, chosen, offered)) }));
    chooser.setAttribute("aria-label", _("What column {number} holds", { number: column + 1 }));
    chooser.disabled = !sheet.isUsed;
    return element("th", { scope: "col", class: role ? "start-read" : "" }, named(`role ${column}`, chooser));
  });
  const head = element("tr", {}, element("th", { scope: "col" }, element("span", { class: "unseen" }, _("Row"))), choosers);
  const table = element("table", {}, element("thead", {}, head), element("tbody", {}, sheet.rows.map((row) => rowView(row, sheet))));
  const more = sheet.rowCount - sheet.rows.length;
  const rest = more > 0 && element("p", { class: "quiet" }, counted("and {count} more row", "and {count} more rows", more));
  return [
    element("div", { class: "start-table", role: "region", tabindex: 0, "aria-label": _("Your list"), "data-part": `table ${index}` }, table, rest),
    element("div", { class: "row start-switches" }, worksheets.length > 1 && named("used", used), sheet.isUsed && named("header", header)),
  ];
}

/**
 * @param {ShownWorksheet["rows"][number]} row
 * @param {ShownWorksheet} sheet
 */
function rowView({ number, cells, isRead, isFaulty }, { header, roles }) {
  const isHeader = number === header;
  return element(
    "tr",
    { class: isHeader ? "start-header" : isFaulty && "error" },
    element("th", { scope: "row" }, isFaulty && icon("error"), " ", number),
    cells.map((text, column) => element("td", { class: !isHeader && !(isRead && roles[column]) && "start-aside" }, withMarks(text))),
  );
}

/**
 * Give a column a role. The column that had it takes the other's in exchange, unless both can have it.
 * @param {string[]} roles
 * @param {number} column
 * @param {string} role
 * @param {Role[]} offered
 */
function withRole(roles, column, role, offered) {
  /** @param {string} wanted */
  const count = (wanted) => roles.filter((each) => each === wanted).length;
  const repeats = offered.find((each) => each.value === role)?.repeats;
  const isSideBySide = roles.some((each) => each && count(each) > count(role));
  const isPair = roles[column] !== "" && roles.filter(Boolean).length === 2;
  const rival = role && (isPair || !(repeats || isSideBySide)) ? roles.indexOf(role) : -1;
  return roles.map((each, at) => (at === column ? role : at === rival ? roles[column] : each));
}
