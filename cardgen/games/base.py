"""What the pipeline needs of a game."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Generic, TypeVar

from cardgen.core.figures import TitledTable
from cardgen.core.fileset import FileSet
from cardgen.core.findings import Finding, Location
from cardgen.core.i18n import N_, Phrase
from cardgen.core.settings import Settings
from cardgen.games.referee.interface import Rules
from cardgen.render.faces import PrintedCard
from cardgen.render.pieces import Piece
from cardgen.render.rulebook.rules_file import RulesText
from cardgen.render.style import Style
from cardgen.sheets.accounting import UnreadBlock
from cardgen.sheets.records import Record
from cardgen.sheets.tables import Column, Headers, Table
from cardgen.sheets.worksheet import Position, Worksheet
from cardgen.sheets.writing import Sheet

DeckT = TypeVar("DeckT")


@dataclass(frozen=True)
class Reading(Generic[DeckT]):
    deck: DeckT
    records: Sequence[Record]
    findings: Sequence[Finding]
    size: int  # the cards that its rows fill, copies included
    # A list that goes with a deck, such as secret words, can be checked without any card.
    only_a_list: bool = False
    # What was worked out or left aside, in a few sentences for the whole deck.
    remarks: Sequence[Phrase] = ()

    @cached_property
    def waivers(self) -> dict[Location, str]:
        """The `ignorer` cells, by the row that they are on."""
        return {record.cells.whole_row: text for record in self.records if (text := record.valid("waivers"))}


@dataclass(frozen=True)
class DrawContext:
    """What the other pieces of a box are drawn with."""

    style: Style
    paper: str  # a key of press.layout.PAPERS
    flip: str  # the edge on which the printer turns a sheet
    files: FileSet  # These are the deck's own files.
    rules: RulesText
    cards: Sequence[PrintedCard]  # the deck's, drawn


Drawn = tuple[Sequence[Piece], Sequence[Finding]]


@dataclass(frozen=True)
class Game(Generic[DeckT]):
    # The page shows this name. It is in English, marked with N_ for translation.
    title: str
    columns: Sequence[Column]
    # The headers that a table still needs. Of no table, the least that one needs.
    lacking: Callable[[Table | None], Sequence[str]]
    # From the deck's files, its settings and its tables.
    read: Callable[[FileSet, Settings, Sequence[Table]], Reading[DeckT]]
    check_rows: Callable[[DeckT], Iterable[Finding]]
    # Rules about the deck as a whole, which mean nothing while a part of it is unread.
    check_whole: Callable[[DeckT], Iterable[Finding]]
    draw: Callable[[DeckT, Style], tuple[list[PrintedCard], list[Finding]]]
    # The rest of the box, by the names that --only takes.
    box: Mapping[str, Callable[[DeckT, DrawContext], Drawn]]
    # The deck in the canonical columns, its cards first.
    write: Callable[[Reading[DeckT]], list[Sheet]]
    # The editorial report.
    stats: Callable[[DeckT], list[TitledTable]]
    # Its referee and simulator, imported only when they are asked for.
    play: Callable[[], Rules[DeckT]]
    # What a new deck starts from: deck.toml, instructions.txt and a folder of examples.
    starter: Path
    # The page gives this name to the groups that its cards can be filtered by.
    series_title: str = N_("Series")
    # The plain lists of a worksheet that is not in the game's own shape.
    find_lists: Callable[[Worksheet, Headers], list[Table]] = lambda _worksheet, _headers: []
    # What else can be read as a list, once the user has named this game and no usual list was found.
    find_unlikely_lists: Callable[[Worksheet], list[Table]] = lambda _worksheet: []
    # Whether a table with missing headers is meant to be in the game's own shape, and so is no plain list.
    has_own_shape: Callable[[Table], bool] = lambda _table: True
    # Whether a whole table only goes with the cards, as a list of secret words does.
    is_companion: Callable[[Table], bool] = lambda _table: False
    # The cells of a block that nothing reads, and that look like this game's content.
    stray_content: Callable[[UnreadBlock], Collection[Position]] = lambda _block: ()
