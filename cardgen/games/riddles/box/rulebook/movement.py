"""Draws a part of the deck's own board, with the moves that one roll of the die allows."""

import math
from collections.abc import Iterator, Sequence

from cardgen.french.typography import enumerated
from cardgen.games.riddles.board.drawing import START_LABEL
from cardgen.games.riddles.board.geometry import square_centre
from cardgen.games.riddles.board.graph import BLUE, Board, Square
from cardgen.render.colour import BLACK, WHITE, Colour
from cardgen.render.rulebook.book import Rulebook
from cardgen.render.rulebook.flow import Strip
from cardgen.render.rulebook.prose import COLUMN
from cardgen.render.shapes import (
    MM,
    Artwork,
    Box,
    Group,
    Point,
    Shape,
    Stroke,
    Text,
    aligned,
    circle,
    polygon,
    rectangle,
)

ROLL = 3
_HEIGHT = 250
_AROUND = 28 * MM  # This much of the board is shown beyond the middle of the furthest squares.


def example_origin(board: Board) -> Square:
    """Choose a letter square next to a junction, so that the pawn can change circle and turn either way."""
    letters = [square for square in board.squares if square.kind == "letter"] or list(board.circles[BLUE])
    junctions = {link.origin for link in board.links}
    return next((square for square in letters if junctions & set(board.steps[square.id])), letters[0])


def movement_figure(board: Board, picture: Artwork, junction_label: str, book: Rulebook) -> list[Strip]:
    origin = example_origin(board)
    routes = board.moves(origin.id, ROLL)
    # The board is turned, to have the pawn in front of the reader.
    degrees = -board.span(origin)[0]
    walked = {origin.id, *(square for route in routes.values() for square in route)}
    centres = {square: _turned(square_centre(board, square), degrees) for square in walked}
    xs, ys = zip(*centres.values(), strict=True)
    seen = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).grown(_AROUND)
    scale = min(COLUMN / seen.width, _HEIGHT / seen.height)
    window = Box(0, 0, COLUMN, _HEIGHT)
    left, top = (middle - scale * there for middle, there in zip(window.centre, seen.centre, strict=True))
    placed = {square: (left + scale * x, top + scale * y) for square, (x, y) in centres.items()}

    shapes: list[Shape] = [
        Group(list(_cropped([Group(picture.shapes, left, top, degrees, scale)], window)), clip=window),
        rectangle(window, stroke=Stroke(book.prose.main, 0.8)),
        *_pawn(placed[origin.id], book.prose.ink),
    ]
    # A square on the way to one destination may be a destination too, and is then marked as one.
    counts = {square: pip for route in routes.values() for pip, square in enumerate(route, 1)}
    for square, pip in (counts | dict.fromkeys(routes, ROLL)).items():
        shapes += _counter(placed[square], pip, book)

    names = {"junction": junction_label, "start": START_LABEL}
    reached = (board.by_id[square] for square in routes)
    ends = enumerated([square.group or names[square.kind] for square in reached], "ou")
    text = f"Le dé indique {ROLL}. Ce pion peut aller sur une case à pastille noire : {ends}."
    caption = [row._replace(keep=True) for row in book.caption(text, lead="Exemple.")]
    caption[0] = caption[0]._replace(gap=0.7 * book.prose.size)
    return [*caption, Strip(_HEIGHT, shapes, gap=0.3 * book.prose.size)]


def _cropped(shapes: Sequence[Shape], window: Box, within: Sequence[Group] = ()) -> Iterator[Shape]:
    """Drop the labels that the window hides or cuts, which a search or a screen reader would still find."""
    for shape in shapes:
        if isinstance(shape, Group):
            yield shape._replace(shapes=list(_cropped(shape.shapes, window, (shape, *within))))
        elif not isinstance(shape, Text) or _shows(shape, window, within):
            yield shape


def _shows(text: Text, window: Box, within: Sequence[Group]) -> bool:
    right, top = text.x + text.font.width(text.string, text.size), text.y - 0.75 * text.size
    for x, y in ((text.x, text.y), (right, text.y), (text.x, top), (right, top)):
        for group in within:
            x, y = _turned((x * group.scale, y * group.scale), group.degrees)
            x, y = x + group.x, y + group.y
        if not (window.x <= x <= window.right and window.y <= y <= window.bottom):
            return False
    return True


def _turned(point: Point, degrees: float) -> Point:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


def _counter(centre: Point, pip: int, book: Rulebook) -> Iterator[Shape]:
    size, (x, y) = book.prose.size, centre
    ground, ink = (BLACK, WHITE) if pip == ROLL else (WHITE, BLACK)
    yield circle(centre, (0.9 if pip == ROLL else 0.65) * size, ground, Stroke(ink, 1))
    yield aligned(x, y + 0.36 * size, str(pip), book.style.text_bold, size, ink, "centre")


def _pawn(centre: Point, colour: Colour) -> Iterator[Shape]:
    (x, y), edge = centre, Stroke(WHITE, 1)
    yield polygon([(x - 2, y - 6), (x + 2, y - 6), (x + 9, y + 13), (x - 9, y + 13)], colour, edge)
    yield circle((x, y - 8), 6, colour, edge)
