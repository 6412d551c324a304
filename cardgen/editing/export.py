"""An export is a deck written in the canonical columns."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.core.findings import Report
from cardgen.core.pictures import IMAGE
from cardgen.pipeline.loading import LoadedDeck
from cardgen.pipeline.waivers import unwaived
from cardgen.sheets.writing import Sheet


class Export(NamedTuple):
    report: Report  # This covers reading alone, so a deck that breaks the game's rules can be exported.
    sheets: Sequence[Sheet]  # There are none after an error, since a misread cell would be lost.


def export(loaded: LoadedDeck) -> Export:
    report = Report.of(unwaived(loaded.findings, loaded.reading.records, loaded.settings))
    return Export(report, loaded.game.write(loaded.reading) if report.passes() else ())


def named_pictures(sheets: Sequence[Sheet]) -> list[str]:
    """Return the pictures that the rows name, each once."""
    names: list[str] = []
    for sheet in sheets:
        columns = [index for index, header in enumerate(sheet.header) if header.startswith(IMAGE)]
        names += (str(row[index]) for row in sheet.rows for index in columns if row[index])
    return list(dict.fromkeys(names))
