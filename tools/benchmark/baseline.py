"""python baseline.py CSV PDF: the yardstick. Riddle cards by reportlab alone, neither checked nor fitted.

Every ratio depends on what this costs, so it must stay as it is.
"""

import csv
import sys
from functools import cache
from pathlib import Path

from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

Side = list[dict[str, str]]

CARD_WIDTH, CARD_HEIGHT, BAND, MARGIN = 63 * mm, 88 * mm, 13 * mm, 4 * mm
TYPE_SIZE = 7
COLOURS = {"rouge": (0.75, 0.15, 0.15), "bleu": (0.15, 0.25, 0.55)}


@cache
def advance(word: str) -> float:
    return pdfmetrics.stringWidth(f"{word} ", "regular", TYPE_SIZE)


def lines_of(clue: str) -> list[str]:
    words = clue.split(" ")
    lines, start, filled = [], 0, 0.0
    for index, word in enumerate(words):
        filled += advance(word)
        if filled > CARD_WIDTH - 2 * MARGIN and index > start:
            lines.append(" ".join(words[start:index]))
            start, filled = index, advance(word)
    return [*lines, " ".join(words[start:])]


def draw_side(pdf: Canvas, side: Side, left: float, bottom: float) -> None:
    pdf.setFillColorRGB(*COLOURS[side[0]["niveau"]])
    pdf.rect(left, bottom + CARD_HEIGHT - BAND, CARD_WIDTH, BAND, stroke=0, fill=1)
    pen = pdf.beginText(left + MARGIN, bottom + 78 * mm)
    pen.setFillGray(1)
    pen.setFont("heavy", 24)
    pen.textOut(side[0]["initiale"])
    pen.setFillGray(0)
    pen.setFont("regular", TYPE_SIZE, leading=8.2)
    for place, row in enumerate(side):
        pen.setTextOrigin(left + MARGIN, bottom + 71 * mm - place * 10 * mm)
        for line in lines_of(
            f"{row['dé']}. {row['lettres']} lettres, {row['catégorie']} {row['définition']}"
        ):
            pen.textLine(line)
    for place, row in enumerate(side):
        across, down = divmod(place, 3)
        pen.setTextOrigin(left + MARGIN + across * 28 * mm, bottom + 10 * mm - down * 3 * mm)
        pen.textOut(f"{row['dé']}. {row['réponse']}")
    pdf.drawText(pen)


def draw_deck(spreadsheet: str, output: str) -> None:
    rl_config.useA85 = 0
    for name, file in (("regular", "Vera.ttf"), ("heavy", "VeraBd.ttf")):
        pdfmetrics.registerFont(TTFont(name, file))
    sides: dict[tuple[str, str], Side] = {}
    with Path(spreadsheet).open(encoding="utf-8", newline="") as lines:
        for row in csv.DictReader(lines):
            sides.setdefault((row["carte"], row["niveau"]), []).append(row)
    labels = list(dict.fromkeys(label for label, _level in sides))

    pdf = Canvas(output, A4, invariant=1, initialFontName="regular")  # type: ignore[arg-type]
    lefts = [A4[0] / 2 + (column - 1.5) * CARD_WIDTH for column in range(3)]
    bottoms = [A4[1] / 2 + (0.5 - row) * CARD_HEIGHT for row in range(3)]
    for first in range(0, len(labels), 9):
        for level, order in (("rouge", lefts), ("bleu", lefts[::-1])):
            corners = ((left, bottom) for bottom in bottoms for left in order)
            for label, corner in zip(labels[first : first + 9], corners, strict=False):
                draw_side(pdf, sides[label, level], *corner)
            pdf.showPage()
    pdf.save()


if __name__ == "__main__":
    draw_deck(*sys.argv[1:])
