"""An export is a deck written in the canonical columns."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.core.findings import Report
from cardgen.pipeline.loading import LoadedDeck
from cardgen.pipeline.waivers import unwaived
from cardgen.sheets.writing import Sheet


class Export(NamedTuple):
    report: Report  # This covers reading alone, so a deck that breaks the game's rules can be exported.
    sheets: Sequence[Sheet]  # There are none after an error, since a misread cell would be lost.


def export(loaded: LoadedDeck) -> Export:
    report = Report.of(unwaived(loaded.findings, loaded.reading.records, loaded.settings))
    return Export(report, loaded.game.write(loaded.reading) if report.passes() else ())
