"""Cards go on sheets that are printed on both sides or folded, or on one side if no card has a back."""

from collections.abc import Iterator, Mapping, Sequence

from cardgen.render.faces import Face, PrintedCard, any_has_back
from cardgen.render.imposition.grid import CardGrid
from cardgen.render.imposition.margins import (
    FRONT_OVERRUN,
    back_legend,
    corner_ticks,
    cut_marks,
    fold_line,
    legend,
)
from cardgen.render.layout import Layout
from cardgen.render.pages import Page
from cardgen.render.shapes import MM, Box, Group, Shape
from cardgen.render.text.fonts import Font

# A home printer puts the second side up to this far off.
DRIFT = 3 * MM
# Neighbours overlap by this much: where two edges only meet, a viewer or a printer shows a pale seam.
_OVERLAP = 0.1 * MM
_FLIPS = {"long": "bord long", "short": "bord court"}

Slot = tuple[int, int]  # A slot is a row and a column.


def sheet_pages(
    cards: Sequence[PrintedCard], grid: CardGrid, layout: Layout, name: str, font: Font
) -> Iterator[Page]:
    starts = range(0, len(cards), grid.capacity)
    advice = f"Imprimer sur papier {layout.paper.title()}, en taille réelle (100 %), "
    has_backs = any_has_back(cards)
    if not has_backs:
        advice += "recto seul, puis découper."
    elif grid.fold:
        advice += "recto seul. Plier sur le pointillé, cartes à l’extérieur, coller, puis découper."
    elif layout.sides != "both":
        advice += f"les rectos, puis les versos : retourner la pile sur le {_FLIPS[layout.flip]}. "
        advice += "Découper côté recto."
    else:
        advice += f"recto verso, retourné sur le {_FLIPS[layout.flip]}. Découper côté recto."
    marks: dict[int, list[Shape]] = {}  # Sheets that hold as many cards have the same marks.
    for number, start in enumerate(starts, 1):
        batch = cards[start : start + grid.capacity]
        sheet = {divmod(i, grid.front_columns): card for i, card in enumerate(batch)}
        caption = f"{name} · feuille {number}/{len(starts)}"

        fronts = _placed({slot: card.front for slot, card in sheet.items()}, grid, FRONT_OVERRUN, False)
        if len(sheet) not in marks:
            boxes = [grid.box(*slot) for slot in sheet]
            ticks = corner_ticks(boxes) if layout.marks == "crop" else ()
            marks[len(sheet)] = [*cut_marks(grid, boxes, layout.marks), *ticks]
        fronts += marks[len(sheet)]
        behind = {grid.behind(*slot, layout.flip): card.back for slot, card in sheet.items() if card.back}
        backs = _placed(behind, grid, DRIFT, grid.turns_over_top(layout.flip))
        if not has_backs:
            pages = [[*fronts, *legend(grid, f"{caption} · {advice}", font)]]
        elif grid.fold:
            pages = [[*fronts, *backs, fold_line(grid), *legend(grid, f"{caption} · {advice}", font)]]
        else:
            margin = back_legend(grid, f"{caption} · verso", font, layout.back_offset)
            pages = [
                [*fronts, *legend(grid, f"{caption} · recto · {advice}", font)],
                [Group(backs, *layout.back_offset), *margin],
            ]
        for shapes in pages:
            yield Page(grid.page_width, grid.page_height, shapes)


def _placed(faces: Mapping[Slot, Face], grid: CardGrid, overrun: float, upside_down: bool) -> list[Shape]:
    """Place each face in its slot. Its colour runs on wherever no neighbour stops it."""
    shapes: list[Shape] = []
    for (row, column), face in faces.items():
        box = grid.box(row, column)
        neighbours = (row, column - 1), (row - 1, column), (row, column + 1), (row + 1, column)
        left, top, right, bottom = (
            grid.bleed + _OVERLAP if at in faces else max(grid.bleed, overrun) for at in neighbours
        )
        if upside_down:
            left, top, right, bottom = right, bottom, left, top
        clip = Box(-left, -top, left + box.width + right, top + box.height + bottom)
        origin = (box.right, box.bottom) if upside_down else (box.x, box.y)
        shapes.append(Group(face.shapes, *origin, degrees=180 if upside_down else 0, clip=clip))
    return shapes
