"""This module makes what print shops take: one side of a card to a page, or to an image."""

from collections.abc import Iterator, Sequence

from cardgen.core.garbage import collect_recent
from cardgen.render.colour import Colour
from cardgen.render.faces import Face, PrintedCard, any_has_back
from cardgen.render.layout import Layout
from cardgen.render.pages import Page, PagedDocument
from cardgen.render.pdf.painter import render_pdf
from cardgen.render.shapes import Artwork, Box, Group, Path, Shape, Stamp, rectangle
from cardgen.render.style import Style

DPI = 300
# Images are made from PDFs of this many cards, so that memory does not grow with the deck.
_BATCH = 16
_BLANK = Face(())


def _page(face: Face, style: Style, bleed: float) -> Page:
    whole = style.card.grown(bleed)
    return Page(whole.width, whole.height, [Group(face.shapes, bleed, bleed)], bleed)


def side_count(cards: Sequence[PrintedCard]) -> int:
    return len(cards) * (2 if any_has_back(cards) else 1)


def _sides(card: PrintedCard, *, with_back: bool) -> dict[str, Face]:
    """Among cards that have backs, one that has none gets a blank back, so that the sides stay in pairs."""
    return {"front": card.front, "back": card.back or _BLANK} if with_back else {"front": card.front}


def side_pages(cards: Sequence[PrintedCard], layout: Layout, style: Style) -> Iterator[Page]:
    has_backs = any_has_back(cards)
    for card in cards:
        faces = _sides(card, with_back=has_backs).values()
        for face in reversed(faces) if layout.back_first else faces:
            yield _page(face, style, layout.bleed)


def side_images(cards: Sequence[PrintedCard], layout: Layout, style: Style) -> Iterator[tuple[str, bytes]]:
    """Yield each image's name and content. The names sort in the deck's order, and pair up by number."""
    # PDFium is slow to load, and no other route needs it.
    from cardgen.render.pdf.raster import render_pngs

    digits, has_backs = max(3, len(str(len(cards)))), any_has_back(cards)
    for start in range(0, len(cards), _BATCH):
        sides = {
            f"{number:0{digits}}-{side}.png": face
            for number, card in enumerate(cards[start : start + _BATCH], start + 1)
            for side, face in _sides(card, with_back=has_backs).items()
        }
        distinct = {id(face): face for face in sides.values()}  # Many cards may share a back.
        pages = [_page(face, style, layout.bleed) for face in distinct.values()]
        pdf = render_pdf(PagedDocument("", pages, style.text))
        images = dict(zip(distinct, render_pngs(pdf, DPI), strict=True))
        for name, face in sides.items():
            yield name, images[id(face)]
        collect_recent()


def with_bleed(page: Page, bleed: float) -> Page:
    """Add bleed to a page whose background runs from edge to edge. Any other is cut at its own size."""
    ground = _ground(page.shapes, Box(0, 0, page.width, page.height))
    if ground is None:
        return page._replace(bleed=0)
    whole = Box(0, 0, page.width, page.height).grown(bleed)
    shapes = [rectangle(whole, ground), *page.shapes]
    return Page(whole.width, whole.height, [Group(shapes, bleed, bleed)], bleed)


def _ground(shapes: Sequence[Shape], area: Box) -> Colour | None:
    """Return the colour of the first shape, if it is a rectangle that covers `area`."""
    match shapes:
        case [Stamp(Artwork(inner), x, y) | Group(inner, x, y, degrees=0, scale=1, clip=None), *_]:
            return _ground(inner, area._replace(x=area.x - x, y=area.y - y))
        case [Path(start, ((second,), (third,), (fourth,)), fill), *_]:
            inside = area.grown(-0.01)
            corners = {
                (x > inside.x, y > inside.y)
                for x, y in (start, second, third, fourth)
                if not (inside.x < x < inside.right or inside.y < y < inside.bottom)
            }
            return fill if len(corners) == 4 else None
    return None
