"""Rules on whether one card may be laid on another, without needing a log."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cardgen.core.findings import CardgenError, Location, error
from cardgen.core.i18n import Phrase
from cardgen.french.notation import spoken_name
from cardgen.games.phonics.model import PhonicsDeck, Word, WordCard
from cardgen.games.phonics.proofreading import is_mismarked
from cardgen.games.phonics.rules.cards import CHANCE, PlayingCard, fits, fitting_words, mismatch
from cardgen.games.phonics.rules.notation import CardMaker, bare_deck, parse_card

NOT_A_CARD = error(
    "unknown-card",
    'This is no card. Write two marked words in quotes, as in "p[ou]le / mel[on]", or chance, '
    "or a card’s number with --deck.",
)
NO_SUCH_NUMBER = error("unknown-card", "The deck has no card of this number. Its last is {last}.")


class Match(NamedTuple):
    card: PlayingCard
    top: PlayingCard
    rule: str
    reason: Phrase
    doubts: list[Phrase]

    @property
    def legal(self) -> bool:
        return fits(self.card, self.top)

    def as_json(self) -> dict[str, object]:
        return {
            "legal": self.legal,
            "card": str(self.card),
            "top": str(self.top),
            "rule": self.rule,
            "message": str(self.reason),
            "words": [
                {"word": word.text, "graphemes": sorted(word.holds & self.top.marks)}
                for word in fitting_words(self.card, self.top)
            ],
        }


def match_cards(card_text: str, top_text: str, deck: PhonicsDeck | None = None) -> Match:
    given = [_words(card_text, deck), _words(top_text, deck)]
    deck = deck or bare_deck()
    # Adding the two cards to the deck makes it look for their graphemes too.
    deck = replace(
        deck, rows=[*deck.rows, *(WordCard(0, (words[0], words[1]), 1) for words in given if words)]
    )
    card, top = map(CardMaker(deck).card, given)
    return Match(card, top, *_ruling(card, top, deck), list(_doubts(given, deck)))


def _words(text: str, deck: PhonicsDeck | None) -> tuple[Word, ...]:
    if deck and text.isascii() and text.isdecimal():
        for card in deck.cards:
            if str(card.number) == text.lstrip("0"):
                return card.words
        last = max((card.number for card in deck.cards), default=0)
        raise CardgenError(NO_SUCH_NUMBER.at(Location(text), last=last))
    if (words := parse_card(text)) is None:
        raise CardgenError(NOT_A_CARD.at(Location(text)))
    return words


def _ruling(card: PlayingCard, top: PlayingCard, deck: PhonicsDeck) -> tuple[str, Phrase]:
    if card is CHANCE:
        return "p-chance-wild", Phrase("A chance card goes on any card.")
    if top is CHANCE:
        return "p-chance-follow", Phrase("Any card goes on a chance card.")
    if not (words := fitting_words(card, top)):
        refusal = mismatch(card, top)
        return refusal.rule, refusal.reason
    names = ((word, deck.shown(min(word.holds & top.marks))) for word in words)
    first, *others = (
        Phrase("“{word}” holds “{held}”", word=word.text, held=spoken_name(name)) for word, name in names
    )
    if others:
        return "pq-both-words-fit", Phrase("{one}, and {other}: read either.", one=first, other=others[0])
    return "p-match", Phrase("{fact}: read that word.", fact=first)


def _doubts(cards: list[tuple[Word, ...]], deck: PhonicsDeck) -> Iterator[Phrase]:
    for word in (word for words in cards for word in words if is_mismarked(word, deck)):
        yield Phrase("The mark of {word} is taken as given, but does not suit its sound.", word=word.marked)
