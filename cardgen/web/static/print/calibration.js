// Lining up the backs: she prints a test sheet, reads two numbers on it, and enters them.

import { element, fill } from "../dom.js";
import { _ } from "../language.js";
import { button, field, notice } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { toast } from "../ui/toasts.js";
import { number } from "./words.js";

/** @typedef {import("./state.js").PrintState} PrintState */

const REACH = 10;

/** @param {PrintState} state */
export function calibrationControl(state) {
  const hint = element("p", { class: "hint" });
  state.subscribe(() => {
    const [right, down] = state.plan?.offset ?? [0, 0];
    hint.textContent =
      right || down
        ? _("Backs are corrected: A is {a} mm, and B is {b} mm.", { a: number(right), b: number(down) })
        : _("If the backs are always off by the same distance.");
  }, state.signal);
  return element("div", { class: "field" }, button(_("Line up the backs…"), () => calibrate(state)), hint);
}

/**
 * Read a number as it is written on the sheet, with a comma or a point, and any kind of minus sign.
 * @param {string} text
 */
function millimetres(text) {
  const plain = text.replace(",", ".").replace(/[−–]/, "-").replace(/\s|mm/g, "");
  return /^[+-]?\d*\.?\d+$/.test(plain) && Math.abs(Number(plain)) <= REACH ? Number(plain) : null;
}

/** @param {PrintState} state */
function calibrate(state) {
  const inputs = (state.plan?.offset ?? [0, 0]).map((length) => element("input", { value: number(length), autocomplete: "off" }));
  const problem = element("div", { role: "alert", hidden: true });
  async function keep() {
    const lengths = inputs.map((input) => millimetres(input.value));
    inputs.forEach((input, index) => input.setAttribute("aria-invalid", String(lengths[index] === null)));
    if (lengths.includes(null)) {
      problem.hidden = false;
      fill(problem, notice("error", _("Enter two numbers from -10 to 10, such as 0.5 and -1.2.")));
      return inputs[lengths.indexOf(null)].focus();
    }
    await state.run("keep_calibration", { right: lengths[0], down: lengths[1] });
    dialog.close();
    toast(_("Saved. Download your cards again: their backs have moved."));
  }
  const label = _("Download the test sheet");
  const sheet = button(label, () => state.download(_("Test sheet"), "calibration_sheet"), { icon: "download", autofocus: true });
  /** @param {...import("../dom.js").Child} children */
  const step = (...children) => element("li", {}, element("div", { class: "stack tight" }, children));
  const steps = element(
    "ol",
    { class: "print-steps loose" },
    step(_("Print the test sheet on plain paper, at actual size, on both sides, just as you print your cards."), element("div", {}, sheet)),
    step(_("Hold it up to the light. Its back tells you how to read two numbers, A and B.")),
    step(
      _("Enter them here. They serve for all your decks, and 0 and 0 undo the correction."),
      element("div", { class: "print-reading" }, field(_("A, in mm"), inputs[0]), field(_("B, in mm"), inputs[1])),
    ),
  );
  const confirm = button(_("Save these numbers"), keep, { kind: "primary" });
  for (const input of inputs) {
    input.onkeydown = (event) => {
      if (event.key === "Enter") confirm.click();
    };
  }
  const dialog = openDialog({ title: _("Line up the backs"), body: [steps, problem], actions: [button(_("Cancel"), () => dialog.close()), confirm] });
}
