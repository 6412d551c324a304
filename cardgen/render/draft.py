"""A draft is marked so that it cannot pass for a finished print."""

from collections.abc import Collection, Iterable, Sequence

from cardgen.core.findings import Finding, Location
from cardgen.render.colour import BLACK, WHITE
from cardgen.render.faces import Face, PrintedCard, Region
from cardgen.render.pieces import CardSet, Piece
from cardgen.render.shapes import MM, Box, Shape, Stroke, aligned, circle, rectangle
from cardgen.render.style import Style

ALERT = "#E6007E"


def _marked_cards(cards: Sequence[PrintedCard], errors: Iterable[Finding], style: Style) -> list[PrintedCard]:
    """Write on every face that it is a draft, and frame the regions that have errors."""
    faulty = {finding.location for finding in errors}
    banner = _banner(style.width / 2, 0.8 * MM, 7 * style.scale, style)
    faulty_places = faulty | {location.whole_row for location in faulty}

    def marked_face(face: Face, *, has_errors: bool) -> Face:
        # Reading the regions may draw the face again, so those of a sound card are left alone.
        regions = face.regions if has_errors else ()
        boxes = dict.fromkeys(region.box for region in regions if _is_faulty(region, faulty))
        frames = [shape for box in boxes for shape in _frame(box, style)]
        return face._replace(shapes=[*face.shapes, *frames, *banner])

    def marked_card(card: PrintedCard) -> PrintedCard:
        has_errors = not faulty_places.isdisjoint(card.places())
        back = marked_face(card.back, has_errors=has_errors) if card.back else None
        return card._replace(front=marked_face(card.front, has_errors=has_errors), back=back)

    return list(map(marked_card, cards))


def marked_piece(piece: Piece, errors: Iterable[Finding], style: Style) -> Piece:
    if isinstance(piece, CardSet):
        return piece._replace(cards=_marked_cards(piece.cards, errors, style))
    pages = [
        page._replace(shapes=[*page.shapes, *_banner(page.width / 2, 6 * MM, 14, style)])
        for page in piece.document.pages
    ]
    return piece._replace(document=piece.document._replace(pages=pages))


def _banner(middle: float, top: float, size: float, style: Style) -> list[Shape]:
    label = Box(middle - 3.6 * size, top, 7.2 * size, 1.4 * size)
    return [
        rectangle(label, ALERT, Stroke(WHITE, 0.6), radius=2),
        aligned(middle, label.y + 1.05 * size, "BROUILLON", style.text_bold, size, WHITE, "centre"),
    ]


def _is_faulty(region: Region, faulty: Collection[Location]) -> bool:
    return any(region.cells.at(field) in faulty for field in region.fields)


def _frame(box: Box, style: Style) -> list[Shape]:
    """Draw a dashed frame with a badge, which shows in black and white too."""
    box = box._replace(width=min(box.right, style.width - style.safe) - box.x)  # The badge stays on the card.
    return [
        rectangle(box, stroke=Stroke(ALERT, 1.4, dash=3), radius=2),
        circle((box.right, box.y + 4), 4.5, BLACK),
        aligned(box.right, box.y + 6.8, "!", style.text_bold, 8, WHITE, "centre"),
    ]
