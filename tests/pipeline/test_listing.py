"""The listing for a colleague, and the specification for a print shop."""

from pathlib import Path

from pypdf import PdfReader

import cardgen
from tests.support.decks import (
    PHONICS_HEADER,
    RIDDLE_HEADER,
    phonics_rows,
    riddle_rows,
    write_csv,
    write_deck,
)
from tests.support.pdf import Pdf


def test_a_listing_has_every_riddle_with_its_cell_and_findings_and_a_margin(run):
    rows = riddle_rows()
    rows[1][4] = 9
    write_csv("jeu.csv", RIDDLE_HEADER, rows)
    result = run("build", "--deck", "jeu.csv", "--only", "listing")
    assert (result.exit_code, "Nothing was written" in result.stderr) == (1, False)
    assert [path.name for path in Path("output/jeu").iterdir()] == ["listing.pdf"]
    [page] = Pdf("output/jeu/listing.pdf").pages
    assert all(row[-1] in page.text for row in rows)
    heights = [
        page.find(text).origin[1] for text in ("P01 rouge 2", "jeu.csv H3", "length-mismatch", "PEINDRE")
    ]
    assert heights[0] == heights[1] < heights[2] < heights[3]
    assert all(run.box.right < page.width - 35 for run in page.runs if run.box.top > 17)


def test_a_listing_has_every_word_with_its_mark():
    built = cardgen.build(write_csv("mots.csv", PHONICS_HEADER, phonics_rows()), only="listing")
    assert {word for row in phonics_rows() for word in row} <= set(Pdf(built.files[0]).text.split())


def test_the_full_edition_takes_under_a_hundred_pages():
    assert len(PdfReader(cardgen.build("enigmes", only="listing", paper="letter").files[0]).pages) < 100


def test_a_shop_gets_one_page_that_describes_each_file():
    files = cardgen.build(write_deck("jeu", RIDDLE_HEADER, riddle_rows()), layout="shop").files
    [page] = Pdf("output/jeu/specification.pdf").pages
    assert all(
        path.name in page.text for path in files if path.suffix == ".pdf" and path.stem != "specification"
    )
    for fact in ("63 × 88 mm", "48 cartes", "CMJN, recto verso", "fond perdu est de 3 mm"):
        assert fact in page.text
    assert "specification.pdf" not in [path.name for path in cardgen.build("jeu").files]
