"""Where cards lie on a sheet, and where their backs must lie on its other side."""

from dataclasses import dataclass

from cardgen.findings import CardgenError, Location, error
from cardgen.press.layout import PAPERS, Layout
from cardgen.press.shapes import MM, Box

CARD_TOO_LARGE = error(
    "card-too-large",
    "A card of {width:g} × {height:g} mm does not fit on {paper} paper within this layout’s margins. "
    "Choose a smaller card, or reduce the margins or the bleed.",
)


@dataclass(frozen=True)
class Grid:
    """Centred on its page, so that it falls on itself whichever way the sheet is turned over."""

    page_width: float
    page_height: float
    card_width: float
    card_height: float
    bleed: float
    columns: int
    rows: int

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def landscape(self) -> bool:
        return self.page_width > self.page_height

    @property
    def bounds(self) -> Box:
        """From the first cut to the last."""
        width = self.columns * (self.card_width + 2 * self.bleed) - 2 * self.bleed
        height = self.rows * (self.card_height + 2 * self.bleed) - 2 * self.bleed
        return Box((self.page_width - width) / 2, (self.page_height - height) / 2, width, height)

    def box(self, row: int, column: int) -> Box:
        left, top, _width, _height = self.bounds
        return Box(
            left + column * (self.card_width + 2 * self.bleed),
            top + row * (self.card_height + 2 * self.bleed),
            self.card_width,
            self.card_height,
        )

    def turns_over_top(self, flip: str) -> bool:
        """Whether the sheet turns like a notepad, rather than like a book."""
        return self.landscape == (flip == "long")

    def behind(self, row: int, column: int, flip: str) -> tuple[int, int]:
        if self.turns_over_top(flip):
            return self.rows - 1 - row, column
        return row, self.columns - 1 - column


def plan_grid(layout: Layout, width: float, height: float) -> Grid:
    """The grid that holds the most cards; upright when it makes no difference."""
    short, long = PAPERS[layout.paper]
    across, along = short - 2 * layout.side_margin, long - 2 * layout.end_margin

    def count(room: float, length: float) -> int:
        return max(0, int(room / (length + 2 * layout.bleed) + 1e-9))

    grids = {
        "portrait": Grid(
            short, long, width, height, layout.bleed, count(across, width), count(along, height)
        ),
        "landscape": Grid(
            long, short, width, height, layout.bleed, count(along, width), count(across, height)
        ),
    }
    grid = grids.get(layout.orientation) or max(grids.values(), key=lambda grid: grid.capacity)
    if not grid.capacity:
        size = {"width": round(width / MM, 2), "height": round(height / MM, 2)}
        raise CardgenError(CARD_TOO_LARGE.at(Location(layout.file), paper=layout.paper.title(), **size))
    return grid
