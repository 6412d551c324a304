import pytest

from tests.games.riddles.rules.support import broken, game, hands, play

DRAWN = "a challenge b, b draw F"
HEARD = f"{DRAWN}, a roll 2, b read"
DOUBTED = f"{HEARD}, a claim, b doubt"
BELIEVED = f"{HEARD}, a claim, b believe"


def table(**options):
    return game("bleu-1 D M S", "- A B E", "- C", "-", **options)


@pytest.mark.parametrize(
    ("actions", "rule"),
    [
        ("b challenge a", "v-challenge-declare"),
        ("a challenge a", "v-challenge-declare"),
        ("a challenge d", "vq-challenge-poor-target"),
        ("a roll 1, a challenge b", "vq-challenge-replaces-move"),
        (f"{DRAWN}, a roll 2, a move bleu-3", "vq-challenge-replaces-move"),
        (f"{BELIEVED}, a take A, a challenge c", "v-challenge-declare"),
        ("a challenge b, a draw F", "v-challenge-draw"),
        (f"{HEARD} series=A", "v-challenge-draw"),
        (f"{DRAWN}, b roll 2", "v-challenge-roll"),
        (f"{HEARD} die=3", "v-challenge-roll"),
        (f"{DRAWN}, a roll 2, d read", "vq-challenge-reader"),
        (f"{HEARD}, time-up", "vq-challenge-reader"),
        (f"{HEARD} level=bleu", "vq-challenge-level"),
        (f"{HEARD}, a help c", "vq-help-scope"),
        (f"{HEARD}, a guess yes", "v-challenge-claim"),
        (f"{HEARD}, a pass, a take A", "v-challenge-decline"),
        (f"{BELIEVED}, a take A B", "v-challenge-believed"),
        (f"{BELIEVED}, a take C", "v-challenge-believed"),
        (f"{BELIEVED}, a spell b no", "vq-spelling-scope"),
        (f"{DOUBTED}, a guess no, a spell b no", "vq-spelling-scope"),
        (f"{DOUBTED}, a pass", "v-challenge-doubted"),
        (f"{DOUBTED}, a guess yes, a take A", "vq-challenge-take"),
        (f"{DOUBTED}, a guess yes, a take A A", "v-challenge-right"),
        (f"{DOUBTED}, a guess no, a guess yes", "v-challenge-wrong"),
        (f"{DOUBTED}, a guess no, a take A B", "v-challenge-wrong"),
    ],
)
def test_refusals(actions, rule):
    assert broken(table(), actions) == rule


@pytest.mark.parametrize(
    ("actions", "after"),
    [
        (f"{HEARD}, a pass", "D M S|A B E|C|"),
        (f"{BELIEVED}, a take E", "D E M S|A B|C|"),  # vq-challenge-need: the tray still has an E
        (f"{DOUBTED}, a guess yes, a take A E", "A D E M S|B|C|"),
        (f"{DOUBTED}, a guess yes, a spell c no", "D M S|A B E|C|"),
        (f"{DOUBTED}, a guess no, b take D S", "M|A B D E S|C|"),
        (
            f"{DOUBTED.replace(' b,', ' c,').replace(', b ', ', c ')}, a guess yes, a take C",
            "C D M S|A B E||",
        ),
        (
            f"{DOUBTED.replace(' b,', ' c,').replace(', b ', ', c ')}, a guess no, c take D M",
            "S|A B E|C D M|",
        ),
    ],
)
def test_outcomes(actions, after):
    state = play(table(), actions)
    assert (state.mover, state.pawns[0], hands(state)) == (1, "bleu-1", after.split("|"))


def test_it_takes_two_cards():
    assert broken(game("- S", "- A"), "a challenge b") == "v-challenge-min-cards"


def test_any_card_is_drawn_and_goes_to_the_back():
    state = table(series={"F": ("F1", "F2", "F3")})
    assert play(state, f"{DRAWN} F2").order["F"] == ("F1", "F3", "F2")
    assert broken(state, DRAWN) == "vq-challenge-letter"


def test_it_wins_a_card_that_the_tray_lacks():
    """v-challenge-purpose"""
    assert play(game("- B E R R", "- A A A"), f"{BELIEVED}, a take A").outcome.winners == (0,)


def test_the_defender_may_win():
    assert play(game("- L A", "- IJK NO PQ"), f"{DOUBTED}, a guess no, b take A L").outcome.winners == (1,)
