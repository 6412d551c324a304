"""A teacher chooses a lesson among the weeks of a progression, or among graphemes grouped by their sound."""

from collections.abc import Iterable
from typing import Any

from cardgen.core.fileset import File, FileSet
from cardgen.core.findings import CardgenError, errors_among
from cardgen.core.i18n import N_, _
from cardgen.french.notation import group_label, parse_group
from cardgen.games.phonics.progression.files import looks_like_progression, read_progression
from cardgen.games.phonics.progression.weeks import Progression, usual_progression
from cardgen.sheets.formats.pasted import pasted_rows
from cardgen.sheets.writing import Sheet, csv_file

# A slash joins the spellings of one sound.
_FAMILIES = {
    N_("Vowels"): "a i/y o/au/eau u é/er/ez è/ê/ai/ei e",
    N_("Sounds of several letters"): "ou oi on/om an/en/am/em in/ain/ein/im eu/œu un oin ien ch gn",
    N_("Consonants"): "l r m n p t d b v f/ph c=k/k/qu g=g/gu j/g=j s=s/ss/c=s/ç z/s=z",
    N_("Harder spellings"): "ill ail eil euil ouil elle ette esse erre enne tion",
}


def grapheme_families() -> list[dict[str, Any]]:
    """Return each family's sounds. A sound is the list of its spellings."""
    return [
        {"title": _(title), "sounds": [_named(sound.split("/")) for sound in sounds.split()]}
        for title, sounds in _FAMILIES.items()
    ]


def weeks_of(file: File | None) -> list[dict[str, Any]]:
    """List the weeks of a progression, or of the usual one. Raise CardgenError if the file has an error."""
    progression = sound_progression(file)
    numbers = dict.fromkeys(week.number for week in progression.weeks)
    return [
        {"number": number, "graphemes": [each["label"] for each in _named(progression.taught_by(number).new)]}
        for number in numbers
    ]


def _named(entries: Iterable[str]) -> list[dict[str, str]]:
    return [{"value": entry, "label": group_label(parse_group(entry))} for entry in entries]


def is_progression(files: FileSet) -> bool:
    return not files.is_folder and all(map(looks_like_progression, files.files_in()))


def own_words_file(header: str, typed: str) -> bytes:
    """Return typed words as a list of one column, however they were separated."""
    cells = [[cell] for row in pasted_rows(typed) for cell in row if cell.strip()]
    return b"sep=;\r\n" + csv_file(Sheet("", [header], cells)).removeprefix(b"\xef\xbb\xbf")


def sound_progression(file: File | None) -> Progression:
    """Return the progression in a file, or else the usual one. A faulty file raises CardgenError."""
    progression, findings = read_progression(file) if file else (usual_progression(), [])
    if errors := errors_among(findings):
        raise CardgenError(*errors)
    return progression
