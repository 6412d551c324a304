"""Draws a deck's board, both on one large page and on sheets for a home printer."""

from cardgen.games.base import DrawContext, Drawn
from cardgen.games.riddles.board.drawing import draw_board
from cardgen.games.riddles.board.reading import board_of
from cardgen.games.riddles.model import RiddleDeck
from cardgen.games.riddles.plain_back import printed_title
from cardgen.render.imposition.tiling import tiled_pages
from cardgen.render.pages import Page, PagedDocument
from cardgen.render.pieces import Printout
from cardgen.render.shapes import Stamp
from cardgen.render.style import Style

JUNCTION_LABEL = "Carrefour"


def board_texts(deck: RiddleDeck, style: Style) -> tuple[str, str]:
    """Return the title and the label of the junctions, as they are printed."""

    def printed(key: str, default: str) -> str:
        text = " ".join(deck.settings.get(key, default).split()) or default
        return deck.typeset(text)

    # Where the cards show a title, the rest of the box shows the same.
    name = printed_title(deck, style) if deck.mixed or deck.one_level else deck.name
    return printed("title", name), printed("junction_label", JUNCTION_LABEL)


def draw_boards(deck: RiddleDeck, context: DrawContext) -> Drawn:
    board, in_file = board_of(deck)
    title, junction_label = board_texts(deck, context.style)
    artwork, in_texts = draw_board(board, context.style, title, junction_label, deck.settings)
    caption, font = f"{title} · plateau", context.style.text
    pages = {
        "board": [Page(artwork.bounds.width, artwork.bounds.height, [Stamp(artwork)])],
        "board-tiled": tiled_pages(artwork, context.paper, caption, font),
    }
    printouts = [Printout(name, PagedDocument(caption, pages[name], font)) for name in pages]
    return printouts, [*in_file, *in_texts]
