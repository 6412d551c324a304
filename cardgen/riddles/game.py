"""The riddle game, as the pipeline sees it."""

from pathlib import Path

from cardgen.game import Game
from cardgen.riddles import card_checks, checks, columns, faces, reading, stats, writing

RIDDLES = Game(
    columns=columns.COLUMNS,
    substance=columns.SUBSTANCE,
    lacking=columns.lacking,
    read=reading.read_deck,
    check_rows=checks.check_riddles,
    check_whole=card_checks.check_cards,
    draw=faces.draw_cards,
    write=writing.deck_sheets,
    stats=stats.deck_tables,
    starter=Path(__file__).parent / "starter",
)
