"""Reads cards as people write them: two marked words, or “chance”."""

import unicodedata
from collections.abc import Callable, Iterable

from cardgen.core.settings import Settings
from cardgen.french.typography import respell
from cardgen.games.phonics.model import PhonicsDeck, Word, marked_word
from cardgen.games.phonics.proofreading import held_graphemes
from cardgen.games.phonics.rules.cards import CHANCE, CardWord, PlayingCard


def folded(text: str) -> str:
    """Normalise a text for comparison, so that case, spacing, and the typing of ’ and œ do not matter."""
    return _tidy(text).lower()


def _tidy(text: str) -> str:
    return respell(unicodedata.normalize("NFC", " ".join(text.split())))


def parse_card(text: str) -> tuple[Word, ...] | None:
    """Return a card's two words, an empty tuple for a chance card, or None if the text is not a card.

    The / may be left out when neither word contains a space.
    """
    if folded(text) == str(CHANCE):
        return ()
    parts = text.split("/" if "/" in text else None)
    words = tuple(word for part in parts if (word := marked_word(_tidy(part))))
    return words if len(words) == len(parts) == 2 else None


def bare_deck(same_graphemes: Iterable[Iterable[str]] = ()) -> PhonicsDeck:
    """Return an empty deck, for use when none is given."""
    groups = [list(map(folded, group)) for group in same_graphemes]
    return PhonicsDeck("", Settings("", {"same_graphemes": groups}), ())


class CardMaker:
    """Makes playing cards. The same two words give the same object, whichever of them comes first."""

    def __init__(
        self,
        deck: PhonicsDeck,
        held: Callable[[Word], Iterable[str]] | None = None,
        named: Callable[[Word], str] | None = None,
    ) -> None:
        """`held` gives a word's graphemes, and `named` its marked one. By default, its pronunciation does."""
        self._named = named or deck.name_of
        self.deck = deck
        self._held = held or (lambda word: held_graphemes(word, deck))
        self._cards = {self._key(()): CHANCE}

    def card(self, words: tuple[Word, ...]) -> PlayingCard:
        if (key := self._key(words)) not in self._cards:
            self._cards[key] = PlayingCard.of(*map(self._card_word, words))
        return self._cards[key]

    def whole_deck(self) -> list[PlayingCard]:
        cards = [self.card(card.words) for card in self.deck.cards for _copy in range(card.quantity)]
        return cards + [CHANCE] * self.deck.chance_cards

    def _card_word(self, word: Word) -> CardWord:
        mark = self.deck.matching(self._named(word))
        holds = frozenset((mark, *map(self.deck.matching, self._held(word))))
        return CardWord(word.text, word.marked, mark, holds)

    @staticmethod
    def _key(words: tuple[Word, ...]) -> tuple[str, ...]:
        return tuple(sorted(folded(word.marked) for word in words))
