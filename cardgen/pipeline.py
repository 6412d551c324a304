"""From files to PDFs: load, proof, order, write. The command line and the page take the same steps."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from cardgen.findings import Report
from cardgen.press.reprints.selection import Selection
from cardgen.printing import order, write
from cardgen.proofing import CARDS, DeckName, load, proof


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
) -> Report:
    """Every finding about a deck. Raises CardgenError if it cannot be read at all."""
    return proof(load(deck), layout, style=style, paper=paper, size=size, font=font, bleed=bleed).report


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
) -> Build:
    """Validate a deck, then write its files under `out`, unless it has errors and is no draft."""
    selection = Selection(_listed(cards), _listed(series), Path(changed_since) if changed_since else None)
    pieces = [*_listed(only), CARDS] if selection else _listed(only)
    on_paper = {"paper": paper, "bleed": bleed, "marks": marks, "flip": flip}
    proofed = proof(load(deck), layout, pieces, style=style, size=size, font=font, **on_paper)
    if not (draft or proofed.report.passes()):
        return Build(proofed.report, ())
    return Build(proofed.report, write([order(proofed, selection, draft=draft)], Path(out)))


def _listed(names: Sequence[str]) -> Sequence[str]:
    return [names] if isinstance(names, str) else names
