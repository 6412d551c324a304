"""A conditional format may strike text out, as when a tick in one column crosses its row off."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from cardgen.core.findings import warning
from cardgen.sheets.worksheet import CellPosition

MAY_BE_STRUCK = warning(
    "struck-text",
    "A conditional format can strike out the cells {cells}, and they are printed even so. "
    "Delete the rows that it strikes out.",
)

_CORNER = re.compile(r"([A-Z]{1,3})\$?(\d{1,7})")
# This matches one cell, alone or compared with a constant: $C2, $C2="x", $C2<>"", $C2=TRUE.
_SIMPLE = re.compile(r'(\$?)([A-Z]{1,3})(\$?)(\d{1,7})(?: ?(=|<>) ?(?:"([^"]*)"|(\w+)(?:\(\))?))?')
_TRUE = re.compile(r"vrai|-?[1-9]\d*")
_BOOLEANS = {"true": "vrai", "false": "faux"}


class StrikeRule(NamedTuple):
    ranges: str  # The ranges are written like "A2:C13 E2:E13".
    formula: str  # The formula is written for the first cell of the ranges.

    @property
    def boxes(self) -> list[tuple[CellPosition, CellPosition]]:
        corners = (_CORNER.findall(text) for text in self.ranges.split())
        places = ([(int(row), column_number(letters)) for letters, row in found] for found in corners)
        return [(found[0], found[-1]) for found in places if found]

    @property
    def is_understood(self) -> bool:
        return bool(self.boxes and _SIMPLE.fullmatch(self.formula))

    def struck(
        self, cells: Iterable[CellPosition], text_at: Callable[[int, int], str]
    ) -> Iterator[CellPosition]:
        """Yield those of `cells` that the rule strikes out, or none if it is not understood."""
        simple, boxes = _SIMPLE.fullmatch(self.formula), self.boxes
        if not simple or not boxes:
            return
        fixed_column, letters, fixed_row, digits, operator, quoted, bare = simple.groups()
        constant = (quoted or "").lower() if bare is None else _BOOLEANS.get(bare.lower(), bare)
        top, left = boxes[0][0]
        for row, column in cells:
            if any(first[0] <= row <= last[0] and first[1] <= column <= last[1] for first, last in boxes):
                down, across = 0 if fixed_row else row - top, 0 if fixed_column else column - left
                text = text_at(int(digits) + down, column_number(letters) + across).lower()
                if (text == constant) == (operator == "=") if operator else _TRUE.fullmatch(text):
                    yield row, column


def column_number(letters: str) -> int:
    """Return the number of a column from its letters: A is 1, and AA is 27."""
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters.upper())))
