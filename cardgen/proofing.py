"""From files to a proof: a deck read, checked and drawn."""

import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from cardgen.decks import Source, find_deck, kind_of
from cardgen.findings import CardgenError, Finding, Location, Report, error
from cardgen.game import Game, Reading, Workshop
from cardgen.games import GAMES
from cardgen.press.faces import PrintedCard
from cardgen.press.layout import UNKNOWN_NAME, Layout, Style, load_layout, load_style
from cardgen.press.pieces import Piece
from cardgen.press.routes import check_route
from cardgen.settings import Settings
from cardgen.sheets.intake import gather_tables
from cardgen.sheets.tables import Headers, Table
from cardgen.sheets.worksheet import Worksheet
from cardgen.waivers import unwaived

DeckName = str | os.PathLike[str]
CARDS = "cards"

EMPTY_DECK = error(
    "empty-deck", "This deck has no card to print. Write at least one whole card under the headers."
)
UNKNOWN_PIECE = error("unknown-piece", "This deck has no piece “{name}”. Choose among: {known}.")


@dataclass(frozen=True)
class Loaded:
    """A deck as its files give it, before the game's rules are applied."""

    source: Source
    settings: Settings
    worksheets: Sequence[Worksheet]
    tables: Sequence[Table]
    kind: str
    reading: Reading[Any]
    findings: Sequence[Finding]
    complete: bool  # false when a table could not be read

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.kind]


@dataclass(frozen=True)
class Proof:
    """A deck checked and laid out. Printing it finds nothing new."""

    loaded: Loaded
    layout: Layout
    style: Style
    cards: Sequence[PrintedCard]
    box: Sequence[Piece]  # the other pieces
    wanted: Collection[str]  # the names of the pieces to print
    report: Report

    @property
    def name(self) -> str:
        return self.loaded.source.name


def load(deck: DeckName) -> Loaded:
    source = find_deck(deck)
    settings = source.settings()
    worksheets = source.worksheets(settings)
    kind = kind_of(settings, worksheets)
    game = GAMES[kind]
    headers = Headers(game.columns, settings.get("columns"))
    intake = gather_tables(worksheets, headers, game.lacking, game.substance)
    reading = game.read(source.name, settings, intake.tables)
    findings = [*settings.findings, *intake.findings, *reading.findings]
    return Loaded(source, settings, worksheets, intake.tables, kind, reading, findings, intake.complete)


def proof(loaded: Loaded, layout: str | None = None, only: Sequence[str] = (), **choices: object) -> Proof:
    """`only` names pieces. `choices` outrank the deck's settings, which outrank the layout's."""
    game, deck, settings = loaded.game, loaded.reading.deck, loaded.settings
    usual = {key: settings.get(key) for key in ("paper", "style")}
    chosen = {key: value for source in (usual, choices) for key, value in source.items() if value is not None}
    with _pointing_at(settings, "layout"):
        sheet_layout, in_layout = load_layout(layout or settings.get("layout", "home"), chosen)
    with _pointing_at(settings, "style"):
        style, in_style = load_style(sheet_layout.style)
    check_route(sheet_layout, style)
    wanted = _wanted(loaded, only)

    cards, in_faces = game.draw(deck, style)
    findings = [*loaded.findings, *game.check_rows(deck), *in_faces, *in_layout, *in_style]
    if cards and loaded.complete:
        findings += game.check_whole(deck)
    elif not loaded.reading.only_a_list and not any(finding.severity == "error" for finding in findings):
        findings.append(EMPTY_DECK.at(Location(str(loaded.source.path))))
    box: list[Piece] = []
    workshop = Workshop(style, sheet_layout.paper, sheet_layout.flip, loaded.source.path, cards)
    for name, draw in game.box.items():
        if cards and name in wanted:
            pieces, in_pieces = draw(deck, workshop)
            box += pieces
            findings += in_pieces
    report = Report.of(unwaived(findings, loaded.reading.records, settings))
    return Proof(loaded, sheet_layout, style, cards, box, wanted, report)


def _wanted(loaded: Loaded, only: Sequence[str]) -> list[str]:
    """A lone spreadsheet gives its cards alone, unless more is asked for."""
    known = [CARDS, *loaded.game.box]
    named = [name.strip().lower().removesuffix(".pdf") for option in only for name in option.split(",")]
    for name in named:
        if name not in known:
            where = Location(str(loaded.source.path))
            raise CardgenError(UNKNOWN_PIECE.at(where, name=name, known=", ".join(known)))
    return named or (known if loaded.source.is_folder else [CARDS])


@contextmanager
def _pointing_at(settings: Settings, key: str) -> Iterator[None]:
    """An unknown name that deck.toml gives is to be mended on its line there."""
    try:
        yield
    except CardgenError as failure:
        first = failure.findings[0]
        if first.code == UNKNOWN_NAME.code and first.location.file == settings.get(key):
            raise CardgenError(replace(first, location=settings.at(key))) from failure
        raise
