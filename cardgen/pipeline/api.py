"""A deck is loaded, checked, then written. `validate` and `build` are the public API."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cardgen.core.findings import Report
from cardgen.pipeline.checking import CheckedDeck, check_deck
from cardgen.pipeline.loading import DeckName, load
from cardgen.pipeline.options import DeckOptions, PrintOptions, split_options
from cardgen.pipeline.output import PrintJob, Progress, ignore_progress, plan_job, write_jobs
from cardgen.pipeline.skipping import check_without_faulty_rows


class BuiltDecks(NamedTuple):
    checked_decks: Sequence[CheckedDeck]
    jobs: Sequence[PrintJob]  # There are none when errors stopped the build.
    files: tuple[Path, ...]


def load_and_check(deck: DeckName, deck_options: DeckOptions, options: PrintOptions) -> CheckedDeck:
    loaded = load(deck, deck_options)
    return check_without_faulty_rows(loaded, options) if options.skip_faulty else check_deck(loaded, options)


def build_decks(
    decks: Sequence[DeckName],
    out: Path,
    deck_options: DeckOptions,
    options: PrintOptions,
    progress: Progress = ignore_progress,
) -> BuiltDecks:
    """Check the decks and write their files. An error in one stops them all, unless they are drafts."""
    checked_decks = [load_and_check(deck, deck_options, options) for deck in decks]
    if not (
        options.draft or all(checked.report.passes() or checked.is_only_listed for checked in checked_decks)
    ):
        return BuiltDecks(checked_decks, (), ())
    jobs = [plan_job(checked, options.selection, draft=options.draft) for checked in checked_decks]
    return BuiltDecks(checked_decks, jobs, write_jobs(jobs, out, progress))


@dataclass(frozen=True)
class Build:
    report: Report
    files: tuple[Path, ...]  # This is empty when errors stopped the build.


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
    progression: str | os.PathLike[str] | None = None,
    week: int | None = None,
    known: Sequence[str] | None = None,
    script: str | None = None,
    silent_letters: bool | None = None,
    syllables: bool | None = None,
    word_font: str | os.PathLike[str] | None = None,
    header_graphemes: bool | None = None,
) -> Report:
    """Return every finding about a deck. Raises CardgenError if it cannot be read at all."""
    return load_and_check(deck, *split_options(locals())).report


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
    progression: str | os.PathLike[str] | None = None,
    week: int | None = None,
    known: Sequence[str] | None = None,
    script: str | None = None,
    silent_letters: bool | None = None,
    syllables: bool | None = None,
    word_font: str | os.PathLike[str] | None = None,
    header_graphemes: bool | None = None,
    sets: int | None = None,
    sides: str | None = None,
    icc_profile: str | os.PathLike[str] | None = None,
) -> Build:
    """Validate a deck, then write its files under `out`, unless it has errors and is no draft."""
    built = build_decks([deck], Path(out), *split_options(locals()))
    return Build(built.checked_decks[0].report, built.files)
