"""Games without riddles that the simulated players can never finish."""

import pytest

from cardgen.games.referee.interface import Seating
from cardgen.games.referee.simulation import play_games
from cardgen.games.riddles.rules import simulator
from cardgen.games.riddles.rules.players import stalled
from cardgen.pipeline.refereeing import playable
from tests.games.riddles.rules.support import game, small_deck

VARIANTS = frozenset({"no-riddles", "reduced-stock"})


@pytest.mark.parametrize(
    ("table", "lapin", "expected"),
    [
        ("A", "L", True),  # each keeps a card that both need
        ("A L", "", False),
        ("A L", "B E TU", False),  # spare cards may be swapped
        ("A L", "B C D E F GH IJK M NO PQ R S TU VWXYZ", True),  # but not for nothing
    ],
)
def test_a_stall(table, lapin, expected):
    sides = [{"word": "TABLE", "letters": table.split()}, {"word": "LAPIN", "letters": lapin.split()}]
    assert stalled(game(*sides, players=2, variants=VARIANTS)) == expected
    assert not stalled(game(*sides, players=2, variants=["reduced-stock"]))


@pytest.mark.parametrize("players", [2, 3])
def test_giving_up_early_changes_no_result(monkeypatch, players):
    deck = playable(small_deck(words=("TABLE", "LAPIN", "CRABE", "PLAGE"))).reading.deck

    def games():
        return list(
            play_games(simulator.RiddleSimulator(deck, Seating([0.7] * players, VARIANTS, 200)), 60, 0)
        )

    quick = games()
    monkeypatch.setattr(simulator, "stalled", lambda _state: False)
    whole = games()
    assert [played.outcome and played for played in quick] == [played.outcome and played for played in whole]
    assert max(played.turns for played in quick) < max(played.turns for played in whole) == 200
