"""A deck is loaded, checked, then written. `validate` and `build` are the public API."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.core.findings import Report
from cardgen.pipeline.checking import CARDS, CheckedDeck, check_deck
from cardgen.pipeline.loading import DeckName, LoadedDeck, load
from cardgen.pipeline.output import PrintJob, Progress, order, unwatched, write
from cardgen.pipeline.skipping import without_faulty_rows
from cardgen.render.reprints.selection import Selection


class Batch(NamedTuple):
    checked_decks: Sequence[CheckedDeck]
    orders: Sequence[PrintJob]  # none when errors stopped the build
    files: tuple[Path, ...]


def load_and_check(
    deck: DeckName,
    layout: str | None,
    only: Sequence[str] = (),
    *,
    kind: str | None = None,
    per_card: int | None = None,
    skip_faulty: bool = False,
    **choices: object,
) -> CheckedDeck:
    def check(loaded: LoadedDeck) -> CheckedDeck:
        return check_deck(loaded, layout, only, **choices)

    loaded = load(deck, kind=kind, per_card=per_card)
    return without_faulty_rows(loaded, check) if skip_faulty else check(loaded)


def build_decks(
    decks: Sequence[DeckName],
    out: Path,
    layout: str | None,
    only: Sequence[str],
    selection: Selection,
    draft: bool,
    progress: Progress = unwatched,
    **choices: Any,
) -> Batch:
    """An error in one deck stops them all, unless they are drafts."""
    pieces = [*only, CARDS] if selection else only
    checked_decks = [load_and_check(deck, layout, pieces, **choices) for deck in decks]
    if not (draft or all(checked.report.passes() for checked in checked_decks)):
        return Batch(checked_decks, (), ())
    orders = [order(checked, selection, draft=draft) for checked in checked_decks]
    return Batch(checked_decks, orders, write(orders, out, progress))


def order_as_it_stands(checked: CheckedDeck, selection: Selection | None = None) -> PrintJob:
    """For the page, which no error stops: a deck that has any is a draft."""
    return order(checked, selection, draft=not checked.report.passes())


@dataclass(frozen=True)
class Build:
    report: Report
    files: tuple[Path, ...]  # empty when errors stopped the build


def validate(
    deck: DeckName,
    *,
    layout: str | None = None,
    style: str | None = None,
    paper: str | None = None,
    size: str | None = None,
    font: str | os.PathLike[str] | None = None,
    bleed: float | None = None,
    kind: str | None = None,
    per_card: int | None = None,
) -> Report:
    """Every finding about a deck. Raises CardgenError if it cannot be read at all."""
    choices: dict[str, Any] = {"style": style, "paper": paper, "size": size, "font": font, "bleed": bleed}
    return load_and_check(deck, layout, kind=kind, per_card=per_card, **choices).report


def build(
    deck: DeckName,
    *,
    out: str | os.PathLike[str] = "output",
    layout: str | None = None,
    style: str | None = None,
    paper: str | None = None,
    size: str | None = None,
    font: str | os.PathLike[str] | None = None,
    bleed: float | None = None,
    marks: str | None = None,
    flip: str | None = None,
    draft: bool = False,
    only: Sequence[str] = (),
    cards: Sequence[str] = (),
    series: Sequence[str] = (),
    changed_since: str | os.PathLike[str] | None = None,
    kind: str | None = None,
    per_card: int | None = None,
    skip_faulty: bool = False,
) -> Build:
    """Validate a deck, then write its files under `out`, unless it has errors and is no draft."""
    selection = Selection(_listed(cards), _listed(series), Path(changed_since) if changed_since else None)
    choices: dict[str, Any] = {"style": style, "size": size, "font": font}
    choices |= {"paper": paper, "bleed": bleed, "marks": marks, "flip": flip}
    choices |= {"kind": kind, "per_card": per_card, "skip_faulty": skip_faulty}
    batch = build_decks([deck], Path(out), layout, _listed(only), selection, draft, **choices)
    return Build(batch.checked_decks[0].report, batch.files)


def _listed(names: Sequence[str]) -> Sequence[str]:
    return [names] if isinstance(names, str) else names
