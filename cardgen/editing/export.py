"""A deck in the canonical columns."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.core.findings import Report
from cardgen.pipeline.loading import LoadedDeck
from cardgen.pipeline.waivers import unwaived
from cardgen.sheets.writing import Sheet


class Export(NamedTuple):
    report: Report  # of reading alone: a deck that breaks the game's rules can still be exported
    sheets: Sequence[Sheet]  # none after an error, for a cell that was not understood would be lost


def export(loaded: LoadedDeck) -> Export:
    report = Report.of(unwaived(loaded.findings, loaded.reading.records, loaded.settings))
    return Export(report, loaded.game.write(loaded.reading) if report.passes() else ())
