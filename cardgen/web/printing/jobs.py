"""A deck and the choices of the Print tab give a print job for each piece."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from cardgen.core.findings import CardgenError, Finding, Report
from cardgen.core.i18n import current_language
from cardgen.core.memo import Memo
from cardgen.pipeline.checking import CARDS, CheckedDeck, check_piece
from cardgen.pipeline.listing import LISTING
from cardgen.pipeline.manifests import manifest_of, piece_digests
from cardgen.pipeline.output import PrintJob, plan_job
from cardgen.pipeline.rechecking import recheck
from cardgen.render.faces import PrintedCard
from cardgen.render.imposition.printer import with_saved_offset
from cardgen.render.reprints.manifest import Manifest
from cardgen.render.reprints.selection import Selection
from cardgen.web.deck_view.choices import FaceChoices
from cardgen.web.open_deck import OpenDeck
from cardgen.web.printing.choices import CHANGED, SERIES, TICKED, ChosenOptions, PrintChoices, options_of
from cardgen.web.printing.printer import saved_offset
from cardgen.web.printing.record import PrintRecord
from cardgen.web.printing.sheets import Sheets
from cardgen.web.state import AppState


@dataclass
class CheckedBox:
    """This is a check of the cards, with the other pieces that have been asked for since."""

    cards: CheckedDeck
    options: ChosenOptions
    # These are the sheets that were last looked at, under the request for them.
    sheets: tuple[object, Sheets] | None = None
    _pieces: dict[str, CheckedDeck] = field(default_factory=dict)

    @cached_property
    def manifest(self) -> Manifest:
        loaded = self.cards.loaded
        pieces = piece_digests(loaded, loaded.game.box, self.cards.style)
        return manifest_of(self.cards, Selection())._replace(pieces=pieces)

    def piece(self, name: str) -> CheckedDeck:
        """A piece that cannot be drawn has errors, and stops no other."""
        if name not in self._pieces:
            try:
                self._pieces[name] = check_piece(self.cards, self.options.print, name)
            except CardgenError as failure:
                self._pieces[name] = replace(self.cards, wanted=[name], report=Report.of(failure.findings))
        return self._pieces[name]


class LastCheck:
    """Only one check is kept for printing, which bounds the memory that it takes."""

    def __init__(self) -> None:
        self._inputs: tuple[object, ...] = ()
        self._box: CheckedBox | None = None
        self._memo = Memo()

    def of(self, app: AppState, deck: OpenDeck, options: ChosenOptions) -> CheckedBox:
        offset = saved_offset(app)
        inputs = deck.key, deck.version, options, offset, current_language()
        if self._box is None or inputs != self._inputs:
            if self._inputs[:1] != inputs[:1]:
                self._memo = Memo()
            self._box, self._inputs = None, inputs
            checked = recheck(deck.files, options.deck, options.print, self._memo)
            layout = with_saved_offset(checked.layout, checked.style, offset)
            self._box = CheckedBox(replace(checked, layout=layout), options)
        return self._box


class Printing:
    """This is one deck with one set of choices. It raises CardgenError if the deck cannot be checked."""

    def __init__(self, app: AppState, key: str, choices: PrintChoices) -> None:
        self.app, self.choices, self.deck = app, choices, app.open(key)
        if self.deck.failure:
            raise CardgenError(*self.deck.failure)
        self.box = app.last_print_check.of(app, self.deck, options_of(app, self.deck, choices))
        self.checked = self.box.cards

    @cached_property
    def record(self) -> PrintRecord:
        return PrintRecord(self.app, self.deck, self.box.manifest)

    @property
    def piece_names(self) -> list[str]:
        return [CARDS, *self.checked.loaded.game.box, LISTING]

    @property
    def series(self) -> list[str]:
        return list(dict.fromkeys(name for card in self.checked.cards for name in card.entry.series if name))

    @property
    def skipped_rows(self) -> int:
        return sum(len(table.skipped) for table in self.checked.loaded.tables)

    @cached_property
    def selection(self) -> Selection | None:
        """Return None if no card is chosen, since an empty selection would print them all."""
        choices = self.choices
        if choices.what == TICKED:
            selection = Selection(cards=self._names_of(choices.cards or ()))
        elif choices.what == SERIES:
            selection = Selection(series=[name for name in self.series if name in (choices.series or ())])
        elif choices.what == CHANGED:
            selection = Selection(changed_since=self.record.compared_box)
        else:
            return Selection()
        return selection or None

    def is_draft(self, checked: CheckedDeck) -> bool:
        is_stopped = not checked.report.passes() and not checked.is_only_listed
        return self.choices.draft or (self.choices.draft_if_faulty and is_stopped)

    def blocking(self, checked: CheckedDeck) -> Sequence[Finding]:
        """Return the errors that keep this from being printed."""
        return () if self.is_draft(checked) or checked.is_only_listed else checked.report.errors

    def checked_piece(self, name: str) -> CheckedDeck:
        return self.checked if name == CARDS else self.box.piece(name)

    def job(self, name: str, sides: str | None = None) -> PrintJob:
        """Plan one piece. One that errors keep from printing is planned as a draft, which shows them."""
        checked = self.checked_piece(name)
        if sides and checked.layout.route == "duplex":
            checked = replace(checked, layout=replace(checked.layout, sides=sides))
        if name == CARDS and self.selection is None:
            checked = replace(checked, wanted=())
        is_draft = self.is_draft(checked) or bool(self.blocking(checked))
        job = plan_job(checked, self.selection if name == CARDS else None, draft=is_draft)
        return replace(job, manifests={})

    def _names_of(self, ids: Sequence[str]) -> list[str]:
        """Find the ticked cards by their rows, since a choice may number or deal the cards differently."""
        shown = self.app.views.of(self.deck, FaceChoices()).shown
        ticked = [card.printed for card in shown.cards if card.id in ids] if shown else []
        alike = {_content(card): card for card in self.checked.cards}
        chosen = [alike[_content(card)] for card in ticked if _content(card) in alike]
        rows = {cells.whole_row for card in ticked if _content(card) not in alike for cells in card.rows}
        chosen += [card for card in self.checked.cards if any(cells.whole_row in rows for cells in card.rows)]
        return list(dict.fromkeys(card.entry.name for card in chosen))


def _content(card: PrintedCard) -> object:
    return frozenset(cells.whole_row for cells in card.rows), tuple(card.words)
