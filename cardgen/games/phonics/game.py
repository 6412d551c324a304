"""The phonics game, as the pipeline sees it."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from cardgen.core.fileset import FileSet
from cardgen.core.i18n import N_
from cardgen.core.settings import Settings
from cardgen.games.base import DrawContext, Drawn, Game, ListedItem, Reading
from cardgen.games.forms import Editor
from cardgen.games.phonics import checks, decodability, drawing, entries, reading, stats, strays, writing
from cardgen.games.phonics.leaflet.facts import piece_facts
from cardgen.games.phonics.leaflet.pages import draw_leaflet
from cardgen.games.phonics.leaflet.take_home import draw_take_home
from cardgen.games.phonics.model import PhonicsDeck
from cardgen.games.referee.interface import Rules
from cardgen.sheets.tables import Headers, Table
from cardgen.sheets.worksheet import Worksheet


def _items(deck: PhonicsDeck) -> Iterator[ListedItem]:
    for card in deck.rows:
        copies = "" if card.quantity == 1 else f"× {card.quantity}"
        yield from (ListedItem(str(card.number), word.location, word.marked, copies) for word in card.words)


def _read(files: FileSet, settings: Settings, tables: Sequence[Table]) -> Reading[PhonicsDeck]:
    return decodability.with_taught(reading.read_deck(files, settings, tables), files)


def _find_lists(worksheet: Worksheet, headers: Headers) -> list[Table]:
    """A deck in the game's own shape is spared loading all that reads plain lists."""
    from cardgen.games.phonics.lists.finder import find_lists

    return find_lists(worksheet, headers)


def _claims_list(worksheet: Worksheet) -> bool:
    from cardgen.games.phonics.lists.signs import says_it_lists_words

    return says_it_lists_words(worksheet)


def _chosen_tables(whole: Table, roles: Mapping[int, str]) -> list[Table]:
    from cardgen.games.phonics.lists.chosen import chosen_tables

    return chosen_tables(whole, roles)


def _draw_box(deck: PhonicsDeck, context: DrawContext) -> Drawn:
    from cardgen.games.phonics.box import draw_box

    return draw_box(deck, context)


def _editor() -> Editor:
    from cardgen.games.phonics.form import EDITOR

    return EDITOR


def _play() -> Rules[PhonicsDeck]:
    from cardgen.games.phonics.rules import RULES

    return RULES


GAME = Game(
    title=N_("Phonics game"),
    series_title=N_("Grapheme"),
    columns=reading.COLUMNS,
    find_lists=_find_lists,
    list_roles={
        "word": N_("Words"),
        "sound": N_("Sound"),
        "article": N_("Article"),
        "week": N_("Week"),
        "word_1": N_("A card’s first word"),
        "word_2": N_("A card’s second word"),
    },
    chosen_tables=_chosen_tables,
    has_own_shape=reading.has_own_shape,
    claims_list=_claims_list,
    stray_content=strays.stray_words,
    lacking=reading.lacking,
    read=_read,
    check_rows=lambda deck: (*checks.check_cards(deck), *decodability.check_decodable(deck)),
    check_whole=checks.check_playable,
    draw=drawing.draw_cards,
    box={"rulebook": draw_leaflet, "take-home": draw_take_home, "box": _draw_box},
    items=_items,
    entries=entries.deck_entries,
    compared_items=entries.deck_items,
    piece_facts=piece_facts,
    write=writing.deck_sheets,
    stats=lambda deck: [*stats.deck_tables(deck), *decodability.decodable_tables(deck)],
    play=_play,
    editor=_editor,
    has_class_sets=True,
    starter=Path(__file__).parent / "starter",
)
