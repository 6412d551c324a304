// The panel's shortcuts. Each one does what a button or a menu also does.

import { isTextField } from "../dom.js";

/** @param {import("./editor.js").Editor} editor */
export function listenForKeys(editor) {
  editor.root.addEventListener("keydown", (event) => {
    const action = event.defaultPrevented || event.isComposing ? null : shortcut(editor, event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/**
 * @param {import("./editor.js").Editor} editor
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | null}
 */
function shortcut(editor, { key, altKey, ctrlKey, metaKey, shiftKey, target }) {
  const { form, row, actions } = editor;
  if (key === "Escape") return () => editor.close();
  if (target instanceof HTMLSelectElement) return null;
  if (key === "PageUp" || key === "PageDown") return ctrlKey || metaKey ? null : () => editor.step(key === "PageUp" ? -1 : 1);
  if (!form) return null;
  if (altKey && (key === "ArrowUp" || key === "ArrowDown")) {
    const names = key === "ArrowUp" ? ["up", "card-earlier"] : ["down", "card-later"];
    const item = form.sections.flatMap(({ items }) => items).find((each) => each.row === row);
    const action = (item?.summary.length ? item.actions : form.actions).find(({ name }) => names.includes(name));
    return () => action && actions.run(action.name, row);
  }
  if (key !== "Enter" || shiftKey) return null;
  if (ctrlKey || metaKey) return () => actions.run("add-card", row);
  return isTextField(target) ? () => goOn(editor, /** @type {HTMLInputElement} */ (target)) : null;
}

/**
 * Go to the next text to write, and add a row when there is none.
 * @param {import("./editor.js").Editor} editor
 * @param {HTMLInputElement} input
 */
function goOn({ form, row, view, actions }, input) {
  const sections = form?.sections ?? [];
  const [section, next] = sections.slice(sections.findIndex(({ items }) => items.some((item) => item.row === row)));
  const isLast = section.items.at(-1)?.row === row && !view.textAfter(input, row);
  if (!isLast) return view.focusTextAfter(input);
  if (!input.value.trim()) return;
  const add = section.add ?? (next?.items.length === 0 ? next.add : null);
  if (add) actions.run(add.name, row);
  else if (next) view.focusTextAfter(input);
  else actions.run("add-card", row);
}
