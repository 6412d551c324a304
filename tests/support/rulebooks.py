"""Rulebooks printed for tests, and what holds of all their pages."""

import re

import cardgen
from tests.support.pdf import Pdf, Rect


def rulebooks(deck, **options):
    """The flat one, then the booklet if the game has one."""
    build = cardgen.build(deck, only="rulebook", **options)
    assert build.files, build.report.errors
    return [Pdf(path) for path in build.files]


def with_text(deck, text, name="regles.md", encoding="utf-8"):
    (deck / name).write_bytes(text.encode(encoding))
    return deck


def prose(printed):
    """The text of a page or a file, on one line and with ordinary spaces."""
    return re.sub(r"\s+", " ", printed.text)


def assert_pages_are_clean(pdf):
    """Text is where any printer reaches, and none runs into other text."""
    for page in pdf.pages:
        upright = [run for run in page.runs if run.size >= 10]
        for index, run in enumerate(upright):
            assert Rect(15, 15, page.width - 15, page.height - 14.5).holds(run.box), run
            assert not [other for other in upright[:index] if other.box.grown(-0.4).meets(run.box)], run


def colours(pdf):
    return {colour for page in pdf.pages for path in page.paths for colour in (path.fill, path.stroke)} - {
        None
    }
