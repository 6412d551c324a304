"""Draws the 48 letter cards. Both sides are alike, so a card reads whichever way it falls."""

from collections.abc import Iterator

from cardgen.french.typography import enumerated
from cardgen.games.base import DrawContext, Drawn
from cardgen.games.riddles.letter_cards import FULL_SETS
from cardgen.games.riddles.model import RiddleDeck
from cardgen.games.riddles.series import SERIES
from cardgen.render.colour import WHITE, mix, tint
from cardgen.render.faces import OVERRUN, Face, PrintedCard
from cardgen.render.ornament import band
from cardgen.render.pieces import CardSet
from cardgen.render.reprints.manifest import ManifestEntry, digest_of
from cardgen.render.shapes import MM, Artwork, Shape, Stamp, Text, aligned, circle, star
from cardgen.render.style import Style
from cardgen.render.text.fitting import size_to_fit


def draw_letters(_deck: RiddleDeck, context: DrawContext) -> Drawn:
    style = context.style
    frame = Stamp(Artwork(_frame(style), style.card.grown(OVERRUN)))
    faces = {group: Face([frame, *_lettering(group, style)]) for group in SERIES}
    # Whole sets follow one another, so that the first sheets alone make the stock of 16.
    cards = [PrintedCard(group, _entry(group), (), face, face) for group, face in faces.items()] * FULL_SETS
    return [CardSet("letters", cards)], []


def _entry(group: str) -> ManifestEntry:
    return ManifestEntry(group, (group,), "", digest_of(group))


def _frame(style: Style) -> list[Shape]:
    mm, centre, palette = MM * style.scale, style.card.centre, style.palette
    # Orange is the colour of neither level, so that a letter card does not stray among the riddles.
    orange, depth = mix(style.colours["red"], style.colours["highlight"], 0.55), style.safe + 8 * mm
    bands = [
        band(style.width, outer, inner, "scallops", 0.9 * mm, orange)
        for outer, inner in ((-OVERRUN, depth), (style.height + OVERRUN, style.height - depth))
    ]
    rays = star(centre, 27 * mm, orange, points=24, waist=0.92)
    medallion = [circle(centre, 23.2 * mm, WHITE), circle(centre, 22 * mm, tint(orange, 0.94))]
    return [
        *palette.decoration(bands),
        palette.filled(rays, 0.7, inside=None),
        *palette.decoration(medallion),
    ]


def _lettering(group: str, style: Style) -> Iterator[Shape]:
    mm, font, (x, y) = MM * style.scale, style.title_bold, style.card.centre
    ink = style.colours["blue"]
    lines = [group[:3], group[3:]] if len(group) > 3 else [group]
    size = size_to_fit(font.widths[lines[0]], (31 if len(lines) > 1 else 34) * mm, 100 * style.scale)
    for index, letters in enumerate(lines):
        baseline = y + (0.36 + 0.92 * (index - (len(lines) - 1) / 2)) * size
        yield aligned(x, baseline, letters, font, size, ink, "centre")
    # The letters are repeated in the corner that shows when cards overlap in a row.
    yield Text(style.safe + mm, style.safe + 5.6 * mm, group, font, 18 * style.scale, ink)
    caption = enumerated(list(group.lower()), "ou")
    yield aligned(x, style.height - style.safe - 2.2 * mm, caption, font, 14 * style.scale, ink, "centre")
