"""Build every shipped game in every layout, and have qpdf and poppler read each PDF.

python -m tools.check_outputs
"""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from cardgen.pipeline.checking import check_deck
from cardgen.pipeline.loading import LoadedDeck, load
from cardgen.pipeline.options import PrintOptions
from cardgen.pipeline.output import plan_job, write_jobs
from cardgen.pipeline.sources import known_decks
from cardgen.render.pieces import CardSet
from cardgen.render.presets import LAYOUTS

PROGRAMS = ("qpdf", "pdfinfo", "pdffonts", "pdftoppm")
# Neither program reads images, which are slow to make.
CARDS_AS_IMAGES = 2


def complaints(pdf: Path) -> Iterator[str]:
    """poppler exits with 0 from a damaged file, and complains on standard error."""
    for command in (
        ["qpdf", "--check"],
        ["pdfinfo", "-box"],
        ["pdffonts"],
        ["pdftoppm", "-r", "8", "-gray"],
    ):
        result = subprocess.run([*command, str(pdf)], capture_output=True, check=False)
        if result.returncode or result.stderr:
            yield f"{command[0]}: {result.stderr.decode(errors='replace').strip() or result.returncode}"
        elif command[0] == "pdffonts":
            for row in result.stdout.decode(errors="replace").splitlines()[2:]:
                name, *_kind, embedded, _subset, _unicode, _object, _generation = row.split()
                if embedded != "yes":
                    yield f"pdffonts: {name} is not embedded"


def build(deck: LoadedDeck, layout: str, out: Path) -> tuple[Path, ...]:
    checked = check_deck(deck, PrintOptions(layout=layout))
    if not checked.report.passes():
        sys.exit("\n".join(f"{layout}: {error}" for error in checked.report.errors))
    job = plan_job(checked)
    if checked.layout.route == "images":
        pieces = [
            piece._replace(cards=piece.cards[:CARDS_AS_IMAGES]) if isinstance(piece, CardSet) else piece
            for piece in job.pieces
        ]
        job = replace(job, pieces=pieces)
    return write_jobs([job], out / layout)


def main() -> None:
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        sys.exit(f"Install qpdf and poppler-utils: {', '.join(missing)} not found.")
    seen: set[bytes] = set()  # A board or a rulebook is the same in several layouts.
    faults = 0
    with TemporaryDirectory() as out:
        for source in known_decks().values():
            deck = load(source.path)
            for layout in LAYOUTS.files():
                for path in build(deck, layout, Path(out)):
                    if path.suffix == ".pdf" and (content := path.read_bytes()) not in seen:
                        seen.add(content)
                        for complaint in complaints(path):
                            print(f"{path.relative_to(out)}: {complaint}")
                            faults += 1
    print(f"{len(seen)} distinct PDFs, {faults} complaints.")
    sys.exit(1 if faults or not seen else 0)


if __name__ == "__main__":
    main()
