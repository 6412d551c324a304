"""The alignment sheet is held to the light and read from the back, to find the printer's offset."""

from collections.abc import Iterator, Sequence

from cardgen.render.colour import BLACK
from cardgen.render.imposition.grid import CardGrid
from cardgen.render.imposition.margins import ruler
from cardgen.render.layout import Layout
from cardgen.render.pages import Page, PagedDocument
from cardgen.render.shapes import MM, Group, Shape, Stroke, Text, aligned, line
from cardgen.render.style import Style
from cardgen.render.text.fitting import wrap
from cardgen.render.text.fonts import Font

REACH = 10  # The coarse scales measure this many millimetres each way.
VERNIER_STEP = 1.1 * MM
TICK = Stroke(BLACK, 0.5)
# Each scale has a distance to the right of the page's middle, and a rotation in degrees.
_COARSE = {"A": (-68 * MM, 0), "B": (25 * MM, 90)}
_FINE = {"A": (-22 * MM, 0), "B": (64 * MM, 90)}
_EDGES = {"long": "long", "short": "court"}
_TITLE = "Réglage du recto verso"
_STEPS = (
    "1. Millimètres\xa0: sur les règles A et B, notez où passe le trait du recto, avec son signe (+ ou −). "
    "S’il passe entre deux graduations, gardez la plus proche de zéro.",
    "2. Dixièmes\xa0: sur les peignes A et B, du côté de ce signe, cherchez la dent qui se confond "
    "le mieux avec une dent du recto. Son chiffre va après la virgule\xa0: −1 et 3 font −1,3.",
    "3. Reportez les deux nombres, A et B, dans cardgen\xa0:",
)
_LEFT = 22 * MM


def calibration_sheet(grid: CardGrid, layout: Layout, style: Style, command: str) -> PagedDocument:
    """Draw the sheet on the same page as `grid`. It tells the reader to save the offset with `command`."""
    width, height, font = grid.page_width, grid.page_height, style.text
    over_top, middle = grid.turns_over_top(layout.flip), height / 2
    advice = (
        f"Imprimez cette feuille sur papier {layout.paper.title()} ordinaire, en taille réelle (100\xa0%), "
        f"recto verso, retournée sur le bord {_EDGES[layout.flip]}.",
        "Mesurez la règle ci-dessous, puis lisez le verso devant une lampe ou une fenêtre. "
        "Si les traits n’y tombent pas sur les règles, la feuille a été retournée sur l’autre bord.",
    )
    # The front's text must not lie behind the back's, which is read against the light.
    front, y = _text(_TITLE, advice, 26 * MM if over_top else middle + 42 * MM, width, style)
    front.append(Group(ruler(font), _LEFT, y + 4 * MM))
    back, y = _text("Lisez ce côté, à contre-jour", _STEPS, 26 * MM, width, style)
    back.append(Text(_LEFT, y + 4 * MM, command, style.title_bold, 12, BLACK))

    pointer = [line((0, -16 * MM), (0, 16 * MM), Stroke(BLACK, 0.9))]
    comb = [line((k * MM, -12 * MM), (k * MM, 12 * MM), TICK) for k in range(-2 * REACH, 2 * REACH + 1)]
    scales = (_COARSE, "Règle", _coarse_scale, pointer), (_FINE, "Peigne", _vernier, comb)
    for places, noun, on_back, on_front in scales:
        for name, (x, degrees) in places.items():
            front.append(Group(on_front, width / 2 + (x if over_top else -x), middle, degrees))
            back.append(Group(list(on_back(font, degrees)), width / 2 + x, middle, degrees))
            back.append(_label(width / 2 + x, middle + 27 * MM, f"{noun} {name}", style.text_bold, 11, 0))
    return PagedDocument(_TITLE, [Page(width, height, front), Page(width, height, back)], font, layout.flip)


def _text(
    title: str, paragraphs: Sequence[str], y: float, width: float, style: Style
) -> tuple[list[Shape], float]:
    """Set a title and paragraphs from `y` down. Return the shapes and the y at which they end."""
    shapes: list[Shape] = [Text(_LEFT, y, title, style.title_bold, 18, BLACK)]
    y += 4 * MM
    for paragraph in paragraphs:
        for text in wrap(paragraph, style.text, 11, width - 2 * _LEFT)[0]:
            shapes.append(Text(_LEFT, y := y + 5 * MM, text, style.text, 11, BLACK))
        y += 2 * MM
    return shapes, y


def _label(x: float, y: float, text: str, font: Font, size: float, degrees: float) -> Shape:
    """Draw a label that stays upright on a scale that is turned by `degrees`."""
    return Group([aligned(0, 0.35 * size, text, font, size, BLACK, "centre")], x, y, -degrees)


def _coarse_scale(font: Font, degrees: float) -> Iterator[Shape]:
    for step in range(-REACH, REACH + 1):
        x, labelled = step * MM, step % 5 == 0
        yield line((x, -(5 if labelled else 2) * MM), (x, 2 * MM), TICK)
        if labelled:
            yield _label(x, -8 * MM, f"{step:+}".replace("-", "−") if step else "0", font, 8, degrees)


def _vernier(font: Font, degrees: float) -> Iterator[Shape]:
    for step in range(-9, 10):
        x, side = step * VERNIER_STEP, 1 if step % 2 else -1
        yield line((x, -3 * MM * side), (x, 13.5 * MM * side), TICK)
        yield _label(x, 15.2 * MM * side, str(abs(step)), font, 7, degrees)
    for side, sign in ((-1, "−"), (1, "+")):
        yield _label(side * 13 * MM, -15.2 * MM, sign, font, 12, degrees)
