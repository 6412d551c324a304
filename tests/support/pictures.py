"""Makes picture files, and looks at how they print."""

from io import BytesIO

from PIL import Image

from cardgen.core.fileset import FileSet
from cardgen.core.findings import Location
from cardgen.render.pages import Page, PagedDocument
from cardgen.render.pdf.painter import render_pdf
from cardgen.render.pdf.raster import render_png
from cardgen.render.pictures.loading import load_picture
from cardgen.render.shapes import Box, Picture, rectangle
from cardgen.render.style import load_style

WHERE = Location("cartes.csv", None, 2, 3)
COLOURS = [(200, 30, 30), (30, 160, 60), (30, 60, 200), (240, 220, 40)]
GROUND = (255, 200, 255)


def quarters(size=(64, 48), colours=COLOURS):
    image = Image.new("RGBA"[: len(colours[0])], (2, 2))
    image.putdata(colours)
    return image.resize(size, Image.Resampling.NEAREST)


def saved(image, kind="PNG", **options):
    output = BytesIO()
    image.save(output, kind, **options)
    return output.getvalue()


def loaded(content, name="a.png"):
    return load_picture(FileSet("jeu", {"a.png": content}), name, WHERE)


def pdf_of(content, grey=False, **options):
    box = Box(0, 0, 80, 80)
    shapes = [rectangle(box, "#FFC8FF"), Picture(loaded(content), box, grey, "#FFC8FF")]
    return render_pdf(PagedDocument("", [Page(80, 80, shapes)], load_style("classic")[0].text, **options))


def printed_quarters(pdf):
    image = Image.open(BytesIO(render_png(pdf, dpi=72)))
    return [image.getpixel((x, y)) for y in (20, 60) for x in (20, 60)]


def distance(colours, others):
    pairs = zip(colours, others, strict=True)
    return max(abs(a - b) for one, other in pairs for a, b in zip(one, other, strict=True))
