"""The steps that can be undone and redone are kept as whole documents, which share most of their rows."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.editing.changes import Change
from cardgen.editing.document import Document

MOST_STEPS = 200
LONGEST_PAUSE = 2.0  # Typing that goes on in one place within these seconds is one step.


@dataclass(frozen=True)
class History:
    past: tuple[Document, ...] = ()
    future: tuple[Document, ...] = ()
    typed_in: object = None  # This tells which cell, setting or text the last step changed, if only one.
    typed_at: float = 0.0

    def after_edit(self, before: Document, changes: Sequence[Change], now: float) -> "History":
        place = _place_of(changes)
        goes_on = place is not None and place == self.typed_in and 0 <= now - self.typed_at <= LONGEST_PAUSE
        return History(self.past if goes_on else (*self.past, before)[-MOST_STEPS:], (), place, now)

    def after_undo(self, undone: Document) -> "History":
        return History(self.past[:-1], (*self.future, undone))

    def after_redo(self, before: Document) -> "History":
        return History((*self.past, before), self.future[:-1])


def _place_of(changes: Sequence[Change]) -> object:
    places = set()
    for change in changes:
        if change["do"] == "set":
            places |= {(change["row"], header) for header in change["cells"]}
        elif change["do"] == "fill" and "text" in change:
            places.add((change["row"], change["field"]))
        elif change["do"] == "settings" and all(isinstance(v, str) for v in change["values"].values()):
            places |= {("settings", name) for name in change["values"]}
        elif change["do"] == "file" and "text" in change:
            places.add(("file", change["name"]))
        else:
            return None
    return places.pop() if len(places) == 1 else None
