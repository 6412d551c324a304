"""The colour and the symbol of each class set. A child can name every symbol, even in grey."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from cardgen.games.phonics.model import PhonicsDeck
from cardgen.render.colour import Colour
from cardgen.render.ornament import MOTIFS
from cardgen.render.reprints.manifest import ManifestEntry, digest_of
from cardgen.render.shapes import Path, Point, polar, polygon

Symbol = Callable[[Point, float, Colour], Path]


class SetSizes:
    """Lengths are in millimetres. They are scaled with the card, except for the white edges."""

    front_edge = 2
    back_edge = 4  # This is more than a home printer's drift.
    band_symbol_radius = 2.4
    band_symbol_inset = 3.4
    divider_symbol_radius = 2.6
    back_corner = 3
    back_symbol_radius = 7
    corner_symbol_radius = 3.5
    disc_symbol_radius = 2.6
    disc_symbol_drop = 14
    picture_frame = 2.5
    badge_side = 14
    badge_symbol_radius = 4.6


class ClassSet(NamedTuple):
    name: str  # It is printed on the cards, and --series takes it.
    colour: Colour
    symbol: Symbol

    def applied_to(self, deck: PhonicsDeck) -> PhonicsDeck:
        """Hide the deck's own colour and pattern, so that a change to them does not reprint the sets."""
        return replace(deck, settings=deck.settings.overridden(colour=self.colour, pattern="stars"))

    def entry(self, plain: ManifestEntry) -> ManifestEntry:
        """Return what a manifest says of this set's copy of a card."""
        words = f"{plain.words} ({self.name})".lstrip()
        # The set's own colour and pattern replace the deck's, and never change.
        look = {key: value for key, value in (plain.look or {}).items() if key not in ("colour", "pattern")}
        series, digest = (*plain.series, self.name), digest_of(plain.digest, self.name)
        return plain._replace(series=series, words=words, digest=digest, look={**look, "sets": self.name})


def _outline(*corners: Point) -> Symbol:
    """Make a symmetrical symbol from the corners of its right half, which are given in radii."""
    whole = [*corners, *((-x, y) for x, y in reversed(corners) if x)]
    return lambda centre, radius, colour: polygon(
        ((centre[0] + x * radius, centre[1] + y * radius) for x, y in whole), colour
    )


def _enlarged(motif: str, factor: float) -> Symbol:
    return lambda centre, radius, colour: MOTIFS[motif](centre, factor * radius, colour)


def _flower(centre: Point, radius: float, colour: Colour) -> Path:
    petals = tuple(
        (
            polar(centre, 1.4 * radius, degrees - 36),
            polar(centre, 1.4 * radius, degrees + 36),
            polar(centre, 0.35 * radius, degrees + 36),
        )
        for degrees in range(0, 360, 72)
    )
    return Path(petals[-1][-1], petals, colour)


def _fish(centre: Point, radius: float, colour: Colour) -> Path:
    def at(across: float, down: float) -> Point:
        return centre[0] + across * radius, centre[1] + down * radius

    back, belly = (
        (at(-0.6, -0.85), at(0.2, -0.8), at(0.55, -0.15)),
        (at(0.2, 0.8), at(-0.6, 0.85), at(-1.1, 0)),
    )
    return Path(at(-1.1, 0), (back, (at(1.05, -0.6),), (at(1.05, 0.6),), (at(0.55, 0.15),), belly), colour)


_FIR = _outline((0, -1.05), (0.55, -0.2), (0.28, -0.2), (0.85, 0.65), (0.16, 0.65), (0.16, 1))
_HOUSE = _outline((0, -0.95), (1, 0), (0.7, 0), (0.7, 0.85), (0.2, 0.85), (0.2, 0.25))
_CROSS = _outline((0.3, -0.9), (0.3, -0.3), (0.9, -0.3), (0.9, 0.3), (0.3, 0.3), (0.3, 0.9))

# Stored manifests rely on these names and on their order. The star is left to the chance cards.
CLASS_SETS = (
    ClassSet("cœur", "#C62828", MOTIFS["hearts"]),
    ClassSet("lune", "#1F5FBF", MOTIFS["moons"]),
    ClassSet("sapin", "#23793A", _FIR),
    ClassSet("soleil", "#E06C00", MOTIFS["suns"]),
    ClassSet("fleur", "#7436A8", _flower),
    ClassSet("poisson", "#0097A7", _fish),
    ClassSet("maison", "#74492B", _HOUSE),
    ClassSet("rond", "#E0559B", _enlarged("dots", 1.15)),
    ClassSet("carré", "#33363B", _enlarged("squares", 1.15)),
    ClassSet("triangle", "#F2C200", _outline((0, -0.9), (0.95, 0.75))),
    ClassSet("losange", "#9CCC3C", MOTIFS["diamonds"]),
    ClassSet("croix", "#8FC7F2", _CROSS),
)


def class_sets(deck: PhonicsDeck) -> tuple[ClassSet, ...]:
    """Return the sets to print. A deck that is printed once has none, and keeps its own look."""
    count = int(deck.settings.get("sets", 1))
    return CLASS_SETS[:count] if count > 1 else ()
