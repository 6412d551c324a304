"""The rules of the phonics game: a state, its legal actions, applying one, and the outcome."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.core.i18n import Phrase
from cardgen.games.phonics.rules.actions import Draw, Keep, Lay, Pass, PhonicsAction, Shuffle
from cardgen.games.phonics.rules.cards import CHANCE, PlayingCard, fits, fitting_words, mismatch
from cardgen.games.referee.rulings import Illegal, Outcome

Cards = tuple[PlayingCard, ...]
USUAL_HAND, LARGE_HAND = 5, 8


class PhonicsState(NamedTuple):
    players: tuple[str, ...]  # They sit in clockwise order.
    hands: tuple[Cards, ...]
    pile: Cards  # This is the draw pile, with its top card first.
    discards: Cards  # The top card comes last.
    seat: int  # It is this seat's turn.
    turns: int = 0  # This many turns have ended.
    last: PhonicsAction | None = None
    drawn: PlayingCard | None = None  # This card was just drawn and fits, so it must be laid or kept.
    passes: int = 0  # This many players have passed in a row.
    outcome: Outcome | None = None

    @property
    def top(self) -> PlayingCard:
        return self.discards[-1]

    def playable(self) -> list[PlayingCard]:
        """Return the cards of the current hand that fit, including duplicates."""
        hand, top = self.hands[self.seat], self.discards[-1]
        if top is CHANCE:
            return list(hand)
        marks = top.marks  # This repeats `fits` inline, because a simulation spends most of its time here.
        return [card for card in hand if card is CHANCE or not marks.isdisjoint(card.holds)]

    def legal(self) -> list[PhonicsAction]:
        """Return the legal actions. A single Shuffle stands for every possible order."""
        if self.outcome:
            return []
        if self.drawn:
            return [Lay(self.seat, self.drawn), Keep(self.seat)]
        if cards := self.playable():
            return [Lay(self.seat, card) for card in dict.fromkeys(cards)]
        if self.pile:
            return [Draw(self.seat)]
        return [Shuffle(self.discards[:-1]) if len(self.discards) > 1 else Pass(self.seat)]

    def apply(self, action: PhonicsAction) -> "PhonicsState":
        """Return the state after an action, or raise Illegal if the rules forbid it."""
        if self.outcome:
            raise self._over()
        if isinstance(action, Shuffle):
            return self._shuffle(action)
        if action.seat != self.seat:
            raise self._out_of_turn(action)
        if isinstance(action, Lay):
            return self._lay(action)
        if isinstance(action, Draw):
            return self._draw(action)
        return self._keep(action) if isinstance(action, Keep) else self._pass(action)

    def _lay(self, action: Lay) -> "PhonicsState":
        card, word, top, hand = action.card, action.word, self.discards[-1], self.hands[self.seat]
        if card not in hand:
            raise Illegal("p-play", Phrase("{player} does not hold {card}.", player=self._mover, card=card))
        if self.drawn and card is not self.drawn:
            reason = Phrase("After a draw, only the card drawn may be laid: {card}.", card=self.drawn)
            raise Illegal("p-play-drawn", reason)
        if not fits(card, top):
            raise mismatch(card, top)
        readable = card.words if not word or top is CHANCE else fitting_words(card, top)
        if word and all(word.text != other.text for other in readable):
            reason = Phrase("“{word}” is not a word by which {card} fits.", word=word.text, card=card)
            raise Illegal("p-read-played", reason)
        index = hand.index(card)
        hand = hand[:index] + hand[index + 1 :]
        goes_on = card is CHANCE and bool(hand)
        return self._after(action, hand, self.pile, (*self.discards, card), goes_on)

    def _draw(self, action: Draw) -> "PhonicsState":
        self._require_nothing_to_lay()
        if not self.pile:
            if len(self.discards) > 1:
                raise self._shuffle_first()
            reason = Phrase("There is nothing to draw: {player} passes.", player=self._mover)
            raise Illegal("pq-nothing-to-draw", reason)
        card = self.pile[0]
        if action.card not in (None, card):
            raise Illegal("p-draw-one", Phrase("The top card of the draw pile is {card}.", card=card))
        hand, goes_on = (*self.hands[self.seat], card), fits(card, self.discards[-1])
        return self._after(action, hand, self.pile[1:], self.discards, goes_on, card if goes_on else None)

    def _keep(self, action: Keep) -> "PhonicsState":
        if not self.drawn:
            reason = Phrase("{player} has not just drawn a card that fits.", player=self._mover)
            raise Illegal("pq-drawn-optional", reason)
        return self._after(action, self.hands[self.seat], self.pile, self.discards, goes_on=False)

    def _pass(self, action: Pass) -> "PhonicsState":
        if self.drawn:
            raise self._undecided()
        self._require_nothing_to_lay()
        if self.pile:
            raise Illegal("p-draw-one", Phrase("{player} must draw a card, not pass.", player=self._mover))
        if len(self.discards) > 1:
            raise self._shuffle_first()
        passes = self.passes + 1
        state = self._after(action, self.hands[self.seat], self.pile, self.discards, goes_on=False)
        return state._replace(
            passes=passes, outcome=Outcome("blocked") if passes == len(self.hands) else None
        )

    def _shuffle(self, action: Shuffle) -> "PhonicsState":
        if self.pile or self.playable():
            reason = Phrase("The discards are shuffled only when a player must draw from an empty pile.")
            raise Illegal("pq-reshuffle-when", reason)
        if len(self.discards) == 1:
            raise Illegal("pq-nothing-to-draw", Phrase("There is no discard to shuffle but the top one."))
        if difference := first_difference(action.pile, self.discards[:-1]):
            reason = Phrase("The new pile is all the discards but the top one. {detail}", detail=difference)
            raise Illegal("p-reshuffle", reason)
        return self._replace(pile=action.pile, discards=self.discards[-1:], last=action)

    def _after(
        self,
        action: PhonicsAction,
        hand: Cards,
        pile: Cards,
        discards: Cards,
        goes_on: bool,
        drawn: PlayingCard | None = None,
    ) -> "PhonicsState":
        seat, turns, hands = self.seat, self.turns, list(self.hands)
        hands[seat] = hand
        outcome = None if hand else Outcome("won", (seat,))
        if not goes_on:
            seat, turns = (seat + 1) % len(hands), turns + 1
        return PhonicsState(
            self.players, tuple(hands), pile, discards, seat, turns, action, drawn, 0, outcome
        )

    @property
    def _mover(self) -> str:
        return self.players[self.seat]

    def _require_nothing_to_lay(self) -> None:
        if self.drawn:
            raise _second_draw()
        if not (cards := self.playable()):
            return
        if self.top is CHANCE:
            raise self._uncovered_chance_card()
        if card := next((card for card in cards if card is not CHANCE), None):
            reason = Phrase("{player} must lay a card, since {card} fits.", player=self._mover, card=card)
            raise Illegal("pq-must-play", reason)
        reason = Phrase("{player} has nothing else to lay, and must lay a chance card.", player=self._mover)
        raise Illegal("pq-must-play-chance", reason)

    def _uncovered_chance_card(self) -> Illegal:
        reason = Phrase("{player} must lay a card, any card, on the chance card.", player=self._mover)
        return Illegal("pq-chance-follow-required" if self.last else "pq-opening-chance", reason)

    def _undecided(self) -> Illegal:
        reason = Phrase("{player} must first lay or keep {card}.", player=self._mover, card=self.drawn)
        return Illegal("pq-drawn-optional", reason)

    def _shuffle_first(self) -> Illegal:
        return Illegal("p-reshuffle", Phrase("The draw pile is empty: the discards must be shuffled first."))

    def _over(self) -> Illegal:
        if self.passes:
            return Illegal("pq-nothing-to-draw", Phrase("Everyone has passed, so the game is over."))
        reason = Phrase("The game is over: {player} has no card left.", player=self.players[self.seat - 1])
        return Illegal("pq-chance-on-top" if self.top is CHANCE else "p-win", reason)

    def _out_of_turn(self, action: Lay | Draw | Keep | Pass) -> Illegal:
        last = self.last
        if last is None:
            return Illegal("p-youngest-starts", Phrase("{player} plays first.", player=self._mover))
        if self.drawn:
            return self._undecided()
        if self.top is CHANCE:
            return self._uncovered_chance_card()
        if not isinstance(last, Shuffle) and last.seat == action.seat:
            if isinstance(last, Draw | Keep) and isinstance(action, Draw):
                return _second_draw()
            if isinstance(last, Draw):
                reason = Phrase("The card drawn does not fit: it joins the hand, and the turn is over.")
                return Illegal("p-keep-drawn", reason)
            if isinstance(last, Keep):
                return Illegal("pq-drawn-optional", Phrase("Keeping the card drawn ends the turn."))
            if isinstance(last, Lay) and isinstance(action, Lay) and self.discards[-2] is CHANCE:
                rule = "pq-opening-chance" if len(self.discards) == 2 else "pq-chance-chain"
                return Illegal(rule, Phrase("One word card goes on a chance card, and it ends the turn."))
        return Illegal("p-clockwise", Phrase("It is the turn of {player}.", player=self._mover))


def _second_draw() -> Illegal:
    return Illegal("pq-draw-count", Phrase("A player draws one card in a turn, and no more."))


def first_difference(given: Sequence[PlayingCard], expected: Sequence[PlayingCard]) -> Phrase | None:
    """Describe the first card that two collections hold in different numbers, or return None."""
    have, need = Counter(given), Counter(expected)
    for card in (*given, *expected):
        if have[card] != need[card]:
            return Phrase(
                "Copies of {card}: {have}, not {need}.", card=card, have=have[card], need=need[card]
            )
    return None


def start(
    players: Sequence[str],
    hands: Sequence[Cards],
    top: PlayingCard,
    pile: Cards,
    first: int = 0,
    adult: int | None = None,
) -> PhonicsState:
    """Return the state of a game that has just been dealt. Raises Illegal if the deal breaks a rule."""
    if len(players) < 2:
        raise Illegal("pq-player-count", Phrase("The game takes two players or more."))
    size, *others = {len(hand) for hand in hands}
    if others:
        raise Illegal("pq-hand-size", Phrase("Everyone is dealt the same number of cards."))
    if size not in (USUAL_HAND, LARGE_HAND):
        reason = Phrase("A hand is dealt 5 cards, or 8 for good readers, not {size}.", size=size)
        raise Illegal("p-deal-five" if size < USUAL_HAND + 2 else "p-deal-eight", reason)
    if first == adult:
        raise Illegal("pq-first-player", Phrase("The youngest child plays first, never the adult."))
    return PhonicsState(tuple(players), tuple(hands), pile, (top,), first)


def deal(players: Sequence[str], shuffled: Cards, hand: int) -> PhonicsState:
    """Deal one card at a time from the top of a shuffled deck, which must be large enough."""
    seats = len(players)
    dealt = seats * hand
    hands = [shuffled[seat:dealt:seats] for seat in range(seats)]
    return start(players, hands, shuffled[dealt], shuffled[dealt + 1 :])
