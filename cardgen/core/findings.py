"""A finding says what is wrong with some content, and where. A report gathers the findings."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal, NamedTuple

from cardgen.core.i18n import Phrase, reworded

if TYPE_CHECKING:
    from cardgen.core.cures import Cure

Severity = Literal["error", "warning"]


def column_letters(column: int) -> str:
    """Name a column as a spreadsheet does: column 1 is A, and column 27 is AA."""
    letters = ""
    while column:
        column, remainder = divmod(column - 1, 26)
        letters = chr(ord("A") + remainder) + letters
    return letters


class Location(NamedTuple):
    """This is a file, or a place in it. Rows and columns count from 1, as the editor sees them."""

    file: str
    sheet: str | None = None
    row: int | None = None
    column: int | None = None

    @property
    def cell(self) -> str | None:
        return f"{column_letters(self.column)}{self.row}" if self.row and self.column else None

    @property
    def whole_sheet(self) -> "Location":
        """Return the worksheet that this place is on."""
        return Location(self.file, self.sheet)

    @property
    def whole_row(self) -> "Location":
        """Return the row that this place is on."""
        return Location(self.file, self.sheet, self.row)

    def __str__(self) -> str:
        place = self.cell or (str(self.row) if self.row else None)
        inside = "!".join(part for part in (self.sheet, place) if part)
        return f"{self.file}:{inside}" if inside else self.file

    def seen_from(self, other: "Location") -> str:
        """Return the shortest name of this place for someone who is looking at `other`."""
        name = PlaceName(self.cell if self.cell and self.whole_sheet == other.whole_sheet else self)
        name.location = self
        return name


class PlaceName(str):
    """This names a place in a message. It keeps the place, so that the app can name its card instead."""

    __slots__ = ("location",)
    location: Location


class Cells(NamedTuple):
    """This tells where each field of one spreadsheet row stands."""

    file: str
    sheet: str | None
    row: int
    columns: Mapping[str, int]
    # Some fields are written once on a row above. This maps them to that row.
    inherited: Mapping[str, int]

    @property
    def whole_sheet(self) -> Location:
        return Location(self.file, self.sheet)

    @property
    def whole_row(self) -> Location:
        return Location(self.file, self.sheet, self.row)

    def at(self, *fields: str) -> Location:
        """Return the cell of the first of `fields` that has a column."""
        for name in fields:
            if name in self.columns:
                row = self.inherited.get(name, self.row)
                return Location(self.file, self.sheet, row, self.columns[name])
        return self.whole_row


@dataclass(frozen=True, slots=True)
class Finding:
    code: str
    severity: Severity
    location: Location
    phrase: Phrase
    # A cure that is slow to work out is given as a function, since only the app asks for it.
    proposal: "Cure | Callable[[], Cure | None] | None" = field(default=None, compare=False, repr=False)

    def cured_by(self, proposal: "Cure | Callable[[], Cure | None] | None") -> "Finding":
        return replace(self, proposal=proposal)

    @property
    def cure(self) -> "Cure | None":
        return self.proposal() if callable(self.proposal) else self.proposal

    @property
    def message(self) -> str:
        return str(self.phrase)

    def as_json(self) -> dict[str, object]:
        return {
            "code": self.code,
            "severity": self.severity,
            "file": self.location.file,
            "sheet": self.location.sheet,
            "row": self.location.row,
            "cell": self.location.cell,
            "message": self.message,
        }

    def __str__(self) -> str:
        return one_line(f"{self.location}: {self.severity} {self.code}: {self.message}")


def one_line(text: str) -> str:
    """Spell out control characters, so that a cell's text stays on one line and cannot drive a terminal."""
    return text.translate(_VISIBLE_CONTROLS)


_VISIBLE_CONTROLS = {code: f"<U+{code:04X}>" for code in (*range(32), *range(127, 160))}


@dataclass(frozen=True)
class Fault:
    """A fault is a kind of finding. Several faults may share a code when their cures differ."""

    code: str
    severity: Severity
    template: str

    def at(self, location: Location, /, **details: object) -> Finding:
        return Finding(self.code, self.severity, location, Phrase(self.template, **details))


def error(code: str, template: str, *, in_app: str = "", in_form: str = "") -> Fault:
    """Declare a certain fault, which stops a build. `i18n.reworded` explains its other wordings."""
    return Fault(code, "error", reworded(template, in_app=in_app, in_form=in_form))


def warning(code: str, template: str, *, in_app: str = "", in_form: str = "") -> Fault:
    """Declare a doubt, which a row can waive. `i18n.reworded` explains its other wordings."""
    return Fault(code, "warning", reworded(template, in_app=in_app, in_form=in_form))


def errors_among(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(found for found in findings if found.severity == "error")


# These errors explain their cell's warnings: a word that no font can draw is in no dictionary either.
_EXPLAINING = ("missing-glyph", "duplicate-column")


@dataclass(frozen=True)
class Report:
    findings: tuple[Finding, ...] = ()

    @classmethod
    def of(cls, findings: Iterable[Finding]) -> "Report":
        """Sort findings in reading order and drop repeats: a cell that several riddles share is one fault."""
        distinct = {(found.location, found.code, repr(found.phrase)): found for found in findings}
        explained = {location for location, code, _phrase in distinct if code in _EXPLAINING}
        kept = (f for f in distinct.values() if f.severity == "error" or f.location not in explained)
        return cls(tuple(sorted(kept, key=_reading_order)))

    @property
    def errors(self) -> tuple[Finding, ...]:
        return errors_among(self.findings)

    @property
    def warnings(self) -> tuple[Finding, ...]:
        return tuple(found for found in self.findings if found.severity == "warning")

    def passes(self, *, strict: bool = False) -> bool:
        return not (self.findings if strict else self.errors)

    def as_json(self) -> dict[str, object]:
        return {"findings": [found.as_json() for found in self.findings]}


def _reading_order(finding: Finding) -> tuple[str, str, int, int]:
    file, sheet, row, column = finding.location
    return file, sheet or "", row or 0, column or 0


class CardgenError(Exception):
    """This is raised for a wrong call, or for input that cannot be read at all.

    Its findings say what to do.
    """

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = findings

    def __str__(self) -> str:
        return "\n".join(map(str, self.findings))
