"""What holds in any game, on seeded ones."""

from collections import Counter
from contextlib import suppress
from itertools import combinations_with_replacement, product
from pathlib import Path
from random import Random

import pytest

from cardgen.core.findings import Location
from cardgen.games.referee.interface import Seating
from cardgen.games.referee.logs import Log
from cardgen.games.referee.referee import referee
from cardgen.games.referee.rulings import Illegal
from cardgen.games.referee.simulation import play_games
from cardgen.games.riddles.rules import RULES
from cardgen.games.riddles.rules.engine.position import Action
from cardgen.games.riddles.rules.engine.state import TRANSITIONS
from cardgen.games.riddles.series import SERIES
from cardgen.pipeline.refereeing import check_log, playable
from tests.games.riddles.rules.support import BOARD, game, small_deck

MIXES = [
    (2, ""),
    (4, ""),
    (2, "reduced-stock"),
    (3, "reduced-stock words-6"),
    (3, "handicap words-7"),
    (3, "no-riddles"),
    (2, "no-riddles reduced-stock"),
]


def random_states(seed):
    random = Random(seed)
    players, variants = random.choice([mix for mix in MIXES if "words" not in mix[1]])
    options = {
        "variants": variants.split(),
        "reader_helps": seed % 2 == 0,
        "series": {"A": ("A1", "A2", "A3")},
    }
    state = game({"word": "TABLE"}, players=players, first=None, **options)
    for _ in range(400):
        yield state
        if not (legal := state.legal()):
            return
        event = random.choice(sorted({action.event for action in legal}))
        state = state.apply(random.choice([action for action in legal if action.event == event]))


def every_action(seats):
    both = (True, False)
    takes = [some for count in range(3) for some in combinations_with_replacement(SERIES, count)]
    fields = {
        "roll": {"die": range(8)},
        "move": {"to": BOARD().by_id},
        "pick": {"letter": SERIES},
        "give-back": {"letter": SERIES},
        "swap": {"opponent": seats, "give": SERIES, "get": SERIES},
        "guess": {"right": both},
        "help": {"helper": seats},
        "spell": {"asked_by": seats, "right": both},
        "challenge": {"opponent": seats},
        "draw": {"series": SERIES, "card": ("", "A1", "A2", "A3")},
        "take": {"letters": takes},
    }
    yield Action("time-up")
    for event, seat in product(
        {event for steps in TRANSITIONS.values() for event in steps} - {"time-up"}, seats
    ):
        own = fields.get(event, {})
        yield from (
            Action(event, seat, **dict(zip(own, values, strict=True))) for values in product(*own.values())
        )


@pytest.mark.parametrize("seed", range(12))
def test_cards_are_conserved_and_pawns_stand_apart(seed):
    states = list(random_states(seed))
    for state in states:
        assert Counter(state.tray) + Counter(sum(state.hands, ())) == Counter(states[0].tray)
        assert min(state.tray.values()) >= 0
        assert sorted(state.order["A"]) == ["A1", "A2", "A3"]
        away = [square for square in state.pawns if square != "depart"]
        assert len(away) == len(set(away))
        assert bool(state.legal()) != bool(state.outcome)


def test_every_listed_action_applies_and_no_other():
    kinds = {}
    for seed in range(12):
        for state in random_states(seed):
            rule = state.gains and state.gains[0].rule
            kinds[state.phase, rule, state.setup.riddles, state.setup.reader_helps] = state
    assert {kind[0] for kind in kinds} == set(TRANSITIONS)
    for state in kinds.values():
        applied = []
        for action in every_action(range(len(state.hands))):
            with suppress(Illegal):
                state.apply(action)
                applied.append(action)
        assert Counter(applied) == Counter(state.legal())


def simulator(players, variants):
    return RULES.simulator(
        playable(small_deck()).reading.deck, Seating([0.6] * players, frozenset(variants.split()), 60)
    )


@pytest.mark.parametrize(("players", "variants"), MIXES)
def test_a_simulated_game_replays_as_legal(players, variants):
    played = list(play_games(simulator(players, variants), 6, 1, Path("logs")))
    assert played == list(play_games(simulator(players, variants), 6, 1))
    for number, (path, (turns, outcome)) in enumerate(
        zip(sorted(Path("logs").iterdir()), played, strict=True)
    ):
        verdict = check_log(path, "deck" if number == 0 else None)
        assert (verdict.foul, verdict.replay.outcome, verdict.replay.state.turns) == (None, outcome, turns)


def altered(event, names):
    if "player" in event:
        yield {**event, "player": next(name for name in names if name != event["player"])}
    if "die" in event:
        yield {**event, "die": event["die"] % 6 + 1}
    if "right" in event:
        yield {**event, "right": not event["right"]}
    if event["event"] == "read":
        yield {**event, "answer": "AUTRE"}
    if "letters" in event:
        yield {**event, "letters": event["letters"][1:]}


@pytest.mark.parametrize("seed", range(3))
def test_a_log_with_an_event_altered_or_removed_is_caught(seed):
    lines = []
    simulator(2, "reduced-stock").play(Random(seed), lines)
    deck, (setup, *events) = playable("deck").reading.deck, lines

    def verdict(changed):
        where = Location("log")
        return referee(Log("riddles", (setup, where), [(event, where) for event in changed]), RULES, deck)

    assert verdict(events).replay.outcome
    assert not verdict(events[:-1]).replay.outcome
    for index, event in enumerate(events[:-1]):
        # The game is the same without these two.
        needless = event["event"] == "time-up" or (event["event"] == "spell" and event["right"])
        assert needless or verdict(events[:index] + events[index + 1 :]).foul, event
        for other in altered(event, ("vert", "jaune")):
            unseen = "die" in other and events[index + 1]["event"] in ("roll", "challenge")
            assert unseen or verdict([*events[:index], other, *events[index + 1 :]]).foul, other
