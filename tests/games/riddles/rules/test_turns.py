"""From Départ, a 4 leads to A. From bleu-4, a 1 leads to a junction. The reader of a is c."""

import pytest

from cardgen.games.riddles.rules.boards import board_from, board_json
from cardgen.games.riddles.rules.engine.answers import sounds_like, spelt_like
from tests.games.riddles.rules.support import BOARD, broken, game, hands, play

LAND = "a roll 4, a move bleu-4"
READ = f"{LAND}, c read"
RIGHT = f"{READ}, a guess yes"
HELP = f"{READ}, a help b"
JUNCTION = "a roll 1, a move bleu-5"
ALL_OF_A = "- A A A"


def ends(state, die):
    return {action.to for action in play(state, f"a roll {die}").legal()}


def test_destinations():
    assert ends(game(), 3) == {"bleu-3"}
    assert ends(game(), 6) == {"bleu-6", "orange-4"}  # vq-first-move-switch, vq-switch-cost
    assert ends(game("depart"), 3) == {"bleu-3", "bleu-27"}  # v-move-free-direction, vq-reverse-mid-move
    # v-move-turn-on-change, vq-switch-in-passing
    assert ends(game("bleu-4"), 3) == {"bleu-1", "bleu-7", "orange-3", "orange-5"}
    assert {"rouge-6", "rouge-18"} < ends(game("bleu-5"), 6)  # v-move-combine
    assert ends(game("-", "bleu-1", "bleu-2"), 3) == {"bleu-3"}  # vq-pass-over
    assert ends(game("bleu-2"), 2) == {"depart", "bleu-4"}


def test_each_pawn_follows_the_arrow_until_it_has_moved():
    state = play(game(players=2), f"{LAND}, a pass, b roll 4")
    assert (state.mover, state.pawns[1]) == (0, "depart")
    assert broken(state, "b move bleu-26") == "vq-no-destination"
    state = play(state, "a roll 1, a move bleu-3, a pass")
    assert broken(state, "b roll 2, b move bleu-28") == "v-move-first-direction"


@pytest.mark.parametrize(
    ("sides", "actions", "rule"),
    [
        ("-", "a roll 7", "v-die"),
        ("-", f"{LAND}, a pass, c roll 1", "v-turn-order"),
        ("-", "a move bleu-1", "v-move-roll"),
        ("-", "a roll 2, a move bleu-3", "v-move-roll"),
        ("-", "a roll 3, a move bleu-2", "vq-exact-move"),
        ("-", "a roll 3, a pass", "vq-exact-move"),
        ("bleu-1", "a roll 3, a move rouge-3", "v-move-change-circle"),
        ("bleu-2|bleu-3", "a roll 1, a move bleu-3", "v-move-no-sharing"),
        ("bleu-1", "a roll 1, a move depart, c read", "vq-start-square"),
        ("bleu-4", "c read", "vq-stay-retry"),
        (f"-|{ALL_OF_A}", READ, "vq-empty-stock"),
        ("-", f"{LAND}, a pick E", "v-square-prize"),
        ("-", f"{LAND}, b read", "v-riddle-reader"),  # vq-right-neighbour
        ("-", f"{LAND}, a guess yes", "v-riddle-clues-first"),
        ("-", f"{LAND}, a roll 2", "vq-die-reuse"),
        ("-", f"{READ} die=2", "vq-die-reuse"),
        ("-", f"{READ} series=B", "v-riddle-selection"),
        ("-", f"{READ} level=bleu", "v-level-fixed"),
        ("-", f"{READ}, a guess no, a take A", "v-riddle-right"),
        ("-", f"{RIGHT}, a take B", "v-riddle-right"),
        ("-", f"{RIGHT}, b roll 1", "v-riddle-right"),
        ("-", f"{RIGHT}, a take A, a roll 1", "v-riddle-turn-ends"),
        ("-", f"{READ}, time-up, a guess yes", "vq-timer"),
        ("-", f"{READ}, a pass, a guess yes", "v-riddle-unknown"),
        ("-", f"{LAND}, a pass, a take A", "v-square-pass"),
        ("-", f"{READ} answer=ÂNE, a guess yes word=mulet", "vq-answer-match"),
        ("-", f"{RIGHT}, a spell a yes", "v-riddle-spelling"),
        ("-", f"{RIGHT}, a spell b yes, a spell c no", "vq-spelling-scope"),
        ("-", f"{RIGHT}, a spell b no, a help b", "vq-spelling-penalty"),
        ("-", f"{READ}, a help a", "v-help-ask"),
        ("-", f"{READ}, b guess yes", "v-help-ask"),
        ("-", f"{HELP}, a help c", "vq-help-timing"),
        ("-", f"{HELP}, a guess yes", "vq-help-timing"),
        ("-", f"{HELP}, b pass", "vq-help-refuse"),
        ("-", f"{HELP}, c read", "vq-help-level"),
        ("-", f"{HELP}, b guess yes, a take B", "v-help-right-asker"),
        ("-", f"{HELP}, b guess yes, b take B", "vq-help-reward"),
        ("-", f"{HELP}, b guess yes, a spell c no", "vq-spelling-scope"),
        ("-", f"{HELP}, b guess yes, a take A, b spell c no", "vq-spelling-scope"),
        ("-|-|- A A", f"{HELP}, b guess yes, a take A, b take A", "vq-help-reward"),
        ("- S|- M", f"{HELP}, b guess no, a give-back S, b roll 1", "v-help-wrong"),
        ("- S|- M", f"{HELP}, b guess no, a give-back M", "vq-help-return"),
        ("bleu-4", f"{JUNCTION}, c read", "v-vocab-options"),
        (f"bleu-4|{ALL_OF_A}", f"{JUNCTION}, a pick A", "v-vocab-pick"),
        ("bleu-4", f"{JUNCTION}, a pick E, c read series=A", "v-vocab-riddle"),
        ("bleu-4 S", f"{JUNCTION}, a swap a S S", "v-vocab-swap"),
        ("bleu-4 S", f"{JUNCTION}, a swap b S M", "vq-swap-terms"),
        ("bleu-4|- M", f"{JUNCTION}, a swap b S M", "vq-swap-terms"),
        ("bleu-4 S|- M", f"{JUNCTION}, a swap b S M, c accept", "vq-swap-terms"),
        ("bleu-4 S|- M", f"{JUNCTION}, a swap b S M, b accept, a pick E", "vq-swap-terms"),
        ("bleu-4 S|- M|- D", f"{JUNCTION}, a swap b S M, b refuse, a swap c S D", "v-vocab-swap-refused"),
        ("- S|- M", f"{LAND}, a swap b S M", "vq-swap-place"),
    ],
)
def test_refusals(sides, actions, rule):
    assert broken(game(*sides.split("|")), actions) == rule


@pytest.mark.parametrize(
    ("sides", "actions", "after"),
    [
        ("-", f"{READ}, a guess no, a guess no, a guess yes, a take A", "A||"),  # v-riddle-guesses
        ("- A A", f"{RIGHT}, a take A", "A A A||"),  # v-square-unneeded, vq-hand-limit
        ("-", f"{RIGHT}, a spell c yes, a take A", "A||"),
        ("- S", f"{RIGHT}, a spell c no", "S||"),
        # v-help-right-helper
        ("-", f"{READ}, a guess no, time-up, a help b, b guess yes, a take A, b take S", "A|S|"),
        ("- S|- M", f"{HELP}, b guess yes, b spell c no", "S|M|"),
        ("- D S|- M", f"{HELP}, b guess no, b give-back M, a give-back S", "D||"),
        ("-|- M", f"{HELP}, b guess no, b give-back M", "||"),  # vq-help-no-card
        ("-", f"{HELP}, b guess no", "||"),
        ("bleu-4", f"{JUNCTION}, a pass", "||"),  # vq-vocab-pass
        # vq-help-scope
        ("bleu-4", f"{JUNCTION}, a pick E, c read die=1, a help c, c guess yes, a take E, c take E", "E||E"),
        ("bleu-4 S|- M", f"{JUNCTION}, a swap b S M, b accept", "M|S|"),
        (
            "bleu-4 S|- M",
            f"{JUNCTION}, a swap b S M, b refuse, a pick D, c read, a guess yes, a take D",
            "D S|M|",
        ),
        # vq-square-colour, v-level-choice
        ("orange-6", "a roll 1, a move orange-7, c read level=rouge, a guess yes, a take A", "A||"),
    ],
)
def test_a_whole_turn(sides, actions, after):
    state = play(game(*sides.split("|")), actions)
    assert (state.phase, state.mover, hands(state)) == ("turn", 1, after.split("|"))


def test_each_side_has_its_level():
    state = play(game({}, {"level": "bleu"}), f"{READ} level=rouge, a pass, b roll 1, b move bleu-1")
    assert play(state, "a read level=bleu").phase == "guessing"


def test_cards_cycle_in_their_series():
    """v-riddle-recycle, vq-series-order, vq-pass-timing, v-group-riddle, vq-group-initial"""
    state = game(series={"GH": ("H1", "G1")})
    assert play(state, "a roll 1, a move bleu-1, a pass").order["GH"] == ("H1", "G1")
    assert broken(state, "a roll 1, a move bleu-1, c read card=G1") == "v-riddle-front-card"
    state = play(
        game("bleu-4", "bleu-14", series={"GH": ("H1", "G1")}), f"{JUNCTION}, a pick GH, c read, a pass"
    )
    assert state.order["GH"] == ("G1", "H1")
    state = play(
        state, "b roll 1, b move bleu-15, b pick GH, a read card=G1, b pass, c roll 1, c move bleu-1, b read"
    )
    assert state.card == "H1"


def test_the_reader_may_be_barred_from_helping():
    assert broken(game(reader_helps=False), f"{READ}, a help c") == "vq-help-reader"


def test_the_last_card_of_the_tray_is_the_askers():
    spare = ("B", "C", "D", "E", "F", "GH", "IJK", "L", "M", "NO", "PQ", "R", "S", "TU", "VWXYZ")
    hoarder = {"word": "LAPIN", "letters": spare, "valid": False}
    state = game({"word": "TABLE"}, hoarder, players=2, variants=["reduced-stock"])
    state = play(state, f"{LAND}, b read, a help b, b guess yes, a take A")
    assert (state.phase, state.hands) == ("turn", (("A",), spare))
    state = game({"word": "TABLE"}, {**hoarder, "letters": spare[1:]}, players=2, variants=["reduced-stock"])
    assert play(state, f"{LAND}, b read, a help b, b guess yes, a take A, b take B").hands == (("A",), spare)


def test_a_one_way_arrow():
    """vq-arrow-direction"""
    written = board_json(BOARD())
    written["orange"][3] = "A"
    board = board_from(written)
    assert "orange-4" in ends(game("bleu-5", board=board), 1)
    assert "bleu-5" not in ends(game("orange-4", board=board), 1)


@pytest.mark.parametrize(
    ("word", "answer", "by_ear", "in_letters"),
    [
        ("ecole", "ÉCOLE", True, False),
        ("é-c-o-l-e", "ÉCOLE", True, True),
        ("faufiler", "SE FAUFILER", True, True),
        ("s'offusquer", "OFFUSQUER", True, True),
        ("vice versa", "VICE-VERSA", True, True),
        ("oeuf", "ŒUF", True, True),
        ("ex aequo", "EX ÆQUO", True, True),
        ("e\u0301cole", "ÉCOLE", True, True),
        ("mer", "SEMER", False, False),
        ("écoles", "ÉCOLE", False, False),
    ],
)
def test_answers(word, answer, by_ear, in_letters):
    assert (sounds_like(word, answer), spelt_like(word, answer)) == (by_ear, in_letters)


def test_a_guess_is_heard_and_a_spelling_is_read():
    state = play(game(), f"{READ} answer=ÂNE, a guess word=ane")
    assert play(state, "a spell b word=âne").phase == "taking"
    assert play(state, "a spell b word=ane").phase == "turn"


def test_a_deck_gives_the_answer_only_when_the_card_is_known():
    cards = {"A1": {("rouge", 4): "ÂNE"}, "A2": {("rouge", 4): "AVION"}}
    assert play(game(answers={"A": cards}), READ).answer == ""
    assert play(game(answers={"A": cards}, series={"A": ("A2", "A1")}), READ).answer == "AVION"


def test_without_riddles():
    def plain(*sides):
        return game(*sides, variants=["no-riddles"])

    assert hands(play(plain(), LAND))[0] == "A"
    assert hands(play(plain("-", ALL_OF_A), LAND))[0] == ""
    assert hands(play(plain("bleu-4"), f"{JUNCTION}, a pick E"))[0] == "E"
    assert hands(play(plain("bleu-4 S", "- M"), f"{JUNCTION}, a swap b S M, b accept"))[0] == "M"
    assert play(plain("- B E R R"), LAND).outcome == ("won", (0,))
    assert play(plain("bleu-4 A B R R"), f"{JUNCTION}, a pick E").outcome == ("won", (0,))
    assert broken(plain(), READ) == "v-variant-no-riddles"
    assert broken(plain("- S S", "- M"), "a challenge b") == "vq-no-riddles-rest"


def test_winning():
    """vq-win-claim, vq-win-extra-cards, vq-repeated-letter, vq-win-off-turn, vq-win-simultaneous"""
    won = play(game("- S R E R B"), f"{RIGHT}, a take A")
    assert (won.outcome, won.legal(), broken(won, "b roll 1")) == (("won", (0,)), [], "v-win-first")
    assert play(game("- B E R"), f"{RIGHT}, a take A").outcome is None
    helped, nearly = f"{HELP}, b guess yes, a take A, b take L", "- A IJK NO PQ"
    assert play(game("-", nearly), helped).outcome.winners == (1,)
    assert play(game("- B E R R", nearly), helped).outcome.winners == (0, 1)
    swapped = play(game("bleu-4 B E R R L", f"{nearly} A"), f"{JUNCTION}, a swap b L A, b accept")
    assert swapped.outcome.winners == (0, 1)


def test_a_group_card_is_any_one_of_its_letters():
    """v-group-one-letter, vq-group-binding"""
    assert game({"word": "BANCO", "letters": ("A", "B", "C", "NO")}).outcome is None
    assert game({"word": "BANCO", "letters": ("A", "B", "C", "NO", "NO")}).outcome
    assert game({"word": "SILEX", "letters": ("S", "IJK", "L", "E", "VWXYZ")}).outcome


def test_a_word_that_the_table_rejects_does_not_win():
    state = play(game({"letters": ("B", "E", "R", "R"), "valid": False}), f"{RIGHT}, a take A")
    assert (state.outcome, state.mover) == (None, 1)
