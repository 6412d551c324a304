"""What a rules engine answers: a refusal, or the end of the game."""

from typing import Literal, NamedTuple

from cardgen.core.i18n import Phrase


class Illegal(Exception):
    """An action that the rules forbid. The state that refused it is unchanged."""

    def __init__(self, rule: str, reason: Phrase) -> None:
        super().__init__(rule, reason)
        self.rule, self.reason = rule, reason

    def __str__(self) -> str:
        return f"{self.rule}: {self.reason}"


class Outcome(NamedTuple):
    result: Literal["won", "blocked"]
    winners: tuple[int, ...] = ()  # seats, from 0
