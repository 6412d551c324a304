"""The riddle game, as the pipeline sees it.

Most builds print only the cards of a deck in the game's own shape. All the rest is imported when it is used.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.core.findings import Finding
from cardgen.core.i18n import N_
from cardgen.games.base import DrawContext, Drawn, Game, ListedItem, PieceFacts, Reading
from cardgen.games.riddles import columns, entries, faces, reading, table_shapes
from cardgen.games.riddles.arranging import imposed_settings
from cardgen.games.riddles.checks import (
    alternatives,
    ambiguity,
    cards,
    duplicates,
    proofreading,
    riddle,
    secret_words,
)
from cardgen.games.riddles.model import RiddleDeck
from cardgen.render.rulebook.rules_file import RulesText
from cardgen.render.style import Style
from cardgen.sheets.accounting import UnreadBlock
from cardgen.sheets.tables import Headers, Table
from cardgen.sheets.worksheet import CellPosition, Worksheet

if TYPE_CHECKING:
    from cardgen.core.figures import TitledTable
    from cardgen.games.forms import Editor
    from cardgen.games.referee.interface import Rules
    from cardgen.sheets.writing import Sheet


def _items(deck: RiddleDeck) -> Iterator[ListedItem]:
    placed = [(card.label, card.one_level, each) for card in deck.cards for each in card.riddles]
    for label, one_level, each in (*placed, *(("–", False, each) for each in deck.leftovers)):
        place = " ".join(str(part) for part in (label, not one_level and each.level, each.die) if part)
        yield ListedItem(place, each.cells.at("answer"), each.printed_answer, each.category, each.definition)
    yield from (
        ListedItem("mot secret", secret.cells.at("word"), secret.word) for secret in deck.secret_words
    )


def _check_rows(deck: RiddleDeck) -> Iterator[Finding]:
    yield from riddle.check_riddles(deck)
    yield from alternatives.check_alternatives(deck)
    yield from duplicates.check_duplicates(deck)
    yield from proofreading.proofread(deck)
    yield from ambiguity.check_ambiguity(deck)
    yield from secret_words.check_secret_words(deck)


def _find_lists(worksheet: Worksheet, headers: Headers) -> list[Table]:
    from cardgen.games.riddles.lists.finder import find_lists

    return find_lists(worksheet, headers)


def _with_key_sheet(worksheets: Sequence[Worksheet]) -> list[Table]:
    from cardgen.games.riddles.lists.key_sheet import with_key_sheet

    return with_key_sheet(worksheets)


def _find_pairs(worksheet: Worksheet) -> list[Table]:
    from cardgen.games.riddles.lists.finder import find_pairs

    return find_pairs(worksheet)


def _chosen_tables(whole: Table, roles: Mapping[int, str]) -> list[Table]:
    from cardgen.games.riddles.lists.chosen import chosen_tables

    return chosen_tables(whole, roles)


def _stray_riddles(block: UnreadBlock) -> set[CellPosition]:
    from cardgen.games.riddles.strays import stray_riddles

    return stray_riddles(block)


def _draw_piece(name: str, deck: RiddleDeck, context: DrawContext) -> Drawn:
    from cardgen.games.riddles.box import board, extras, letters, sleeve, storage
    from cardgen.games.riddles.box.rulebook import pages

    draw = {
        "board": board.draw_boards,
        "letters": letters.draw_letters,
        "rulebook": pages.draw_rulebook,
        "extras": extras.draw_extras,
        "box": storage.draw_box,
        "sleeve": sleeve.draw_sleeves,
    }
    return draw[name](deck, context)


def _piece_facts(deck: RiddleDeck, rules: RulesText, style: Style) -> PieceFacts:
    from cardgen.games.riddles.box.facts import piece_facts

    return piece_facts(deck, rules, style)


def _sheets(read: Reading[RiddleDeck]) -> list["Sheet"]:
    from cardgen.games.riddles.writing import deck_sheets

    return deck_sheets(read)


def _stats(deck: RiddleDeck) -> list["TitledTable"]:
    from cardgen.games.riddles.stats import deck_tables

    return deck_tables(deck)


def _editor() -> "Editor":
    from cardgen.games.riddles.form import EDITOR

    return EDITOR


def _play() -> "Rules[RiddleDeck]":
    from cardgen.games.riddles.rules import RULES

    return RULES


GAME = Game(
    title=N_("Riddle game"),
    columns=columns.COLUMNS,
    find_lists=_find_lists,
    find_split_lists=_with_key_sheet,
    find_unlikely_lists=_find_pairs,
    list_roles={
        "definition": N_("Riddle"),
        "answer": N_("Answer"),
        "category": N_("Part of speech"),
        "secret_word": N_("Secret word"),
    },
    chosen_tables=_chosen_tables,
    has_own_shape=table_shapes.has_own_shape,
    is_companion=table_shapes.is_secret_list,
    is_companion_row=lambda record: "word" in record.values,
    stray_content=_stray_riddles,
    lacking=table_shapes.lacking,
    read=reading.read_deck,
    check_rows=_check_rows,
    check_whole=cards.check_cards,
    draw=faces.draw_cards,
    box={
        name: partial(_draw_piece, name)
        for name in ("board", "letters", "rulebook", "extras", "box", "sleeve")
    },
    items=_items,
    entries=lambda deck, _style: entries.deck_entries(deck),
    compared_items=entries.deck_items,
    imposed_settings=imposed_settings,
    piece_facts=_piece_facts,
    without_plain_back=entries.cards_without_plain_back,
    write=_sheets,
    stats=_stats,
    play=_play,
    editor=_editor,
    starter=Path(__file__).parent / "starter",
)
