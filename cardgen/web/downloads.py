"""The files that the page hands over are made from the deck as it is now, and kept nowhere."""

import tempfile
import threading
from collections.abc import Iterable, Sequence
from dataclasses import replace
from io import BytesIO
from typing import IO, NamedTuple
from zipfile import ZipFile

from cardgen.core.findings import CardgenError, Report
from cardgen.editing.annotate import annotated
from cardgen.pipeline.api import plan_job_or_draft
from cardgen.pipeline.checking import CARDS, CheckedDeck
from cardgen.render.reprints.selection import Selection
from cardgen.web.choices import Choices, check_with, listed
from cardgen.web.open_decks import Deck, OpenDecks

BOX, ANNOTATED, SOURCES = "box", "annotated", "sources"

# Each download holds a whole deck in memory.
_ONE_AT_A_TIME = threading.Lock()


class Download(NamedTuple):
    name: str
    content: IO[bytes]


def download(
    open_decks: OpenDecks, deck: Deck, what: str, choices: Choices, cards: Sequence[str]
) -> Download:
    name = deck.source.name
    if what == SOURCES and deck.origin == "composed":
        files = sorted(deck.source.path.iterdir())
        return _zipped(name, ((f"{name}/{path.name}", path.read_bytes()) for path in files))
    with _ONE_AT_A_TIME:
        checked = check_with(deck.source, choices)
        listed("what", what, [CARDS, *(piece.name for piece in checked.box), BOX, ANNOTATED])
        if what == ANNOTATED:
            report = Report(tuple(map(open_decks.plainly, checked.report.findings)))
            return Download(f"{name}-corrections.xlsx", BytesIO(annotated(checked.loaded, report)))
        return _printed(checked, what, Selection(cards if what == CARDS else ()))


def _printed(checked: CheckedDeck, what: str, selection: Selection) -> Download:
    draft = not checked.report.passes()
    if draft and not checked.cards:
        raise CardgenError(*checked.report.errors)
    job = plan_job_or_draft(checked, selection)
    if what != BOX:
        # The cards come first, under a name that tells whether they are a selection.
        piece = next(piece for piece in job.pieces if what in (CARDS, piece.name))
        job, what = replace(job, pieces=[piece], manifests={}), piece.name
    name = f"{checked.name}-{what}{'-BROUILLON' if draft else ''}"
    files = job.files()
    first = next(files)
    if what != BOX and first[0].endswith(".pdf"):
        return Download(f"{name}.pdf", BytesIO(first[1]))
    return _zipped(name, [first], files)


def _zipped(name: str, *batches: Iterable[tuple[str, bytes]]) -> Download:
    """The archive is made on disk, since a shop's images of a full deck are large."""
    content = tempfile.TemporaryFile()  # noqa: SIM115 (closed once it is sent)
    try:
        with ZipFile(content, "w") as archive:
            for files in batches:
                for path, data in files:
                    archive.writestr(path, data)
    except BaseException:
        content.close()
        raise
    content.seek(0)
    return Download(f"{name}.zip", content)
