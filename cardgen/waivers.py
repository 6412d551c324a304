"""The `ignorer` column and setting: an editor's word that a warning is a false alarm."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from cardgen.findings import Finding, Location, warning, warning_codes
from cardgen.settings import Settings
from cardgen.sheets.records import Record

UNKNOWN_WAIVER = warning(
    "unknown-waiver",
    "“{code}” is not the code of a warning, so it waives nothing. Copy the code from the warning.",
)


def unwaived(findings: Iterable[Finding], records: Sequence[Record], settings: Settings) -> Iterator[Finding]:
    """Errors cannot be waived."""
    everywhere = set(settings.get("ignorer", ()))
    by_row: dict[tuple[object, ...], set[str]] = defaultdict(set)
    written: list[tuple[str, Location]] = [(code, settings.at("ignorer")) for code in sorted(everywhere)]
    for record in records:
        if text := record.valid("waivers"):
            codes = re.findall(r"[^\s,;/|]+", text.lower())
            by_row[record.cells[:3]].update(codes)
            written += ((code, record.cells.at("waivers")) for code in codes)

    waivable = warning_codes()
    for finding in findings:
        if finding.severity == "warning":
            waivable.add(finding.code)
            if finding.code in everywhere or finding.code in by_row.get(finding.location[:3], ()):
                continue
        yield finding
    yield from (UNKNOWN_WAIVER.at(where, code=code) for code, where in written if code not in waivable)
