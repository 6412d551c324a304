"""A plain list follows a deck that tells the sounds of one letter apart."""

from cardgen.pipeline.loading import load
from tests.support.decks import write_deck

WORDS = [["rose"], ["vase"], ["valise"], ["cousin"], ["sac"], ["salade"], ["sapin"], ["soupe"]]


def deck_on(graphemes):
    return load(write_deck("deck", ["mots"], WORDS, f"graphemes = {graphemes}")).reading.deck


def test_each_card_pairs_the_two_sounds():
    deck = deck_on(["s=z", "s=s"])
    assert {frozenset(map(deck.identity, card.words)) for card in deck.cards} == {frozenset({"s=z", "s=s"})}


def test_a_sound_that_is_not_listed_is_not_marked():
    deck = deck_on(["s=z", "a"])
    assert set(map(deck.name_of, deck.words())) == {"s=z", "a"}
