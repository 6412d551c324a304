"""Defines what the pipeline needs of a game."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from cardgen.core.fileset import FileSet
from cardgen.core.findings import Finding, Location
from cardgen.core.i18n import N_, Phrase
from cardgen.core.settings import Settings
from cardgen.render.faces import PrintedCard
from cardgen.render.layout import Layout
from cardgen.render.pieces import Piece
from cardgen.render.reprints.items import Item
from cardgen.render.reprints.manifest import ManifestEntry
from cardgen.render.rulebook.rules_file import RulesText
from cardgen.render.style import Style
from cardgen.sheets.accounting import UnreadBlock
from cardgen.sheets.records import Record
from cardgen.sheets.tables import Column, Headers, Table
from cardgen.sheets.worksheet import CellPosition, Worksheet

# A build needs none of these, so it does not load them.
if TYPE_CHECKING:
    from cardgen.core.figures import TitledTable
    from cardgen.games.forms import Editor
    from cardgen.games.referee.interface import Rules
    from cardgen.sheets.writing import Sheet

DeckT = TypeVar("DeckT")

# This is eleven full editions. Every card is held in memory, drawn, until the deck is written.
MOST_CARDS = 5_000


@dataclass(frozen=True)
class Reading(Generic[DeckT]):
    """This is what a game makes of a deck's tables."""

    deck: DeckT
    records: Sequence[Record]
    findings: Sequence[Finding]
    size: int  # The rows fill this many cards, copies included.
    # A list that goes with a deck, such as secret words, can be checked without any card.
    only_a_list: bool = False
    # These few sentences tell the editor what was worked out or left aside.
    remarks: Sequence[Phrase] = ()

    @cached_property
    def waivers(self) -> dict[Location, str]:
        """Map each row that has an `ignorer` cell to that cell's text."""
        return {record.cells.whole_row: text for record in self.records if (text := record.valid("waivers"))}


@dataclass(frozen=True)
class DrawContext:
    """Holds what a game needs to draw the pieces of its box other than the cards."""

    style: Style
    paper: str  # This is a key of render.layout.PAPERS.
    flip: str  # The printer turns a sheet on this edge.
    files: FileSet  # These are the deck's own files.
    rules: RulesText
    cards: Sequence[PrintedCard]  # These are the deck's cards, already drawn.
    layout: Layout  # It tells how thick a card is likely to be.


Drawn = tuple[Sequence[Piece], Sequence[Finding]]
# For each piece of the box, this names all that it shows of the deck. The values must suit JSON.
PieceFacts = Mapping[str, Mapping[str, object]]


class ListedItem(NamedTuple):
    """This is one riddle or word, as the listing for a proofreader shows it."""

    card: str
    cell: Location
    word: str
    details: str = ""
    text: str = ""


@dataclass(frozen=True)
class Game(Generic[DeckT]):
    """This gathers the parts of one game. `DeckT` is the type of its decks."""

    # The page shows this name. It is in English, marked with N_ for translation.
    title: str
    columns: Sequence[Column]
    # This names the headers that a table lacks. Given None, it names the fewest that a table needs.
    lacking: Callable[[Table | None], Sequence[str]]
    # This makes a deck from its files, its settings and its tables.
    read: Callable[[FileSet, Settings, Sequence[Table]], Reading[DeckT]]
    check_rows: Callable[[DeckT], Iterable[Finding]]
    # This checks the deck as a whole, which means nothing while a part of it is unread.
    check_whole: Callable[[DeckT], Iterable[Finding]]
    draw: Callable[[DeckT, Style], tuple[list[PrintedCard], list[Finding]]]
    # These draw the rest of the box. Their keys are the names that --only takes.
    box: Mapping[str, Callable[[DeckT, DrawContext], Drawn]]
    # This writes the deck in the usual columns, with its cards on the first sheet.
    write: Callable[[Reading[DeckT]], list["Sheet"]]
    # This makes the tables of the editorial report.
    stats: Callable[[DeckT], list["TitledTable"]]
    # This imports the referee and the simulator, which most commands do not need.
    play: Callable[[], "Rules[DeckT]"]
    # A new deck starts from this folder, which holds deck.toml, instructions.txt and examples.
    starter: Path
    # This imports the app's form for a card. Without one, the app shows a row's plain cells.
    editor: Callable[[], "Editor"] | None = None
    # This gives every riddle or word, on a card or not, for the listing.
    items: Callable[[DeckT], Iterable[ListedItem]] = lambda _deck: ()
    # This gives the entries of the cards without drawing them, which makes a comparison quicker.
    entries: Callable[[DeckT, Style], Sequence[ManifestEntry]] | None = None
    # This gives every riddle or word in the form in which two decks are compared.
    compared_items: Callable[[DeckT], Iterable[Item]] = lambda _deck: ()
    # This says what each piece of `box` shows, so that a change in it is known.
    piece_facts: Callable[[DeckT, RulesText, Style], PieceFacts] = lambda _deck, _rules, _style: {}
    # This names the cards that have content on both sides, and so no place for the deck's back picture.
    without_plain_back: Callable[[DeckT], Collection[str]] = lambda _deck: ()
    # This gives the settings that the deck's rows impose, though deck.toml does not have them.
    imposed_settings: Callable[[DeckT], Mapping[str, object]] = lambda _deck: {}
    # The page gives this name to the groups that its cards can be filtered by.
    series_title: str = N_("Series")
    # If this is true, `draw` gives as many sets of cards as the setting `sets` asks for.
    has_class_sets: bool = False
    # This finds the plain lists of a worksheet that is not in the game's own shape.
    find_lists: Callable[[Worksheet, Headers], list[Table]] = lambda _worksheet, _headers: []
    # This finds a list that is divided among worksheets, none of which holds one by itself.
    find_split_lists: Callable[[Sequence[Worksheet]], list[Table]] = lambda _worksheets: []
    # This tells whether a worksheet says that it is this game's list, which is then tried before the others.
    claims_list: Callable[[Worksheet], bool] = lambda _worksheet: False
    # This looks further for a list, once the user has named this game and no usual list was found.
    find_unlikely_lists: Callable[[Worksheet], list[Table]] = lambda _worksheet: []
    # The app offers these roles for the columns of a list. The labels are in English, marked with N_.
    list_roles: Mapping[str, str] = field(default_factory=dict)
    # This cuts a table into lists, once the user has given roles to its columns, which are keyed by number.
    chosen_tables: Callable[[Table, Mapping[int, str]], list[Table]] = lambda whole, _roles: [whole]
    # This tells whether a table that lacks headers is meant to be in the game's own shape, not a list.
    has_own_shape: Callable[[Table], bool] = lambda _table: True
    # This tells whether a whole table only goes with the cards, as a list of secret words does.
    is_companion: Callable[[Table], bool] = lambda _table: False
    # This tells the same of one row, which is then not expected on any card.
    is_companion_row: Callable[[Record], bool] = lambda _record: False
    # This picks the cells of an unread block that look like this game's content.
    stray_content: Callable[[UnreadBlock], Collection[CellPosition]] = lambda _block: ()
