"""Replays a riddle game from its log."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardgen.core.findings import CardgenError, Finding, Location, error
from cardgen.core.i18n import N_, Phrase
from cardgen.games.referee.interface import LogLine
from cardgen.games.referee.rulings import Outcome
from cardgen.games.riddles.model import RiddleDeck
from cardgen.games.riddles.rules.engine.riddling import Undecided
from cardgen.games.riddles.rules.engine.state import start
from cardgen.games.riddles.rules.notation import event_line, read_action, read_setup

NO_VERDICT = error(
    "malformed-log",
    'Nothing tells whether this is right. Add "right": true or false; or give "word" here, '
    'and "answer" where the riddle is read.',
)
NO_VERDICT_ON_FIGURES = error(
    "malformed-log",
    'Only one of “{word}” and “{answer}” is written in figures. Add "right": true or false.',
)
DEADLOCK = N_("Without riddles there is no challenge: if swaps are refused, the game may never end.")


class RiddleReplay:
    def __init__(self, setup: LogLine, where: Location, deck: RiddleDeck | None) -> None:
        self.state = start(read_setup(setup, where, deck))

    @property
    def players(self) -> Sequence[str]:
        return [player.name for player in self.state.setup.players]

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    def play(self, event: LogLine, where: Location) -> None:
        try:
            self.state = self.state.apply(read_action(event, where, self.state.setup))
        except Undecided as failure:
            if (word := event.get("word")) and (answer := self.state.answer):
                raise CardgenError(NO_VERDICT_ON_FIGURES.at(where, word=word, answer=answer)) from failure
            raise CardgenError(NO_VERDICT.at(where)) from failure

    def warnings(self) -> Sequence[Finding]:
        return ()

    def legal(self) -> Sequence[LogLine]:
        return [event_line(action, self.state.setup) for action in self.state.legal()]

    def position(self) -> Mapping[str, Any]:
        state = self.state
        return {
            "turns": state.turns,
            "to_play": None if state.phase in ("opening", "over") else state.name(state.mover),
            "players": [
                {
                    "name": name,
                    "square": state.pawns[seat],
                    "letters": list(state.hands[seat]),
                    "missing": sorted(state.missing(seat)),
                }
                for seat, name in enumerate(self.players)
            ],
            "tray": dict(state.tray),
        }

    def described(self) -> Sequence[Phrase]:
        sentences = [
            Phrase(
                "{name} is on {square}. Letter cards: {letters}. Missing: {missing}.",
                **{**player, **{key: " ".join(player[key]) or "–" for key in ("letters", "missing")}},
            )
            for player in self.position()["players"]
        ]
        return sentences if self.state.setup.riddles else [*sentences, Phrase(DEADLOCK)]
