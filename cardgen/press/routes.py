"""From a piece to its files, by the route that the layout names."""

from collections.abc import Iterator

from cardgen.press.grid import plan_grid
from cardgen.press.imposition import duplex_pages
from cardgen.press.layout import Layout, Style
from cardgen.press.pdf import Document, render_pdf
from cardgen.press.pieces import CardSet, Piece


def check_route(layout: Layout, style: Style) -> None:
    """Raises CardgenError if the layout cannot print cards of this style."""
    plan_grid(layout, style.width, style.height)


def files_of(piece: Piece, layout: Layout, style: Style, caption: str) -> Iterator[tuple[str, bytes]]:
    """Each file's path within the deck's output folder, and its content."""
    if isinstance(piece, CardSet):
        grid = plan_grid(layout, style.width, style.height)
        pages = duplex_pages(piece.cards, grid, layout, caption, style.text)
        document = Document(caption, pages, style.text, layout.flip)
    else:
        document = piece.document
    yield f"{piece.name}.pdf", render_pdf(document)
