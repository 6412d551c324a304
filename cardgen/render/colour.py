"""Colours are written #RRGGBB."""

import colorsys

Colour = str

WHITE: Colour = "#FFFFFF"
BLACK: Colour = "#000000"


def channels(colour: Colour) -> tuple[float, float, float]:
    red, green, blue = (value / 255 for value in bytes.fromhex(colour[1:]))
    return red, green, blue


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """`colour` with a `share` of `other` in it."""
    return _written(*(a + (b - a) * share for a, b in zip(channels(colour), channels(other), strict=True)))


def tint(colour: Colour, lightness: float) -> Colour:
    """A pale `colour` that keeps its hue: a dark one mixed with white would turn grey."""
    hue, _lightness, saturation = colorsys.rgb_to_hls(*channels(colour))
    return _written(*colorsys.hls_to_rgb(hue, lightness, saturation))


def _written(*values: float) -> Colour:
    return "#" + bytes(round(value * 255) for value in values).hex().upper()


def contrast(colour: Colour, other: Colour) -> float:
    """The WCAG ratio, from 1 to 21. It is also what is left of two colours in greyscale."""
    darker, lighter = sorted(map(_luminance, (colour, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in channels(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def ink_on(background: Colour) -> Colour:
    return WHITE if contrast(background, WHITE) >= 3 else BLACK


def deepened(colour: Colour) -> Colour:
    """`colour`, darkened as far as small text on white needs."""
    while contrast(colour, WHITE) < 4.5:
        colour = mix(colour, BLACK, 0.06)
    return colour
