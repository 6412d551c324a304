"""Decks printed for tests, and their cards found again as scissors would find them."""

from itertools import pairwise
from pathlib import Path

import cardgen
from tests.support.decks import PHONICS_HEADER, RIDDLE_HEADER, many_riddle_rows, write_deck
from tests.support.pdf import Pdf, Rect


def write_toml(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8")


def printed(deck, layout="", style="", **options):
    """`layout` and `style` are the lines of an editor's own files."""
    if layout:
        write_toml("layouts/mine.toml", layout)
        options["layout"] = "mine"
    if style:
        write_toml("layouts/styles/mine.toml", style)
        options["style"] = "mine"
    return built(deck, options.pop("layout", None), **options)


def built(deck, layout=None, **options):
    """The cards, in the layout of that name."""
    build = cardgen.build(deck, layout=layout, **{"only": "cards"} | options)
    assert build.files, build.report.errors
    return Pdf(build.files[0])


def riddles(rows, settings=""):
    return write_deck("essai", RIDDLE_HEADER, rows, settings)


def phonics(rows, settings=""):
    return write_deck("sons", PHONICS_HEADER, rows, settings)


def sheets(count, layout="", **options):
    return printed(riddles(many_riddle_rows(count)), layout, **options)


def errors(deck):
    return [(finding.code, finding.location.cell) for finding in cardgen.validate(deck).errors]


def black_lines(page):
    return [path for path in page.paths if path.stroke == "#000000" and len(path.points) == 2]


def cut_marks(page):
    """The lines that have their like across the sheet, as those of the ruler have not."""
    lines = black_lines(page)

    def faced(box):
        if box.width < box.height:
            image = Rect(box.left, page.height - box.bottom, box.right, page.height - box.top)
        else:
            image = Rect(page.width - box.right, box.top, page.width - box.left, box.bottom)
        return any(image.grown(0.01).holds(line.box) for line in lines)

    return [line for line in lines if faced(line.box)]


def cut_out(front):
    """The pieces that cutting by the marks gives, in reading order, less the strips of bleed."""
    marks = [mark.box for mark in cut_marks(front)]
    xs = sorted({round(box.left, 2) for box in marks if box.width < box.height})
    ys = sorted({round(box.top, 2) for box in marks if box.width > box.height})
    pieces = [Rect(left, top, right, bottom) for top, bottom in pairwise(ys) for left, right in pairwise(xs)]
    return [piece for piece in pieces if min(piece.width, piece.height) > 20]


def behind(piece, page):
    """For an upright sheet that turns like a book."""
    return Rect(page.width - piece.right, piece.top, page.width - piece.left, piece.bottom)


def sides(pdf):
    """(page, area) of the front and the back of every card, on upright sheets that turn like a book."""
    for front, back in zip(pdf.pages[::2], pdf.pages[1::2], strict=True):
        for piece in cut_out(front):
            if front.runs_in(piece):
                yield (front, piece), (back, behind(piece, back))


def assert_text_is_safe(pdf):
    """All text is 3 mm inside the cut, and none runs into other text."""
    faces = [face for card in sides(pdf) for face in card]
    assert faces
    for page, area in faces:
        runs = page.runs_in(area)
        assert runs
        for index, run in enumerate(runs):
            assert area.grown(-2.99).holds(run.box), run
            assert not [other for other in runs[:index] if other.box.grown(-0.25).meets(run.box)], run
