"""Draws the rulebook's figure of a card, with a call-out on each of its parts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.core.findings import Cells
from cardgen.french.typography import enumerated
from cardgen.games.riddles.box.rulebook.specimen import specimen_card
from cardgen.games.riddles.faces import draw_cards
from cardgen.games.riddles.model import RED, Riddle, RiddleCard, RiddleDeck
from cardgen.games.riddles.side import MOST_RIDDLES
from cardgen.render.faces import Region
from cardgen.render.rulebook.book import Rulebook, specimen
from cardgen.render.rulebook.flow import Strip
from cardgen.render.rulebook.prose import COLUMN
from cardgen.render.shapes import Box, Path, Shape, Stroke, Text, rectangle

_CARD_WIDTH, _CARD_HEIGHT, _GUTTER = 232, 326, 18
_PAIR_WIDTH = 142  # Two faces that stand side by side are each this wide.


class Part(NamedTuple):
    name: str
    detail: str
    boxes: Sequence[Box]  # These are measured on the card.
    on_left: bool
    level: float | None = None  # The line runs at this height, where a straight one would cross something.


def card_figure(deck: RiddleDeck, book: Rulebook) -> list[Strip]:
    """Draw a made-up card of the deck's kind. One that holds a single riddle is shown from both sides."""
    card, style = specimen_card(deck), book.style
    [printed], _findings = draw_cards(replace(deck, cards=[card]), style)
    if deck.per_card == 1 and printed.back:
        scale = min(_PAIR_WIDTH / style.width, _CARD_HEIGHT / style.height)
        left = (COLUMN - _GUTTER / 2) / 2 - style.width * scale
        shown = [
            (printed.front, left, _front_parts(card.riddles[0], list(printed.front.regions))),
            (printed.back, (COLUMN + _GUTTER / 2) / 2, _back_parts(list(printed.back.regions))),
        ]
    else:
        scale = min(_CARD_WIDTH / style.width, _CARD_HEIGHT / style.height)
        left = (COLUMN - style.width * scale) / 2
        shown = [(printed.front, left, _side_parts(card, list(printed.front.regions)))]
    shapes, height = list[Shape](), style.height * scale
    for face, x, parts in shown:
        call_outs, bottom = _call_outs(parts, x, scale, left, book)
        shapes += [*specimen(face, style, x, 0, scale), *call_outs]
        height = max(height, bottom)
    return [Strip(height, shapes, gap=book.prose.size)]


def _call_outs(
    parts: Iterable[Part], card_x: float, scale: float, left: float, book: Rulebook
) -> tuple[list[Shape], float]:
    """Return frames, lines and labels, and how far down they reach. `left` is the width of each margin."""
    shapes, stroke = list[Shape](), Stroke(book.prose.main, 0.9)
    free = {True: 0.0, False: 0.0}  # Each side is taken down to this height.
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
    """Return the label's lines, set against the card's side, and where the next label may start."""
    shapes: list[Shape] = []
    y = place.y
    for text, lead in (("", part.name), (part.detail, "")):
        for row in book.caption(text, place.x, place.width, lead):
            for run in (shape for shape in row.shapes if isinstance(shape, Text)):
                x = place.right - run.font.width(run.string, run.size) if part.on_left else run.x
                shapes.append(run._replace(x=x, y=y + run.y))
            y += 0.9 * row.height
    return shapes, y + 0.5 * book.prose.size


def _side_parts(card: RiddleCard, regions: Sequence[Region]) -> Iterator[Part]:
    """Yield the parts from the top down. A draft's card may lack some."""
    if not (headings := _boxes(regions, "heading")):
        return
    if initial := _boxes(regions, "initial"):
        yield Part("L’initiale", "de toutes les réponses", initial, True)
    if level := _boxes(regions, "level"):
        yield Part("Le niveau", "de cette face", level, False)
    words = ("Le numéro", "de la carte") if card.mixed else ("La série", "et le numéro")
    yield Part(*words, _boxes(regions, "label"), False)
    yield from _clue_parts(card, regions)
    if answers := _boxes(regions, "answer"):
        foot = _enclosing(answers)
        yield Part("Les réponses", "par numéro", [foot._replace(width=headings[0].right - foot.x)], False)


def _clue_parts(card: RiddleCard, regions: Sequence[Region]) -> list[Part]:
    """Each part is shown on another riddle, as far as the side has enough of them."""
    riddles = card.side(RED)[:MOST_RIDDLES]
    if not riddles:
        return []
    second, third = (riddles[min(index, len(riddles) - 1)] for index in (1, 2))
    die = _dice(regions, second)
    parts = [Part("Le dé", "désigne l’énigme", [die.grown(0.6)], True)]
    if lines := _boxes(regions, "line", third.cells):
        parts.append(Part("La définition", "à lire en entier", lines, False))
    candidates = [*riddles[3:], *reversed(riddles[:3])]
    riddle = max(candidates, key=lambda each: len(_boxes(regions, "hint", each.cells)))
    if hints := _boxes(regions, "hint", riddle.cells):
        above = min(hints[0].centre[1], _dice(regions, riddle).y - 1)
        # The line leaves from the last box, which must be the one nearest to the margin.
        part = Part("Les indices", _hints_named(riddle, with_initial=card.mixed), hints[::-1], True, above)
        parts.insert(0 if above < die.y else len(parts), part)
    return parts


def _hints_named(riddle: Riddle, *, with_initial: bool) -> str:
    """Name the riddle's hints, as in “nombre de lettres et catégorie”."""
    named = {
        "initiale": with_initial and riddle.initial,
        "nombre de lettres": riddle.is_counted,
        "catégorie": riddle.category,
    }
    return enumerated([name for name, is_shown in named.items() if is_shown]) or "sur la réponse"


def _front_parts(riddle: Riddle, regions: Sequence[Region]) -> Iterator[Part]:
    if initial := _boxes(regions, "initial"):
        yield Part("L’initiale", "de la réponse", initial, True)
    if lines := _boxes(regions, "line"):
        yield Part("La définition", "à lire en entier", [_enclosing(lines)], True)
    if hints := _boxes(regions, "hint"):
        yield Part("Les indices", _hints_named(riddle, with_initial=False), hints, True)


def _back_parts(regions: Sequence[Region]) -> Iterator[Part]:
    if lines := _boxes(regions, "line"):
        yield Part("La réponse", "au dos de la carte", [_enclosing(lines)], False)


def _boxes(regions: Sequence[Region], name: str, cells: Cells | None = None) -> list[Box]:
    """Return the boxes of the regions with this name. With `cells`, only that row's regions count."""
    return [region.box for region in regions if region.name == name and cells in (None, region.cells)]


def _dice(regions: Sequence[Region], riddle: Riddle) -> Box:
    """Return the box around a riddle's dice, or their empty place if its die is faulty."""
    if dice := _boxes(regions, "die", riddle.cells):
        return _enclosing(dice)
    row = _boxes(regions, "clue", riddle.cells)[0]
    return row._replace(width=row.height)


def _enclosing(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*((box.x, box.y, box.right, box.bottom) for box in boxes), strict=True)
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))
