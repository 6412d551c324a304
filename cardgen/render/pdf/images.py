"""This module stores pictures in a PDF."""

from io import BytesIO
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream, xObjectName
from reportlab.pdfgen.canvas import Canvas

from cardgen.render.pdf.profile import Profile
from cardgen.render.pictures.interlacing import deinterlaced
from cardgen.render.pictures.loading import read_structure
from cardgen.render.pictures.pixels import Samples, has_pillow
from cardgen.render.pictures.png import Png
from cardgen.render.shapes import Picture

# A picture that has to be decoded keeps this many pixels an inch, at the largest size that it is drawn.
_KEPT_DPI = 450
_SPACES = {1: "/DeviceGray", 3: "/DeviceRGB", 4: "/DeviceCMYK"}
# These PostScript functions give the lightness of a pixel in RGB, and in CMYK.
_LIGHTNESS = "0.114 mul exch 0.587 mul add exch 0.299 mul add"
_TO_GREY = {3: f"{{{_LIGHTNESS}}}", 4: f"{{1 exch sub 4 1 roll {_LIGHTNESS} 1 exch sub mul}}"}


def embed(canvas: Canvas, name: str, picture: Picture, limit: int | None, profile: Profile | None) -> None:
    """Store a picture in the PDF. With a `limit` of ink, the picture is converted for a press."""
    document = canvas._doc  # type: ignore[attr-defined]
    samples = _for_a_press(picture, limit, profile) if limit else _samples(picture)
    document.Reference(_image(document, samples, grey=picture.grey), xObjectName(name))


def _longest_side(picture: Picture) -> int:
    return 1 + round(max(picture.box.width, picture.box.height) / 72 * _KEPT_DPI)


def _for_a_press(picture: Picture, limit: int, profile: Profile | None) -> Samples:
    if not has_pillow():
        return _in_inks_without_pillow(picture, limit)
    from cardgen.render.pdf.picture_inks import in_inks

    return in_inks(picture, _longest_side(picture), limit, profile)


def _in_inks_without_pillow(picture: Picture, limit: int) -> Samples:
    """PDFium decodes the picture, by drawing a page that holds nothing else."""
    from cardgen.render.pdf.pixel_inks import in_black_ink, in_four_inks, outline
    from cardgen.render.pdf.raster import render_pixels

    stored, ground = _samples(picture), bytes.fromhex(picture.ground[1:])
    scale = min(1, _longest_side(picture) / max(stored.width, stored.height))
    width, height = (max(1, round(side * scale)) for side in (stored.width, stored.height))
    page: Any = Canvas(BytesIO(), (width, height))
    page._doc.Reference(_image(page._doc, stored, grey=picture.grey), xObjectName("picture"))
    page.scale(width, height)
    page.doForm("picture")
    pdf = page.getpdfdata()
    cut = outline(width, render_pixels(pdf, bytes(4))) if stored.alpha or stored.clear_colour else None
    is_grey = picture.grey or (stored.channels == 1 and not stored.palette)
    convert = in_black_ink if is_grey and (not cut or len(set(ground)) == 1) else in_four_inks
    return convert(width, render_pixels(pdf, ground + b"\xff"), limit)._replace(alpha=cut)


def _samples(picture: Picture) -> Samples:
    content = picture.bitmap.content
    stored = read_structure(content)
    is_interlaced = isinstance(stored, Png) and stored.interlaced
    if (is_interlaced or picture.grey) and has_pillow():
        from cardgen.render.pictures.decoding import decoded, in_grey, samples_of

        image = decoded(content, _longest_side(picture))
        return samples_of(in_grey(image) if picture.grey else image)
    return (deinterlaced(stored) if is_interlaced else stored).samples()


def _image(document: Any, samples: Samples, *, grey: bool = False, stencil: bool = False) -> PDFStream:
    entries: dict[str, Any] = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": samples.width,
        "Height": samples.height,
        "BitsPerComponent": samples.bits,
        "Filter": "/DCTDecode" if samples.encoding == "jpeg" else "/FlateDecode",
    }
    if stencil:
        entries |= {"ImageMask": "true", "Decode": "[1 0]"}
    else:
        entries["ColorSpace"] = _colour_space(document, samples, grey=grey)
    if samples.encoding == "png":
        row = f"/Colors {samples.channels}/BitsPerComponent {samples.bits}/Columns {samples.width}"
        entries["DecodeParms"] = f"<</Predictor 15{row}>>"
    if samples.inverted:
        entries["Decode"] = f"[{'1 0 ' * samples.channels}]"
    if samples.clear_colour:
        entries["Mask"] = f"[{' '.join(f'{value} {value}' for value in samples.clear_colour)}]"
    if alpha := samples.alpha:
        cuts = alpha.bits == 1
        entries["Mask" if cuts else "SMask"] = document.Reference(_image(document, alpha, stencil=cuts))
    return PDFStream(PDFDictionary(entries), samples.data, filters=[])


def _colour_space(document: Any, samples: Samples, *, grey: bool) -> str:
    channels = 3 if samples.palette else samples.channels
    space = _SPACES[channels]
    if grey and channels > 1:  # The pixels are not decoded here, so the PDF's reader turns them grey.
        entries = {"FunctionType": 4, "Domain": f"[{'0 1 ' * channels}]", "Range": "[0 1]"}
        function = document.Reference(PDFStream(PDFDictionary(entries), _TO_GREY[channels]))
        names = "".join(f"/Channel{number}" for number in range(channels))
        space = f"[/DeviceN[{names}]/DeviceGray {function.format(document).decode()}]"
    if samples.palette:
        return f"[/Indexed {space} {len(samples.palette) // 3 - 1}<{samples.palette.hex()}>]"
    return space
