"""This module converts a picture to a press's inks, with no transparency left, as PDF/X-1a demands."""

from contextlib import suppress
from functools import cache

from PIL import Image, ImageFilter, ImageMath

from cardgen.render.pdf.profile import Profile, converted
from cardgen.render.pdf.separation import TABLE, TABLE_SIDE, separate
from cardgen.render.pictures.decoding import decoded, in_grey, samples_of
from cardgen.render.pictures.pixels import Samples
from cardgen.render.shapes import Picture


def in_inks(picture: Picture, longest: int, limit: int, profile: Profile | None) -> Samples:
    image = decoded(picture.bitmap.content, longest)
    own_profile, outline = image.info.get("icc_profile"), None
    if picture.grey:
        image = in_grey(image)
    if image.mode in ("LA", "RGBA"):
        # Soft edges are blended with the ground. Clear pixels are cut away, so that what is under them shows.
        outline = samples_of(image.getchannel("A").point(lambda opacity: 255 * (opacity > 8), "1"))
        ground = Image.new("RGBA", image.size, picture.ground)
        is_grey = image.mode == "LA" and len(set(bytes.fromhex(picture.ground[1:]))) == 1
        image = Image.alpha_composite(ground, image.convert("RGBA")).convert("L" if is_grey else "RGB")
    if image.mode == "L":  # A press prints a grey picture in black ink alone.
        inks_of = profile.separate if profile else separate
        image = image.point(
            [round(2.55 * (100 - inks_of("#" + f"{v:02X}" * 3, limit)[3])) for v in range(256)]
        )
    else:
        image = _within(limit, _separated(image, own_profile, profile))
    return samples_of(image)._replace(alpha=outline)


def _separated(image: Image.Image, own_profile: bytes | None, profile: Profile | None) -> Image.Image:
    """Convert a picture to CMYK.

    A picture that is in CMYK keeps its inks, unless its own profile and the shop's differ.
    """
    press = profile.content if profile else None
    if own_profile and own_profile != press and (press or image.mode == "RGB"):
        with suppress(OSError, ValueError):  # A picture is still of use without its profile.
            image = converted(image, own_profile, press)
    if image.mode == "CMYK":
        return image
    return converted(image, None, press) if press else image.filter(_own_table())


@cache
def _own_table() -> ImageFilter.Color3DLUT:
    return ImageFilter.Color3DLUT(TABLE_SIDE, [ink / 100 for ink in TABLE.read_bytes()], 4, "CMYK")


def _within(limit: int, image: Image.Image) -> Image.Image:
    """Where there is too much ink, keep the black and thin the three others alike."""
    *colours, black = image.split()
    cyan, magenta, yellow = colours
    share = ImageMath.lambda_eval(
        lambda of: of["min"](
            of["float"](limit * 255 // 100 - of["k"]) / of["max"](of["c"] + of["m"] + of["y"], 1), 1
        ),
        c=cyan,
        m=magenta,
        y=yellow,
        k=black,
    )
    thinned = (
        ImageMath.lambda_eval(lambda of: of["ink"] * of["share"], ink=ink, share=share).convert("L")
        for ink in colours
    )
    return Image.merge("CMYK", [*thinned, black])
