"""This module works out where cards lie on a sheet, and where their backs must lie on its other side."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from cardgen.core.findings import CardgenError, Location, error
from cardgen.render.layout import PAPERS, Layout
from cardgen.render.shapes import MM, Box

CARD_TOO_LARGE = error(
    "card-too-large",
    "A card of {width:g} × {height:g} mm does not fit on {paper} paper within this layout’s margins. "
    "Choose a smaller card, or reduce the margins or the bleed.",
)

# This margin on each side of a fold leaves room for crop marks, and lets the folded edge be cut away.
FOLD_MARGIN = 4 * MM


@dataclass(frozen=True)
class CardGrid:
    """The grid is centred on its page, so that it falls on itself whichever way the sheet is turned over."""

    page_width: float
    page_height: float
    card_width: float
    card_height: float
    bleed: float
    columns: int
    rows: int
    # A fold runs "down" or "across" the middle of the page. The backs are to its right, or below it.
    fold: str | None = None

    @property
    def capacity(self) -> int:
        return self.columns * self.rows // (2 if self.fold else 1)

    @property
    def front_columns(self) -> int:
        return self.columns // 2 if self.fold == "down" else self.columns

    def _gutter(self, fold: str) -> float:
        return 2 * FOLD_MARGIN if self.fold == fold else 0

    @property
    def landscape(self) -> bool:
        return self.page_width > self.page_height

    @property
    def bounds(self) -> Box:
        """Return the box that reaches from the first cut to the last."""
        width = self.columns * (self.card_width + 2 * self.bleed) - 2 * self.bleed + self._gutter("down")
        height = self.rows * (self.card_height + 2 * self.bleed) - 2 * self.bleed + self._gutter("across")
        return Box((self.page_width - width) / 2, (self.page_height - height) / 2, width, height)

    def box(self, row: int, column: int) -> Box:
        left, top, _width, _height = self.bounds
        left += self._gutter("down") if 2 * column >= self.columns else 0
        top += self._gutter("across") if 2 * row >= self.rows else 0
        return Box(
            left + column * (self.card_width + 2 * self.bleed),
            top + row * (self.card_height + 2 * self.bleed),
            self.card_width,
            self.card_height,
        )

    def turns_over_top(self, flip: str) -> bool:
        """Tell whether the sheet turns, or folds, like a notepad rather than like a book."""
        return self.fold == "across" if self.fold else self.landscape == (flip == "long")

    def behind(self, row: int, column: int, flip: str) -> tuple[int, int]:
        if self.turns_over_top(flip):
            return self.rows - 1 - row, column
        return row, self.columns - 1 - column


def _grids(layout: Layout, width: float, height: float) -> Iterator[CardGrid]:
    short, long = PAPERS[layout.paper]
    across, along = short - 2 * layout.side_margin, long - 2 * layout.end_margin

    def count(room: float, length: float) -> int:
        return max(0, int(room / (length + 2 * layout.bleed) + 1e-9))

    for orientation, page, (wide, high) in (
        ("portrait", (short, long), (across, along)),
        ("landscape", (long, short), (along, across)),
    ):
        if layout.orientation not in ("auto", orientation):
            continue
        grid = CardGrid(*page, width, height, layout.bleed, count(wide, width), count(high, height))
        if layout.route == "fold":
            yield replace(grid, fold="down", columns=2 * count(wide / 2 - FOLD_MARGIN, width))
            yield replace(grid, fold="across", rows=2 * count(high / 2 - FOLD_MARGIN, height))
        else:
            yield grid


def plan_grid(layout: Layout, width: float, height: float) -> CardGrid:
    """Choose the grid that holds the most cards.

    A tie goes to a grid with each back next to its front, then to an upright one.
    """

    def merit(grid: CardGrid) -> tuple[int, bool]:
        return grid.capacity, (grid.fold, 2) in (("down", grid.columns), ("across", grid.rows))

    grid = max(_grids(layout, width, height), key=merit)
    if not grid.capacity:
        size = {"width": round(width / MM, 2), "height": round(height / MM, 2)}
        raise CardgenError(CARD_TOO_LARGE.at(Location(layout.file), paper=layout.paper.title(), **size))
    return grid
