from cardgen.games.riddles.stats import deck_tables
from cardgen.pipeline import api as pipeline
from tests.games.riddles.support import POOL_HEADER, pool
from tests.support.decks import RIDDLE_HEADER, many_riddle_rows, riddle_rows, write_deck


def tables_of(rows, header=RIDDLE_HEADER):
    deck = pipeline.load(write_deck("jeu", header, rows)).reading.deck
    return {table.name: table for table in deck_tables(deck)}


def test_an_incomplete_card_counts_as_riddles_only():
    tables = tables_of(many_riddle_rows(2)[:-1])
    written = {"cards": 1, "cards_needed": 28, "red": 12, "blue": 11, "riddles": 23, "riddles_needed": 336}
    assert dict(tables["series"].rows())["PQ"] == written
    left = tables["remaining"].totals()
    assert (left["cards"], left["red"], left["blue"], left["riddles"]) == (439, 2628, 2629, 5257)


def test_a_surplus_makes_up_for_nothing_else():
    tables = tables_of(many_riddle_rows(30))
    written, left = tables["series"].totals(), tables["remaining"].totals()
    assert (left["spare_cards"], left["spare_riddles"]) == (2, 24)
    assert written["cards"] + left["cards"] - left["spare_cards"] == written["cards_needed"] == 440
    assert written["riddles"] + left["riddles"] - left["spare_riddles"] == written["riddles_needed"] == 5280


def test_pool_leftovers_are_written_and_x_is_not():
    rows = pool(riddle_rows())
    rows += [["rouge", "n.m.", "Il est rayé.", "ZÈBRE"], ["bleu", "n.m.", "Un gaz rare.", "XÉNON"]]
    series = tables_of(rows, POOL_HEADER)["series"]
    last = dict(series.rows())["VWXYZ"]
    assert (last["cards"], last["red"], last["blue"]) == (0, 1, 0)
    assert str(series.notes[-1]).startswith("1 riddle has no usable")


def test_the_mix_is_by_level_and_lengths_have_no_gap():
    tables = tables_of(riddle_rows())
    assert tables["categories"].rows()[0] == ("n.m.", {"red": 2, "blue": 2, "riddles": 4, "percent": 33.3})
    lengths = {label: figures["riddles"] for label, figures in tables["lengths"].rows()}
    assert lengths == {"5": 5, "6": 1, "7": 4, "8": 1, "9": 0, "10": 0, "11": 0, "12": 1}
