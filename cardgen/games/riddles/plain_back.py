"""Draws the back of a riddle card that has riddles on one side only."""

from cardgen.core.findings import Finding, warning
from cardgen.games.riddles.model import RiddleDeck
from cardgen.games.riddles.side_design import USUAL_TITLE
from cardgen.render.colour import WHITE, deepened
from cardgen.render.faces import Face
from cardgen.render.medallion import Medallion
from cardgen.render.pictures.backs import picture_back
from cardgen.render.shapes import MM, Stroke, aligned, circle, star
from cardgen.render.style import Style

_MEDALLION = Medallion(radius=25, waist=0.92, title_width=34, largest_type=19, baseline_drop=0.36)

NO_BACK = warning(
    "unused-picture",
    "These cards have riddles or answers on both sides, so they have no back to put this picture on. "
    "Remove it, or print the deck on one level, with six riddles a card.",
)


class _OrnamentSizes:
    """Lengths are in millimetres from the card's centre, and type is in points."""

    disc_radius = 21.4
    ring_radius = 20.3
    question_mark_rise = 11.6
    question_mark_type = 24
    stars_drop = 14
    star_step = 4.5
    star_radii = (1.2, 1.9, 1.2)


def printed_title(deck: RiddleDeck, style: Style) -> str:
    """A file's name was not chosen for print, so one that cannot be printed gives way to the usual title."""
    if title := deck.settings.get("title"):
        return deck.typeset(" ".join(title.split()))
    name = " ".join(deck.name.replace("_", " ").split())
    is_printable = name and not style.title_bold.lacks(name) and _MEDALLION.fit(name, style).fits
    return name if is_printable else USUAL_TITLE


def plain_back(deck: RiddleDeck, style: Style) -> tuple[Face, list[Finding]]:
    """Draw the title on a medallion, between a question mark and three stars, or else the deck's picture."""
    if style.identity.back_picture:
        return picture_back(style)
    sizes, mm, colour = _OrnamentSizes, MM * style.scale, style.colours["red"]
    x, y = centre = style.card.centre
    baseline, size = y - sizes.question_mark_rise * mm, sizes.question_mark_type * style.scale
    artwork = [
        *_MEDALLION.ground("sparkles", colour, style),
        circle(centre, sizes.disc_radius * mm, WHITE),
        circle(centre, sizes.ring_radius * mm, stroke=Stroke(colour, 0.5)),
        aligned(x, baseline, "?", style.title_bold, size, deepened(colour), "centre"),
    ]
    for step, radius in enumerate(sizes.star_radii, -1):
        artwork.append(
            star((x + step * sizes.star_step * mm, y + sizes.stars_drop * mm), radius * mm, colour)
        )
    title, where = printed_title(deck, style), deck.settings.at("title")
    return _MEDALLION.back(artwork, title, style.colours["blue"], where, style)
