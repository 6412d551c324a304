import codecs
import csv
import re
from collections import Counter

import pytest

from cardgen.core.resources import packaged
from cardgen.games.riddles.series import SERIES
from cardgen.pipeline import api as pipeline

CONTENT = packaged("content")


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("deck", sorted(path.parent.name for path in CONTENT.glob("*/deck.toml")))
def test_a_shipped_deck_has_no_finding(deck, paper):
    assert list(map(str, pipeline.validate(deck, paper=paper).findings)) == []


@pytest.mark.parametrize("path", sorted(CONTENT.glob("*/*.csv")), ids=lambda path: path.name)
def test_a_shipped_spreadsheet_opens_in_french_excel(path):
    content = path.read_bytes()
    assert content.startswith(codecs.BOM_UTF8)
    header, *rows = csv.reader(content.decode("utf-8-sig").splitlines(), delimiter=";")
    assert len(header) > 1
    assert {len(row) for row in rows} == {len(header)}
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "+", "-", "@"))]


def test_enigmes_has_every_series():
    assert {card.series for card in pipeline.load("enigmes").reading.deck.cards} == set(SERIES)


def test_no_three_word_opening_serves_more_than_one_clue_in_a_hundred():
    clues = [riddle.definition for riddle in pipeline.load("enigmes").reading.deck.riddles()]
    # A player hears "Se dit d’un" and "Se dit d’une" as one opening.
    words = (re.findall(r"[\w’]+", re.sub(r"\bune\b", "un", clue.casefold())) for clue in clues)
    openings = Counter(" ".join(clue[:3]) for clue in words)
    assert openings
    assert {opening: count for opening, count in openings.items() if count * 100 > len(clues)} == {}


def test_graphies_ou_is_a_whole_game():
    deck = pipeline.load("graphies-ou").reading.deck
    assert (len(deck.cards), deck.chance_cards) == (48, 4)
    assert {"n[ou]velle", "r[ien]", "p[ou]belle"} <= {word.marked for word in deck.words()}
