"""From files to PDFs: load, proof, print. The command line is a thin layer over these."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cardgen.decks import Source, find_deck, kind_of
from cardgen.files import replacing
from cardgen.findings import CardgenError, Finding, Location, Report, error
from cardgen.game import Game, Reading
from cardgen.games import GAMES
from cardgen.press import draft as drafts
from cardgen.press.faces import PrintedCard
from cardgen.press.grid import Grid, plan_grid
from cardgen.press.imposition import duplex_pages
from cardgen.press.layout import UNKNOWN_NAME, Layout, Style, load_layout, load_style
from cardgen.press.pdf import Document, render_pdf
from cardgen.settings import Settings
from cardgen.sheets.intake import gather_tables
from cardgen.sheets.tables import Headers, Table
from cardgen.sheets.worksheet import Worksheet
from cardgen.waivers import unwaived

DeckName = str | os.PathLike[str]

EMPTY_DECK = error(
    "empty-deck", "This deck has no card to print. Write at least one whole card under the headers."
)
SAME_NAME = error("same-name", "Two decks are named “{name}”, and would share an output folder. Rename one.")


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
    grid: Grid
    cards: Sequence[PrintedCard]
    report: Report

    @property
    def name(self) -> str:
        return self.loaded.source.name


@dataclass(frozen=True)
class Build:
    report: Report
    files: tuple[Path, ...]  # empty when errors stopped the build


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


def proof(loaded: Loaded, layout: str | None = None, **choices: object) -> Proof:
    """`choices` outrank the deck's settings, which outrank the layout's."""
    game, deck, settings = loaded.game, loaded.reading.deck, loaded.settings
    usual = {key: settings.get(key) for key in ("paper", "style")}
    chosen = {key: value for source in (usual, choices) for key, value in source.items() if value is not None}
    with _pointing_at(settings, "layout"):
        sheet_layout, in_layout = load_layout(layout or settings.get("layout", "home"), chosen)
    with _pointing_at(settings, "style"):
        style, in_style = load_style(sheet_layout.style)
    grid = plan_grid(sheet_layout, style.width, style.height)

    cards, in_faces = game.draw(deck, style)
    findings = [*loaded.findings, *game.check_rows(deck), *in_faces, *in_layout, *in_style]
    if cards and loaded.complete:
        findings += game.check_whole(deck)
    elif not any(finding.severity == "error" for finding in findings):
        findings.append(EMPTY_DECK.at(Location(str(loaded.source.path))))
    report = Report.of(unwaived(findings, loaded.reading.records, settings))
    return Proof(loaded, sheet_layout, style, grid, cards, report)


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


def cards_pdf(proof: Proof, *, draft: bool = False) -> bytes:
    cards, name, font = proof.cards, proof.name, proof.style.text
    if draft:
        cards, name = drafts.marked(cards, proof.report.errors, proof.style), f"BROUILLON · {name}"
    pages = duplex_pages(cards, proof.grid, proof.layout, name, font)
    return render_pdf(Document(name, pages, font, proof.layout.flip))


def write(proofs: Sequence[Proof], out: Path, *, draft: bool = False) -> tuple[Path, ...]:
    """Every deck's files, or none."""
    if not draft and not all(proof.report.passes() for proof in proofs):
        return ()
    names = [proof.name.lower() for proof in proofs]
    for proof in proofs:
        if names.count(proof.name.lower()) > 1:
            raise CardgenError(SAME_NAME.at(Location(str(proof.loaded.source.path)), name=proof.name))
    with replacing() as outputs:
        for proof in proofs:
            if proof.cards:
                outputs.write(out / proof.name / "cards.pdf", cards_pdf(proof, draft=draft))
    return tuple(outputs.staged)


def validate(
    deck: DeckName, *, layout: str | None = None, style: str | None = None, paper: str | None = None
) -> Report:
    """Every finding about a deck. Raises CardgenError if it cannot be read at all."""
    return proof(load(deck), layout, style=style, paper=paper).report


def build(
    deck: DeckName,
    *,
    out: str | os.PathLike[str] = "output",
    layout: str | None = None,
    style: str | None = None,
    paper: str | None = None,
    flip: str | None = None,
    draft: bool = False,
) -> Build:
    """Validate a deck, then write its files under `out`, unless it has errors and is no draft."""
    proofed = proof(load(deck), layout, style=style, paper=paper, flip=flip)
    return Build(proofed.report, write([proofed], Path(out), draft=draft))
