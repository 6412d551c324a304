"""Describes a checked deck in the shapes of static/types.js, in the present language."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from copy import copy
from functools import cached_property

from cardgen.core.fileset import File
from cardgen.core.findings import Finding, Location, PlaceName, one_line
from cardgen.core.i18n import N_, Phrase, _
from cardgen.french.notation import spoken_name
from cardgen.pipeline.checking import EMPTY_DECK
from cardgen.pipeline.plain_tables import WAIVERS_HEADER, known_headers
from cardgen.render.rulebook.rules_file import own_rules
from cardgen.web.calls import Json
from cardgen.web.deck_view.cards import ShownCard, ShownCards
from cardgen.web.deck_view.changes import changes_of, waiver_of
from cardgen.web.deck_view.places import place_of_finding, place_of_rows
from cardgen.web.open_deck import OpenDeck

_UNFILLED = "missing-value"
# The form does not call these columns by their headers.
_FIELD_NAMES = {"mot 1": N_("Top word"), "mot 2": N_("Bottom word")}
_SETTING_NAME = re.compile(r"""[\s\["']*(\w+)""")
_MARKED_WORD = re.compile(r"([\w’-]*)\[([^\W\d_]+)\]([\w’-]*)")


def _is_marked_by_clicks(deck: OpenDeck) -> bool:
    return bool(deck.document) and deck.settings.get("kind") == "phonics"


def _worded(phrase: Phrase, deck: OpenDeck) -> str:
    """The form shows no brackets, so there p[ou]le is called “poule (ou)”."""
    text = one_line(str(phrase))
    return _MARKED_WORD.sub(r"\1\2\3 (\2)", text) if _is_marked_by_clicks(deck) else text


def written_texts(cells: Mapping[str, str], deck: OpenDeck) -> list[str]:
    """Return the words, clues and answers of a row, without the cells that only place it or count it."""
    known = known_headers(deck.settings)

    def is_written(header: str) -> bool:
        column = known.columns.get(known.field_of(header) or "") if known else None
        return column.is_content if column else header != WAIVERS_HEADER

    texts = [text for header, text in cells.items() if text and is_written(header)]
    return [_MARKED_WORD.sub(r"\1\2\3", text) for text in texts] if _is_marked_by_clicks(deck) else texts


def is_blank(deck: OpenDeck) -> bool:
    tables = deck.document.tables if deck.document else None
    return tables is not None and not any(any(row.cells) for table in tables for row in table.rows)


def plain_finding(finding: Finding, deck: OpenDeck, phrase: Phrase | None = None) -> Json:
    return {
        "code": finding.code,
        "severity": finding.severity,
        "message": _worded(phrase or finding.phrase, deck),
        "place": place_of_finding(finding.location, deck),
        **dict.fromkeys(("rowId", "column", "setting", "cure", "waiver")),
    }


class Description:
    """Unless `is_current`, the files have changed since this check, and no cure may be applied to them."""

    def __init__(
        self, shown: ShownCards, suffix: str, in_box: Sequence[Finding] = (), *, is_current: bool
    ) -> None:
        self.shown, self.suffix, self.is_current = shown, suffix, is_current
        self.deck, self.loaded = shown.deck, shown.checked.loaded
        self.findings = (*shown.checked.report.findings, *in_box)
        # Having written nothing yet is no fault.
        self.is_empty = is_blank(self.deck) or bool(self.deck.document and not self.loaded.reading.records)
        if self.is_empty:
            self.findings = tuple(f for f in self.findings if f.code != EMPTY_DECK.code and self._setting(f))

    def as_json(self) -> Json:
        on_cards: dict[str, list[Json]] = defaultdict(list)
        on_top = []
        for finding in self.findings:
            described, cards = self.finding(finding), self._cards_at(finding.location)
            if described["setting"] == "rules":
                described["message"] = _("In the rules: {message}").format(message=described["message"])
            for card in cards:
                on_cards[card.id].append(described)
            if not cards:
                on_top.append(described)
        errors = sum(finding.severity == "error" for finding in self.findings)
        printed = len(self.shown.checked.cards)
        return {
            "kind": self.loaded.kind,
            "seriesTitle": _(self.loaded.game.series_title),
            "seriesLabels": self._series_labels(),
            "isEmpty": self.is_empty,
            "remarks": [] if self.is_empty else [one_line(str(remark)) for remark in self.loaded.remarks],
            "findings": on_top,
            "counts": {"cards": printed, "errors": errors, "warnings": len(self.findings) - errors},
            "cards": [self._card(card, on_cards.get(card.id, [])) for card in self.shown.cards],
            **self._rows_on_no_card(),
        }

    def _series_labels(self) -> dict[str, str]:
        """Say as a teacher would the names that are written in notation, such as c=k."""
        names = {name for card in self.shown.cards for name in card.series if "=" in name}
        return {name: spoken_name(name) for name in sorted(names)}

    def _card(self, card: ShownCard, findings: list[Json]) -> Json:
        front, back, *_none = (*(digest + self.suffix for digest in card.digests), None)
        return {
            "id": card.id,
            "label": card.printed.label,
            "name": card.printed.entry.name,
            "series": list(filter(None, card.series)),
            "copies": card.copies,
            "rows": card.row_ids,
            "place": self._place_of(card),
            "front": front,
            "back": back,
            "words": card.printed.words,
            "texts": card.printed.texts,
            "findings": findings,
        }

    def _place_of(self, card: ShownCard) -> str:
        """Rows mean something only to someone who writes the deck in a spreadsheet."""
        if self.deck.origin != "editor":
            return ""
        return place_of_rows(card.rows, self.deck, names_file=self._has_several_sheets)

    @cached_property
    def _has_several_sheets(self) -> bool:
        """A card names its file only if that helps to find its row."""
        sheets = (row.whole_sheet for card in self.shown.cards for row in card.rows)
        return len(set(sheets)) > 1

    @cached_property
    def _cards_by_place(self) -> dict[Location, list[ShownCard]]:
        cards = defaultdict(list)
        for card in self.shown.cards:
            for place in card.places:
                cards[place].append(card)
        return cards

    def _cards_at(self, where: Location) -> list[ShownCard]:
        by_place = self._cards_by_place
        on_row = by_place.get(where.whole_row, [])
        # In a plain list, the words of one row may be on several cards.
        sharing = on_row if len(on_row) > 1 else ()
        own = [
            c for c in sharing if where in (cells.at(f) for cells in c.printed.rows for f in cells.columns)
        ]
        return list({card.id: card for card in (*(own or on_row), *by_place.get(where, ()))}.values())

    @cached_property
    def _read_rows(self) -> dict[Location, bool]:
        """Map each row that was read to whether it is meant for a card, which a secret word is not."""
        rows: dict[Location, bool] = {}
        is_companion = self.loaded.game.is_companion_row
        for record in self.loaded.reading.records:
            row = record.cells.whole_row
            rows[row] = rows.get(row) or not is_companion(record)
        return rows

    def finding(self, finding: Finding) -> Json:
        where, document = finding.location, self.deck.document
        described = plain_finding(finding, self.deck, self._naming_cards(finding.phrase))
        described |= {
            "rowId": self.deck.row_id(where),
            "column": self.deck.header_at(where),
            "setting": self._setting(finding),
        }
        if document and self.is_current:
            if (cure := finding.cure) and (changes := changes_of(cure, self.deck, document)):
                described["cure"] = {"label": _worded(cure.label, self.deck), "changes": changes}
            described["waiver"] = waiver_of(finding, self.deck, self.loaded, self._read_rows)
        return described

    @cached_property
    def _rules(self) -> File | None:
        return own_rules(self.deck.files)

    def _setting(self, finding: Finding) -> str | None:
        where, settings = finding.location, self.loaded.settings
        if self._rules and where.file == str(self._rules):
            return "rules"
        if where.file != settings.file or not where.row:
            return None
        named = _SETTING_NAME.match("".join(settings.text.split("\n")[where.row - 1 : where.row]))
        return named[1] if named else None

    def _naming_cards(self, phrase: Phrase) -> Phrase:
        """The app's own deck shows no cells, so a message that points at one names its card instead."""
        if not self.deck.document:
            return phrase
        reworded = copy(phrase)
        reworded.details = {
            name: self._card_at(value.location) if isinstance(value, PlaceName) else value
            for name, value in phrase.details.items()
        }
        if field := _FIELD_NAMES.get(str(phrase.details.get("header"))):
            reworded.details["header"] = _(field)
        return reworded

    def _card_at(self, where: Location) -> str:
        cards = self._cards_at(where)
        return _("card {label}").format(label=cards[0].printed.label) if cards else _("another row")

    def _rows_on_no_card(self) -> Json:
        on_cards = {row for card in self.shown.cards for row in card.rows}
        others = {row: is_for_a_card for row, is_for_a_card in self._read_rows.items() if row not in on_cards}
        unfilled = {self.deck.row_id(f.location) for f in self.findings if f.code == _UNFILLED}
        if not self.deck.document:
            loose = [self.deck.row_id(row) for row, is_for_a_card in others.items() if is_for_a_card]
            return {"looseRows": list(filter(None, loose)), "unfinishedRows": sorted(filter(None, unfilled))}
        placed = {row_id for card in self.shown.cards for row_id in card.row_ids}
        read = {self.deck.row_id(row): is_for_a_card for row, is_for_a_card in others.items()}
        loose_rows, unfinished = [], []
        for table in self.deck.document.tables:
            ids = [row.id for row in table.rows]
            # A blank row among secret words is one of them.
            holds_cards = any(read.get(i, i in placed) for i in ids) or read.keys().isdisjoint(ids)
            loose_rows += [i for i in ids if i not in placed and read.get(i, holds_cards)]
            unfinished += [i for i in ids if i in unfilled or (i not in placed and i not in read)]
        return {"looseRows": loose_rows, "unfinishedRows": unfinished}
