"""Make the README's picture from the PDFs that cardgen builds: python -m tools.readme_picture"""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageFilter

import cardgen
from cardgen.render.pdf.raster import render_png
from cardgen.render.shapes import MM, Box

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "box.png"
SIZE = 1600, 860
TABLE, SHADOW = "#EADFC8", "#3A2C14"
OVERSAMPLING = 2  # Turned edges are smooth once the picture is scaled down.

# The home layout centres three rows of three standard cards on A4.
CARD_WIDTH, CARD_HEIGHT = 63 * MM, 88 * MM
LEFT, TOP = (210 * MM - 3 * CARD_WIDTH) / 2, (297 * MM - 3 * CARD_HEIGHT) / 2

# The lowest piece comes first. Each has a file, a page, a place on it, a centre, a height and an angle.
LAID = (
    ("enigmes/board.pdf", 0, None, (440, 430), 790, 3),
    ("graphies-an/cards.pdf", 1, 0, (1445, 680), 280, -10),
    ("graphies-ch/cards.pdf", 0, 1, (1265, 672), 280, -2),
    ("graphies-ou/cards.pdf", 0, 0, (1080, 682), 280, 5),
    ("enigmes/letters.pdf", 2, 0, (680, 755), 150, 10),
    ("enigmes/letters.pdf", 2, 1, (780, 745), 150, 2),
    ("enigmes/letters.pdf", 2, 5, (880, 750), 150, -7),
    ("enigmes/cards.pdf", 1, 2, (1385, 268), 460, -6),
    ("enigmes/cards.pdf", 0, 0, (1035, 265), 460, 4),
)


def cut_out(pdf: Path, page: int, place: int | None, height: int) -> Image.Image:
    """Return a card of a sheet, or the whole page, with rounded corners."""
    crop = None
    if place is not None:
        row, column = divmod(place, 3)
        crop = Box(LEFT + column * CARD_WIDTH, TOP + row * CARD_HEIGHT, CARD_WIDTH, CARD_HEIGHT).grown(-0.5)
    image = Image.open(BytesIO(render_png(pdf.read_bytes(), page, crop, 300 if crop else 120))).convert(
        "RGBA"
    )
    image = image.resize((round(image.width * height / image.height), height), Image.Resampling.LANCZOS)
    outline = Image.new("L", image.size)
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, *image.size), 13 * OVERSAMPLING, fill=255)
    image.putalpha(outline)
    return image


def lay(table: Image.Image, piece: Image.Image, centre: tuple[int, int], degrees: float) -> None:
    turned = piece.rotate(degrees, Image.Resampling.BICUBIC, expand=True)
    x, y = centre[0] * OVERSAMPLING - turned.width // 2, centre[1] * OVERSAMPLING - turned.height // 2
    shadow = Image.new("L", table.size)
    shadow.paste(100, (x + 2 * OVERSAMPLING, y + 4 * OVERSAMPLING), turned)
    table.paste(SHADOW, mask=shadow.filter(ImageFilter.GaussianBlur(4 * OVERSAMPLING)))
    table.paste(turned, (x, y), turned)


def picture(out: Path) -> Image.Image:
    for deck in {file.partition("/")[0] for file, *_rest in LAID}:
        cardgen.build(deck, out=out)
    table = Image.new("RGB", (SIZE[0] * OVERSAMPLING, SIZE[1] * OVERSAMPLING), TABLE)
    for file, page, place, centre, height, degrees in LAID:
        lay(table, cut_out(out / file, page, place, height * OVERSAMPLING), centre, degrees)
    return table.resize(SIZE, Image.Resampling.LANCZOS).quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=4)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        picture(Path(folder)).save(PICTURE, optimize=True)
