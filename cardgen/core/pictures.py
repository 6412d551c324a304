"""A deck's pictures are plain data. Their pixels stay compressed until they are printed."""

from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.core.findings import Cells, Finding, Location

IMAGE = "image"


@dataclass(frozen=True)
class Bitmap:
    """Two bitmaps are equal if their files have the same bytes, whatever their names."""

    digest: str
    name: str = field(compare=False)  # This is the file's path within the deck.
    content: bytes = field(compare=False, repr=False)
    # The size is in pixels, once the picture has been turned the right way up.
    width: int = field(compare=False)
    height: int = field(compare=False)
    orientation: int = field(compare=False)  # This is EXIF's code, from 1 to 8.
    transparent: bool = field(compare=False)


class PictureCell(NamedTuple):
    """This is a filled cell of an `image` column."""

    text: str
    cells: Cells
    bitmap: Bitmap | None = None  # There is none if the cell is faulty, or is not printed.
    fault: Finding | None = None

    @property
    def location(self) -> Location:
        return self.cells.at(IMAGE)

    @property
    def takes_room(self) -> bool:
        """A draft keeps the place of a faulty picture, so that it can frame it."""
        return bool(self.bitmap or (self.fault and self.fault.severity == "error"))

    @property
    def exported(self) -> str:
        return self.bitmap.name if self.bitmap else self.text
