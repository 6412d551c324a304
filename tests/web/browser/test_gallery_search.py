"""Search ranks and marks what it finds, and lives in the address with the filters."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.decks import PHONICS_HEADER, RIDDLE_HEADER, phonics_rows, riddle_rows, write_deck
from tests.web.browser.gallery import card, expect_labels, search_field

pytestmark = pytest.mark.installed

RIDDLES = [
    ("Il a trois côtés.", "triangle"),
    ("Le palais des rois.", "château"),
    ("Un tout petit oiseau.", "roitelet"),
    ("Elle épouse le roi.", "reine"),
    ("Le surnom de Louis XIV.", "Roi-Soleil"),
    ("Il porte une couronne.", "roi"),
    ("Il bat dans la poitrine.", "cœur"),
    ("Il nage dans l’eau.", "poisson"),
]


def marks(app):
    return app.page.locator(".gallery-tile mark")


def test_exact_answers_come_first_and_insides_only_as_a_last_resort(app):
    write_deck("content/liste", ["définition", "réponse"], RIDDLES, "per_card = 1")
    app.open("/decks/liste")
    for query, labels, marked in [
        ("ROI", "06 05 04 03 02", "ROI Roi roi ROI roi"),
        ("EAU", "08", "eau"),
        ("chateau", "02", "CHÂTEAU"),
        ("coeur", "07", "CŒUR"),
        ("cotes TROIS", "01", "trois côtés"),
        ("l'eau", "08", "l eau"),
        ("angle", "01", "ANGLE"),
        ("[eau]", "02", "EAU"),
        ("3", "03", "03"),
    ]:
        search_field(app).fill(query)
        expect_labels(app, labels.split())
        expect(marks(app)).to_have_text(marked.split())
    search_field(app).fill("(zz.*")
    expect(app.page.get_by_role("heading", name="No card matches")).to_be_visible()
    app.button("Show all the cards").click()
    expect(search_field(app)).to_have_value("")
    expect(card(app, "TRIANGLE")).to_be_visible()


def test_a_card_is_found_however_its_label_is_typed(app):
    rows = [[label, *row[1:]] for label in ("PQ01", "PQ10", "PQ11") for row in riddle_rows()]
    write_deck("content/jeu", RIDDLE_HEADER, rows)
    for query in ("PQ01", "PQ · 01", "PQ1", "pq 1"):
        app.open(f"/decks/jeu?q={query}")
        expect_labels(app, ["PQ · 01"])
    expect(card(app, "PAPILLON")).to_have_accessible_name(
        re.compile("^Card PQ · 01. PAPILLON, .* Rows 2 to 13")
    )
    expect(card(app, "PAPILLON").locator("img")).to_have_count(2)


def test_back_retraces_searches_and_filters_and_keeps_the_controls_in_step(app):
    rows = phonics_rows()
    rows[2][1] = "ch[ou]tte"
    write_deck("content/sons", PHONICS_HEADER, rows)
    app.open("/decks/sons")
    search_field(app).press_sequentially("ch", delay=200)
    # The deck has this grapheme, so it is found inside words too.
    expect_labels(app, ["5", "6", "9", "11", "12", "3"])
    app.page.get_by_label("Grapheme").select_option("oi")
    expect_labels(app, ["6", "11"])
    app.reload()
    expect(app.page.get_by_role("status").filter(has_text="2 cards out of 13")).to_be_visible()

    app.page.go_back()
    expect(app.page.get_by_label("Grapheme")).to_have_value("")
    expect(search_field(app)).to_have_value("ch")
    app.page.go_back()
    expect(search_field(app)).to_have_value("")
    expect(app.page.get_by_role("button", name="Back of the cards")).to_have_count(1)
    app.page.get_by_role("button", name="To review").click()
    expect_labels(app, ["3"])
    assert app.address == "/decks/sons?show=findings"
