"""The phonics game, as the pipeline sees it."""

from pathlib import Path

from cardgen.core.i18n import N_
from cardgen.games.base import Game
from cardgen.games.phonics import checks, faces, reading, stats, strays, writing
from cardgen.games.phonics.leaflet.pages import draw_leaflet
from cardgen.games.phonics.lists import find_lists
from cardgen.games.phonics.model import PhonicsDeck
from cardgen.games.referee.interface import Rules


def _play() -> Rules[PhonicsDeck]:
    from cardgen.games.phonics.rules import RULES

    return RULES


GAME = Game(
    title=N_("Phonics game"),
    series_title=N_("Grapheme"),
    columns=reading.COLUMNS,
    find_lists=find_lists,
    stray_content=strays.stray_words,
    lacking=reading.lacking,
    read=reading.read_deck,
    check_rows=checks.check_cards,
    check_whole=checks.check_playable,
    draw=faces.draw_cards,
    box={"rulebook": draw_leaflet},
    write=writing.deck_sheets,
    stats=stats.deck_tables,
    play=_play,
    starter=Path(__file__).parent / "starter",
)
