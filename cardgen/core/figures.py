"""A table of figures comes with the words that explain it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from cardgen.core.i18n import Phrase

if TYPE_CHECKING:
    from pandas import DataFrame

Figure = int | float


class Bar(NamedTuple):
    """This names the column that is drawn as bars.

    A bar is full at the value of the row's `goal` column, or else at the largest figure.
    """

    column: str
    goal: str | None = None


@dataclass(frozen=True)
class TitledTable:
    """This is a table of figures with its title, headings and notes.

    The name and the column keys are for programs, and never change. The rest is translated when shown.
    """

    name: str
    title: Phrase
    # This maps keys to headings marked with N_. The first heads the row labels, and the rest the columns.
    headings: Mapping[str, str]
    frame: "DataFrame"
    bar: Bar | None = None
    # These columns are given a total.
    summed: Sequence[str] = ()
    notes: Sequence[Phrase] = ()
    # This is true if the row labels are marked with N_ for translation, and false if they come from the deck.
    worded: bool = False

    @property
    def columns(self) -> list[str]:
        return list(self.headings)[1:]

    def rows(self) -> list[tuple[str, dict[str, Figure]]]:
        """Return each row's label, and its figures as plain numbers."""
        columns = {key: self.frame[key].tolist() for key in self.columns}
        return [
            (str(label), {key: figures[index] for key, figures in columns.items()})
            for index, label in enumerate(self.frame.index)
        ]

    def totals(self) -> dict[str, Figure]:
        return {key: sum(self.frame[key].tolist()) for key in self.summed}
