"""The back of a riddle card that has riddles on one side only."""

from cardgen.core.findings import Finding
from cardgen.french.typography import respell, typeset
from cardgen.games.riddles.model import RiddleDeck
from cardgen.games.riddles.side_design import USUAL_TITLE
from cardgen.render.colour import BLACK, WHITE, deepened, mix
from cardgen.render.faces import OVERRUN, Face
from cardgen.render.ornament import outlined, wallpaper
from cardgen.render.shapes import MM, Artwork, Shape, Stamp, Stroke, aligned, circle, star
from cardgen.render.style import Style
from cardgen.render.text.fitting import TEXT_TOO_WIDE, check_glyphs, sizes_down, wrap

_LEADING = 1.15


def printed_title(deck: RiddleDeck, style: Style) -> str:
    """A file's name was not chosen for print, so one that cannot be printed gives way to the usual title."""
    if title := deck.settings.get("title"):
        return typeset(respell(" ".join(title.split())), deck.typography)
    name = " ".join(deck.name.replace("_", " ").split())
    return name if name and not style.title_bold.lacks(name) and _fit(name, style)[2] else USUAL_TITLE


def plain_back(deck: RiddleDeck, style: Style) -> tuple[Face, list[Finding]]:
    """The title on a medallion, which stays far from the cut, where a drift would show."""
    mm, font, colour = MM * style.scale, style.title_bold, style.colours["red"]
    x, y = centre = style.card.centre
    rays = star(centre, 25 * mm, style.colours["highlight"], points=24, waist=0.92)
    shapes: list[Shape] = [outlined(rays, 0.8)]
    if not style.little_ink:
        shapes = [*wallpaper(style.card, "sparkles", colour, mix(colour, WHITE, 0.24)), rays]
    shapes += [
        circle(centre, 21.4 * mm, WHITE),
        circle(centre, 20.3 * mm, stroke=Stroke(colour, 0.5)),
        aligned(x, y - 11.6 * mm, "?", font, 24 * style.scale, deepened(colour), "centre"),
        *(
            star((x + step * 4.5 * mm, y + 14 * mm), (1.9 - 0.7 * abs(step)) * mm, colour)
            for step in (-1, 0, 1)
        ),
    ]
    title, where = printed_title(deck, style), deck.settings.at("title")
    lines, size, fits = _fit(title, style)
    findings = list(check_glyphs(title, font, where))
    if not fits:
        findings.append(TEXT_TOO_WIDE.at(where, text=title, size=round(size, 1)))
    ink = BLACK if style.little_ink else style.colours["blue"]
    top = y - (len(lines) - 1) * size * _LEADING / 2 + 0.36 * size
    for index, text in enumerate(lines):
        shapes.append(aligned(x, top + index * size * _LEADING, text, font, size, ink, "centre"))
    return Face([Stamp(Artwork(shapes, style.card.grown(OVERRUN)))]), findings


def _fit(title: str, style: Style) -> tuple[list[str], float, bool]:
    mm = MM * style.scale
    for size in sizes_down(19 * style.scale, 7 * style.scale):
        lines, too_wide = wrap(title, style.title_bold, size, 34 * mm)
        if not too_wide and len(lines) * size * _LEADING <= 20 * mm:
            return lines, size, True
    return lines, size, False
