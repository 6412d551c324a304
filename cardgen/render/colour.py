"""This module mixes and compares colours, which are written #RRGGBB."""

import colorsys

Colour = str

WHITE: Colour = "#FFFFFF"
BLACK: Colour = "#000000"

# These are the least contrast ratios that WCAG allows.
_LARGE_TEXT_CONTRAST, _SMALL_TEXT_CONTRAST = 3, 4.5


def channels(colour: Colour) -> tuple[float, float, float]:
    red, green, blue = (value / 255 for value in bytes.fromhex(colour[1:]))
    return red, green, blue


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """Return `colour` with a `share` of `other` in it."""
    return _written(*(a + (b - a) * share for a, b in zip(channels(colour), channels(other), strict=True)))


def tint(colour: Colour, lightness: float) -> Colour:
    """Return a pale `colour` that keeps its hue. A dark one mixed with white would turn grey."""
    hue, _lightness, saturation = colorsys.rgb_to_hls(*channels(colour))
    return _written(*colorsys.hls_to_rgb(hue, lightness, saturation))


def _written(*values: float) -> Colour:
    return "#" + bytes(round(value * 255) for value in values).hex().upper()


def contrast(colour: Colour, other: Colour) -> float:
    """Return the WCAG contrast ratio, from 1 to 21. It also says how far two colours differ in greyscale."""
    darker, lighter = sorted(map(_luminance, (colour, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in channels(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def ink_on(background: Colour) -> Colour:
    """Return white if large text in it can be read on `background`, and black otherwise."""
    return WHITE if contrast(background, WHITE) >= _LARGE_TEXT_CONTRAST else BLACK


def deepened(colour: Colour) -> Colour:
    """Darken `colour` until small text in it can be read on white."""
    while contrast(colour, WHITE) < _SMALL_TEXT_CONTRAST:
        colour = mix(colour, BLACK, 0.06)
    return colour
