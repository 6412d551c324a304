"""Converts screen colours to a press's four inks, by a model of coated paper that needs no ICC profile."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product

from cardgen.render.colour import Colour, channels

Inks = tuple[int, int, int, int]  # These are cyan, magenta, yellow and black, in percent.

# The figures below are a least-squares fit to a SWOP profile. They are red, green and blue, from 0 to 1,
# or beyond for an ink that no screen can show.
_SOLIDS = (
    (1, 1, 1),  # the paper
    (1.02, 0.94, 0.14),  # yellow
    (0.91, 0.14, 0.54),  # magenta
    (0.92, 0.17, 0.15),  # magenta and yellow
    (-0.31, 0.68, 0.92),  # cyan
    (-0.08, 0.65, 0.3),  # cyan and yellow
    (0.18, 0.19, 0.56),  # cyan and magenta
    (0.2, 0.2, 0.21),  # all three
)
_SOLID_BLACK = (0.2, 0.18, 0.18)
# These say how much larger a 50% dot of each ink looks in red light, in green and in blue.
_DOT_GAINS = ((-0.06, 0.12, 0.12, 0.02), (0.09, -0.04, 0.16, 0.01), (0.13, 0.03, -0.02, 0))
_MOVES = list(product((0, -1, 1), repeat=3))


@lru_cache(maxsize=1024)
def separate(colour: Colour, limit: int) -> Inks:
    """Find the inks that look most like `colour`, and add up to `limit` at most."""
    wanted = channels(colour)
    lightest = max(wanted)
    # Greys and near-blacks take black alone: text in four inks blurs as soon as one plate is off.
    if lightest < 0.16 or lightest - min(wanted) <= min(0.08, 0.1 * (1 - lightest)):
        return 0, 0, 0, min(range(101), key=lambda black: abs(_printed((0, 0, 0, black), 1) - wanted[1]))
    target = _oklab(wanted)

    @cache
    def error(inks: Inks) -> float:
        return math.dist(_oklab(_printed(inks, channel) for channel in range(3)), target)

    black = round(100 * max(0, 1 - lightest / 0.75) ** 1.3)
    best: Inks = (0, 0, 0, black)
    for step in (32, 8, 3, 1):
        previous = None
        while best != previous:
            cyan, magenta, yellow, _black = previous = best
            near = ((cyan + c * step, magenta + m * step, yellow + y * step, black) for c, m, y in _MOVES)
            best = min((n for n in near if min(n) >= 0 and max(n) <= 100 and sum(n) <= limit), key=error)
    return best


def _printed(inks: Inks, channel: int) -> float:
    """Predict how much red, green or blue light the inks reflect.

    This is Neugebauer's model, in which each overlap of solid inks counts for the area that it covers.
    """
    *colours, black = (
        ink / 100 * (1 + 4 * gain * (1 - ink / 100))
        for ink, gain in zip(inks, _DOT_GAINS[channel], strict=True)
    )
    areas = (c * m * y for c, m, y in product(*((1 - area, area) for area in colours)))
    light = sum(area * solid[channel] for area, solid in zip(areas, _SOLIDS, strict=True))
    return light * (1 - black * (1 - _SOLID_BLACK[channel]))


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
