"""This module hands a teacher the usual progression as a template, and tells what is wrong with her own."""

import os
from pathlib import Path

from cardgen.core.files import write_file
from cardgen.core.findings import CardgenError, Finding, Location, error, errors_among
from cardgen.french.notation import spoken_names
from cardgen.games.phonics.progression.files import class_taught
from cardgen.games.phonics.progression.weeks import usual_progression
from cardgen.pipeline.loading import LoadedDeck
from cardgen.sheets.writing import Sheet, csv_file

FILE_EXISTS = error(
    "output-is-input", "This file exists already, and is never replaced. Choose another name."
)

_INSTRUCTIONS = """\
# Votre progression
La feuille « progression » propose un ordre courant au CP. Modifiez-la pour qu’elle suive votre méthode \
: une ligne par semaine, ou plusieurs lignes avec le même numéro.
# graphèmes
Séparez-les par des virgules. o/au/eau réunit les graphies d’un même son.
Une lettre seule garde son son habituel : le s de sac, le c de café, le g de gare, le e de cheval. \
Pour un autre son, donnez un mot où on l’entend : s de rose, c de citron, g de girafe, e de mer.
# lettres muettes
Les lettres muettes que la classe sait reconnaître à la fin d’un mot. Si toute la colonne est vide, un \
e, s, t, d, p ou x final est toujours accepté.
# mots outils
Les mots appris par cœur, que les élèves lisent sans avoir à les déchiffrer. Les prénoms de la \
classe y ont leur place.
# Ensuite
"""
_NEXT_COMMAND = "cardgen compose mon-jeu --progression progression.xlsx --week 9\n"
_NEXT_IN_APP = "Enregistrez ce fichier, puis choisissez-le comme votre progression dans cardgen.\n"


def template_progression(suffix: str = ".xlsx", *, for_app: bool = False) -> bytes:
    """Return the template as a workbook, or as CSV if the suffix is .csv."""
    from cardgen.sheets.workbooks import xlsx_file  # openpyxl is slow to import.

    rows: list[list[str | int]] = [
        [week.number, spoken_names(week.graphemes), ", ".join(week.silent), ", ".join(week.by_heart)]
        for week in usual_progression().weeks
    ]
    sheet = Sheet("progression", ["semaine", "graphèmes", "lettres muettes", "mots outils"], rows)
    instructions = _INSTRUCTIONS + (_NEXT_IN_APP if for_app else _NEXT_COMMAND)
    return csv_file(sheet) if suffix.lower() == ".csv" else xlsx_file([sheet], instructions)


def progression_errors(loaded: LoadedDeck) -> tuple[Finding, ...]:
    """Return the errors that keep a phonics deck from being checked against its progression."""
    return errors_among(class_taught(loaded.source, loaded.settings)[1]) if loaded.kind == "phonics" else ()


def write_template(path: Path) -> None:
    if os.path.lexists(path):
        raise CardgenError(FILE_EXISTS.at(Location(str(path))))
    write_file(path, template_progression(path.suffix))
