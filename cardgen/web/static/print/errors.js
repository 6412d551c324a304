// Errors stop a print. The tab says so, leads to them, and offers the sound rows or a draft.

import { element } from "../dom.js";
import { _, counted } from "../language.js";
import { setParams } from "../router.js";
import { button, folded, notice } from "../ui/controls.js";
import { findingList } from "../ui/findings.js";
import { livePart } from "./parts.js";

/** @typedef {import("./state.js").PrintState} PrintState */
/** @typedef {import("../types.js").Finding} Finding */

const MOST_UNFOLDED = 3;

/** @param {PrintState} state */
export function errorsPart(state) {
  const inputs = () => {
    const { plan, piece } = state;
    return [plan?.failure, plan?.errors, plan?.skipped, plan?.canSkip, piece?.errors, piece?.isDraft, piece?.isBlocked, state.session.deck.version];
  };
  return livePart(state, "stack tight", inputs, () => {
    const { plan, piece } = state;
    if (plan?.failure.length) return [notice("error", element("strong", {}, _("This cannot be printed yet."))), listed(state, plan.failure)];
    if (!plan || !piece) return [];
    const errors = [...piece.errors, ...(plan.errors ?? [])];
    const count = piece.errors.length + (plan.errorCount ?? 0);
    /**
     * @param {string} label
     * @param {import("./types.js").Choices} changes
     */
    const choice = (label, changes) => button(label, () => state.choose(changes), { kind: "small", "data-name": Object.keys(changes)[0] });
    const stopped = counted("{count} error keeps this from being printed.", "{count} errors keep this from being printed.", count);
    const skipped = counted("{count} row is left out because of an error.", "{count} rows are left out because of errors.", plan.skippedRows ?? 0);
    return [
      piece.isBlocked && [
        notice(
          "error",
          element("strong", {}, stopped),
          element(
            "div",
            { class: "row" },
            plan.canSkip && choice(_("Print without the faulty rows"), { skip_faulty: true }),
            piece.sheets > 0 && choice(_("Print a draft"), { draft_if_faulty: true }),
          ),
        ),
        listed(state, errors),
      ],
      piece.isDraft && [
        notice("warning", _("This is a draft: every card says BROUILLON, and errors are framed. It does not count as a print."), choice(_("Leave the draft"), { draft_if_faulty: null, draft: null })),
        listed(state, errors),
      ],
      Boolean(plan.skippedRows) && [
        notice("warning", skipped, choice(_("Put them back"), { skip_faulty: null })),
        listed(state, plan.skipped ?? []),
      ],
    ];
  });
}

/**
 * @param {PrintState} state
 * @param {Finding[]} findings
 */
function listed(state, findings) {
  if (findings.length === 0) return null;
  const { session } = state;
  const { deck } = session;
  const known = [...deck.findings, ...deck.cards.flatMap((card) => card.findings)];
  // The deck's own findings come with their cures.
  const twins = new Set(known);
  const shown = findings.map((finding) => {
    const twin = [...twins].find(({ code, rowId, place }) => code === finding.code && rowId === finding.rowId && place === finding.place);
    return twin && twins.delete(twin) ? twin : finding;
  });
  /** @param {Finding} finding */
  const action = (finding) => {
    if (finding.setting) return button(_("Go to the settings"), () => setParams({ tab: "settings" }), { kind: "small" });
    if (!finding.rowId) return null;
    const card = deck.cards.find(({ rows }) => rows.includes(finding.rowId ?? ""));
    const follow = () => {
      // Some errors come from the size or the style, and show only on cards that are drawn that way.
      const { layout, size, style } = state.choices;
      if (!known.includes(finding) && finding.severity === "error") session.lookAs({ layout, size, style });
      setParams({ tab: null, card: card?.id, row: card ? null : finding.rowId });
    };
    return button(card ? _("See card {label}", { label: card.label }) : _("See the row"), follow, { kind: "small" });
  };
  const list = findingList(shown, { session, action });
  return shown.length > MOST_UNFOLDED ? folded(_("See the list"), list) : list;
}
