"""This sets an edition's identity in type: the mark on a card, and the imprint of a rulebook or a box."""

from typing import NamedTuple

from cardgen.core.findings import Finding, error, warning
from cardgen.render.identity import TEXT_SETTINGS, Identity
from cardgen.render.pictures.placing import fitted
from cardgen.render.shapes import MM, Box, Shape, Text
from cardgen.render.style import Style
from cardgen.render.text.fitting import TEXT_TOO_WIDE, size_to_fit, sizes_down, wrap

LARGEST_LOGO = Box(0, 0, 40 * MM, 18 * MM)
SMALLEST_TYPE = 5
_MARK_TYPE = 6
_LEADING = 1.22

PUBLISHER_LEFT_OUT = warning(
    "text-left-out",
    "The publisher’s name is too long for the cards, so only the rulebook and the box show it. "
    "Shorten it, or the edition mark, to have it on the cards too.",
)
TOO_LONG = error(
    "text-overflow",
    "The publisher, the credits and the legal line do not fit together, even at {size:g} pt. "
    "Shorten this text, the longest, or write it on fewer lines.",
)


class CardMark(NamedTuple):
    text: str
    size: float
    findings: list[Finding]


def fit_mark(style: Style, room: float) -> CardMark:
    """Fit the publisher and the edition on one line. If only one of them can stay, it is the edition."""
    identity, widths = style.identity, style.text.widths
    text, findings = identity.mark, list[Finding]()
    if identity.publisher and widths[text] * SMALLEST_TYPE > room:
        text = identity.edition
        findings.append(PUBLISHER_LEFT_OUT.at(identity.places["publisher"]))
    if text and widths[text] * SMALLEST_TYPE > room:
        where = identity.places["edition"]
        return CardMark("", 0, [TEXT_TOO_WIDE.at(where, text=text, size=SMALLEST_TYPE)])
    largest = max(_MARK_TYPE * style.scale, SMALLEST_TYPE)
    return CardMark(text, size_to_fit(widths[text], room, largest), findings)


class Imprint(NamedTuple):
    """The shapes start from the imprint's own top left corner."""

    height: float
    shapes: list[Shape]
    findings: list[Finding]


def imprint_in_a_row(style: Style, room: Box, largest: float, smallest: float) -> Imprint:
    """Set the logo on the left, and the texts beside it."""
    logo = _logo_box(style.identity, LARGEST_LOGO.width, LARGEST_LOGO.height)
    left = logo.width + 5 * MM if logo.width else 0
    beside = room._replace(width=room.width - left)
    depth, texts, findings = _fitted_texts(style.identity, style, beside, largest, smallest, centred=False)
    height = max(depth, logo.height)
    shapes = _logo(style, logo._replace(y=(height - logo.height) / 2))
    shapes += (text._replace(x=text.x + left, y=text.y + (height - depth) / 2) for text in texts)
    return Imprint(height, shapes, findings)


def imprint_in_a_column(identity: Identity, style: Style, room: Box, largest: float) -> Imprint:
    """Centre the logo above the texts."""
    logo = _logo_box(identity, min(0.6 * room.width, LARGEST_LOGO.width), min(0.25 * room.height, 12 * MM))
    top = logo.height + 1.2 * MM if logo.height else 0
    under = room._replace(height=room.height - top)
    depth, texts, findings = _fitted_texts(identity, style, under, largest, SMALLEST_TYPE, centred=True)
    shapes = _logo(style, logo._replace(x=(room.width - logo.width) / 2))
    shapes += (text._replace(y=text.y + top) for text in texts)
    return Imprint(top + depth, shapes, findings)


def _logo_box(identity: Identity, width: float, height: float) -> Box:
    box = fitted(identity.logo, Box(0, 0, width, height)).box if identity.logo else Box(0, 0, 0, 0)
    return box._replace(x=0, y=0)


def _logo(style: Style, box: Box) -> list[Shape]:
    logo = style.identity.logo
    return [fitted(logo, box, grey=style.palette.choose(colour=False, lines=True))] if logo else []


def _fitted_texts(
    identity: Identity, style: Style, room: Box, largest: float, smallest: float, *, centred: bool
) -> tuple[float, list[Text], list[Finding]]:
    """Return the height of the texts at the largest size that fits, and their lines."""
    paragraphs = [
        (identity.mark, style.text_bold, 1.15),
        (identity.credits, style.text, 1),
        (identity.legal, style.text, 0.9),
    ]
    for size in sizes_down(largest, smallest):
        texts, wide_words, y = list[Text](), list[str](), 0.0
        for paragraph, font, share in (each for each in paragraphs if each[0]):
            own_size = max(share * size, smallest)
            lines, too_wide = wrap(paragraph, font, own_size, room.width)
            wide_words += [too_wide] if too_wide else []
            y += 0.3 * size if texts else 0
            for line in lines:
                x = (room.width - font.width(line, own_size)) / 2 if centred else 0
                texts.append(Text(x, y + 0.95 * own_size, line, font, own_size, style.colours["ink"]))
                y += _LEADING * own_size
        if not wide_words and y <= room.height:
            return y, texts, []
    written = {name: text for name in TEXT_SETTINGS if (text := getattr(identity, name))}
    if wide_words:
        word = wide_words[0]
        name = next((name for name, text in written.items() if word in text), next(iter(written)))
        return 0, [], [TEXT_TOO_WIDE.at(identity.places[name], text=word, size=smallest)]
    name = max(written, key=lambda name: len(wrap(written[name], style.text, smallest, room.width)[0]))
    return 0, [], [TOO_LONG.at(identity.places[name], size=smallest)]
