import json

import pytest

from tests.support.decks import PHONICS_HEADER, RIDDLE_HEADER, phonics_rows, riddle_rows, write_deck


@pytest.mark.parametrize(
    ("card", "top", "status", "rule", "words"),
    [
        ("p[ou]belle / mel[on]", "n[ou]velle / r[ien]", 0, "p-match", ["poubelle"]),
        ("poub[elle] l[in]", "nouv[elle] r[ien]", 0, "p-match", ["poubelle"]),
        ("m[ou]ton l[in]", "p[on]t r[oi]", 0, "p-match", ["mouton"]),
        ("L[OI] b[on]", "p[on]t r[oi]", 0, "pq-both-words-fit", ["LOI", "bon"]),
        ("f[e\u0301]e l[in]", "bl[é] r[oi]", 0, "p-match", ["fée"]),
        ("chance", "p[on]t r[oi]", 0, "p-chance-wild", []),
        ("p[on]t r[oi]", "chance", 0, "p-chance-follow", []),
        ("p[on]t r[oi]", "m[ou]ton l[in]", 1, "pq-match-scope", []),
        ("c[ou]ronne l[in]", "p[on]t r[oi]", 1, "pq-not-substring", []),
        ("f[eu] l[in]", "p[on]t r[oi]", 1, "p-match", []),
    ],
)
def test_rulings(run, card, top, status, rule, words):
    text, data = run("rules", "match", card, top), run("rules", "match", card, top, "--format", "json")
    ruling = json.loads(data.stdout)
    assert text.exit_code == data.exit_code == status
    assert (ruling["legal"], ruling["rule"]) == (not status, rule)
    assert [word["word"] for word in ruling["words"]] == words
    assert text.stdout.startswith("No: " if status else "Yes: ")
    assert text.stdout.endswith(f"{rule}: {ruling['message']}\n")


def test_a_deck_gives_numbers_and_equal_graphemes(run):
    deck = write_deck("deck", PHONICS_HEADER, phonics_rows(), 'same_graphemes = [["ou", "oû"]]')
    assert "“roue” holds “ou”" in run("rules", "match", 2, 1, "--deck", deck).stdout
    assert run("rules", "match", 6, 1, "--deck", deck).exit_code == 1
    assert run("rules", "match", "g[oû]t l[in]", 1, "--deck", deck).exit_code == 0
    assert run("rules", "match", "g[oû]t l[in]", "p[ou]le mel[on]").exit_code == 1
    beyond = run("rules", "match", 13, 1, "--deck", deck)
    assert beyond.exit_code == 2 and "Its last is 12" in beyond.stderr


def test_spelling_decides_even_where_the_sound_differs(run):
    """pq-spelling-not-sound"""
    result = run("rules", "match", "v[ill]e l[in]", "f[ill]e r[oi]")
    assert result.exit_code == 0 and "v[ill]e is taken as given" in result.stderr


@pytest.mark.parametrize("card", ["", "3", "poule melon", "p[ou]le", "p[ou]le m[e]l[on]", "p[]le / r[oi]"])
def test_what_is_no_card(run, card):
    result = run("rules", "match", card, "chance", "--format", "json")
    assert result.exit_code == 2
    assert [finding["code"] for finding in json.loads(result.stdout)["findings"]] == ["unknown-card"]


def test_a_deck_of_riddles(run):
    result = run("rules", "match", 1, 2, "--deck", write_deck("deck", RIDDLE_HEADER, riddle_rows()))
    assert result.exit_code == 2 and "wrong-game" in result.stderr
