from types import SimpleNamespace

import pytest

from cardgen.games.riddles.model import BLUE, DICE, RED, Riddle, RiddleCard
from cardgen.games.riddles.rules.engine.position import Action
from cardgen.games.riddles.rules.engine.riddling import Undecided
from cardgen.games.riddles.rules.notation import deck_answers
from tests.games.riddles.rules.support import broken, game, hands, play, refused

TO_A = "a roll 4, a move bleu-4"


def pile_game(*sides, pile=("2", "1"), **options):
    return game(*sides, variants=["one-pile"], series={"pile": pile} if pile else {}, **options)


def answers_of(*cards):
    """Each card is its answers, on one level."""

    def riddle(die, answer):
        return Riddle(RED, die, "", "", answer, answer, answer, None, None, None)

    made = [
        RiddleCard(str(n), "", list(map(riddle, DICE, card.split())), True, True)
        for n, card in enumerate(cards, 1)
    ]
    return deck_answers(SimpleNamespace(cards=made), one_pile=True)


def test_the_top_card_is_read_and_the_square_gives_the_prize():
    # vq-pile-top-card vq-pile-recycle vq-pile-prize
    state = play(pile_game(), f"{TO_A}, c read card=2 answer=ZÈBRE, a guess word=zebre")
    assert state.order == {"pile": ("1", "2")}
    assert broken(state, "a take VWXYZ") == "v-riddle-right"
    assert hands(play(state, "a take A"))[0] == "A"
    assert broken(pile_game(), f"{TO_A}, c read card=1") == "vq-pile-top-card"
    assert broken(pile_game(), f"{TO_A}, c read series=A") == "vq-pile-one"
    assert play(pile_game(pile=None), f"{TO_A}, c read answer=ZÈBRE").answer == "ZÈBRE"


def test_the_setup_has_a_pile_or_series_but_not_both():
    assert refused(game, variants=["one-pile"], series={"A": ("A1",)}) == "vq-pile-one"
    assert refused(game, variants=["one-pile"], series={"pile": ()}) == "vq-pile-one"
    assert refused(pile_game, answers=answers_of("UN")) == "vq-pile-one"
    assert refused(game, series={"pile": ("1",)}) == "vq-pile-deck"
    assert refused(game, mixed_deck=True) == "vq-pile-deck"


@pytest.mark.parametrize("level", [RED, BLUE])
def test_every_die_leads_to_a_riddle_at_either_level(level):
    # vq-pile-short-card vq-pile-one-level
    side = {"level": level, "letters": ("A", "B")}
    state = pile_game(side, "- C", answers=answers_of("AUTRE", "UN DEUX TROIS QUATRE"))
    heard = [play(state, f"a challenge b, a roll {die}, b read").answer for die in DICE]
    assert heard == ["UN", "DEUX", "TROIS", "QUATRE", "UN", "DEUX"]
    assert broken(state, "a challenge b, b read") == "v-challenge-roll"


def test_a_challenge_reads_the_top_card_and_one_riddle_needs_no_roll():
    # vq-pile-one-riddle
    state = play(pile_game("- A B", "- C", answers=answers_of("UN", "DEUX")), "a challenge b")
    assert broken(state, "b draw A") == "vq-pile-challenge"
    assert Action("read", 1) in state.legal()
    assert play(state, "b read").answer == play(state, "a roll 5, b read").answer == "DEUX"


def guessed(answer, word, right=None):
    state = play(pile_game(), TO_A).apply(Action("read", 2, answer=answer))
    return state.apply(Action("guess", 0, word=word, right=right)).phase == "taking"


@pytest.mark.parametrize(
    ("answer", "same", "other"),
    [
        ("8", "8", "9"),
        ("3,5", "3.5", "35"),
        ("1 000", "1000", "100"),
        ("-4", "\N{MINUS SIGN}4", "4"),
        ("1/2", "1/2", "12"),
        ("14 JUILLET", "14 juillet", "14 juin"),
        ("APOLLO 11", "Apollo-11", "Apollo 13"),
        ("+", "+", "="),
    ],
)
def test_figures_count(answer, same, other):
    assert guessed(answer, same) and not guessed(answer, other)
    assert refused(guessed, answer, other, True) == "vq-pile-numbers"


def test_the_table_judges_a_number_that_is_said_in_words():
    assert guessed("8", "huit", True) and not guessed("8", "neuf", False)
    with pytest.raises(Undecided):
        guessed("8", "huit")
