"""Defines cards as the rules see them, and which card may be laid on which."""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from cardgen.core.i18n import Phrase
from cardgen.french.graphemes import SOUNDS
from cardgen.french.letters import unaccented
from cardgen.french.notation import letters_in_name, spoken_name
from cardgen.games.referee.rulings import Illegal


class CardWord(NamedTuple):
    """One word of a card. Graphemes that the deck declares equal have one name here."""

    text: str
    marked: str  # An example is p[ou]le.
    mark: str  # This is the name of the marked grapheme.
    holds: frozenset[str]  # These are all the graphemes in the word, including the marked one.

    @property
    def letters(self) -> str:
        """Return the marked letters, which may differ from the name of their group."""
        return self.marked.partition("[")[2].partition("]")[0].lower()


@dataclass(frozen=True, eq=False, slots=True)
class PlayingCard:
    """A card in play. All its copies are the same object, which makes hands quick to search."""

    words: tuple[CardWord, ...]
    marks: frozenset[str]
    holds: frozenset[str]

    @classmethod
    def of(cls, *words: CardWord) -> "PlayingCard":
        holds = frozenset(grapheme for word in words for grapheme in word.holds)
        return cls(words, frozenset(word.mark for word in words), holds)

    def __str__(self) -> str:
        return " / ".join(word.marked for word in self.words) or "chance"


CHANCE = PlayingCard.of()


def fits(card: PlayingCard, top: PlayingCard) -> bool:
    return card is CHANCE or top is CHANCE or not card.holds.isdisjoint(top.marks)


def fitting_words(card: PlayingCard, top: PlayingCard) -> list[CardWord]:
    return [word for word in card.words if word.holds & top.marks]


def mismatch(card: PlayingCard, top: PlayingCard) -> Illegal:
    """Explain why a card does not fit, by the rule that its player has most likely misunderstood."""
    pairs = [(word, wanted) for word in card.words for wanted in sorted(top.marks)]
    for word, shown in product(card.words, top.words):
        with_a_sound = [letters_in_name(held) for held in word.holds if "=" in held]
        if (letters := shown.letters) in (word.letters, *with_a_sound):
            reason = Phrase(
                "“{word}” has “{letters}” with another sound, and this deck tells the two apart.",
                word=word.text,
                letters=letters,
            )
            return Illegal("pq-not-substring", reason)
    for word, wanted in pairs:
        if wanted in word.text.lower():
            reason = Phrase(
                "“{word}” has the letters “{wanted}”, but does not hold them as a grapheme.",
                word=word.text,
                wanted=wanted,
            )
            return Illegal("pq-not-substring", reason)
    for shown in top.words:
        if shared := shown.holds & card.holds:
            reason = Phrase(
                "“{held}” is in {word}, but on the top card only what is marked counts.",
                held=spoken_name(min(shared)),
                word=shown.marked,
            )
            return Illegal("pq-match-scope", reason)
    for word, wanted in pairs:
        for held in sorted(word.holds):
            both = {"held": held, "wanted": wanted}
            if unaccented(held) == unaccented(wanted):
                return Illegal("pq-accents", Phrase("“{held}” is not “{wanted}”: accents count.", **both))
            if set(SOUNDS.get(held, ())) & set(SOUNDS.get(wanted, ())):
                reason = Phrase("“{held}” may sound like “{wanted}”, but it is spelt otherwise.", **both)
                return Illegal("pq-spelling-not-sound", reason)
    reason = Phrase("Neither word of {card} holds a grapheme that is marked on {top}.", card=card, top=top)
    return Illegal("p-match", reason)
