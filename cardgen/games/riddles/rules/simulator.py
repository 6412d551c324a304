"""Simulates games with a real deck, using the same engine that referees logs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from cardgen.core.figures import TitledTable
from cardgen.core.findings import CardgenError, Finding, Location, error, warning
from cardgen.core.i18n import Phrase
from cardgen.french.letters import letters_of
from cardgen.games.referee.interface import LogLine, Played, Seating
from cardgen.games.referee.rulings import Illegal
from cardgen.games.riddles.board.reading import board_of, classic_board
from cardgen.games.riddles.letter_cards import can_spell
from cardgen.games.riddles.model import LEVELS, RED, RiddleDeck
from cardgen.games.riddles.rules.engine.setup import (
    HANDICAP,
    NO_RIDDLES,
    ONE_PILE,
    PILE,
    USUAL_LENGTH,
    Player,
    Setup,
    check_word,
    long_lengths,
    stock_size,
)
from cardgen.games.riddles.rules.engine.state import start
from cardgen.games.riddles.rules.notation import card_names, deck_answers, event_line, setup_line
from cardgen.games.riddles.rules.players import Players, stalled
from cardgen.games.riddles.rules.replay import DEADLOCK
from cardgen.games.riddles.rules.report import Counts
from cardgen.games.riddles.rules.usual_words import USUAL_WORDS

COLOURS = ("vert", "jaune", "violet", "blanc")
STALL_CHECK = 10  # Every so many turns, the simulator checks whether anybody can still win.

AGAINST_THE_RULES = error("invalid-table", "{reason} ({rule})")
NO_WORDS = error(
    "no-secret-words",
    "This deck has no secret word of {length} letters that {cards} letter cards can spell. "
    "Add some to its list.",
)
NO_LIST = error(
    "no-secret-words",
    "Simulated players need secret words, and this deck has none. "
    "List some under the header “mot”, in a worksheet of their own or in a file of the deck’s folder.",
)
NO_CARDS = error(
    "unplayable-deck", "This deck has no riddle card. Write some, or play with --variant no-riddles."
)
EMPTY_SERIES = warning(
    "missing-series",
    "These series have no card: {series}. The reader takes a card of another series instead.",
)
UNFIT_CARD = error(
    "unplayable-deck", "Card {card} needs its twelve riddles and a label of its own. Run “cardgen validate”."
)
MAY_DEADLOCK = warning("possible-deadlock", "{reason} Such games count as unfinished.")


def own_variants(deck: RiddleDeck) -> list[str]:
    return [ONE_PILE] if deck.mixed else []


def remarks(deck: RiddleDeck, seating: Seating) -> Iterator[Phrase]:
    if deck.mixed and NO_RIDDLES not in seating.variants:
        yield Phrase("The cards of this deck belong to no series, so it is played with the variant one-pile.")
    if _uses_usual_words(deck, seating):
        yield Phrase("This deck lists no secret words, so the players choose among everyday words.")


def _uses_usual_words(deck: RiddleDeck, seating: Seating) -> bool:
    """Check whether the players use built-in secret words, as a one-pile or one-level deck may list none."""
    return not deck.secret_words and (ONE_PILE in seating.variants or deck.one_level)


def cautions(deck: RiddleDeck, seating: Seating) -> list[Finding]:
    if NO_RIDDLES in seating.variants:
        return [MAY_DEADLOCK.at(Location(deck.name), reason=Phrase(DEADLOCK))]
    empty = "" if ONE_PILE in seating.variants else ", ".join(deck.empty_series())
    return [EMPTY_SERIES.at(Location(deck.name), series=empty)] if empty else []


class RiddleSimulator:
    def __init__(self, deck: RiddleDeck, seating: Seating) -> None:
        try:
            cards = stock_size(len(seating.skills), seating.variants)
        except Illegal as refusal:
            fault = AGAINST_THE_RULES.at(Location(deck.name), reason=refusal.reason, rule=refusal.rule)
            raise CardgenError(fault) from refusal
        self.board, faults = board_of(deck)
        riddles, one_pile = NO_RIDDLES not in seating.variants, ONE_PILE in seating.variants
        if faults := faults or (list(_check_cards(deck, one_pile)) if riddles else []):
            raise CardgenError(*faults)
        self.seating = seating
        self.classic = self.board == classic_board()
        self.answers = deck_answers(deck, one_pile) if riddles else {}
        empty = deck.empty_series() if riddles and not one_pile else ()
        self.empty: dict[str, tuple[str, ...]] = dict.fromkeys(empty, ())
        self.levels = (RED,) if deck.one_level else LEVELS
        listed = (
            USUAL_WORDS if _uses_usual_words(deck, seating) else [word.word for word in deck.secret_words]
        )
        self.words = [_words(deck, listed, lengths, cards) for lengths in _lengths(seating)]
        self.players = Players(self.board, seating.skills)
        self.counts = Counts({series: len(labels) for series, labels in self.answers.items()})

    def play(self, random: Random, log: list[LogLine] | None) -> Played:
        players = [
            Player(name, random.choice(words), random.choice(self.levels))
            for name, words in zip(COLOURS, self.words, strict=False)
        ]
        series = {name: tuple(random.sample(list(cards), len(cards))) for name, cards in self.answers.items()}
        series |= self.empty  # Listing the empty series lets the log be refereed without the deck.
        setup = Setup(
            self.board, players, self.seating.variants, first=0, series=series, answers=self.answers
        )
        state, draws = start(setup), Counter[str]()
        if log is not None:
            log.append(setup_line(setup, self.classic))
        while not state.outcome and state.turns < self.seating.max_turns:
            action = self.players.choose(state, random)
            state = state.apply(action)
            if action.event == "read":
                draws[PILE if setup.one_pile else action.series or state.series] += 1
                if log is not None:
                    action = action._replace(card=state.card, answer=state.answer)
            if log is not None:
                log.append(event_line(action, setup))
            if state.phase == "turn" and state.turns % STALL_CHECK == 0 and stalled(state):
                break
        self.counts.add_game([player.word for player in players], state.outcome, draws)
        return Played(state.turns, state.outcome)

    def tables(self) -> list[TitledTable]:
        return self.counts.tables()


def _check_cards(deck: RiddleDeck, one_pile: bool) -> Iterator[Finding]:
    if not deck.cards:
        yield NO_CARDS.at(Location(deck.name))
    names = card_names(deck, one_pile)
    uses = Counter(names)
    for card, name in zip(deck.cards, names, strict=True):
        if not card.is_whole or uses.pop(name, 1) > 1:
            yield UNFIT_CARD.at(card.riddles[0].cells.at("card"), card=card.label)


def _lengths(seating: Seating) -> list[Sequence[int]]:
    """Return the lengths that each seat's secret word may have.

    A handicap applies to all but the weakest players, or to the first seat if all are equal.
    """
    longer, skills = long_lengths(seating.variants), seating.skills
    if HANDICAP not in seating.variants:
        return [longer or [USUAL_LENGTH]] * len(skills)
    stronger = [seat for seat, skill in enumerate(skills) if skill > min(skills)] or [0]
    return [
        (longer or [USUAL_LENGTH + 1]) if seat in stronger else [USUAL_LENGTH] for seat in range(len(skills))
    ]


def _words(deck: RiddleDeck, listed: Sequence[str], lengths: Sequence[int], cards: int) -> list[str]:
    if not listed:
        raise CardgenError(NO_LIST.at(Location(deck.name)))
    words = []
    for length in lengths:
        sized = [word for word in listed if len(letters_of(word)) == length]
        if not (fit := [word for word in sized if _is_plain(word) and can_spell(word, cards)]):
            raise CardgenError(NO_WORDS.at(Location(deck.name), length=length, cards=cards))
        words += fit
    return sorted(set(words))


def _is_plain(word: str) -> bool:
    try:
        check_word(word)
    except Illegal:
        return False
    return True
