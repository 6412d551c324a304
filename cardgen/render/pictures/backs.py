"""This module draws a deck's own picture on the back of a card."""

from collections.abc import Iterable

from cardgen.core.findings import Finding
from cardgen.render.faces import OVERRUN, Face
from cardgen.render.pictures.placing import check_sharpness, covering, fitted
from cardgen.render.shapes import Artwork, Box, Group, Shape, Stamp
from cardgen.render.style import Style

# In little ink, the picture keeps to this share of the card's width and height.
_LITTLE_INK_SHARE = 0.55


def picture_back(
    style: Style, window: Box | None = None, under: Iterable[Shape] = (), over: Iterable[Shape] = ()
) -> tuple[Face, list[Finding]]:
    """Fill the card and its bleed with the picture, or else only a `window` of it."""
    identity, card = style.identity, style.card
    assert identity.back_picture
    window = window or card.grown(identity.bleed)
    (x, y), width, height = card.centre, _LITTLE_INK_SHARE * card.width, _LITTLE_INK_SHARE * card.height
    picture = style.palette.choose(
        colour=covering(identity.back_picture, window),
        lines=fitted(identity.back_picture, Box(x - width / 2, y - height / 2, width, height), grey=True),
    )
    artwork = Artwork([*under, Group([picture], clip=window), *over], card.grown(OVERRUN))
    return Face([Stamp(artwork)]), check_sharpness(picture, identity.places["back_picture"])
