"""From screen colours to a press's four inks, by a model of coated paper. No ICC profile is needed."""

from functools import lru_cache
from itertools import product

from cardgen.press.colour import Colour, channels

Inks = tuple[int, int, int, int]  # cyan, magenta, yellow and black, in percent
Triple = tuple[float, float, float]

# What solid inks look like on coated paper: none, Y, M, M + Y, C, C + Y, C + M, all three.
_SOLIDS = [
    channels(colour)
    for colour in ("#FFFFFF", "#FFF200", "#EC008C", "#ED1C24", "#00AEEF", "#00A651", "#2E3192", "#363639")
]
_SOLID_BLACK = channels("#231F20")
# A 50% dot spreads, and looks this much larger.
_DOT_GAIN = 0.07
_MOVES = list(product((0, -1, 1), repeat=3))


@lru_cache(maxsize=1024)
def separate(colour: Colour, limit: int) -> Inks:
    """The inks that look most like `colour`, and add up to `limit` at most."""
    wanted = channels(colour)
    lightest = max(wanted)
    # Greys take black alone: text in four inks blurs as soon as one plate is off.
    if lightest - min(wanted) <= min(0.08, 0.1 * (1 - lightest)):
        return 0, 0, 0, min(range(101), key=lambda black: abs(_printed((0, 0, 0, black))[1] - wanted[1]))
    target = _oklab(wanted)

    def error(inks: Inks) -> float:
        return sum((got - aim) ** 2 for got, aim in zip(_oklab(_printed(inks)), target, strict=True))

    black = round(100 * max(0, 1 - lightest / 0.75) ** 1.3)
    best: Inks = (0, 0, 0, black)
    for step in (32, 8, 3, 1):
        previous = None
        while best != previous:
            cyan, magenta, yellow, _black = previous = best
            near = ((cyan + c * step, magenta + m * step, yellow + y * step, black) for c, m, y in _MOVES)
            best = min((n for n in near if min(n) >= 0 and max(n) <= 100 and sum(n) <= limit), key=error)
    return best


def _printed(inks: Inks) -> Triple:
    """Neugebauer's model: each overlap of solid inks counts for the area that it covers."""
    *colours, black = (ink / 100 * (1 + 4 * _DOT_GAIN * (1 - ink / 100)) for ink in inks)
    areas = [c * m * y for c, m, y in product(*((1 - area, area) for area in colours))]
    red, green, blue = (
        sum(area * solid[i] for area, solid in zip(areas, _SOLIDS, strict=True))
        * (1 - black * (1 - _SOLID_BLACK[i]))
        for i in range(3)
    )
    return red, green, blue


def _oklab(colour: Triple) -> Triple:
    """Coordinates in which distance is what the eye sees."""
    red, green, blue = (value**2.2 for value in colour)
    long = (0.4122 * red + 0.5363 * green + 0.0515 * blue) ** (1 / 3)
    medium = (0.2119 * red + 0.6807 * green + 0.1074 * blue) ** (1 / 3)
    short = (0.0883 * red + 0.2817 * green + 0.6300 * blue) ** (1 / 3)
    return (
        0.2105 * long + 0.7936 * medium - 0.0041 * short,
        1.9780 * long - 2.4286 * medium + 0.4506 * short,
        0.0259 * long + 0.7828 * medium - 0.8087 * short,
    )
