"""Holds what is settled before a game starts, and checks that the rules allow it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from cardgen.core.i18n import Phrase
from cardgen.french.letters import letters_of
from cardgen.games.referee.rulings import Illegal
from cardgen.games.riddles.board.graph import Board
from cardgen.games.riddles.letter_cards import FULL_SETS, cards_for, missing_cards, stock
from cardgen.games.riddles.model import RED
from cardgen.games.riddles.rules.engine.answers import as_written
from cardgen.games.riddles.series import SERIES, SERIES_OF

VARIANTS = ("words-6", "words-7", "handicap", "reduced-stock", "no-riddles", "one-pile")
WORDS_6, WORDS_7, HANDICAP, REDUCED_STOCK, NO_RIDDLES, ONE_PILE = VARIANTS
# The one-pile variant files all its cards under this name, as if they made one series.
PILE = "pile"
USUAL_LENGTH = 5
FEWEST_PLAYERS, MOST_PLAYERS = 2, 4

# Answers are looked up by series, then by card, then by level and die.
Answers = Mapping[str, Mapping[str, Mapping[tuple[str, int], str]]]


class Player(NamedTuple):
    """A player, or a team."""

    name: str
    word: str
    level: str = RED
    valid: bool = True  # This is false if the other players refuse the word once it is shown.
    # These two describe a game that is resumed part-way. A pawn that has a square has made its first move.
    square: str | None = None
    letters: tuple[str, ...] = ()


@dataclass(frozen=True)
class Setup:
    board: Board
    players: Sequence[Player]  # They sit in clockwise order.
    variants: Collection[str] = ()
    first: int | None = None  # If this is None, the opening rolls decide who starts.
    reader_helps: bool = True
    # This lists the cards of each series whose order is known, the front one first. A series may be empty.
    series: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    dictionary: Collection[str] | None = None
    answers: Answers | None = None  # These are the answers of the real deck, if it is known.
    mixed_deck: bool = False  # The cards of a mixed deck belong to no series.

    @cached_property
    def one_pile(self) -> bool:
        return ONE_PILE in self.variants

    @cached_property
    def several_a_card(self) -> bool:
        """Check whether the real deck is known, and has a card on which the die chooses among riddles."""
        cards = (card for series in (self.answers or {}).values() for card in series.values())
        return any(len(set(card.values())) > 1 for card in cards)

    @cached_property
    def riddles(self) -> bool:
        return NO_RIDDLES not in self.variants

    @cached_property
    def stocked(self) -> Sequence[str]:
        """Return the series that have a card, as far as the setup and the deck tell."""
        return [
            series
            for series in ((PILE,) if self.one_pile else SERIES)
            if self.series.get(series, True) and (self.answers is None or series in self.answers)
        ]

    @cached_property
    def needs(self) -> Sequence[Mapping[str, int]]:
        return [cards_for(player.word) for player in self.players]


def stock_size(players: int, variants: Collection[str]) -> int:
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise Illegal(
            "v-players", Phrase("The game is for 2 to 4 players or teams, not {count}.", count=players)
        )
    if REDUCED_STOCK not in variants:
        return FULL_SETS * len(SERIES)
    if players == MOST_PLAYERS:
        raise Illegal("vq-stock-4p", Phrase("Four players use all 48 letter cards."))
    return (players - 1) * len(SERIES)


def long_lengths(variants: Collection[str]) -> list[int]:
    return [length for length, name in ((6, WORDS_6), (7, WORDS_7)) if name in variants]


def check_word(word: str) -> None:
    """Raise Illegal if a secret word has a character that no letter card stands for."""
    if not as_written(word).isalpha() or not set(letters_of(word)) <= SERIES_OF.keys():
        raise Illegal(
            "vq-secret-accents",
            Phrase(
                "“{word}” cannot be a secret word: it takes letters only, without any other sign.", word=word
            ),
        )


def check_setup(setup: Setup) -> None:
    cards = stock_size(len(setup.players), setup.variants)
    for player in setup.players:
        check_word(player.word)
        _check_length(player.word, setup.variants)
        if missing := missing_cards(player.word, stock(cards)):
            raise Illegal(
                "vq-secret-infeasible",
                Phrase(
                    "{word} can never win: a stock of {cards} cards has too few of {group}.",
                    word=player.word,
                    cards=cards,
                    group=min(missing),
                ),
            )
        if setup.dictionary is not None:
            _check_listed(player.word, setup.dictionary)
    if HANDICAP in setup.variants and all(
        len(letters_of(player.word)) > USUAL_LENGTH for player in setup.players
    ):
        raise Illegal("v-variant-handicap", Phrase("With a handicap, someone keeps a word of 5 letters."))
    if setup.one_pile:
        _check_pile(setup)
    else:
        _check_series(setup)


def _check_pile(setup: Setup) -> None:
    if setup.series.keys() - {PILE}:
        raise Illegal("vq-pile-one", Phrase('This game has no series: list its cards under "pile".'))
    if setup.riddles and not setup.stocked:
        raise Illegal("vq-pile-one", Phrase("The pile has no riddle card."))
    if setup.answers is None or PILE not in setup.series:
        return
    if strays := set(setup.series[PILE]) ^ set(setup.answers.get(PILE, ())):
        reason = Phrase(
            "The pile is not that of the deck. Only one of them has: {cards}.",
            cards=", ".join(sorted(strays)),
        )
        raise Illegal("vq-pile-one", reason)


def _check_series(setup: Setup) -> None:
    if PILE in setup.series or (setup.mixed_deck and setup.riddles):
        raise Illegal("vq-pile-deck", Phrase('These cards make one pile: add "one-pile" to "variants".'))
    if setup.riddles and not setup.stocked:
        raise Illegal("v-setup-tray", Phrase("No series has a riddle card."))
    if setup.answers is not None:
        for series, labels in setup.series.items():
            if strays := set(labels) ^ set(setup.answers.get(series, ())):
                raise Illegal(
                    "v-setup-tray",
                    Phrase(
                        "The series {series} is not that of the deck. Only one of them has: {cards}.",
                        series=series,
                        cards=", ".join(sorted(strays)),
                    ),
                )


def _check_length(word: str, variants: Collection[str]) -> None:
    longer = long_lengths(variants)
    if HANDICAP in variants:
        rule, lengths = "v-variant-handicap", [USUAL_LENGTH, *(longer or (6, 7))]
    else:
        rule, lengths = ("v-variant-long-word", longer) if longer else ("v-secret-word", [USUAL_LENGTH])
    if (length := len(letters_of(word))) not in lengths:
        raise Illegal(
            rule,
            Phrase(
                "The length of {word} is {length}. The lengths allowed in this game are: {lengths}.",
                word=word,
                length=length,
                lengths=", ".join(map(str, lengths)),
            ),
        )


def _check_listed(word: str, dictionary: Collection[str]) -> None:
    twins = [entry for entry in dictionary if letters_of(entry) == letters_of(word)]
    if not twins:
        raise Illegal("v-win-dictionary", Phrase("{word} is not in this game’s dictionary.", word=word))
    if as_written(word) not in map(as_written, twins):
        raise Illegal("v-win-spelling", Phrase("{word} is spelt {right}.", word=word, right=twins[0]))
