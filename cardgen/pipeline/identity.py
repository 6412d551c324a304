"""An edition's identity is read from the deck's settings and its picture files."""

from dataclasses import replace

from cardgen.core.findings import Finding
from cardgen.core.pictures import Bitmap
from cardgen.french.typography import respell, typeset
from cardgen.pipeline.loading import LoadedDeck
from cardgen.render.identity import PICTURE_SETTINGS, TEXT_SETTINGS, Identity
from cardgen.render.imprint import LARGEST_LOGO
from cardgen.render.layout import Layout
from cardgen.render.pictures.placing import check_sharpness, fitted
from cardgen.render.shapes import MM
from cardgen.render.style import Style
from cardgen.render.text.fitting import check_glyphs

# No bundled layout has more bleed than this, so a back picture is cut alike in all of them.
_USUAL_BLEED = 3.2 * MM


def style_with_identity(style: Style, loaded: LoadedDeck, layout: Layout) -> tuple[Style, list[Finding]]:
    settings, findings = loaded.settings, list[Finding]()
    places = {
        name: settings.at(name) for name in (*TEXT_SETTINGS, *PICTURE_SETTINGS) if name in settings.values
    }
    if not places:
        return style, []
    texts: dict[str, str] = {}
    for name in TEXT_SETTINGS:
        is_in_mark = name in ("publisher", "edition")
        lines = (" ".join(filter(None, line.split(" "))) for line in _lines(settings.get(name, "")))
        text = (" " if is_in_mark else "\n").join(filter(None, lines))
        # Taken one character at a time, apostrophes are curled, but the oe of a name is left as typed.
        texts[name] = typeset("".join(map(respell, text)), settings.get("typography", "france"))
        fonts = (style.text, style.text_bold) if is_in_mark else (style.text,)
        run_on = texts[name].replace("\n", " ")
        lacking = [found for font in fonts if text for found in check_glyphs(run_on, font, places[name])]
        findings += lacking[:1]
    pictures: dict[str, Bitmap] = {}
    for name in (name for name in PICTURE_SETTINGS if name in places):
        from cardgen.render.pictures.loading import load_picture  # Most decks have no picture.

        picture = load_picture(loaded.source, settings.get(name), places[name])
        if isinstance(picture, Finding):
            findings.append(picture)
        else:
            pictures[name] = picture
    if logo := pictures.get("logo"):
        findings += check_sharpness(fitted(logo, LARGEST_LOGO), places["logo"])
    identity = Identity(
        publisher=texts["publisher"],
        edition=texts["edition"],
        credits=texts["credits"],
        legal=texts["legal"],
        logo=logo,
        back_picture=pictures.get("back_picture"),
        bleed=max(layout.bleed, _USUAL_BLEED),
        places=places,
    )
    return replace(style, identity=identity), findings


def _lines(text: str) -> list[str]:
    return text.replace("\t", " ").splitlines()
