"""Describes the fields of a phonics card, and writes what is typed or clicked in them."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from cardgen.core.i18n import Counted, _
from cardgen.games.forms import (
    EditedDeck,
    EditedTable,
    Field,
    Form,
    FormItem,
    FormRow,
    FormSection,
    card_actions,
    count_waivers,
)
from cardgen.games.phonics.form.marking import Marker, cell_of, marked, read_word
from cardgen.games.phonics.lists.roles import WORD, role_of
from cardgen.games.phonics.model import Word
from cardgen.games.phonics.reading import COLUMNS, QUANTITY
from cardgen.games.pictures import picture_header

WORD_1, GRAPHEME_1, WORD_2, GRAPHEME_2 = COLUMNS[:4]
_USUAL_COPIES = 12


class WordCell(NamedTuple):
    """This says where one word of a row is written."""

    name: str
    header: str
    grapheme_header: str
    picture_header: str

    def word(self, row: FormRow) -> Word:
        cells = row.by_header()
        return read_word(cells.get(self.header, ""), cells.get(self.grapheme_header, ""))

    def cells(self, word: Word) -> dict[str, str]:
        """The cell that names the grapheme is emptied, since the mark says the same."""
        return {self.header: cell_of(word)} | ({self.grapheme_header: ""} if self.grapheme_header else {})


def word_cells(deck: EditedDeck, table: EditedTable) -> list[WordCell]:
    """Return the two words of a table of cards, or the one word of a list."""
    named = {field: table.headers[index] for field, index in deck.columns(table).items()}
    if WORD_1.field in named or WORD_2.field in named:
        return [
            WordCell(
                word.field,
                named.get(word.field, word.header),
                named.get(grapheme.field, ""),
                picture_header(table.headers, number),
            )
            for number, word, grapheme in (("1", WORD_1, GRAPHEME_1), ("2", WORD_2, GRAPHEME_2))
        ]
    listed = [header for header in table.headers if role_of(header) == WORD]
    return [WordCell(WORD, listed[0], "", picture_header(table.headers))] if len(listed) == 1 else []


def describe(deck: EditedDeck, row: FormRow) -> Form | None:
    if not (cells := word_cells(deck, row.table)):
        return None
    marker, index = Marker(deck), row.table.indexes[row.id]
    if len(cells) == 2:
        labels = _("Top word"), _("Bottom word")
        fields = [field for each in zip(cells, labels, strict=True) for field in _fields(marker, row, *each)]
        item = FormItem(row.id, "", [*fields, _copies(row)], waivers=count_waivers(row))
        actions = card_actions(earlier=index > 0, later=index + 1 < len(row.table.rows))
        if row.text(QUANTITY).strip() != "0":
            return Form(_("New card"), [FormSection("", "", [item])], actions)
        note = _("This card is not printed. To print it, give it two marked words and at least one copy.")
        return Form(_("Card set aside"), [FormSection("", "", [item])], actions, note=note)
    items = [
        FormItem(each.id, "", list(_fields(marker, each, cell, _("Word"))), waivers=count_waivers(each))
        for each in _with_partner(deck, row)
        for cell in word_cells(deck, each.table)[:1]
    ]
    remove = card_actions(earlier=False, later=False)[-1]._replace(label=_("Remove the word"))
    note = _("The words of a list are paired into cards for you.")
    return Form(_("Word"), [FormSection("", "", items)], [remove], note=note)


def _with_partner(deck: EditedDeck, row: FormRow) -> list[FormRow]:
    place = deck.place_of(row.id)
    for card in deck.model.cards if deck.model else ():
        if any(word.cells.whole_row == place for word in card.words):
            return deck.rows_of(word.cells for word in card.words)
    return [row]


def _fields(marker: Marker, row: FormRow, cell: WordCell, label: str) -> Iterator[Field]:
    word = cell.word(row)
    grey = marker.greyed(word)
    letters = [
        (letter, " ".join(["marked"] * (word.start <= index < word.end) + ["grey"] * (index in grey)))
        for index, letter in enumerate(word.text)
    ]
    yield Field(
        cell.name,
        "word",
        label,
        word.text,
        list(filter(None, (cell.header, cell.grapheme_header))),
        letters=letters,
        offers=[(word.text[start:end].lower(), start, end) for start, end in marker.offered(word.text)],
        suggests=_("Another word") if word.text else _("Suggest a word"),
    )
    picture = row.by_header().get(cell.picture_header, "")
    yield Field(f"picture {cell.name}", "picture", label, picture, [cell.picture_header])


def _copies(row: FormRow) -> Field:
    typed = row.text(QUANTITY).strip() or "1"
    options = {"0": _("None: keep it aside")}
    options |= {
        str(n): str(Counted("{count} copy", "{count} copies", n)) for n in range(1, _USUAL_COPIES + 1)
    }
    options.setdefault(typed, typed)
    return Field(
        QUANTITY.field, "choice", _("Copies"), typed, row.headers(QUANTITY), options=list(options.items())
    )


def fill(deck: EditedDeck, row: FormRow, name: str, given: Mapping[str, Any]) -> Mapping[str, str] | None:
    cell = next((c for c in word_cells(deck, row.table) if c.name == name.removeprefix("picture ")), None)
    match given:
        case {"text": str(text)} if name == QUANTITY.field:
            return {QUANTITY.header: text}
        case {"text": str(text)} if cell and name != cell.name:
            return {cell.picture_header: text}
        case {"text": str(text)} if cell:
            return cell.cells(Marker(deck).typed(cell.word(row), text))
        case {"letter": int(index)} if cell:
            return cell.cells(Marker(deck).clicked(cell.word(row), index))
        case {"grey": int(index)} if cell and index >= 0:
            return cell.cells(Marker(deck).with_grey_toggled(cell.word(row), index))
        case {"span": [int(start), int(end)]} if cell and end <= len(cell.word(row).text):
            return cell.cells(marked(cell.word(row), (start, end)))
    return None
