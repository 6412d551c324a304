"""A checked deck becomes a print job, whose files are written to the output folder."""

import os
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cardgen.core.files import replacing_in_turn
from cardgen.core.findings import CardgenError, Location, error
from cardgen.core.i18n import N_
from cardgen.pipeline.checking import CARDS, CheckedDeck
from cardgen.pipeline.manifests import manifest_of
from cardgen.pipeline.stale_outputs import stale_forms
from cardgen.render.draft import marked_piece
from cardgen.render.imposition.routes import files_of, is_turned_by_hand
from cardgen.render.pieces import CardSet, Piece
from cardgen.render.reprints.changes import Changes
from cardgen.render.reprints.manifest import Manifest
from cardgen.render.reprints.selection import Selection, select

SAME_NAME = error("same-name", "Two decks are named “{name}”, and would share an output folder. Rename one.")
ONLY_SECRET_WORDS = error(
    "empty-deck",
    "These words are read as secret words, which make no card. Put them in a folder with riddles, "
    "or add --kind phonics to print them as phonics cards.",
    in_app=N_(
        "These words are read as secret words, which make no card. Add riddles, or start a phonics game "
        "from them."
    ),
)
MANIFEST_IN_THE_WAY = error(
    "output-is-input",
    "The next manifest would replace this one. Rename it, or choose another --out.",
    in_app=N_("The record of the last print would be replaced. Save this one elsewhere."),
)

# This function is told which piece is being printed, and the share of it that is done.
Progress = Callable[[str, float], object]


def ignore_progress(_step: str, _share: float) -> None:
    pass


@dataclass(frozen=True)
class PrintJob:
    """A print job says what to print of one deck."""

    checked: CheckedDeck
    pieces: Sequence[Piece]
    caption: str
    manifests: dict[str, Manifest]
    changes: Changes | None  # These are known if the job starts from a manifest.
    earlier: Path | None  # This is that manifest, if it is on disk.

    @property
    def is_turned_by_hand(self) -> bool:
        return any(is_turned_by_hand(piece, self.checked.layout) for piece in self.pieces)

    def files(self, progress: Progress = ignore_progress) -> Iterator[tuple[str, bytes]]:
        """Yield each file's path within the deck's output folder, and its content."""
        for piece in self.pieces:
            on_progress = partial(progress, f"{self.checked.name}/{piece.name}")
            on_progress(0)
            yield from files_of(piece, self.checked.layout, self.checked.style, self.caption, on_progress)
        for name, manifest in self.manifests.items():
            yield name, manifest.as_bytes()


def plan_job(checked: CheckedDeck, selection: Selection | None = None, *, draft: bool = False) -> PrintJob:
    """Choose what to print. A draft does not go in the box, so it has no manifest."""
    selection = selection or Selection()
    if not checked.cards and checked.report.passes():
        raise CardgenError(ONLY_SECRET_WORDS.at(checked.loaded.source.location))
    pieces: list[Piece] = list(checked.box)
    manifests: dict[str, Manifest] = {}
    changes = None
    if checked.cards and CARDS in checked.wanted:
        suffix, places, box, changes = select(manifest_of(checked, selection), selection, checked.wanted)
        if places:
            pieces.insert(0, CardSet(CARDS + suffix, [checked.cards[place] for place in places]))
        renews_a_piece = changes and any(name in checked.wanted for name in changes.pieces or ())
        if (places or (changes and changes.outdated) or renews_a_piece) and not draft:
            manifests[f"manifest{suffix}.json"] = box
    caption = f"BROUILLON · {checked.name}" if draft else checked.name
    if draft:
        pieces = [marked_piece(piece, checked.report.errors, checked.style) for piece in pieces]
    earlier = selection.changed_since if isinstance(selection.changed_since, Path) else None
    return PrintJob(checked, pieces, caption, manifests, changes, earlier)


def write_jobs(jobs: Sequence[PrintJob], out: Path, progress: Progress = ignore_progress) -> tuple[Path, ...]:
    """Write every deck's files, or none. The result lists a folder of images in place of its files."""
    _refuse_clashes(jobs, out)
    written: dict[Path, None] = {}
    stale: list[Path] = []
    with replacing_in_turn(out, [job.checked.name for job in jobs]) as outputs:
        for job in jobs:
            for name, content in job.files(progress):
                path = out / job.checked.name / name
                if "/" in name:
                    outputs.write_in_set(path, content)
                    written[path.parent] = None
                else:
                    outputs.write(path, content)
                    written[path] = None
            stale += _stale_cards(job, out / job.checked.name, written)
        for path in stale:
            outputs.discard(path)
    for path in stale:
        with suppress(OSError):  # A folder that still holds a file of the user's stays.
            path.rmdir()
    return tuple(written)


def _stale_cards(job: PrintJob, folder: Path, written: Collection[Path]) -> list[Path]:
    """List the outputs of an earlier build that this job outdates. A draft outdates none."""
    if not job.manifests:
        return []
    # The fronts of an earlier build still go with these backs, if it was of the same cards.
    is_same_print = job.checked.layout.sides in ("fronts", "backs") and all(
        os.path.isfile(folder / name) and (folder / name).read_bytes() == manifest.as_bytes()  # noqa: PTH113
        for name, manifest in job.manifests.items()
    )
    pieces = (piece.name for piece in job.pieces if isinstance(piece, CardSet))
    return [
        path for name in pieces for path in stale_forms(folder, name, written, keeps_halves=is_same_print)
    ]


def _refuse_clashes(jobs: Sequence[PrintJob], out: Path) -> None:
    names = [job.checked.name.lower() for job in jobs]
    for job in jobs:
        checked, earlier = job.checked, job.earlier
        if names.count(checked.name.lower()) > 1:
            raise CardgenError(SAME_NAME.at(checked.loaded.source.location, name=checked.name))
        for name in job.manifests:
            if earlier and (out / checked.name / name).resolve() == earlier.resolve():
                raise CardgenError(MANIFEST_IN_THE_WAY.at(Location(str(earlier))))
