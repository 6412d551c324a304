"""These functions answer one question about a game's rules, with no log to replay.

Each imports the slow modules that it alone needs, so that the other questions are answered at once.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen.core.findings import CardgenError
from cardgen.core.i18n import Phrase
from cardgen.french.letters import unaccented
from cardgen.games.referee.rulings import Illegal
from cardgen.games.riddles import letter_cards
from cardgen.games.riddles.board.graph import START, Board, Route, Square
from cardgen.games.riddles.rules.engine.moving import free_moves
from cardgen.games.riddles.rules.engine.setup import check_word
from cardgen.games.riddles.series import SERIES, SERIES_OF

if TYPE_CHECKING:
    from cardgen.games.phonics.rules.matching import Match

START_SQUARE = START


class UnknownName(ValueError):
    """The user named a square or a letter card that does not exist. The text says what to write."""


class Moves(NamedTuple):
    ends: Sequence[Square]
    routes: Mapping[str, Route]
    blocked: Sequence[str]  # The pawn would reach these squares, but another pawn is on them.


class Spelling(NamedTuple):
    needed: Sequence[str]
    missing: Sequence[str]
    broken_rule: str | None
    sentence: Phrase


def match_phonics_cards(card: str, top: str, deck: str | None) -> "Match":
    from cardgen.games.phonics.rules.matching import match_cards

    return match_cards(card, top, _load(deck, "phonics") if deck else None)


def riddle_board(deck: str | None) -> Board:
    """Return the deck's board, or else the classic one."""
    from cardgen.games.riddles.board.reading import board_of, load_board

    board, faults = board_of(_load(deck, "riddles")) if deck else load_board()
    if faults:
        raise CardgenError(*faults)
    return board


def square_named(board: Board, name: str) -> str:
    if (square := unaccented(name).strip().lower()) not in board.by_id:
        raise UnknownName(
            Phrase("The board has no square “{name}”. Write an id such as bleu-5, or depart.", name=name)
        )
    return square


def pawn_moves(board: Board, origin: str, roll: int, first: bool, taken: Collection[str]) -> Moves:
    routes = free_moves(board, origin, roll, first, taken)
    blocked = [square for square in board.moves(origin, roll, first) if square not in routes]
    return Moves([square for square in board.squares if square.id in routes], routes, blocked)


def spell(word: str, cards: str | None, stock: int | None) -> Spelling:
    """Say whether the named letter cards spell a word. Without any, a whole stock is used."""
    held = letter_cards.stock(stock or max(letter_cards.STOCKS)) if cards is None else _held(cards)
    needed = list(letter_cards.cards_for(word).elements())
    try:
        check_word(word)
    except Illegal as refusal:
        return Spelling([], [], refusal.rule, refusal.reason)
    if missing := list(letter_cards.missing_cards(word, held).elements()):
        sentence = Phrase("No: {word} still needs {cards}.", word=word, cards=" ".join(missing))
        return Spelling(needed, missing, "vq-secret-infeasible" if cards is None else "v-win-first", sentence)
    return Spelling(needed, [], None, Phrase("Yes: {word} takes {cards}.", word=word, cards=" ".join(needed)))


def _load(deck: str, kind: str) -> Any:
    from cardgen.pipeline.refereeing import playable

    return playable(deck, kind).reading.deck


def _held(cards: str) -> Counter[str]:
    """Count the letter cards that a text names, each by its group or by any one of its letters."""
    held: Counter[str] = Counter()
    for name in unaccented(cards).upper().replace(",", " ").split():
        if (group := SERIES_OF.get(name, name)) not in SERIES:
            known = ", ".join(SERIES)
            raise UnknownName(
                Phrase("There is no letter card “{name}”. The cards are: {known}.", name=name, known=known)
            )
        held[group] += 1
    return held
