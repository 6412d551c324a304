"""Replays a log up to its first illegal event."""

from typing import Any, NamedTuple

from cardgen.core.findings import Location
from cardgen.games.referee.interface import LogLine, Replay, Rules
from cardgen.games.referee.logs import Log
from cardgen.games.referee.rulings import Illegal


class Foul(NamedTuple):
    event: LogLine
    location: Location
    refusal: Illegal


class Verdict(NamedTuple):
    game: str
    events: int  # This many events were legal.
    replay: Replay | None  # This is the game just before the illegal event, or None if the setup is illegal.
    foul: Foul | None

    def as_json(self) -> dict[str, object]:
        replay, foul = self.replay, self.foul
        outcome = replay.outcome if replay else None
        return {
            "game": self.game,
            "legal": foul is None,
            "events": self.events,
            "result": outcome.result if outcome else "unfinished",
            "winners": [replay.players[seat] for seat in outcome.winners] if replay and outcome else [],
            "illegal": foul
            and {
                "line": foul.location.row,
                "event": foul.event,
                "rule": foul.refusal.rule,
                "message": str(foul.refusal.reason),
            },
            "legal_events": list(replay.legal()) if replay else [],
            "position": replay.position() if replay else None,
            "warnings": [finding.as_json() for finding in replay.warnings()] if replay else [],
        }


def referee(log: Log, play: Rules[Any], deck: object = None) -> Verdict:
    try:
        replay = play.replay(*log.setup, deck)
    except Illegal as refusal:
        return Verdict(log.game, 0, None, Foul(*log.setup, refusal))
    for count, (event, where) in enumerate(log.events):
        try:
            replay.play(event, where)
        except Illegal as refusal:
            return Verdict(log.game, count, replay, Foul(event, where, refusal))
    return Verdict(log.game, len(log.events), replay, None)
