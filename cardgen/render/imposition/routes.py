"""A piece becomes named bytes by the route that the layout names."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from cardgen.core.findings import Finding, Location
from cardgen.render.faces import PrintedCard, any_has_back
from cardgen.render.imposition.card_sheets import sheet_pages
from cardgen.render.imposition.grid import plan_grid
from cardgen.render.imposition.margins import check_margins
from cardgen.render.imposition.shops import side_count, side_images, side_pages, with_bleed
from cardgen.render.layout import Layout
from cardgen.render.pages import PagedDocument
from cardgen.render.pdf.painter import render_pdf
from cardgen.render.pieces import CardSet, Piece
from cardgen.render.style import Style
from cardgen.render.text.fonts import BUNDLED_FONTS, load_font

ItemT = TypeVar("ItemT")
# It is told the share of a piece that is done, from 0 to 1.
OnProgress = Callable[[float], object]

# Legends do not use the style's font, which may be too wide for a margin or lack their signs.
_LEGEND_FONT = BUNDLED_FONTS / "RobotoCondensed-Regular.ttf"


def check_route(layout: Layout, style: Style) -> list[Finding]:
    """Check the margins, and raise CardgenError if the layout cannot print cards of this style."""
    if layout.for_a_shop:
        return []
    return list(check_margins(plan_grid(layout, style.width, style.height), Location(layout.file)))


def files_of(
    piece: Piece, layout: Layout, style: Style, caption: str, on_progress: OnProgress
) -> Iterator[tuple[str, bytes]]:
    """Yield each file's path within the deck's output folder, and its content."""
    if layout.route == "images" and isinstance(piece, CardSet):
        images = side_images(piece.cards, layout, style)
        for name, image in _counted(images, side_count(piece.cards), on_progress):
            yield f"{piece.name}/{name}", image
        return
    yield pdf_name(piece, layout), render_pdf(document_of(piece, layout, style, caption, on_progress))


def document_of(
    piece: Piece, layout: Layout, style: Style, caption: str, on_progress: OnProgress
) -> PagedDocument:
    """Return a piece's pages as they print. Where cards become images, there is a page for each image."""
    if layout.route == "pages" or (layout.for_a_shop and isinstance(piece, CardSet)):
        return _for_a_press(piece, layout, style, caption, on_progress)
    if isinstance(piece, CardSet):
        return _on_sheets(piece.cards, layout, style, caption, on_progress)
    return piece.document


def is_turned_by_hand(piece: Piece, layout: Layout) -> bool:
    has_two_sides = isinstance(piece, CardSet) and layout.route == "duplex" and any_has_back(piece.cards)
    return has_two_sides and layout.sides != "both"


def pdf_name(piece: Piece, layout: Layout) -> str:
    """The fronts and the backs have a file each, so that building one does not replace the other."""
    is_half = is_turned_by_hand(piece, layout) and layout.sides in ("fronts", "backs")
    return f"{piece.name}-{layout.sides}.pdf" if is_half else f"{piece.name}.pdf"


def _for_a_press(
    piece: Piece, layout: Layout, style: Style, caption: str, on_progress: OnProgress
) -> PagedDocument:
    if isinstance(piece, CardSet):
        pages = side_pages(piece.cards, layout, style)
        document = PagedDocument(caption, _counted(pages, side_count(piece.cards), on_progress), style.text)
    else:
        document = piece.document
        document = document._replace(pages=[with_bleed(page, layout.bleed) for page in document.pages])
    return document._replace(ink_limit=layout.ink_limit, pdfx=layout.pdfx, profile=layout.profile)


def _on_sheets(
    cards: Sequence[PrintedCard], layout: Layout, style: Style, caption: str, on_progress: OnProgress
) -> PagedDocument:
    grid = plan_grid(layout, style.width, style.height)
    sheets = list(sheet_pages(cards, grid, layout, caption, load_font(_LEGEND_FONT)))
    flip = layout.flip if any_has_back(cards) and not grid.fold else None
    if flip and layout.sides != "both":
        halves = {"fronts": sheets[::2], "backs": sheets[1::2]}
        sheets, flip = [page for side in layout.sides.split("-then-") for page in halves[side]], None
    return PagedDocument(caption, _counted(sheets, len(sheets), on_progress), style.text, flip)


def _counted(items: Iterable[ItemT], total: int, on_progress: OnProgress) -> Iterator[ItemT]:
    for done, item in enumerate(items, 1):
        yield item
        on_progress(done / total)
