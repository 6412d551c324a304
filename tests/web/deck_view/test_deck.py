import base64
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from cardgen.web.deck_view import views
from cardgen.web.state import AppState
from tests.web.deck_view.conftest import CARD_HEADERS, PAIRS, WHOLE_CARD, findings_of


def write(path, lines):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text("\n".join(lines), "utf-8")


def by_words(deck):
    return {" ".join(card["words"]): card for card in deck["cards"]}


def set_cell(row, header, text):
    return {"do": "set", "row": row, "cells": {header: text}}


def test_a_riddle_card_has_its_rows_and_its_texts(page):
    deck = page.create("riddles", [CARD_HEADERS, *WHOLE_CARD], ["mot secret", "BANDIT"])
    [card] = deck["cards"]
    assert (card["label"], card["name"], card["series"]) == ("B · 01", "B01", ["B"])
    assert (card["place"], len(card["rows"]), card["words"][1]) == ("", 12, "BANANE")
    assert card["texts"][1] == "Fruit jaune et courbe."
    assert (findings_of(deck), deck["looseRows"], deck["unfinishedRows"]) == ([], [], [])


def test_copies_and_class_sets_are_shown_once(page):
    deck = page.create("phonics", PAIRS, sets=3, chance_cards=2)
    assert [card["copies"] for card in deck["cards"]] == [3, 3, 3, 3, 6]
    assert deck["counts"]["cards"] == 18


def test_a_card_keeps_its_id_when_edited_moved_and_renumbered(page):
    before = by_words(page.create("phonics", PAIRS, chance_cards=0))
    first, second, third, _fourth = (card["rows"][0] for card in before.values())
    page.edit(set_cell(second, "mot 1", "[ch]ien"), set_cell(second, "mot 2", "t[oi]t"))
    page.edit({"do": "remove", "rows": [first]})
    after = by_words(page.edit({"do": "move", "rows": [third], "before": None}))
    assert after["chien toit"]["id"] == before["chat roi"]["id"]
    assert (after["loup vache"]["id"], after["loup vache"]["label"]) == (before["loup vache"]["id"], "3")
    page.app = AppState()
    assert [card["id"] for card in page.ask("deck")["cards"]] == [card["id"] for card in after.values()]


def test_a_riddle_card_keeps_its_id_without_its_first_row_or_its_label(page):
    [card] = page.create("riddles", [CARD_HEADERS, *WHOLE_CARD])["cards"]
    relabel = (set_cell(row, "carte", "B07") for row in card["rows"])
    [after] = page.edit(*relabel, {"do": "remove", "rows": card["rows"][:1]})["cards"]
    assert (after["id"], after["name"]) == (card["id"], "B07")


def test_only_what_changed_is_sent(page):
    deck = page.create("phonics", PAIRS)
    assert page.ask("deck", since=deck["stamp"]) == {"unchanged": True}
    edited = deck["cards"][2]
    page.edit(set_cell(edited["rows"][0], "mot 1", "r[ou]e"))
    reply = page.ask("deck", since=deck["stamp"])
    assert [card["id"] for card in reply["cards"]] == [edited["id"]]
    assert reply["order"] == [card["id"] for card in deck["cards"]]
    assert "order" not in page.ask("deck", since="unknown")
    page.language = "fr"
    assert page.ask("deck", since=reply["stamp"])["seriesTitle"] == "Graphie"


def test_a_finding_stands_under_its_card_and_names_other_cards(page):
    deck = page.create("phonics", [*PAIRS, "r[ou]e;mel[on]"])
    [found] = deck["cards"][4]["findings"]
    assert found["message"] == "“melon” is already on card 1. Choose another word."
    assert (found["rowId"], found["column"]) == (deck["cards"][4]["rows"][0], "mot 2")
    assert [found["code"] for found in deck["findings"]] == ["too-few-cards"]


def test_a_finding_about_a_setting_names_it(page):
    found = [found for found in page.create("phonics", PAIRS, players=99)["findings"] if found["setting"]]
    assert [(each["setting"], each["place"]) for each in found] == [("players", "")]


def test_an_editors_spreadsheet_has_its_cells_named_and_no_cure(page):
    write("content/mien/mots.csv", [*PAIRS, "r[ou]e;mel[on]"])
    page.key = "mien"
    card = page.ask("deck")["cards"][4]
    [found] = card["findings"]
    assert (card["place"], found["place"]) == ("Row 6", "mots.csv, cell B6")
    assert found["message"] == "“melon” is already at B2. Choose another word."
    assert (found["cure"], found["waiver"]) == (None, None)


def test_the_last_good_cards_stay_while_the_files_cannot_be_read(page):
    write("content/mien/mots.csv", PAIRS)
    page.key = "mien"
    good = page.ask("deck")
    write("content/mien/deck.toml", ["title = oops"])
    page.app.open("mien", at_once=True)
    broken = page.ask("deck")
    assert [found["code"] for found in broken["failure"]] == ["settings-syntax"]
    assert broken["cards"] == good["cards"]
    assert page.reply("picture", digest=good["cards"][0]["front"]).status == 200
    write("content/mien/deck.toml", ['title = "Mendé"'])
    page.app.open("mien", at_once=True)
    assert page.ask("deck")["failure"] == []


@pytest.mark.parametrize(
    ("kind", "tables"),
    [("phonics", [PAIRS[:1]]), ("phonics", [["mot"]]), ("riddles", [[CARD_HEADERS]]), ("riddles", [])],
)
def test_an_empty_deck_is_no_fault(page, kind, tables):
    deck = page.create(kind, *tables)
    assert (deck["isEmpty"], deck["kind"], deck["failure"], findings_of(deck)) == (True, kind, [], [])


def test_rows_on_no_card_are_listed(page):
    pool = [line.split(";", 3) for line in WHOLE_CARD]
    lines = ["niveau;catégorie;définition;réponse", *(f"{level};{rest}" for _card, level, _die, rest in pool)]
    page.create("riddles", [*lines, "rouge;n.m.;Il miaule.;chat"])
    deck = page.edit({"do": "add", "rows": [{"niveau": "bleu"}, {"niveau": "bleu", "réponse": "chien"}]})
    rows = [row["id"] for row in page.ask("tables")["tables"][0]["rows"]]
    assert (deck["looseRows"], deck["unfinishedRows"]) == (rows[12:], rows[13:])


def test_a_row_gives_what_was_written_without_its_place(page):
    [card] = page.create("riddles", [CARD_HEADERS, *WHOLE_CARD])["cards"]
    assert page.ask("rows", ids=card["rows"])["rows"][1]["texts"] == ["Fruit jaune et courbe.", "banane"]


def test_a_fault_in_the_rulebook_counts_until_it_is_mended(page):
    sound = page.create("riddles", [CARD_HEADERS, *WHOLE_CARD])
    deck = page.edit({"do": "file", "name": "regles.md", "text": "# Règles\n\nOn joue {inconnu} 漢.\n"})
    assert {found["setting"] for found in deck["findings"]} == {"rules"}
    assert deck["counts"]["errors"] > 0
    assert deck["findings"][0]["message"].startswith("In the rules: ")
    assert page.edit({"do": "file", "name": "regles.md", "content": None})["counts"] == sound["counts"]


def test_regions_lead_from_the_picture_to_the_cells(page):
    [card] = page.create("riddles", [CARD_HEADERS, *WHOLE_CARD])["cards"]
    back = page.ask("regions", card=card["id"])["back"]
    clues = [region for region in back if region["name"] == "clue"]
    assert [(each["rowId"], each["column"]) for each in clues] == [
        (r, "définition") for r in card["rows"][6:]
    ]
    assert [clue["box"][1] for clue in clues] == sorted(clue["box"][1] for clue in clues)
    assert {region["column"] for region in back if region["name"] == "answer"} == {"réponse"}
    assert all(0 <= share <= 1 for clue in clues for share in clue["box"])


def test_a_picture_follows_the_choices_even_after_a_restart(page):
    usual = page.create("phonics", PAIRS)["cards"][0]["front"]
    tarot = page.ask("deck", size="tarot")
    assert tarot["cardSize"] == [70, 120]
    drawn = page.reply("picture", digest=tarot["cards"][0]["front"]).content
    assert Image.open(BytesIO(drawn)).size == (373, 640)
    page.app = AppState()
    assert page.reply("picture", digest=tarot["cards"][0]["front"]).content == drawn
    assert page.reply("picture", digest=usual, size="large").status == 200
    assert page.reply("picture", digest="0" * 20).status == 422


@pytest.mark.parametrize("choice", [{"layout": "../deck.toml"}, {"size": "1x1"}, {"style": "nowhere"}])
def test_a_choice_must_be_on_offer(page, choice):
    page.create("phonics", PAIRS)
    assert page.reply("deck", **choice).status == 422


def test_a_digest_follows_the_font_and_the_picture(page):
    def front_with(colour):
        Image.new("RGB", (600, 600), colour).save(file := BytesIO(), "PNG")
        content = base64.b64encode(file.getvalue()).decode()
        return page.edit({"do": "file", "name": "a.png", "content": content})["cards"][0]["front"]

    row = page.create("phonics", PAIRS)["cards"][0]["rows"][0]
    page.edit(set_cell(row, "image 1", "a.png"))
    red, blue = front_with("red"), front_with("blue")
    cursive = page.edit({"do": "settings", "values": {"script": "cursive"}})["cards"][0]["front"]
    assert len({red, blue, cursive}) == 3


def test_another_process_without_pillow_draws_the_same_picture(page):
    digest = page.create("phonics", PAIRS, script="cursive")["cards"][0]["front"]
    script = f"""
import sys, types
# reportlab imports this name, so the browser too gives it an empty module.
sys.modules["PIL"] = types.SimpleNamespace(Image=None)
from cardgen.web.operations.viewing import AppState, picture
sys.stdout.buffer.write(picture(AppState(), {page.key!r}, {digest!r}).content)
"""
    drawn = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert drawn.stdout == page.reply("picture", digest=digest).content, drawn.stderr.decode()


def test_old_views_are_dropped_but_their_cards_keep_their_ids(page, monkeypatch):
    monkeypatch.setattr(views, "MOST_CARDS", 0)
    ids = [card["id"] for card in page.create("phonics", PAIRS)["cards"]]
    assert [card["id"] for card in page.ask("deck", size="tarot")["cards"]] == ids
    assert len(page.app.views._views) == 1


def test_a_grapheme_in_notation_is_named_by_a_word(page):
    deck = page.create("phonics", ["mot 1;mot 2", "[c]afé;ro[s]e"], graphemes=["c=k", "z/s=z"])
    assert deck["seriesLabels"] == {"c=k": "c de café", "s=z": "s de rose", "z/s=z": "z/s de rose"}
