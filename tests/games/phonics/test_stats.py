from cardgen.games.phonics.stats import deck_tables
from cardgen.pipeline import api as pipeline
from tests.support.decks import PHONICS_HEADER, write_deck


def cards_of(rows, settings=""):
    deck = pipeline.load(write_deck("jeu", [*PHONICS_HEADER, "quantité"], rows, settings)).reading.deck
    return [{label: figures["cards"] for label, figures in table.rows()} for table in deck_tables(deck)]


def test_quantities_count_and_missing_pairs_are_zero():
    rows = [["p[ou]le", "mel[on]", 3], ["p[on]t", "l[ou]p", ""], ["r[oi]", "f[ou]r", 0]]
    graphemes, pairs = cards_of(rows, 'graphemes = ["ou", "on", "ch"]')
    assert graphemes == {"ou": 4, "on": 4, "ch": 0}
    assert pairs == {"ou + on": 4, "ou + ch": 0, "on + ch": 0}


def test_equal_graphemes_are_one_and_an_unread_word_makes_no_pair():
    rows = [["p[on]t", "[om]bre", 2], ["l[ou]p", "melon", 1]]
    graphemes, pairs = cards_of(rows, 'same_graphemes = [["on", "om"]]')
    assert graphemes == {"on": 2, "ou": 1}
    assert pairs == {"on + on": 2, "on + ou": 0}
