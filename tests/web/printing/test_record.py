import json
from pathlib import Path

import pytest


def to_print(tab, **choices):
    return [card["words"] for card in tab.last(**choices)["cards"]]


def test_what_changed_is_known_after_a_restart_with_its_before_and_after(either):
    assert either.last()["at"] is None
    either.download()
    either.download("box")
    either.write(0, "m[ou]le")
    either.edit({"do": "remove", "rows": either.server.ids(either.key)[-1:]})
    either.server.restart()
    last = either.last()
    [card] = last["cards"]
    assert card["replaces"]["words"] == "poule / melon"
    assert card["differences"] == [["moule, word", "p[ou]le", "m[ou]le"]]
    assert [each["words"] for each in last["gone"]] == ["rond / biche"]
    assert last["pieces"] == {"box": ["the number of cards"]}
    either.download("box")
    assert either.last()["pieces"] == {}


def test_a_renamed_deck_names_the_setting_that_changed(tab):
    tab.download()
    tab.key = tab.server("rename_deck", key=tab.key, title="Période 2")["key"]
    assert {tuple(card["settings"]) for card in tab.last()["cards"]} == {("the title",)}
    assert tab.pieces(what="changed")["cards"]["cards"] == tab.plan()["cardCount"]


def test_a_partial_print_replaces_only_its_cards_even_if_they_were_renumbered(tab):
    tab.download()
    tab.write(1, "b[ou]e")
    tab.write(2, "c[ou]p")
    tab.edit({"do": "move", "rows": tab.server.ids(tab.key)[-1:], "before": tab.server.ids(tab.key)[0]})
    tab.download(what="ticked", cards=tab.card_ids()[2:3])
    last = tab.last()
    assert [(card["replaces"]["words"], card["words"]) for card in last["cards"]] == [
        ("loup / vache", "coup / vache")
    ]
    assert last["gone"] == []


def test_a_first_print_of_some_cards_leaves_the_others_to_print(tab):
    tab.download(what="ticked", cards=tab.card_ids()[:2])
    assert tab.last()["cardCount"] == tab.plan()["cardCount"] - 2


def test_neither_a_draft_nor_another_size_changes_the_record(tab):
    tab.download()
    tab.write(0, "m[ou]le")
    tab.download(draft=True)
    tab.server("print_box", key=tab.key, choices={"draft": True})
    tab.download(size="tarot")
    assert to_print(tab) == ["moule / melon"]


def test_an_update_can_be_downloaded_again_until_the_deck_changes(tab):
    tab.download()
    tab.write(0, "m[ou]le")
    fronts = tab.download(what="changed", half="fronts")
    assert tab.last()["isRepeated"]
    assert tab.download(what="changed", half="backs") != fronts
    assert tab.download(what="changed", half="fronts") == fronts
    tab.write(1, "b[ou]e")
    assert to_print(tab) == ["boue / voile"]


def test_a_download_that_was_not_printed_can_be_forgotten(tab):
    tab.download()
    tab.write(0, "m[ou]le")
    tab.download()
    tab.download()
    assert to_print(tab) == []
    tab.server("forget_last_print", key=tab.key, choices={})
    assert to_print(tab) == ["moule / melon"]


def test_a_row_that_is_left_out_keeps_its_card_in_the_box(tab):
    tab.download()
    tab.write(0, "p[ou")
    tab.write(1, "b[ou]e")
    assert tab.last(skip_faulty=True)["gone"] == []
    first = tab.download(what="changed", skip_faulty=True)
    assert tab.download(what="changed", skip_faulty=True) == first
    tab.write(0, "p[ou]le")
    assert (to_print(tab), tab.last()["gone"]) == ([], [])


def test_cards_that_were_taken_out_are_forgotten(tab):
    tab.download()
    tab.edit({"do": "remove", "rows": tab.server.ids(tab.key)[:1]})
    assert len(tab.last()["gone"]) == 1
    tab.server("note_cards_taken_out", key=tab.key, choices={})
    assert tab.last()["gone"] == []


def test_a_damaged_record_counts_as_none(tab):
    tab.download()
    for path in Path("content/.cardgen/notes").rglob("*.json"):
        path.write_text("[1", "utf-8")
    assert tab.last()["at"] is None
    tab.download()
    assert tab.last()["at"]


@pytest.mark.parametrize("damage", [{"pieces": 3}, {"pieces": {"box": None}}, {"at": "hier"}, {"at": 10**30}])
def test_a_record_with_a_wrong_value_counts_as_none(tab, damage):
    tab.download()
    [path] = Path("content/.cardgen/notes").rglob("record-*.json")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | damage), "utf-8")
    assert tab.last()["at"] is None
    assert tab.server("print_box", key=tab.key, choices={})
