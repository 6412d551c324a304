"""The phonics game, as the pipeline sees it."""

from pathlib import Path

from cardgen.game import Game
from cardgen.phonics import checks, entries, faces, reading, stats, strays, writing
from cardgen.phonics.leaflet.pages import draw_leaflet
from cardgen.phonics.lists import find_lists
from cardgen.phonics.model import PhonicsDeck
from cardgen.play.interface import Play


def _play() -> Play[PhonicsDeck]:
    from cardgen.phonics.play import PLAY

    return PLAY


PHONICS = Game(
    columns=reading.COLUMNS,
    find_lists=find_lists,
    stray_content=strays.stray_words,
    lacking=reading.lacking,
    read=reading.read_deck,
    check_rows=checks.check_cards,
    check_whole=checks.check_playable,
    draw=faces.draw_cards,
    entries=entries.card_entries,
    box={"rulebook": draw_leaflet},
    write=writing.deck_sheets,
    stats=stats.deck_tables,
    play=_play,
    starter=Path(__file__).parent / "starter",
)
