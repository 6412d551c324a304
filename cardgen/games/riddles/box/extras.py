"""Draws what is cut out of plain sheets: dividers or a cover for the pile, pawns, and slips for words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.core.findings import Location, error
from cardgen.core.i18n import N_
from cardgen.games.base import DrawContext, Drawn
from cardgen.games.riddles.letter_cards import WORD_LENGTHS
from cardgen.games.riddles.model import RiddleDeck
from cardgen.games.riddles.series import SERIES
from cardgen.render.colour import BLACK, WHITE, Colour, ink_on, mix
from cardgen.render.imposition.margins import FOLD, HAIRLINE, ruler
from cardgen.render.layout import PAPERS
from cardgen.render.pages import Page, PagedDocument
from cardgen.render.pieces import Printout
from cardgen.render.shapes import MM, Box, Group, Shape, Stroke, Text, aligned, line, polygon, rectangle, star
from cardgen.render.style import Style
from cardgen.render.text.fitting import size_to_fit, wrap

SIDE_MARGIN, TOP, FOOT = 9.5 * MM, 27 * MM, 13 * MM
TAB_HEIGHT, TABS_ACROSS = 11 * MM, 4
# The diagonal of a pawn's square foot stays under 20 mm, so that it fits on a square of the board.
PAWN_WIDTH, PAWN_HEIGHT = 14 * MM, 30 * MM
SLIP = Box(0, 0, 95 * MM, 58 * MM)
# A slip has a box for each letter of the word. This is the first, and the others follow at this step.
LETTER_BOX, LETTER_STEP = Box(6.5 * MM, 12 * MM, 10.6 * MM, 12 * MM), 11.9 * MM
# Each pawn has a colour, and its star's points and waist. The stars tell pawns apart in black and white.
PAWNS = (("#D7301F", 5, 0.45), ("#1F5FB4", 2, 0.7), ("#F2B705", 12, 0.8), ("#1E8A4C", 3, 0.5))

DIVIDER_TOO_LARGE = error(
    "card-too-large",
    "Dividers for cards of this size do not fit on the paper. Choose a smaller card, or leave out the "
    "extras with --only.",
    in_app=N_(
        "Dividers for cards of this size do not fit on the paper. Choose smaller cards, or do not print "
        "the extras."
    ),
)


class _Accessory(NamedTuple):
    shapes: Sequence[Shape]
    width: float
    height: float


def draw_extras(deck: RiddleDeck, context: DrawContext) -> Drawn:
    style, paper = context.style, PAPERS[context.paper]
    room = Box(SIDE_MARGIN, TOP, paper[0] - 2 * SIDE_MARGIN, paper[1] - TOP - FOOT)
    if deck.mixed:
        name, use = "Couvre-pioche", "Le couvre-pioche se pose sur les cartes énigmes."
        holders = [_cover(deck, style, room)]
    elif style.width > room.width or style.height + TAB_HEIGHT > room.height:
        return [], [DIVIDER_TOO_LARGE.at(Location(style.file))]
    else:
        name, use = "Intercalaires", "Les intercalaires se rangent debout dans une boîte."
        holders = [_divider(place, style) for place in range(len(SERIES))]
    stiff = [*holders, *(_pawn(*pawn, style) for pawn in PAWNS)]
    slips = [_slip(style, deck.one_level)] * int(room.width // SLIP.width) * int(room.height // SLIP.height)
    sections = {
        f"{name} et pions": (
            f"Sur papier épais. Découpez sur les traits pleins, pliez sur les pointillés. {use}",
            stiff,
        ),
        "Mots secrets": ("Un billet par joueur et par partie : réimprimez cette page à volonté.", slips),
    }
    pages = [
        Page(*paper, [*_heading(title, advice, room, style), *shapes])
        for title, (advice, accessories) in sections.items()
        for shapes in _packed(accessories, room)
    ]
    return [Printout("extras", PagedDocument(f"{deck.name} · accessoires", pages, style.text))], []


def _packed(accessories: Sequence[_Accessory], room: Box) -> Iterator[list[Shape]]:
    """Fill pages with rows of accessories. They lie edge to edge, so that one cut serves two pieces."""
    shapes: list[Shape] = []
    x = y = row_height = 0.0
    for accessory in accessories:
        if x + accessory.width > room.width:
            x, y, row_height = 0, y + row_height, 0
        if y + accessory.height > room.height:
            yield shapes
            shapes, x, y, row_height = [], 0, 0, 0
        shapes.append(Group(accessory.shapes, room.x + x, room.y + y))
        x, row_height = x + accessory.width, max(row_height, accessory.height)
    yield shapes


def _heading(title: str, advice: str, room: Box, style: Style) -> Iterator[Shape]:
    yield Text(room.x, room.y - 8.5 * MM, title, style.title_bold, 13, BLACK)
    size = size_to_fit(style.text.widths[advice], room.width, 9)
    yield Text(room.x, room.y - 3.5 * MM, advice, style.text, size, BLACK)
    yield Group(ruler(style.text), 4.5 * MM, room.bottom, -90)


def _divider(place: int, style: Style) -> _Accessory:
    """Draw the tabbed card that stands in front of a series. Each tab is set beside the one before."""
    group, width, mm, font = SERIES[place], style.width, MM * style.scale, style.title_bold
    tab = Box(place % TABS_ACROSS * width / TABS_ACROSS, 0, width / TABS_ACROSS, TAB_HEIGHT)
    body = Box(0, TAB_HEIGHT, width, style.height)
    slope = 0.08 * tab.width
    rim = [(tab.x, body.y), (tab.x + slope, 0), (tab.right - slope, 0), (tab.right, body.y)]
    outline = [(0, body.y), *rim, (width, body.y), (width, body.bottom), (0, body.bottom)]
    ink = style.colours["blue"]
    fill = style.palette.ground(ink)
    size = size_to_fit(font.widths[group], 0.78 * tab.width, 20)
    large = size_to_fit(font.widths[group], width - 16 * mm, 70 * style.scale)
    shapes: list[Shape] = [
        polygon(rim, fill),
        rectangle(body._replace(height=2 * MM), fill),
        polygon(outline, stroke=HAIRLINE),
        aligned(tab.centre[0], tab.centre[1] + 0.4 * size, group, font, size, ink_on(fill), "centre"),
        aligned(width / 2, body.centre[1], group, font, large, ink, "centre"),
    ]
    advice = "Rangez la série derrière cet intercalaire. On lit la première carte, puis on la remet à la fin."
    shapes += _advice(advice, body, style, size=9, drop=14, leading=4, margin=7)
    return _Accessory(shapes, width, body.bottom)


def _cover(deck: RiddleDeck, style: Style, room: Box) -> _Accessory:
    """Draw a card that lies on the pile, so that nobody reads the next riddle early."""
    card = Box(0, 0, min(style.width, room.width), min(style.height, room.height))
    mm, (x, y), font = MM * style.scale, card.centre, style.title_bold
    ink = style.colours["blue"]
    size = size_to_fit(font.widths["Pioche"], card.width - 20 * mm, 40 * style.scale)
    shapes: list[Shape] = [
        rectangle(card, stroke=HAIRLINE),
        rectangle(card.grown(-3.5 * mm), stroke=Stroke(ink, 1.5), radius=3 * mm),
        aligned(x, y - 7 * mm, "Pioche", font, size, ink, "centre"),
    ]
    advice = "On lit la carte du dessus, puis elle passe sous la pioche."
    if deck.per_card == 1:
        advice = f"Les réponses restent côté table. {advice}"
    shapes += _advice(advice, card, style, size=10, drop=3, leading=4.5, margin=8)
    return _Accessory(shapes, card.width, card.height)


def _advice(
    text: str, card: Box, style: Style, *, size: float, drop: float, leading: float, margin: float
) -> Iterator[Shape]:
    """Set a text below a card's centre. The size is in points and the rest in mm, on a standard card."""
    mm, size, (x, y) = MM * style.scale, size * style.scale, card.centre
    lines, _too_wide = wrap(text, style.text, size, card.width - 2 * margin * mm)
    for index, words in enumerate(lines):
        yield aligned(x, y + (drop + leading * index) * mm, words, style.text, size, BLACK, "centre")


def _pawn(colour: Colour, points: int, waist: float, style: Style) -> _Accessory:
    """Draw a strip that folds into a tent, with one foot glued on the other."""
    width, ridge, gap = PAWN_WIDTH, PAWN_WIDTH + PAWN_HEIGHT, 1.5 * MM
    ground = style.palette.ground(colour)
    side: list[Shape] = [
        rectangle(Box(-width / 2, 0, width, PAWN_HEIGHT), ground),
        star((0, 0.42 * PAWN_HEIGHT), 0.42 * width, ink_on(ground), points=points, waist=waist),
        line((-width / 2, PAWN_HEIGHT), (width / 2, PAWN_HEIGHT), FOLD),
        aligned(0, PAWN_HEIGHT + 0.6 * width, "coller", style.text, 7, BLACK, "centre"),
    ]
    strip: list[Shape] = [
        *(Group(side, width / 2, ridge, degrees) for degrees in (0, 180)),
        line((0, ridge), (width, ridge), FOLD),
        rectangle(Box(0, 0, width, 2 * ridge), stroke=HAIRLINE),
    ]
    return _Accessory([Group(strip, gap)], width + gap, 2 * ridge)


def _slip(style: Style, one_level: bool) -> _Accessory:
    """Draw a slip for a secret word. The word goes above the fold, and the other half covers it."""
    ink = style.colours["blue"]
    left, fold = LETTER_BOX.x, SLIP.height / 2
    shapes: list[Shape] = [
        rectangle(SLIP, stroke=HAIRLINE),
        line((0, fold), (SLIP.width, fold), FOLD),
        Text(left, 8.5 * MM, "Mon mot secret", style.title_bold, 12, ink),
        Text(left, fold + 10 * MM, "Prénom :", style.text, 10, BLACK),
        line((left + 16 * MM, fold + 10.5 * MM), (SLIP.width - left, fold + 10.5 * MM), HAIRLINE),
        Text(left, fold + 25 * MM, "Plie ce billet pour cacher ton mot.", style.text, 8, BLACK),
    ]
    # The boxes that only a long word needs are dotted.
    solid, dotted = Stroke(ink, 0.9), Stroke(style.palette.ink(mix(ink, WHITE, 0.4)), 0.5, dash=1)
    for index in range(max(WORD_LENGTHS)):
        box = LETTER_BOX._replace(x=left + index * LETTER_STEP)
        shapes.append(rectangle(box, stroke=solid if index < min(WORD_LENGTHS) else dotted, radius=3))
    if one_level:
        return _Accessory(shapes, SLIP.width, SLIP.height)
    shapes.append(Text(left, fold + 18 * MM, "Niveau :", style.text, 10, BLACK))
    for x, level in ((left + 16 * MM, "enfant"), (left + 42 * MM, "adulte")):
        shapes.append(rectangle(Box(x, fold + 14.7 * MM, 3.6 * MM, 3.6 * MM), stroke=Stroke(ink, 0.7)))
        shapes.append(Text(x + 5.5 * MM, fold + 18 * MM, level, style.text, 10, BLACK))
    return _Accessory(shapes, SLIP.width, SLIP.height)
