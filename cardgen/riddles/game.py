"""The riddle game, as the pipeline sees it."""

from collections.abc import Iterator
from pathlib import Path

from cardgen.findings import Finding
from cardgen.game import Game
from cardgen.play.interface import Play
from cardgen.riddles import (
    ambiguity,
    card_checks,
    checks,
    columns,
    entries,
    extras,
    faces,
    letter_faces,
    proofreading,
    reading,
    secret_words,
    stats,
    writing,
)
from cardgen.riddles.board.piece import board_pieces
from cardgen.riddles.model import RiddleDeck
from cardgen.riddles.rulebook.pages import draw_rulebook


def _check_rows(deck: RiddleDeck) -> Iterator[Finding]:
    yield from checks.check_riddles(deck)
    yield from proofreading.proofread(deck)
    yield from ambiguity.check_ambiguity(deck)
    yield from secret_words.check_secret_words(deck)


def _play() -> Play[RiddleDeck]:
    from cardgen.riddles.play import PLAY

    return PLAY


RIDDLES = Game(
    columns=columns.COLUMNS,
    substance=columns.SUBSTANCE,
    lacking=columns.lacking,
    read=reading.read_deck,
    check_rows=_check_rows,
    check_whole=card_checks.check_cards,
    draw=faces.draw_cards,
    entries=entries.card_entries,
    box={
        "board": board_pieces,
        "letters": letter_faces.draw_letters,
        "rulebook": draw_rulebook,
        "extras": extras.draw_extras,
    },
    write=writing.deck_sheets,
    stats=stats.deck_tables,
    play=_play,
    starter=Path(__file__).parent / "starter",
)
