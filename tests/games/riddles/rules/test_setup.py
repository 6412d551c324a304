import pytest

from cardgen.games.riddles.series import SERIES
from tests.games.riddles.rules.support import broken, game, play, refused


def with_words(words, *variants, **options):
    return game(*({"word": word} for word in words.split()), players=2, variants=variants, **options)


def test_a_game_begins_on_depart_with_a_full_tray():
    """v-setup-pawns, v-setup-tray, v-letter-card-count, v-letter-groups, vq-teams"""
    state = game({"name": "les verts"}, players=4)
    assert (state.pawns, state.hands) == (("depart",) * 4, ((),) * 4)
    assert state.tray == dict.fromkeys(
        ["A", "B", "C", "D", "E", "F", "GH", "IJK", "L", "M", "NO", "PQ", "R", "S", "TU", "VWXYZ"], 3
    )


@pytest.mark.parametrize(("players", "each"), [(2, 1), (3, 2)])
def test_reduced_stocks(players, each):
    """v-variant-stock-2p, v-variant-stock-3p"""
    assert game({"word": "TABLE"}, players=players, variants=["reduced-stock"]).tray == dict.fromkeys(
        SERIES, each
    )


@pytest.mark.parametrize(
    ("words", "variants", "rule"),
    [
        ("ARBRE LAPIN TABLE CHIEN", "reduced-stock", "vq-stock-4p"),
        ("JARDIN LAPIN", "", "v-secret-word"),
        ("CHAT LAPIN", "", "v-secret-word"),
        ("JARDIN LAPIN", "words-6", "v-variant-long-word"),
        ("JARDIN CHÂTEAU", "words-7", "v-variant-long-word"),
        ("JARDIN CHÂTEAU", "handicap", "v-variant-handicap"),
        ("JARDIN LAPIN", "handicap words-7", "v-variant-handicap"),
        ("PIN-UP LAPIN", "", "vq-secret-accents"),
        ("L’AMIE LAPIN", "", "vq-secret-accents"),
        ("SØREN LAPIN", "", "vq-secret-accents"),
        ("NONNE LAPIN", "", "vq-secret-infeasible"),
        ("BANCO LAPIN", "reduced-stock", "vq-secret-infeasible"),
    ],
)
def test_refused_words(words, variants, rule):
    assert refused(with_words, words, *variants.split()) == rule


@pytest.mark.parametrize(
    ("words", "variants"),
    [
        ("LAPIN LAPIN", "reduced-stock"),  # vq-secret-conflict
        ("cœur leçon", ""),
        ("JARDIN CHÂTEAU", "words-6 words-7"),
        ("CHÂTEAU LAPIN", "handicap"),
        ("CHIFRE LAPIN", "handicap words-6 reduced-stock no-riddles"),  # vq-variant-mix
    ],
)
def test_accepted_words(words, variants):
    assert with_words(words, *variants.split()).phase == "turn"


def test_two_to_four_play():
    assert refused(game, players=1) == "v-players"
    assert refused(game, "-", "-", "-", "-", {"name": "e"}) == "v-players"


def test_a_word_list_decides():
    """vq-secret-forms, vq-secret-invalid"""
    listed = {"dictionary": ["école", "chats", "Paris"]}
    assert with_words("ÉCOLE CHATS PARIS", **listed).phase == "turn"
    assert refused(with_words, "LAPIN CHATS", **listed) == "v-win-dictionary"
    assert refused(with_words, "ÈCOLE CHATS", **listed) == "v-win-spelling"


def test_a_position_is_a_possible_one():
    assert refused(game, "bleu-1", "bleu-1") == "v-move-no-sharing"
    assert refused(game, "- A A", "- A A") == "v-letter-card-count"


def test_the_highest_roll_starts_and_ties_roll_again():
    opening = game(first=None)
    state = play(opening, "a roll 2, c roll 5, b roll 5, b roll 1, c roll 3")
    assert (state.phase, state.mover, state.pawns) == ("turn", 2, ("depart",) * 3)
    assert broken(state, "a roll 1") == broken(opening, "a roll 2, a roll 6") == "v-first-player"
    assert broken(opening, "a roll 2, c roll 5, b roll 5, a roll 6") == "vq-start-tie"
    assert broken(opening, "a roll 2, a move bleu-2") == "vq-opening-roll"
