"""With the `ignorer` column or setting, an editor says that a warning is a false alarm."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from cardgen.core.cures import Cure, SetSetting, WriteCell
from cardgen.core.findings import Finding, Location, warning
from cardgen.core.i18n import N_, Phrase
from cardgen.core.resources import packaged_files
from cardgen.core.settings import Settings, read_text
from cardgen.sheets.records import Record

# The codes are listed in a file, since a build loads only some of the checks that declare them.
WARNING_CODES = Path(__file__).with_name("warning_codes.txt")

UNKNOWN_WAIVER = warning(
    "unknown-waiver",
    "“{code}” is not the code of a warning, so it waives nothing. Copy the code from the warning.",
    in_form=N_("This game asks to ignore the warning “{code}”, which does not exist. Remove that name."),
)


def unwaived(findings: Iterable[Finding], records: Sequence[Record], settings: Settings) -> Iterator[Finding]:
    """Yield the errors, the warnings that are not waived, and a warning for each unknown waiver."""
    everywhere = _codes(" ".join(settings.get("ignorer", ())))
    by_row: dict[Location, set[str]] = defaultdict(set)
    written: list[tuple[list[str], Location]] = [(everywhere, settings.at("ignorer"))]
    for record in records:
        if text := record.valid("waivers"):
            codes = _codes(text)
            by_row[record.cells.whole_row].update(codes)
            written.append((codes, record.cells.at("waivers")))

    waivable = set(read_text(packaged_files(WARNING_CODES.parent).file(WARNING_CODES.name)).split())
    for finding in findings:
        if finding.severity == "warning":
            waivable.add(finding.code)
            if finding.code in everywhere or finding.code in by_row.get(finding.location.whole_row, ()):
                continue
        yield finding
    for codes, where in written:
        if unknown := [code for code in codes if code not in waivable]:
            kept = [code for code in codes if code in waivable]
            edit = WriteCell(where, " ".join(kept)) if where.column else SetSetting("ignorer", kept or None)
            cure = Cure(Phrase("Remove “{text}”", text=" ".join(unknown)), (edit,))
            yield UNKNOWN_WAIVER.at(where, code=" ".join(unknown)).cured_by(cure)


def _codes(text: str) -> list[str]:
    """Return the codes in a text, without any punctuation that was copied with them."""
    return re.findall(r"\w[\w-]*", text.lower())
