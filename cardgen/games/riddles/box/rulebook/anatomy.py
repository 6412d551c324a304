"""One of the deck's own cards, with a call-out on each of its parts."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cardgen.games.riddles.model import DICE, RED, Riddle, RiddleCard, RiddleDeck
from cardgen.render.faces import Face, PrintedCard
from cardgen.render.rulebook.book import Rulebook, specimen
from cardgen.render.rulebook.flow import Strip
from cardgen.render.rulebook.prose import COLUMN
from cardgen.render.shapes import Box, Path, Shape, Stamp, Stroke, Text, rectangle

_CARD_WIDTH, _CARD_HEIGHT, _GUTTER = 232, 326, 18
_PAIR_WIDTH = 142  # of each of two faces that stand side by side


class Part(NamedTuple):
    name: str
    detail: str
    boxes: Sequence[Box]  # on the card
    on_left: bool
    level: float | None = None  # of its line, where a straight one would cross something


def card_figure(deck: RiddleDeck, cards: Sequence[PrintedCard], book: Rulebook) -> list[Strip]:
    """The card that has the most to show. One that holds a single riddle is shown from both sides."""
    card, printed = max(zip(deck.cards, cards, strict=True), key=lambda pair: _interest(pair[0]))
    style = book.style
    if deck.per_card == 1 and printed.back:
        scale = min(_PAIR_WIDTH / style.width, _CARD_HEIGHT / style.height)
        left = (COLUMN - _GUTTER / 2) / 2 - style.width * scale
        shown = [
            (printed.front, left, _front_parts(card.riddles[0], printed.front)),
            (printed.back, (COLUMN + _GUTTER / 2) / 2, _back_parts(printed.back)),
        ]
    else:
        scale = min(_CARD_WIDTH / style.width, _CARD_HEIGHT / style.height)
        left = (COLUMN - style.width * scale) / 2
        shown = [(printed.front, left, _side_parts(card, printed.front))]
    shapes, height = list[Shape](), style.height * scale
    for face, x, parts in shown:
        call_outs, bottom = _call_outs(parts, x, scale, left, book)
        shapes += [*specimen(face, style, x, 0, scale), *call_outs]
        height = max(height, bottom)
    return [Strip(height, shapes, gap=book.prose.size)]


def _interest(card: RiddleCard) -> tuple[int, int]:
    side = card.side(RED)[: len(DICE)]
    return len({riddle.die for riddle in side}), sum(bool(r.initial) + bool(r.lead) for r in side)


def _call_outs(
    parts: Iterable[Part], card_x: float, scale: float, left: float, book: Rulebook
) -> tuple[list[Shape], float]:
    """Frames, lines and labels, and how far down they reach. The labels go in margins as wide as `left`."""
    shapes, stroke = list[Shape](), Stroke(book.prose.main, 0.9)
    free = {True: 0.0, False: 0.0}  # how far down each side is taken
    for part in parts:
        boxes = [
            Box(card_x + b.x * scale, b.y * scale, b.width * scale, b.height * scale) for b in part.boxes
        ]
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
    return shapes, max(free.values())


def _label(part: Part, place: Box, book: Rulebook) -> tuple[list[Shape], float]:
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


def _side_parts(card: RiddleCard, face: Face) -> Iterator[Part]:
    """From the top down, found among the face's own shapes. A draft's card may lack some."""
    headings = [region.box for region in face.regions if "card" in region.fields]
    answers = [region.box for region in face.regions if "answer" in region.fields]
    if not headings:
        return
    heading = headings[0]
    first, *others = sorted(_texts(face, heading), key=lambda text: text.x)
    if not card.mixed:
        yield Part("L’initiale", "de toutes les réponses", [_around(first, 0.1)], True)
    for text in sorted(others, key=lambda text: text.y):
        if text.string == card.printed_label:
            words = ("Le numéro", "de la carte") if card.mixed else ("La série", "et le numéro")
            yield Part(*words, [_around(text)], False)
        else:
            word = _around(text)  # and the emblem beside it
            yield Part(
                "Le niveau", "de cette face", [word._replace(width=heading.right - word.x).grown(1)], False
            )
    yield from _clue_parts(card, face)
    if answers:
        x, y = min(box.x for box in answers), min(box.y for box in answers)
        foot = Box(x, y, heading.right - x, max(box.bottom for box in answers) - y)
        yield Part("Les réponses", "par numéro", [foot], False)


def _clue_parts(card: RiddleCard, face: Face) -> list[Part]:
    """Each part is shown on another riddle, as far as the side has enough of them."""
    boxes = [region.box for region in face.regions if "definition" in region.fields]
    rows = list(zip(card.side(RED), boxes, strict=False))
    if not rows:
        return []

    def hints(riddle: Riddle) -> int:
        """How many texts come before the definition: the riddle's own initial, then its lead."""
        return bool(card.mixed and riddle.initial) + bool(riddle.lead)

    die = _dice(face, rows[min(1, len(rows) - 1)][1])
    parts = [Part("Le dé", "désigne l’énigme", [die.grown(0.6)], True)]
    riddle, row = rows[min(2, len(rows) - 1)]
    if lines := _texts(face, row)[hints(riddle) :]:
        parts.append(Part("La définition", "à lire en entier", list(map(_around, lines)), False))
    riddle, row = max([*rows[3:], *reversed(rows[:3])], key=lambda pair: hints(pair[0]))
    if framed := [_around(text) for text in reversed(_texts(face, row)[: hints(riddle)])]:
        above = min(framed[-1].centre[1], _dice(face, row).y - 1)
        part = Part("Les indices", _hints_named(riddle, with_initial=card.mixed), framed, True, above)
        parts.insert(0 if above < die.y else len(parts), part)
    return parts


def _hints_named(riddle: Riddle, *, with_initial: bool) -> str:
    """Such as “nombre de lettres et catégorie”."""
    named = {
        "initiale": with_initial and riddle.initial,
        "nombre de lettres": riddle.is_counted,
        "catégorie": riddle.category,
    }
    *others, last = [name for name, is_shown in named.items() if is_shown] or ["sur la réponse"]
    return " et ".join(filter(None, [", ".join(others), last]))


def _front_parts(riddle: Riddle, face: Face) -> Iterator[Part]:
    [room] = (region.box for region in face.regions if "definition" in region.fields)
    lines = _texts(face, room)
    if riddle.initial:
        yield Part("L’initiale", "de la réponse", [_around(lines.pop(0), 0.1)], True)
    if lines:
        yield Part("La définition", "à lire en entier", [_enclosing(map(_around, lines))], True)
    if foot := _texts(face, room._replace(y=room.bottom)):
        yield Part("Les indices", _hints_named(riddle, with_initial=False), [_around(foot[0])], True)


def _back_parts(face: Face) -> Iterator[Part]:
    [room] = (region.box for region in face.regions if "answer" in region.fields)
    if lines := _texts(face, room):
        yield Part("La réponse", "au dos de la carte", [_enclosing(map(_around, lines))], False)


def _texts(face: Face, area: Box) -> list[Text]:
    """Those of the background too, which lies at the card's corner."""
    shared = (shape for stamp in face.shapes if isinstance(stamp, Stamp) for shape in stamp.artwork.shapes)
    texts = (shape for shape in (*face.shapes, *shared) if isinstance(shape, Text))
    return [text for text in texts if area.y < text.y <= area.bottom]


def _dice(face: Face, row: Box) -> Box:
    """The die of a riddle, or its several dice on a part-filled card."""
    stamps = [s for s in face.shapes if isinstance(s, Stamp) and s.x == row.x and row.y < s.y < row.bottom]
    dice = [(box := s.artwork.bounds)._replace(x=s.x + box.x, y=s.y + box.y) for s in stamps]
    return _enclosing(dice) if dice else row._replace(width=row.height)


def _enclosing(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*((box.x, box.y, box.right, box.bottom) for box in boxes), strict=True)
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


def _around(text: Text, descent: float = 0.25) -> Box:
    width, size = text.font.width(text.string, text.size), text.size
    return Box(text.x - 1.2, text.y - 0.85 * size, width + 2.4, (0.85 + descent) * size)
