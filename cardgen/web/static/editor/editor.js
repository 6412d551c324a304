// The form that edits one card, beside the gallery. It is hidden until the address names a card or a row.

/** @type {import("../deck/page.js").View} */
export function mountEditor(root) {
  root.hidden = true;
}
