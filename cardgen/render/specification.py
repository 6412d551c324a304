"""The specification is a page that tells a print shop the size, the count and the colours of each file."""

from collections.abc import Sequence

from cardgen.render.colour import BLACK
from cardgen.render.faces import any_has_back
from cardgen.render.imposition.margins import printable
from cardgen.render.layout import Layout, reading_page
from cardgen.render.pages import Page, PagedDocument
from cardgen.render.pieces import CardSet, Piece, Printout
from cardgen.render.shapes import MM, Shape, Stroke, Text, line
from cardgen.render.style import Style
from cardgen.render.text.fitting import size_to_fit, wrap
from cardgen.render.text.fonts import Font, caption_fonts

SPECIFICATION = "specification"

_MARGIN, _SIZE, _LEADING = 18 * MM, 9.5, 13
# Each column has a heading, and starts at this share of the page's width.
_COLUMNS = (("Fichier", 0), ("Pièce", 0.21), ("Format fini", 0.5), ("Quantité", 0.69), ("Couleurs", 0.84))
_NAMES = {
    "cards": "Cartes du jeu",
    "letters": "Cartes lettres",
    "board": "Plateau, d’un seul tenant",
    "board-tiled": "Ou bien : plateau à assembler",
    "rulebook": "Règle du jeu, page à page",
    "rulebook-booklet": "Ou bien : règle imposée en livret",
    "extras": "Accessoires à découper",
    "box": "Boîte à plier et à coller",
    "sleeve": "Étui de lecture",
    "take-home": "Fiche pour la maison",
}


def draw_specification(title: str, pieces: Sequence[Piece], layout: Layout, style: Style) -> Printout:
    regular, bold = caption_fonts()
    width, height = reading_page(layout.paper)
    room, title = width - 2 * _MARGIN, printable(title, bold)
    shapes: list[Shape] = [
        Text(_MARGIN, _MARGIN + 10, "Fiche technique pour l’imprimeur", regular, 12, BLACK),
        Text(_MARGIN, _MARGIN + 36, title, bold, size_to_fit(bold.widths[title], room, 22), BLACK),
    ]
    y = _MARGIN + 74
    ends = [share for _heading, share in _COLUMNS[1:]] + [1]
    for row in [[heading for heading, _share in _COLUMNS], *(_row(piece, style) for piece in pieces)]:
        font = bold if row[0] == _COLUMNS[0][0] else regular
        for text, (_heading, start), end in zip(row, _COLUMNS, ends, strict=True):
            size = size_to_fit(font.widths[text], (end - start) * room - 5, _SIZE)
            shapes.append(Text(_MARGIN + start * room, y, text, font, size, BLACK))
        shapes.append(line((_MARGIN, y + 7), (_MARGIN + room, y + 7), Stroke(BLACK, 0.3)))
        y += 21
    for note in _notes(layout, style, regular):
        y += _LEADING / 2
        for text in wrap(note, regular, _SIZE, room)[0]:
            y += _LEADING
            shapes.append(Text(_MARGIN, y, text, regular, _SIZE, BLACK))
    return Printout(
        SPECIFICATION, PagedDocument(f"{title} · fiche technique", [Page(width, height, shapes)], regular)
    )


def _row(piece: Piece, style: Style) -> list[str]:
    if isinstance(piece, CardSet):
        size, count, noun = (style.width, style.height), len(piece.cards), "carte"
        two_sided = any_has_back(piece.cards)
    else:
        pages = list(piece.document.pages)
        size, count, noun = (pages[0].width, pages[0].height), len(pages), "page"
        two_sided = piece.document.flip is not None
    return [
        f"{piece.name}.pdf",
        _NAMES.get(piece.name, piece.name),
        f"{_millimetres(size[0])} × {_millimetres(size[1])} mm",
        f"{count} {noun}{'s' * (count > 1)}",
        f"{style.palette.choose(colour='CMJN', lines='Noir')}, {'recto verso' if two_sided else 'recto'}",
    ]


def _notes(layout: Layout, style: Style, font: Font) -> list[str]:
    order = "son dos, puis sa face" if layout.back_first else "sa face, puis son dos"
    profile = layout.profile and printable(layout.profile.name, font)
    return [
        f"Les quantités sont celles d’un exemplaire du jeu. Chaque carte occupe une page par côté : {order}.",
        f"Le fond perdu est de {_millimetres(layout.bleed)} mm ; la coupe est donnée par la TrimBox. "
        f"Le texte des cartes reste à {_millimetres(style.safe)} mm au moins de la coupe.",
        f"Les couleurs sont en CMJN, sans ton direct, avec un encrage d’au plus {layout.ink_limit} %. "
        "Le texte noir est en noir seul. Les polices sont incorporées.",
        f"La séparation suit le profil {profile}, joint à chaque fichier comme intention de sortie."
        if profile
        else "La séparation vise des encres SWOP sur papier couché. Aucun profil ICC n’est joint.",
        "Imprimez en taille réelle, sans mise à l’échelle. Le papier, le pelliculage et l’arrondi des coins "
        "restent à convenir ; la boîte est calculée pour l’épaisseur de carte qu’elle indique.",
    ]


def _millimetres(points: float) -> str:
    return f"{round(points / MM, 2):g}".replace(".", ",")
