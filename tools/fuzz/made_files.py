"""Sound files of the kinds that cardgen reads but never writes: lists, pictures, a font and a profile."""

import io
import struct
import zipfile
from collections.abc import Mapping
from functools import cache
from itertools import accumulate, product

from PIL import Image

from cardgen.render.text.fonts import BUNDLED_FONTS

TRUETYPE = BUNDLED_FONTS / "RobotoCondensed-Regular.ttf"
_RIDDLES = (
    ("Elle tombe en flocons.", "la neige"),
    ("Qui miaule, la nuit ?", "chat"),
    ("Il fut le Roi-Soleil.", "Louis XIV"),
    ("Année de la prise de la Bastille.", "1789"),
    ("Il suit la pluie, en sept couleurs.", "un arc-en-ciel"),
    ("La poule le pond.", "l’œuf"),
    ("Faire sa toilette.", "se laver"),
)
_SOUNDS = {
    "ou": ("poule", "loup", "route", "mouche"),
    "on": ("melon", "savon", "pont", "ballon"),
    "oi": ("roi", "poire", "étoile", "noix"),
    "o/au/eau": ("vélo", "taupe", "bateau", "château"),
}
_WORDS = [word for words in _SOUNDS.values() for word in words]


def _lines(*lines: str) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


RIDDLE_LISTS = (
    _lines("devinette,réponse", *(f'"{clue}",{answer}' for clue, answer in _RIDDLES)),
    _lines(*(f'{answer},"{clue}"' for clue, answer in _RIDDLES)),
    _lines(*(f'"{answer} : {clue}"' for clue, answer in _RIDDLES)),
    _lines(*(f'"{n}. {clue}"\nRéponse : {answer}' for n, (clue, answer) in enumerate(_RIDDLES, 1))),
    _lines("Indice 1,Indice 2,Réponse,niveau", *(f'"{c}",Qui suis-je ?,{a},facile' for c, a in _RIDDLES)),
    _lines("Question,A,B,C,Bonne réponse", *(f'"{c}",rien,{a},tout,B' for c, a in _RIDDLES)),
)
WORD_LISTS = (
    _lines("mot", *_WORDS),
    _lines("mot,son,semaine", *(f"{w},{sound},{len(sound)}" for sound in _SOUNDS for w in _SOUNDS[sound])),
    _lines(",".join(f"[{s}]" for s in _SOUNDS), *map(",".join, zip(*_SOUNDS.values(), strict=True))),
    _lines(*(f'"{sound} : {", ".join(words)}"' for sound, words in _SOUNDS.items())),
    _lines(*("\n".join([f"Le son {sound.upper()}", *words]) for sound, words in _SOUNDS.items())),
    _lines("mot,prénom", *(f"{word.replace('ou', '[ou]').replace('nt', 'n(t)')},Rose" for word in _WORDS)),
)
PROGRESSIONS = (
    _lines(
        "semaine,graphèmes,lettres muettes,mots outils", '1,"a, i, l, r",e,"le, un"', '2,"o/au, s=z",t,est'
    ),
    _lines("Semaine,Son", "P1 S1,a", ",ou", "P1 S2,g doux", "P2 S1,révisions", "P2 S2,c comme citron"),
    _lines("S1,S2,S3", "a,ou,on", "l,p,m"),
)
CLIPBOARDS = (
    "<style>.x {color:#C00000}</style><table>"
    + "".join(f'<tr><td colspan="2">{c}</td><td class="x"><b>{a}</b></td></tr>' for c, a in _RIDDLES)
    + "</table>",
    "<!--StartFragment--><ul>"
    + "".join(f"<li>{w}&nbsp;</li>" for w in _WORDS).replace("ou", '<u style="color:rgb(200,0,0)">ou</u>')
    + "</ul>",
)


def zipped(files: Mapping[str, bytes]) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def saved(image: Image.Image, kind: str, **options: object) -> bytes:
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


@cache
def pictures(kind: str) -> list[bytes]:
    """Return a small "PNG" or "JPEG" picture in each of the ways that the format can store one."""
    image, turned = Image.radial_gradient("L").resize((40, 30)), Image.Exif()
    turned[0x0112] = 6  # This tag says how the camera was held.
    modes = ("1", "L", "LA", "P", "RGB", "RGBA", "I;16") if kind == "PNG" else ("L", "RGB", "CMYK")
    option = {"transparency": 0} if kind == "PNG" else {"progressive": True}
    return [
        *(saved(image.convert(mode), kind) for mode in modes),
        saved(image.convert("P" if kind == "PNG" else "RGB"), kind, exif=turned, **option),
    ]


def _index(items: list[bytes]) -> bytes:
    offsets = accumulate(map(len, items), initial=1)
    return struct.pack(f">HB{len(items) + 1}I", len(items), 4, *offsets) + b"".join(items)


@cache
def postscript_font() -> bytes:
    """Return an .otf font. It has the tables of a bundled font, and a triangle for every outline."""
    font = TRUETYPE.read_bytes()
    entries = struct.iter_unpack(">4sIII", font[12 : 12 + 16 * int.from_bytes(font[4:6])])
    tables = {tag: font[at : at + size] for tag, _sum, at, size in entries if tag not in (b"glyf", b"loca")}
    triangle = bytes([139, 139, 21, 239, 139, 39, 239, 5, 14])
    start = b"\1\0\4\4" + _index([b"Triangles"])
    # The top dictionary gives the offset of the outlines, which follow two empty indexes.
    offset = len(start) + len(_index([bytes(6)])) + 4
    outlines = _index([triangle] * int.from_bytes(tables[b"maxp"][4:6]))
    tables[b"CFF "] = start + _index([b"\x1d" + offset.to_bytes(4) + b"\x11"]) + bytes(4) + outlines
    head, body = b"OTTO" + len(tables).to_bytes(2) + bytes(6), b""
    for tag, table in sorted(tables.items()):
        head += struct.pack(">4sIII", tag, 0, 12 + 16 * len(tables) + len(body), len(table))
        body += table + bytes(-len(table) % 4)
    return head + body


def _conversion(start: str, end: str, side: int) -> bytes:
    """Sample a conversion that passes through sRGB, in which Pillow takes inks to be perfect."""
    levels = [round(255 * step / (side - 1)) for step in range(side)]
    given = zip(*product(levels, repeat=len(start)), strict=True)
    grid = Image.merge(start, [Image.frombytes("L", (len(band), 1), bytes(band)) for band in given])
    bands = [band.tobytes() for band in grid.convert("RGB").convert(end).split()]
    values = bytes(value for pixel in zip(*bands, strict=True) for value in pixel)
    identity = b"".join(struct.pack(">i", 65536 * (index % 4 == 0)) for index in range(9))
    header, ramp = b"mft1\0\0\0\0" + bytes([len(start), len(end), side, 0]) + identity, bytes(range(256))
    return header + ramp * len(start) + values + ramp * len(end)


@cache
def toy_profile(version: int = 2) -> bytes:
    """Return the ICC profile of a press that does not exist."""
    name = b"desc\0\0\0\0" + (12).to_bytes(4) + b"Presse (a)\\\0" + bytes(80)
    tags = {b"desc": name, b"A2B0": _conversion("CMYK", "LAB", 5), b"B2A0": _conversion("LAB", "CMYK", 17)}
    index, start = len(tags).to_bytes(4), 132 + 12 * len(tags)
    for tag, body in tags.items():
        index += tag + struct.pack(">II", start, len(body))
        start += len(body)
    header = start.to_bytes(4) + bytes([0, 0, 0, 0, version, 0, 0, 0]) + b"prtrCMYKLab " + bytes(12) + b"acsp"
    return header.ljust(128, b"\0") + index + b"".join(tags.values())
