import codecs
import csv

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


def test_graphies_ou_is_a_whole_game():
    deck = pipeline.load("graphies-ou").reading.deck
    assert (len(deck.cards), deck.chance_cards) == (48, 4)
    assert {"n[ou]velle", "r[ien]", "p[ou]belle"} <= {word.marked for word in deck.words()}
