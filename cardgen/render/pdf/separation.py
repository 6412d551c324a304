"""Screen colours become a press's four inks, by a model of coated paper that needs no ICC profile."""

import math
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from cardgen.render.colour import Colour, channels

Inks = tuple[int, int, int, int]  # These are cyan, magenta, yellow and black, in percent.

# Searching for each pixel's inks would take too long. This file holds those of a grid of colours, with red
# changing fastest, and pictures take the values in between. `python -m tools.fit_inks --table` writes it.
TABLE, TABLE_SIDE = Path(__file__).with_name("inks.bin"), 17

_MOVES = list(product((0, -1, 1), repeat=3))


class Press(NamedTuple):
    """Each row gives red, green and blue, from 0 to 1, or beyond for an ink that no screen can show."""

    solids: Sequence[Sequence[float]]
    black: Sequence[float]
    gains: Sequence[Sequence[float]]  # These say how much larger a 50% dot of each of the four inks looks.

    def printed(self, inks: Inks, channel: int) -> float:
        """Predict how much red, green or blue light the inks reflect.

        This is Neugebauer's model, in which each overlap of solid inks counts for the area that it covers.
        """
        *colours, black = (
            ink / 100 * (1 + 4 * gain[channel] * (1 - ink / 100))
            for ink, gain in zip(inks, self.gains, strict=True)
        )
        areas = (c * m * y for c, m, y in product(*((1 - area, area) for area in colours)))
        light = sum(area * solid[channel] for area, solid in zip(areas, self.solids, strict=True))
        return light * (1 - black * (1 - self.black[channel]))


# `python -m tools.fit_inks` gives these figures, by a least-squares fit to a SWOP profile.
SWOP = Press(
    solids=(
        (1, 1, 1),  # the paper
        (1.03, 0.93, 0.08),  # yellow
        (0.91, 0.05, 0.54),  # magenta
        (0.9, 0.12, 0.12),  # magenta and yellow
        (-0.46, 0.67, 0.92),  # cyan
        (-0.22, 0.64, 0.3),  # cyan and yellow
        (0.15, 0.16, 0.55),  # cyan and magenta
        (0.18, 0.19, 0.19),  # all three
    ),
    black=(0.16, 0.15, 0.15),
    gains=((-0.09, 0.09, 0.2), (0.12, -0.07, 0.02), (0.16, 0.1, -0.04), (0, -0.02, -0.02)),
)


def takes_black_alone(colour: Colour) -> bool:
    """Greys and near-blacks take black alone: text in four inks blurs as soon as one plate is off."""
    values = channels(colour)
    lightest = max(values)
    return lightest < 0.16 or lightest - min(values) <= min(0.08, 0.1 * (1 - lightest))


@lru_cache(maxsize=1024)
def separate(colour: Colour, limit: int) -> Inks:
    """Return the inks of a flat colour. They add up to `limit` at most."""
    wanted = channels(colour)
    if takes_black_alone(colour):
        return 0, 0, 0, min(range(101), key=lambda black: abs(SWOP.printed((0, 0, 0, black), 1) - wanted[1]))
    return closest_inks(wanted, limit)


def closest_inks(wanted: Sequence[float], limit: int) -> Inks:
    """Find the inks that look most like this red, green and blue."""
    target = _oklab(wanted)

    @cache
    def error(inks: Inks) -> float:
        return math.dist(_oklab(SWOP.printed(inks, channel) for channel in range(3)), target)

    black = round(100 * max(0, 1 - max(wanted) / 0.75) ** 1.3)
    best: Inks = (0, 0, 0, black)
    for step in (32, 8, 3, 1):
        previous = None
        while best != previous:
            cyan, magenta, yellow, _black = previous = best
            near = ((cyan + c * step, magenta + m * step, yellow + y * step, black) for c, m, y in _MOVES)
            best = min((n for n in near if min(n) >= 0 and max(n) <= 100 and sum(n) <= limit), key=error)
    return best


def _oklab(colour: Iterable[float]) -> tuple[float, float, float]:
    """Convert to Oklab, where the distance between two colours matches the difference that the eye sees."""
    red, green, blue = (max(value, 0) ** 2.2 + min(value, 0) / 13 for value in colour)
    long = math.cbrt(0.4122 * red + 0.5363 * green + 0.0515 * blue)
    medium = math.cbrt(0.2119 * red + 0.6807 * green + 0.1074 * blue)
    short = math.cbrt(0.0883 * red + 0.2817 * green + 0.6300 * blue)
    return (
        0.2105 * long + 0.7936 * medium - 0.0041 * short,
        1.9780 * long - 2.4286 * medium + 0.4506 * short,
        0.0259 * long + 0.7828 * medium - 0.8087 * short,
    )
