"""Reads a real PDF back. Lengths are in millimetres from a page's top left corner; type is in points."""

import ctypes
import math
from functools import cached_property
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pypdf
import pypdfium2
from pypdfium2 import raw

MM = 72 / 25.4


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points):
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.bottom - self.top

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by):
        return Rect(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, right, down):
        return Rect(self.left + right, self.top + down, self.right + right, self.bottom + down)

    def holds(self, other):
        return Rect.around([self[:2], self[2:], other[:2], other[2:]]) == self

    def meets(self, other):
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


class Run(NamedTuple):
    """Text that was drawn in one go."""

    text: str
    origin: tuple[float, float]
    box: Rect  # of its ink
    up: tuple[int, int]  # where the heads of its letters point: (0, -1) when upright
    size: float
    font: str


class Outline(NamedTuple):
    """A path, before any clipping. The points of a curve include its handles."""

    points: list[tuple[float, float]]
    fill: str | None  # "#RRGGBB"
    stroke: str | None
    stroke_width: float  # in points
    dashed: bool

    @property
    def box(self):
        return Rect.around(self.points)


class Pdf:
    def __init__(self, source):
        """`source` is a path, or the bytes of a file."""
        self.content = source if isinstance(source, bytes) else Path(source).read_bytes()
        self.reader = pypdf.PdfReader(BytesIO(self.content), strict=True)
        document = pypdfium2.PdfDocument(self.content)
        self.pages = [Page(document[index], page) for index, page in enumerate(self.reader.pages)]

    @property
    def text(self):
        return "\n".join(page.text for page in self.pages)

    @property
    def preferences(self):
        return dict(self.reader.root_object["/ViewerPreferences"])

    @property
    def fonts(self):
        """Every font that the file declares, used or not, and whether it is embedded."""
        objects = map(self.reader.get_object, range(1, self.reader.trailer["/Size"]))
        return {
            _family(font["/BaseFont"]): "/FontDescriptor" in font and "/FontFile2" in font["/FontDescriptor"]
            for font in objects
            if isinstance(font, dict) and font.get("/Type") == "/Font"
        }


class Page:
    def __init__(self, drawn, declared):
        self._drawn, self._declared, self._pictures = drawn, declared, {}
        self.width, self.height = (length / MM for length in drawn.get_size())

    @property
    def boxes(self):
        boxes = {name: getattr(self._declared, f"{name}box") for name in ("media", "crop", "bleed", "trim")}
        return {name: self._rect(*map(float, box)) for name, box in boxes.items()}

    @property
    def text(self):
        return "\n".join(run.text for run in self.runs)

    @cached_property
    def runs(self):
        letters = self._drawn.get_textpage()

        def owner(index):
            return ctypes.cast(raw.FPDFText_GetTextObject(letters, index), ctypes.c_void_p).value

        drawn = (i for i in range(letters.count_chars()) if not raw.FPDFText_IsGenerated(letters, i))
        runs = [self._run(letters, list(indexes)) for _owner, indexes in groupby(drawn, owner)]
        letters.close()
        return [run for run in runs if run]

    def find(self, text):
        """The one run that contains `text`."""
        found = [run for run in self.runs if text in run.text]
        assert len(found) == 1, f"{text!r} is on the page {len(found)} times"
        return found[0]

    def runs_in(self, area):
        return [run for run in self.runs if area.meets(run.box)]

    @cached_property
    def paths(self):
        paths, placings = [], [pypdfium2.PdfMatrix()]  # of the forms that hold the current object
        for item in self._drawn.get_objects():
            if item.type in (raw.FPDF_PAGEOBJ_FORM, raw.FPDF_PAGEOBJ_PATH):
                matrix = item.get_matrix().multiply(placings[item.level])
                placings[item.level + 1 :] = [matrix]
                if item.type == raw.FPDF_PAGEOBJ_PATH:
                    paths.append(self._outline(item, matrix))
        return paths

    def picture(self, area=None, *, grey=False, dpi=127):
        """A Pillow image. At 127 dpi, a millimetre is five pixels."""
        if dpi not in self._pictures:
            self._pictures[dpi] = self._drawn.render(scale=dpi / 72).to_pil().convert("RGB")
        image = self._pictures[dpi]
        if area:
            image = image.crop([round(length * dpi / 25.4) for length in area])
        return image.convert("L") if grey else image

    def colour_at(self, x, y):
        return _hex(self.picture(Rect(x, y, x + 1, y + 1)).getpixel((0, 0)))

    def grey_at(self, x, y):
        """From 0, black, to 255."""
        return self.picture(Rect(x, y, x + 1, y + 1), grey=True).getpixel((0, 0))

    def _point(self, x, y):
        return x / MM, self.height - y / MM

    def _rect(self, left, bottom, right, top):
        return Rect(*self._point(left, top), *self._point(right, bottom))

    def _run(self, letters, indexes):
        # pdfium reports a hyphen that ends a line as U+0002.
        text = "".join(chr(raw.FPDFText_GetUnicode(letters, i)) for i in indexes).replace("\x02", "-")
        inked = [self._rect(*letters.get_charbox(i)) for i, c in zip(indexes, text, strict=True) if c.strip()]
        if not inked:
            return None
        first, matrix, name = indexes[0], raw.FS_MATRIX(), ctypes.create_string_buffer(128)
        raw.FPDFText_GetMatrix(letters, first, matrix)
        raw.FPDFText_GetFontInfo(letters, first, name, len(name), None)
        scale = math.hypot(matrix.c, matrix.d)
        return Run(
            text,
            self._point(*_read(raw.FPDFText_GetCharOrigin, (letters, first), ctypes.c_double, 2)),
            Rect.around(corner for box in inked for corner in (box[:2], box[2:])),
            (round(matrix.c / scale), round(-matrix.d / scale)),
            round(raw.FPDFText_GetFontSize(letters, first) * scale, 2),
            _family(name.value.decode()),
        )

    def _outline(self, path, matrix):
        segments = (raw.FPDFPath_GetPathSegment(path, i) for i in range(raw.FPDFPath_CountSegments(path)))
        points = (_read(raw.FPDFPathSegment_GetPoint, [segment], ctypes.c_float, 2) for segment in segments)
        filled, stroked = _read(raw.FPDFPath_GetDrawMode, [path], ctypes.c_int, 2)
        [width] = _read(raw.FPDFPageObj_GetStrokeWidth, [path], ctypes.c_float, 1)
        return Outline(
            [self._point(*matrix.on_point(*point)) for point in points],
            _hex(_read(raw.FPDFPageObj_GetFillColor, [path], ctypes.c_uint, 4)) if filled else None,
            _hex(_read(raw.FPDFPageObj_GetStrokeColor, [path], ctypes.c_uint, 4)) if stroked else None,
            width * math.hypot(matrix.a, matrix.b),
            raw.FPDFPageObj_GetDashCount(path) > 0,
        )


def _read(function, arguments, kind, count):
    """The values that a pdfium function writes through its last parameters."""
    values = [kind() for _ in range(count)]
    assert function(*arguments, *values)
    return [value.value for value in values]


def _hex(channels):
    return "#" + bytes(channels[:3]).hex().upper()


def _family(name):
    return name.lstrip("/").rpartition("+")[2].partition("-own-")[0]
