"""Reports how far a riddle deck is from a full edition, and what it is made of."""

from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING

from cardgen.core.figures import Bar, TitledTable
from cardgen.core.i18n import N_, Counted, Phrase
from cardgen.games.riddles.model import BLUE, DICE, FULL_CARD, RED, Riddle, RiddleDeck
from cardgen.games.riddles.series import CARD_INITIALS, EDITION_CARDS, SERIES, SERIES_CARDS, SERIES_OF

if TYPE_CHECKING:
    from pandas import DataFrame, Series

_LEVEL_KEYS = {RED: "red", BLUE: "blue"}
_LEVEL_HEADINGS = {"red": N_("Red"), "blue": N_("Blue")}
_UNREAD = "?"


def deck_tables(deck: RiddleDeck) -> list[TitledTable]:
    import pandas as pd  # pandas is slow to import, and a build does not need it.

    if deck.mixed or deck.one_level:
        return _tables_without_edition(deck)
    filed = deck.filed
    riddles = pd.DataFrame(
        [
            (SERIES_OF[initial], _LEVEL_KEYS[riddle.level], _category(riddle), riddle.length)
            for riddle, initial in filed
            if riddle.level and initial in CARD_INITIALS
        ],
        columns=["series", "level", "category", "length"],
    )
    written = _by_level(riddles, "series").reindex(list(SERIES), fill_value=0)
    whole = Counter(card.series for card in deck.cards if card.is_whole and card.initial in CARD_INITIALS)
    cards = pd.Series([whole[series] for series in SERIES], index=written.index)
    needed = _cards_needed(written, cards)

    lengths = _by_level(riddles, "length")
    if known := [length for length in lengths.index if length]:
        spread = sorted({*lengths.index, *range(min(known), max(known))})
        lengths = lengths.reindex(spread, fill_value=0)
    return [
        _series_table(written, cards, needed, uncounted=len(filed) - len(riddles)),
        _remaining_table(written, cards, needed),
        _category_table(riddles),
        _length_table(lengths),
    ]


def _tables_without_edition(deck: RiddleDeck) -> list[TitledTable]:
    """Return the tables of a deck with mixed initials or a single level, which aims at no full edition."""
    import pandas as pd

    riddles = pd.DataFrame(
        [
            (r.initial or _UNREAD, _LEVEL_KEYS[r.level or RED], _category(r), r.length if r.is_counted else 0)
            for r in deck.riddles()
        ],
        columns=["initial", "level", "category", "length"],
    )
    tables = [
        _breakdown(
            "initials",
            Phrase("Riddles by initial"),
            {"initial": N_("Initial")},
            _by_level(riddles, "initial"),
        ),
        _category_table(riddles),
        _length_table(_by_level(riddles, "length")),
    ]
    cards = Counted("These riddles make {count} card.", "These riddles make {count} cards.", len(deck.cards))
    tables[0] = replace(tables[0], notes=[cards])
    return list(map(_without_levels, tables)) if deck.one_level else tables


def _without_levels(table: TitledTable) -> TitledTable:
    headings = {key: heading for key, heading in table.headings.items() if key not in _LEVEL_HEADINGS}
    return replace(table, headings=headings, frame=table.frame[list(headings)[1:]], summed=["riddles"])


def _category(riddle: Riddle) -> str:
    return _UNREAD if "category" in riddle.faulty else riddle.category or _UNREAD


def _by_level(riddles: "DataFrame", key: str) -> "DataFrame":
    counts = riddles.groupby([key, "level"]).size().unstack(fill_value=0)
    counts = counts.reindex(columns=list(_LEVEL_HEADINGS), fill_value=0).astype(int)
    return counts.assign(riddles=counts["red"] + counts["blue"])


def _cards_needed(written: "DataFrame", cards: "Series[int]") -> "Series[int]":
    """Return the cards that each series needs. The eight longer ones are chosen to leave least to write."""
    short, long = SERIES_CARDS
    on_last_card = (written[list(_LEVEL_HEADINGS)] - short * len(DICE)).clip(0, len(DICE)).sum(axis=1)
    ranked = written.assign(last=on_last_card, cards=cards).sort_values(
        ["last", "cards", "riddles"], ascending=False, kind="stable"
    )
    longer = ranked.index[: EDITION_CARDS - short * len(SERIES)]
    return cards.index.to_series().map(lambda series: long if series in longer else short)


def _series_table(
    written: "DataFrame", cards: "Series[int]", needed: "Series[int]", uncounted: int
) -> TitledTable:
    headings = {
        "series": N_("Series"),
        "cards": N_("Whole cards"),
        "cards_needed": N_("Cards needed"),
        **_LEVEL_HEADINGS,
        "riddles": N_("Riddles"),
        "riddles_needed": N_("Riddles needed"),
    }
    notes = [Phrase("Any eight series may have 28 cards rather than 27: here, the eight most advanced.")]
    if uncounted:
        notes.append(
            Counted(
                "{count} riddle has no usable level or initial, and is in no table.",
                "{count} riddles have no usable level or initial, and are in no table.",
                uncounted,
            )
        )
    frame = written.assign(cards=cards, cards_needed=needed, riddles_needed=needed * FULL_CARD)
    title, bar = Phrase("Written, against a full edition"), Bar("riddles", goal="riddles_needed")
    return TitledTable("series", title, headings, frame, bar, list(headings)[1:], notes)


def _remaining_table(written: "DataFrame", cards: "Series[int]", needed: "Series[int]") -> TitledTable:
    headings = {
        "series": N_("Series"),
        "cards": N_("Cards"),
        **_LEVEL_HEADINGS,
        "riddles": N_("Riddles"),
        "spare_cards": N_("Spare cards"),
        "spare_riddles": N_("Spare riddles"),
    }
    # A spare riddle cannot fill a gap in another series, or at the other level.
    gaps = written[list(_LEVEL_HEADINGS)].rsub(needed * len(DICE), axis=0)
    lacking = gaps.clip(lower=0)
    frame = lacking.assign(
        cards=(needed - cards).clip(lower=0),
        riddles=lacking.sum(axis=1),
        spare_cards=(cards - needed).clip(lower=0),
        spare_riddles=(lacking - gaps).sum(axis=1),
    )
    notes = [Phrase("Riddles on an incomplete card, or on none, count as written.")]
    title = Phrase("Left to write")
    return TitledTable("remaining", title, headings, frame, Bar("riddles"), list(headings)[1:], notes)


def _category_table(riddles: "DataFrame") -> TitledTable:
    counts = _by_level(riddles, "category").sort_values("riddles", ascending=False, kind="stable")
    return _breakdown("categories", Phrase("Riddles by category"), {"category": N_("Category")}, counts)


def _length_table(counts: "DataFrame") -> TitledTable:
    counts = counts.rename(index={0: _UNREAD})
    return _breakdown("lengths", Phrase("Riddles by length of answer"), {"length": N_("Letters")}, counts)


def _breakdown(name: str, title: Phrase, label: dict[str, str], counts: "DataFrame") -> TitledTable:
    headings = {**label, **_LEVEL_HEADINGS, "riddles": N_("Riddles"), "percent": N_("Share (%)")}
    frame = counts.assign(percent=(100 * counts["riddles"] / counts["riddles"].sum()).round(1))
    return TitledTable(name, title, headings, frame, Bar("riddles"), list(counts.columns))
