"""The painter turns pages of shapes into the bytes of a PDF."""

import math
import threading
import zlib
from collections.abc import Iterable
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFStream, xObjectName
from reportlab.pdfgen.canvas import Canvas

from cardgen.core.pictures import Bitmap
from cardgen.render.colour import WHITE, Colour, channels
from cardgen.render.pages import Page, PagedDocument
from cardgen.render.pdf import pdfx
from cardgen.render.pdf.encoding import FontCodes
from cardgen.render.pdf.profile import Profile
from cardgen.render.pdf.separation import separate
from cardgen.render.shapes import Artwork, Group, Path, Picture, Shape, Stamp, Text
from cardgen.render.text.fonts import Font, ShapedFont, fallback_font
from cardgen.render.text.lines import Run, measure
from cardgen.render.text.shaping import Glyph

rl_config.useA85 = 0  # Binary streams are quicker to write, and a fifth smaller.

# reportlab's fonts are shared by the whole process, and hold a read position while they are embedded.
_ONE_AT_A_TIME = threading.Lock()
# zlib's usual level takes twice as long, for pages that are only a tenth smaller.
_COMPRESSION_LEVEL = 3
# For each EXIF orientation, this matrix turns the unit square of a stored picture the right way up.
_UPRIGHT = {
    1: "1 0 0 1 0 0",
    2: "-1 0 0 1 1 0",
    3: "-1 0 0 -1 1 1",
    4: "1 0 0 -1 0 1",
    5: "0 -1 -1 0 1 1",
    6: "0 -1 1 0 0 1",
    7: "0 1 1 0 0 0",
    8: "0 1 -1 0 1 0",
}


def render_pdf(document: PagedDocument) -> bytes:
    """Return the bytes of the PDF, which are always the same for the same document."""
    with _ONE_AT_A_TIME:
        output = BytesIO()
        font_name: Any = document.font.embedded.fontName  # The type stubs take it for a number.
        version = pdfx.PDF_VERSION if document.pdfx else (1, 7)
        canvas = Canvas(output, invariant=1, initialFontName=font_name, pdfVersion=version, lang="fr")
        if document.pdfx:
            pdfx.declare(canvas)
        else:  # PDF/X is based on PDF 1.4, which lacks these preferences.
            canvas.setViewerPreference("PrintScaling", "None")
            duplex = f"DuplexFlip{document.flip.title()}Edge" if document.flip else "Simplex"
            canvas.setViewerPreference("Duplex", duplex)
        if document.pdfx or document.profile:
            pdfx.name_output_intent(canvas, document.profile)
        canvas.setTitle(document.title)
        canvas.setCreator("cardgen")
        canvas.setAuthor("")
        canvas.setSubject("")
        painter = _Painter(canvas, document.ink_limit, document.profile)
        for page in document.pages:
            painter.paint_page(page)
        painter.embed_pictures()
        canvas.save()
        return output.getvalue()


@lru_cache(maxsize=10_000)
def _points(length: float) -> str:
    """Write a length to a hundredth of a point. That is slow, and cards use the same lengths many times."""
    return f"{length + 0.0:.2f}"  # Adding zero turns -0.0 into 0.0, which the cache takes for the same.


class _Painter:
    """This writes PDF operators itself, because reportlab's drawing calls take three times as long."""

    def __init__(self, canvas: Canvas, ink_limit: int | None, profile: Profile | None) -> None:
        self.canvas, self.ink_limit, self.profile = canvas, ink_limit, profile
        self.operators: list[str] = []
        self.codes = cache(lambda font: FontCodes(font, canvas))
        self.ink = cache(self._ink)
        self.shown = lru_cache(maxsize=1_000)(self._shown)  # Hints and numbers come again on every card.
        self.paths: dict[Path, str] = {}  # Marks, rulers and discs come again on every page.
        self.forms: dict[Artwork, str] = {}
        self.undefined: list[Artwork] = []
        self.form_calls: dict[str, str] = {}  # These are the forms that the current page or form uses.
        self.glyph_forms: dict[Glyph, str] = {}
        self.undefined_glyphs: list[Glyph] = []
        # Each picture has a name in the PDF, and is kept at the largest size that it is drawn.
        self.pictures: dict[tuple[Bitmap, bool, Colour], tuple[str, Picture]] = {}

    def paint_page(self, page: Page) -> None:
        self.canvas.setPageSize((page.width, page.height))
        if (bleed := page.bleed) is not None:
            self.canvas.setBleedBox((0, 0, page.width, page.height))
            self.canvas.setTrimBox((bleed, bleed, page.width - bleed, page.height - bleed))
        self.paint([Group(page.shapes, y=-page.height)])
        self.flush()
        self.canvas.showPage()
        self.compress_page()
        while self.undefined:
            artwork = self.undefined.pop()
            bounds = artwork.bounds.grown(1)
            corners = map(round, (bounds.x, -bounds.bottom, bounds.right, -bounds.y))
            self.canvas.beginForm(self.forms[artwork], *corners)
            self.paint(artwork.shapes)
            self.flush()
            self.canvas.endForm()
        while self.undefined_glyphs:
            self.define_glyph(self.undefined_glyphs.pop())

    def compress_page(self) -> None:
        """Compress the page that has just ended, since reportlab would keep the text of all until the end."""
        page = self.canvas._doc.Pages.pages[-1]  # type: ignore[attr-defined]
        content = zlib.compress(page.stream.encode(), _COMPRESSION_LEVEL)
        page.Contents = PDFStream(PDFDictionary({"Filter": PDFName("FlateDecode")}), content)
        page.stream = None

    def define_glyph(self, glyph: Glyph) -> None:
        """Store an outline once, in thousandths of an em. It takes the colour in force where it is used."""
        corners = (
            round(1000 * edge) + margin for edge, margin in zip(glyph.ink, (-50, -50, 50, 50), strict=True)
        )
        self.canvas.beginForm(self.glyph_forms[glyph], *corners)
        for contour in glyph.contours:
            for index, step in enumerate(contour):
                points = " ".join(f"{1000 * x:.1f} {1000 * y:.1f}" for x, y in step)
                self.operators.append(f"{points} {'m' if not index else 'l' if len(step) == 1 else 'c'}")
        self.operators.append("f")
        self.flush()
        self.canvas.endForm()

    def flush(self) -> None:
        """Hand the operators of a finished page or form to reportlab, with the forms that they use."""
        self.canvas.addLiteral("\n".join(self.operators))
        self.canvas._formsinuse += self.form_calls  # type: ignore[attr-defined]
        self.operators.clear()
        self.form_calls.clear()

    def use_form(self, name: str) -> None:
        if name not in self.form_calls:
            self.form_calls[name] = f"/{xObjectName(name)} Do"
        self.operators.append(self.form_calls[name])

    def paint(self, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            if isinstance(shape, Text):
                self.text(shape)
            elif isinstance(shape, Stamp):
                self.stamp(shape)
            elif isinstance(shape, Path):
                self.path(shape)
            elif isinstance(shape, Group):
                self.group(shape)
            elif isinstance(shape, Picture):
                self.picture(shape)
            else:
                raise TypeError(f"The painter cannot draw a {type(shape).__name__}.")

    def _ink(self, colour: Colour) -> str:
        """Return the operator that sets a fill colour. In capitals, it sets the colour of strokes."""
        if not self.ink_limit:
            return "{:.3g} {:.3g} {:.3g} rg".format(*channels(colour))
        inks_of = self.profile.separate if self.profile else separate
        return "{:g} {:g} {:g} {:g} k".format(*(ink / 100 for ink in inks_of(colour, self.ink_limit)))

    def text(self, text: Text) -> None:
        x, y, string, font, size, colour, spacing, glyphs = text
        if glyphs:
            self.outlines(text)
        elif isinstance(font, ShapedFont):
            self.paint(measure([Run(string, font, colour, spacing=spacing)]).shapes(x, y, size))
        elif font.borrowed and not font.borrowed.isdisjoint(string):
            runs = [
                Run("".join(part), fallback_font() if borrowed else font, colour, spacing=spacing)
                for borrowed, part in groupby(string, key=font.borrowed.__contains__)
            ]
            self.paint(measure(runs).shapes(x, y, size))
        else:
            shown = self.shown(string, font, size)
            if spacing:
                shown = f" {spacing * size:.3f} Tc{shown} 0 Tc"
            self.operators.append(f"BT {self.ink(colour)} {_points(x)} {_points(-y)} Td{shown} ET")

    def outlines(self, text: Text) -> None:
        """Draw a text's glyphs, then stretch its characters unseen over them, so that it reads as text."""
        x, y, string, font, size, _colour, spacing, glyphs = text
        for glyph, right, up, colour, part in glyphs:
            if glyph not in self.glyph_forms:
                self.glyph_forms[glyph] = f"g{len(self.glyph_forms)}"
                self.undefined_glyphs.append(glyph)
            matrix = f"{size / 1000:.6f} 0 0 {size / 1000:.6f} {x + right * size:.3f} {up * size - y:.3f}"
            self.operators.append(f"q {self.ink(colour)} {matrix} cm")
            if part:
                left, width = 1000 * part[0], 1000 * (part[1] - part[0])
                self.operators.append(f"{left:.1f} -5000 {width:.1f} 10000 re W n")
            self.use_form(self.glyph_forms[glyph])
            self.operators.append("Q")
        unseen, width = fallback_font(), font.widths[string] + spacing * (len(string) - 1)
        stretch = 100 * width / (unseen.widths[string] or 1)
        shown = self.shown(string, unseen, size)
        self.operators.append(f"q BT 3 Tr {stretch:.2f} Tz {x:.2f} {-y:.2f} Td{shown} ET Q")

    def _shown(self, string: str, font: Font, size: float) -> str:
        """Return the operators that choose a font and show a string."""
        glyphs = self.codes(font)
        try:
            return f"{glyphs.first_subset} {_points(size)} Tf({string.translate(glyphs)})Tj"
        except OverflowError:  # Past 255 distinct characters, a font has several subsets.
            return " ".join(
                f"{glyphs.subset_name(subset, string)} {size:.2f} Tf({codes})Tj"
                for subset, codes in glyphs.runs(string)
            )

    def stamp(self, stamp: Stamp) -> None:
        artwork, x, y = stamp
        if artwork not in self.forms:
            self.forms[artwork] = f"a{len(self.forms)}"
            self.undefined.append(artwork)
        self.operators.append(f"q 1 0 0 1 {_points(x)} {_points(-y)} cm")
        self.use_form(self.forms[artwork])
        self.operators.append("Q")

    def picture(self, picture: Picture) -> None:
        bitmap, box, grey, ground = picture
        key = bitmap, grey, ground if self.ink_limit and bitmap.transparent else WHITE
        name, largest = self.pictures.get(key, (f"p{len(self.pictures)}", picture))
        self.pictures[key] = name, picture if box.width > largest.box.width else largest
        placing = f"{box.width:.3f} 0 0 {box.height:.3f} {box.x:.3f} {-box.bottom:.3f}"
        self.operators.append(f"q {placing} cm {_UPRIGHT[bitmap.orientation]} cm")
        self.use_form(name)
        self.operators.append("Q")

    def embed_pictures(self) -> None:
        for name, picture in self.pictures.values():
            from cardgen.render.pdf.images import embed  # Most documents have no picture.

            embed(self.canvas, name, picture, self.ink_limit, self.profile)

    def path(self, path: Path) -> None:
        operators = self.paths.get(path)
        if operators is None:
            operators = self.paths[path] = self.traced(path)
        self.operators.append(operators)

    def traced(self, path: Path) -> str:
        parts = [self.ink(path.fill)] if path.fill else []
        if stroke := path.stroke:
            dash = f"{stroke.dash:.2f}" if stroke.dash else ""
            parts.append(f"{self.ink(stroke.colour).upper()} {stroke.width:.2f} w 1 j[{dash}]0 d")
        parts.append(f"{path.start[0]:.3f} {-path.start[1]:.3f} m")
        for step in path.steps:
            parts += (f"{x:.3f} {-y:.3f}" for x, y in step)
            parts.append("l" if len(step) == 1 else "c")
        if path.closed:
            parts.append("h")
        parts.append(("B" if stroke else "f") if path.fill else ("S" if stroke else "n"))
        return " ".join(parts)

    def group(self, group: Group) -> None:
        angle = math.radians(group.degrees)
        cos, sin = (round(group.scale * turn(angle), 5) + 0.0 for turn in (math.cos, math.sin))
        matrix = f"{cos:.5f} {0 - sin:.5f} {sin:.5f} {cos:.5f} {group.x:.3f} {-group.y:.3f}"
        self.operators.append(f"q {matrix} cm")
        if clip := group.clip:
            self.operators.append(
                f"{clip.x:.3f} {-clip.bottom:.3f} {clip.width:.3f} {clip.height:.3f} re W n"
            )
        if group.reads_as:
            self.operators.append(f"/Span<</ActualText<FEFF{group.reads_as.encode('utf-16-be').hex()}>>>BDC")
        self.paint(group.shapes)
        self.operators.append("EMC Q" if group.reads_as else "Q")
