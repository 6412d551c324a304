"""One of the deck's own cards, with a call-out on each of its parts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.press.faces import Face, PrintedCard
from cardgen.press.rulebooks.flow import Row
from cardgen.press.rulebooks.handbook import Handbook, specimen
from cardgen.press.rulebooks.prose import COLUMN
from cardgen.press.shapes import Box, Path, Shape, Stamp, Stroke, Text, rectangle
from cardgen.riddles.model import DICE, RED, RiddleDeck

_CARD_WIDTH, _CARD_HEIGHT, _GUTTER = 232, 326, 18


class Part(NamedTuple):
    name: str
    detail: str
    boxes: Sequence[Box]  # on the card
    on_left: bool
    level: float | None = None  # of its line, where a straight one would cross something


def card_figure(deck: RiddleDeck, cards: Sequence[PrintedCard], book: Handbook) -> list[Row]:
    whole = (
        printed
        for card, printed in zip(deck.cards, cards, strict=True)
        if tuple(riddle.die for riddle in card.side(RED)) == DICE
    )
    card, style = next(whole, cards[0]), book.style
    scale = min(_CARD_WIDTH / style.width, _CARD_HEIGHT / style.height)
    left, stroke = (COLUMN - style.width * scale) / 2, Stroke(book.prose.main, 0.9)
    shapes = specimen(card.front, style, left, 0, scale)
    free = {True: 0.0, False: 0.0}  # how far down each side is taken
    for part in parts_of(card):
        boxes = [Box(left + b.x * scale, b.y * scale, b.width * scale, b.height * scale) for b in part.boxes]
        shapes += (rectangle(box, stroke=stroke, radius=2) for box in boxes)
        target = boxes[-1]
        x, y = target.x if part.on_left else target.right, target.centre[1]
        level = y if part.level is None else part.level * scale
        start = 0 if part.on_left else COLUMN - left + _GUTTER
        top = max(level - 0.68 * book.prose.size, free[part.on_left])
        label, free[part.on_left] = _label(part, Box(start, top, left - _GUTTER, 0), book)
        edge, outward = (left, -1) if part.on_left else (COLUMN - left, 1)
        end = edge + outward * (_GUTTER - 4), top + 0.68 * book.prose.size
        corners = (x, level), (edge + outward * 3, level), end
        shapes += [*label, Path((x, y), tuple((corner,) for corner in corners), None, stroke, closed=False)]
    return [Row(max(style.height * scale, *free.values()), shapes, gap=book.prose.size)]


def _label(part: Part, place: Box, book: Handbook) -> tuple[list[Shape], float]:
    """Its lines, against the card's side, and where the next label may start."""
    shapes: list[Shape] = []
    y = place.y
    for text, lead in (("", part.name), (part.detail, "")):
        for row in book.caption(text, place.x, place.width, lead):
            for run in (shape for shape in row.shapes if isinstance(shape, Text)):
                x = place.right - run.font.width(run.string, run.size) if part.on_left else run.x
                shapes.append(run._replace(x=x, y=y + run.y))
            y += 0.9 * row.height
    return shapes, y + 0.5 * book.prose.size


def parts_of(card: PrintedCard) -> Iterator[Part]:
    """From the top down, found among the face's own shapes. A draft's card may lack some."""
    face = card.front
    [heading] = (region.box for region in face.regions if "card" in region.fields)
    clues = [region.box for region in face.regions if "definition" in region.fields]
    answers = [region.box for region in face.regions if "answer" in region.fields]
    initial, *others = sorted(_texts(face, heading), key=lambda text: -text.size)
    yield Part("L’initiale", "de toutes les réponses", [_around(initial, 0.1)], True)
    for text in sorted(others, key=lambda text: text.y):
        if text.string == card.label:
            yield Part("La série", "et le numéro", [_around(text)], False)
        else:
            word = _around(text)  # and the emblem beside it
            yield Part(
                "Le niveau", "de cette face", [word._replace(width=heading.right - word.x).grown(1)], False
            )
    if len(clues) == len(DICE):
        yield Part("Le dé", "désigne l’énigme", [_die(face, clues[1]).grown(0.6)], True)
        yield Part("La définition", "à lire en entier", list(map(_around, _texts(face, clues[2])[1:])), False)
        lead = _around(_texts(face, clues[3])[0])
        above = min(lead.centre[1], _die(face, clues[3]).y - 1)
        yield Part("Les indices", "nombre de lettres et catégorie", [lead], True, above)
    if answers:
        x, y = min(box.x for box in answers), min(box.y for box in answers)
        foot = Box(x, y, heading.right - x, max(box.bottom for box in answers) - y)
        yield Part("Les réponses", "par numéro", [foot], False)


def _texts(face: Face, area: Box) -> list[Text]:
    """Those of the background too, which lies at the card's corner."""
    shared = (shape for stamp in face.shapes if isinstance(stamp, Stamp) for shape in stamp.artwork.shapes)
    texts = (shape for shape in (*face.shapes, *shared) if isinstance(shape, Text))
    return [text for text in texts if area.y < text.y <= area.bottom]


def _die(face: Face, row: Box) -> Box:
    for stamp in face.shapes:
        if isinstance(stamp, Stamp) and stamp.x == row.x and row.y < stamp.y < row.bottom:
            bounds = stamp.artwork.bounds
            return bounds._replace(x=stamp.x + bounds.x, y=stamp.y + bounds.y)
    return row._replace(width=row.height)


def _around(text: Text, descent: float = 0.25) -> Box:
    width, size = text.font.width(text.string, text.size), text.size
    return Box(text.x - 1.2, text.y - 0.85 * size, width + 2.4, (0.85 + descent) * size)
