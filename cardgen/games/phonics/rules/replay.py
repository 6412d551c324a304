"""Replays a phonics game from its log."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from cardgen.core.findings import CardgenError, Finding, Location, error, warning
from cardgen.core.i18n import Phrase
from cardgen.french.graphemes import places_among
from cardgen.french.notation import letters_in_name
from cardgen.games.phonics.model import PhonicsDeck, Word, marked_word
from cardgen.games.phonics.rules.actions import Draw, Keep, Lay, Pass, PhonicsAction, Shuffle
from cardgen.games.phonics.rules.cards import CardWord, PlayingCard, fits
from cardgen.games.phonics.rules.engine import first_difference, start
from cardgen.games.phonics.rules.notation import CardMaker, bare_deck, folded, parse_card
from cardgen.games.phonics.rules.record import event_line, table_fields, written
from cardgen.games.referee.interface import LogLine
from cardgen.games.referee.rulings import Illegal, Outcome

NO_CARD = error(
    "malformed-log", '“{text}” is no card. Write two marked words, as in "p[ou]le / mel[on]", or "chance".'
)
UNDEALT_CARD = error("malformed-log", "The setup has no card “{text}”. Write it as it is written there.")
UNDEALT_WORD = error("malformed-log", "No card of the setup has the word “{text}”. Correct its spelling.")
UNKNOWN_PLAYER = error("malformed-log", "The setup has no player “{name}”. The players are: {known}.")
OTHER_LETTERS = error(
    "malformed-log",
    '“{word}” does not mark the letters of “{name}”. In "sounds", give a marked word such as "ro[s]e" '
    'its grapheme, such as "s=z".',
)
NO_HAND = error("malformed-log", '"hands" lacks the cards of {name}. Add them.')

UNSTATED_GRAPHEME = warning(
    "unstated-grapheme",
    "The lexicon finds “{grapheme}” in “{word}”, so this card would fit, but the log does not say so and is "
    'judged as it is written. Add the grapheme to "holds", or give --deck.',
)


class PhonicsReplay:
    def __init__(self, setup: LogLine, where: Location, deck: PhonicsDeck | None) -> None:
        self.players: list[str] = setup["players"]
        self._where, self._has_deck = where, deck is not None
        self._doubts: dict[CardWord, Finding] = {}
        stated = {folded(word): list(map(folded, held)) for word, held in setup.get("holds", {}).items()}

        def held(word: Word | CardWord) -> list[str]:
            return stated.get(folded(word.marked), stated.get(folded(word.text), []))

        sounds = {folded(word): folded(name) for word, name in setup.get("sounds", {}).items()}

        def named(word: Word) -> str:
            return sounds.get(folded(word.marked), word.grapheme)

        equals = setup.get("same_graphemes", ())
        self._maker = CardMaker(deck) if deck else CardMaker(bare_deck(equals), held, named)
        whole_deck = self._maker.whole_deck() if deck else []
        for name in setup["hands"]:
            self._seat(name)
        for name in self.players:
            if name not in setup["hands"]:
                raise CardgenError(NO_HAND.at(where, name=name))
        hands = [tuple(map(self._card, setup["hands"][name])) for name in self.players]
        top, pile = self._card(setup["top"]), tuple(map(self._card, setup["pile"]))
        cards = [*(card for hand in hands for card in hand), top, *pile]
        self._dealt = dict.fromkeys(cards)
        for text in stated:
            self._word(text, self._dealt)
        for text, name in sounds.items():
            if not (word := marked_word(text)) or word.grapheme != letters_in_name(name):
                raise CardgenError(OTHER_LETTERS.at(where, word=text, name=name))
            self._word(text, self._dealt)
        first = self._seat(setup["first"]) if "first" in setup else 0
        adult = self._seat(setup["adult"]) if "adult" in setup else None

        if deck:
            if difference := first_difference(cards, whole_deck):
                reason = Phrase("These are not the cards of the deck. {detail}", detail=difference)
                raise Illegal("p-decks", reason)
            _check_equal_graphemes(equals, deck)
        for dealt in (word for card in self._dealt for word in card.words):
            if deck:
                _check_held(dealt, held(dealt), deck)
                _check_sound(dealt, sounds.get(folded(dealt.marked)), deck)
            else:
                _check_spelt(dealt, held(dealt), equals)
        self.state = start(self.players, hands, top, pile, first, adult)

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    def play(self, event: LogLine, where: Location) -> None:
        self._where = where
        action = self._action(event)
        unstated = [] if self._has_deck else list(self._unstated(action))
        for word, grapheme in unstated:
            self._doubts.setdefault(word, UNSTATED_GRAPHEME.at(where, word=word.text, grapheme=grapheme))
        try:
            self.state = self.state.apply(action)
        except Illegal as refusal:
            if refusal.rule != "pq-not-substring" or self._has_deck:
                raise
            if unstated:
                reason = Phrase(
                    "The log does not say that “{word}” holds “{grapheme}”. "
                    'Add it to "holds", or give --deck.',
                    word=unstated[0][0].text,
                    grapheme=unstated[0][1],
                )
                raise Illegal(refusal.rule, reason) from refusal
            # Without a deck, only the log says what a word holds, and its author may have left this out.
            reason = Phrase('{reason} If it does, add it to "holds", or give --deck.', reason=refusal.reason)
            raise Illegal(refusal.rule, reason) from refusal

    def _unstated(self, action: PhonicsAction) -> Iterator[tuple[CardWord, str]]:
        """Yield the words that fit by the lexicon but not by the log, where that bears on this action."""
        state = self.state
        hand = state.hands[state.seat] if isinstance(action, Draw | Pass) else ()
        marks = {word.mark for card in self._dealt for word in card.words}
        for card in [action.card] if isinstance(action, Lay) else hand:
            if fits(card, state.top):
                continue
            for word in card.words:
                heard = (word.text[start:end].lower() for start, end in places_among(word.text, marks))
                yield from ((word, grapheme) for grapheme in heard if grapheme in state.top.marks)

    def warnings(self) -> list[Finding]:
        return list(self._doubts.values())

    def legal(self) -> list[LogLine]:
        return [event_line(action, self.players) for action in self.state.legal()]

    def position(self) -> Mapping[str, Any]:
        state = self.state
        return {
            "turns": state.turns,
            "player": None if state.outcome else self.players[state.seat],
            **table_fields(state),
            "discards": written(state.discards[-2::-1]),
            "drawn": state.drawn and str(state.drawn),
        }

    def described(self) -> list[Phrase]:
        state = self.state
        name, hand = self.players[state.seat], ", ".join(written(state.hands[state.seat]))
        return [
            Phrase("Top card: {top}. Cards left to draw: {count}.", top=state.top, count=len(state.pile)),
            Phrase("{name} is to play, with: {hand}.", name=name, hand=hand),
        ]

    def _action(self, event: LogLine) -> PhonicsAction:
        if event["event"] == "shuffle":
            return Shuffle(tuple(map(self._dealt_card, event["pile"])))
        seat = self._seat(event["player"])
        if event["event"] == "draw":
            return Draw(seat, self._dealt_card(event["card"]) if "card" in event else None)
        if event["event"] == "play":
            card = self._dealt_card(event["card"])
            if "word" not in event:
                return Lay(seat, card)
            return Lay(seat, card, self._word(event["word"], (card, *self._dealt)))
        return Keep(seat) if event["event"] == "keep" else Pass(seat)

    def _seat(self, name: str) -> int:
        if name not in self.players:
            raise CardgenError(UNKNOWN_PLAYER.at(self._where, name=name, known=", ".join(self.players)))
        return self.players.index(name)

    def _card(self, text: str) -> PlayingCard:
        if (words := parse_card(text)) is None:
            raise CardgenError(NO_CARD.at(self._where, text=text))
        return self._maker.card(words)

    def _dealt_card(self, text: str) -> PlayingCard:
        if (card := self._card(text)) not in self._dealt:
            raise CardgenError(UNDEALT_CARD.at(self._where, text=text))
        return card

    def _word(self, text: str, cards: Iterable[PlayingCard]) -> CardWord:
        """Find a word on these cards. It may be written with or without its mark."""
        sought = folded(text)
        for word in (word for card in cards for word in card.words):
            if sought in (folded(word.text), folded(word.marked)):
                return word
        raise CardgenError(UNDEALT_WORD.at(self._where, text=text))


def _check_equal_graphemes(groups: Iterable[list[str]], deck: PhonicsDeck) -> None:
    for group in groups:
        if len({deck.matching(folded(grapheme)) for grapheme in group}) > 1:
            reason = Phrase(
                "The deck does not declare these graphemes equal: {group}.", group=", ".join(group)
            )
            raise Illegal("pq-accents", reason)


def _check_spelt(word: CardWord, stated: Iterable[str], groups: Sequence[list[str]]) -> None:
    """Check that a word has the letters of each grapheme that the log says it holds.

    Nothing more can be checked without a deck.
    """
    own = bare_deck(groups)
    spellings = [folded(grapheme) for group in groups for grapheme in group]
    for grapheme in stated:
        equals = (text for text in (grapheme, *spellings) if own.matching(text) == own.matching(grapheme))
        if not any(letters_in_name(text) in folded(word.text) for text in equals):
            reason = Phrase("“{word}” does not have the letters “{held}”.", word=word.text, held=grapheme)
            raise Illegal("pq-match-scope", reason)


def _check_sound(word: CardWord, stated: str | None, deck: PhonicsDeck) -> None:
    if stated and deck.matching(stated) != word.mark:
        reason = Phrase("In this deck, {word} does not mark “{name}”.", word=word.marked, name=stated)
        raise Illegal("pq-match-scope", reason)


def _check_held(word: CardWord, stated: Iterable[str], deck: PhonicsDeck) -> None:
    for grapheme in stated:
        if deck.matching(grapheme) not in word.holds:
            reason = Phrase("In this deck, “{word}” does not hold “{held}”.", word=word.text, held=grapheme)
            raise Illegal("pq-match-scope", reason)
