import re
from collections import Counter

import pytest

from cardgen.french.graphemes import TEACHING_ORDER
from cardgen.pipeline import api as pipeline
from cardgen.pipeline.loading import load
from tests.editing.support import content, on_disk
from tests.support.decks import found


@pytest.mark.parametrize(
    ("graphemes", "options", "cards"),
    [
        ("ou,on,oi,ch", ["--known", ""], 48),
        ("an,en,on,in", ["--known", "ou,eu,ch"], 48),
        ("ail,eil,euil,ouil", ["--cards", 13], 13),
        (",".join(TEACHING_ORDER), ["--cards", 19], 19),
    ],
)
def test_a_composed_deck_is_balanced_and_has_no_finding(run, graphemes, options, cards):
    assert run("compose", "jeu", "--graphemes", graphemes, *options).exit_code == 0
    assert found(pipeline.validate("jeu")) == []
    deck = load("jeu").reading.deck
    shares = Counter(word.grapheme for word in deck.words())
    assert (len(deck.cards), set(shares)) == (cards, set(graphemes.split(",")))
    assert max(shares.values()) - min(shares.values()) <= 1


def test_the_seed_decides_the_deck(run):
    for name, graphemes, seed in (("a", "ou,on,oi", 1), ("b", "OU; on, [oi],ou", 1), ("c", "ou,on,oi", 2)):
        run("compose", name, "--graphemes", graphemes, "--seed", seed)
    assert content("a") == content("b") != content("c")


def test_a_shortage_names_the_grapheme_and_the_largest_deck(run):
    def compose(cards):
        return run("compose", "jeu", "--graphemes", "ou,eu,ch,un", "--cards", cards)

    (line,) = compose(48).stderr.splitlines()
    assert "too-few-words: Too few words suit “un”" in line
    possible = int(re.search(r"allow (\d+) cards", line)[1])
    assert (compose(possible + 1).exit_code, on_disk()) == (2, {})
    assert compose(possible).exit_code == 0
    assert found(pipeline.validate("jeu")) == []


def test_words_from_outside_the_list_are_named(run):
    result = run("compose", "jeu", "--graphemes", "ph,ou", "--cards", 36)
    named = re.search(r"suit your players: (.*)\.", result.stderr)[1].split(", ")
    assert set(named) < {word.text for word in load("jeu").reading.deck.words()} - {"photo"}


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["ou,ou"], "too-few-graphemes"),
        (["ou,0n"], "invalid-grapheme"),
        (["ou,on", "--known", "c'h"], "invalid-grapheme"),
        (["ou,on", "--cards", 11], "invalid-card-count"),
        (["ou,xyz"], "too few cards to play"),
        (["ou,our"], "“our” also holds “ou”"),
    ],
)
def test_a_wrong_call_writes_nothing(run, options, said):
    result = run("compose", "jeu", "--graphemes", *options)
    assert (result.exit_code, on_disk()) == (2, {})
    assert said in result.stderr


def test_a_deck_is_never_overwritten(run):
    run("new", "jeu", "--kind", "phonics")
    before = on_disk()
    assert "already-exists" in run("compose", "jeu", "--graphemes", "ou,on").stderr
    assert on_disk() == before
