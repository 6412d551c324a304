"""Tables of figures, with the words that explain them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from cardgen.core.i18n import Phrase

if TYPE_CHECKING:
    from pandas import DataFrame

Figure = int | float


class Bar(NamedTuple):
    """Which column is drawn. A bar is full at the row's `goal` column, or else at the largest figure."""

    column: str
    goal: str | None = None


@dataclass(frozen=True)
class TitledTable:
    """The name and the keys are for programs, and never change. The rest is worded when it is shown."""

    name: str
    title: Phrase
    # By key, marked with N_. The first is that of the rows' labels, and the others are the frame's columns.
    headings: Mapping[str, str]
    frame: "DataFrame"
    bar: Bar | None = None
    # The columns whose sum means something.
    summed: Sequence[str] = ()
    notes: Sequence[Phrase] = ()
    # Whether the rows' labels are words marked with N_, rather than the deck's own.
    worded: bool = False

    @property
    def columns(self) -> list[str]:
        return list(self.headings)[1:]

    def rows(self) -> list[tuple[str, dict[str, Figure]]]:
        """Each row's label, and its figures as plain numbers."""
        columns = {key: self.frame[key].tolist() for key in self.columns}
        return [
            (str(label), {key: figures[index] for key, figures in columns.items()})
            for index, label in enumerate(self.frame.index)
        ]

    def totals(self) -> dict[str, Figure]:
        return {key: sum(self.frame[key].tolist()) for key in self.summed}
