"""This module sets pages two to a side, on sheets that are nested and folded."""

from collections.abc import Sequence

from cardgen.render.pages import Page, PagedDocument
from cardgen.render.shapes import Box, Group, Shape

# The scale is the same on every paper, so type is too. On Letter, it trims a little of the side margins.
SCALE = 0.7
PAGES_A_SHEET = 4


def folded(document: PagedDocument, flip: str) -> PagedDocument:
    """Return the document as a booklet. Its number of pages must be a multiple of four."""
    pages = list(document.pages)
    sides = []
    for outer in range(0, len(pages) // 2, 2):
        sides.append(_side([pages[-1 - outer], pages[outer]], False))
        # These sheets lie on their side, so that the long edge turns them over the top.
        sides.append(_side([pages[outer + 1], pages[-2 - outer]], flip == "long"))
    return document._replace(pages=sides, flip=flip)


def _side(pair: Sequence[Page], upside_down: bool) -> Page:
    width, height = pair[0].height, pair[0].width
    half = Box(0, 0, width / 2, height)
    shapes: list[Shape] = []
    for index, page in enumerate(pair):
        x, y = (half.width - SCALE * page.width) / 2, (height - SCALE * page.height) / 2
        shapes.append(Group([Group(page.shapes, x, y, scale=SCALE)], index * half.width, clip=half))
    return Page(width, height, [Group(shapes, width, height, degrees=180)] if upside_down else shapes)
