"""A rules engine reports an illegal action or the end of the game with these types."""

from typing import Literal, NamedTuple

from cardgen.core.i18n import Phrase


class Illegal(Exception):
    """Raised for an action that the rules forbid. The game's state is left unchanged."""

    def __init__(self, rule: str, reason: Phrase) -> None:
        super().__init__(rule, reason)
        self.rule, self.reason = rule, reason

    def __str__(self) -> str:
        return f"{self.rule}: {self.reason}"


class Outcome(NamedTuple):
    result: Literal["won", "blocked"]
    winners: tuple[int, ...] = ()  # These are seats, numbered from 0.
