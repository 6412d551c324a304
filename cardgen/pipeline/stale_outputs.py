"""An earlier build may have left cards in another form, which a new manifest would not describe."""

from collections.abc import Collection, Iterator
from pathlib import Path

_LARGEST_PDF = 500_000_000


def stale_forms(folder: Path, piece: str, written: Collection[Path], *, keeps_halves: bool) -> Iterator[Path]:
    """Yield the other PDFs and the folder of images of a piece, if cardgen wrote them."""
    halves = () if keeps_halves else (f"{piece}-fronts.pdf", f"{piece}-backs.pdf")
    for name in (f"{piece}.pdf", *halves):
        if (path := folder / name) not in written and _is_as_written(path):
            yield path
    if (images := folder / piece) not in written and images.is_dir():
        yield images


def _is_as_written(path: Path) -> bool:
    """Tell whether cardgen wrote this PDF, and nothing has changed it since.

    A program that saves a PDF again names itself as its producer, or adds a second ending to it.
    """
    try:
        if not path.is_file() or path.stat().st_size > _LARGEST_PDF:
            return False
        content = path.read_bytes()
    except OSError:
        return False
    is_ours = b"/Creator (cardgen)" in content and b"ReportLab" in content[:100]
    return is_ours and content.count(b"%%EOF") == 1 and content.endswith(b"%%EOF\n")
