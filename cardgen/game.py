"""What the pipeline needs of a game."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from cardgen.findings import Finding
from cardgen.press.faces import PrintedCard
from cardgen.press.layout import Style
from cardgen.settings import Settings
from cardgen.sheets.records import Record
from cardgen.sheets.tables import Column, Table

DeckT = TypeVar("DeckT")


@dataclass(frozen=True)
class Reading(Generic[DeckT]):
    deck: DeckT
    records: Sequence[Record]
    findings: Sequence[Finding]


@dataclass(frozen=True)
class Game(Generic[DeckT]):
    columns: Sequence[Column]
    # The fields that make a table this game's content, rather than notes.
    substance: Collection[str]
    # The headers that a table still needs. Of no table, the least that one needs.
    lacking: Callable[[Table | None], Sequence[str]]
    # From the deck's name, its settings and its tables.
    read: Callable[[str, Settings, Sequence[Table]], Reading[DeckT]]
    check_rows: Callable[[DeckT], Iterable[Finding]]
    # Rules about the deck as a whole, which mean nothing while a part of it is unread.
    check_whole: Callable[[DeckT], Iterable[Finding]]
    draw: Callable[[DeckT, Style], tuple[list[PrintedCard], list[Finding]]]
