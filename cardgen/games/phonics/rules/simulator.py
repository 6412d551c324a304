"""Simulates games between sensible players, using the same engine that referees logs."""

from collections import Counter
from random import Random

from cardgen.core.figures import TitledTable
from cardgen.core.findings import CardgenError, Location, error
from cardgen.games.phonics.model import PhonicsDeck
from cardgen.games.phonics.rules.actions import Draw, Lay, PhonicsAction, Shuffle
from cardgen.games.phonics.rules.cards import CHANCE, PlayingCard, fits, fitting_words
from cardgen.games.phonics.rules.engine import LARGE_HAND, USUAL_HAND, Cards, PhonicsState, deal
from cardgen.games.phonics.rules.figures import Figures
from cardgen.games.phonics.rules.notation import CardMaker
from cardgen.games.phonics.rules.record import event_line, setup_line
from cardgen.games.referee.interface import LogLine, Played, Seating

HANDS = {"hand-5": USUAL_HAND, "hand-8": LARGE_HAND}

TWO_HANDS = error("invalid-table", "A table has one size of hand. Choose hand-5 or hand-8.")
SMALL_DECK = error(
    "invalid-table",
    "Dealing {hand} cards to {players} players takes {needed} cards, and the deck has {count}. "
    "Add cards, or seat fewer players.",
)


class PhonicsSimulator:
    def __init__(self, deck: PhonicsDeck, seating: Seating) -> None:
        where = Location(deck.settings.file)
        if len(seating.variants) > 1:
            raise CardgenError(TWO_HANDS.at(where))
        self._hand = next((HANDS[name] for name in seating.variants), deck.hand)
        self._cards, seats = CardMaker(deck).whole_deck(), len(seating.skills)
        if len(self._cards) < (needed := seats * self._hand + 1):
            size = {"hand": self._hand, "players": seats, "needed": needed, "count": len(self._cards)}
            raise CardgenError(SMALL_DECK.at(where, **size))
        self._seating, self._same_graphemes = seating, deck.same_graphemes
        names = ((word, deck.name_of(word)) for word in deck.words())
        self._sounds = dict(sorted((word.marked, name) for word, name in names if name != word.grapheme))
        self._players = [f"seat-{seat}" for seat in range(1, seats + 1)]
        self._followers = _followers(self._cards)
        self._figures = Figures(self._cards, seats, deck.shown)

    def play(self, random: Random, log: list[LogLine] | None) -> Played:
        state = deal(self._players, _shuffled(self._cards, random), self._hand)
        if log is not None:
            log.append(setup_line(state, self._same_graphemes, self._sounds))
        figures, cap, counted = self._figures, self._seating.max_turns, -1
        while not state.outcome and state.turns < cap:
            cards = state.playable()
            if state.turns != counted:
                counted = state.turns
                figures.turn(state, cards)
            action = self._lay(state, cards, random) if cards else _without_a_card(state, random)
            if log is not None:
                log.append(event_line(_in_full(action, state), self._players))
            state = state.apply(action)
        figures.end(state)
        return Played(state.turns, state.outcome)

    def _lay(self, state: PhonicsState, cards: list[PlayingCard], random: Random) -> Lay:
        """Choose a card to lay. A card that was just drawn and fits is always laid."""
        if len(cards) == 1:
            card = cards[0]
        elif random.random() < self._seating.skills[state.seat]:
            card = self._best(cards, state.hands[state.seat])
        else:
            card = random.choice(cards)
        if card is not CHANCE:
            self._figures.words[state.seat] += 2 if state.top is CHANCE else 1
        return Lay(state.seat, card)

    def _best(self, cards: list[PlayingCard], hand: Cards) -> PlayingCard:
        """Choose the card that keeps the hand most varied, and then the one that is hardest to follow.

        Chance cards are saved until they win the game, or nothing else fits.
        """
        words = [card for card in cards if card is not CHANCE]
        if not words or (CHANCE in hand and len(hand) - hand.count(CHANCE) == 1):
            return CHANCE
        held = [grapheme for card in hand for grapheme in card.holds]

        def cost(card: PlayingCard) -> tuple[int, int]:
            return [held.count(grapheme) for grapheme in card.holds].count(1), self._followers[card]

        return min(words, key=cost)

    def tables(self) -> list[TitledTable]:
        return self._figures.tables()


def _followers(cards: list[PlayingCard]) -> dict[PlayingCard, int]:
    """Count the cards that can be laid on each card.

    Cards with the same graphemes are counted together, because a deck may be large.
    """
    kinds = {(card.marks, card.holds): card for card in cards}
    copies = Counter(kinds[card.marks, card.holds] for card in cards)
    counts = {top: sum(count for card, count in copies.items() if fits(card, top)) for top in copies}
    return {card: counts[kinds[card.marks, card.holds]] for card in cards}


def _shuffled(cards: Cards | list[PlayingCard], random: Random) -> Cards:
    order = list(cards)
    random.shuffle(order)
    return tuple(order)


def _without_a_card(state: PhonicsState, random: Random) -> PhonicsAction:
    [action] = state.legal()
    return Shuffle(_shuffled(action.pile, random)) if isinstance(action, Shuffle) else action


def _in_full(action: PhonicsAction, state: PhonicsState) -> PhonicsAction:
    """Add the card drawn or the word read to an action, which makes the log easier to follow."""
    if isinstance(action, Draw):
        return Draw(action.seat, state.pile[0])
    if isinstance(action, Lay) and (words := fitting_words(action.card, state.top)):
        return Lay(action.seat, action.card, words[0])
    return action
