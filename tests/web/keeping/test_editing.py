import tempfile
from contextlib import chdir
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardgen
from tests.web.keeping.support import RefusedError, Server, files_under, typing

AWKWARD = [
    "",
    "=1+1",
    "'=x",
    "-tion",
    "1/2",
    "007",
    "a;b",
    'dit "non"',
    '"',
    "un\ndeux",
    " x ",
    "a;b\nc;d",
    "é\t,",
]


def test_an_edited_deck_builds_with_no_remark_and_opens_in_excel(server, run):
    key = server.create("CP/CE1")
    server.edit(key, typing(server.ids(key)[0], "l[ou]pe"))
    assert key == "cp-ce1"
    assert cardgen.validate(key).findings == ()
    assert run("build", "--deck", key).exit_code == 0
    written = files_under("content")
    assert written["content/cp-ce1/cartes.csv"].startswith("\ufeffmot 1;mot 2\r\nl[ou]pe;".encode())
    assert b'title = "CP/CE1"' in written["content/cp-ce1/deck.toml"]


def test_no_cell_is_written_as_a_formula(server):
    key = server.create()
    server.edit(key, typing(server.ids(key)[0], "=1+1"))
    assert b"\r\n'=1+1;" in files_under("content")["content/sons/cartes.csv"]


def test_a_finding_leads_to_its_row_and_cell_past_blank_rows_and_line_breaks(server):
    key = server.create()
    first, second, *_rest = server.ids(key)
    server.edit(key, {"do": "add", "rows": [{}, {"notes": "a\nb"}], "after": first}, typing(second, "p[ou"))
    deck = server.app.open(key)
    [place] = [
        found.location for found in cardgen.validate(deck.files).findings if found.code == "broken-mark"
    ]
    assert (deck.row_id(place), deck.header_at(place)) == (second, "mot 1")


def test_quick_typing_in_one_cell_is_one_step(either):
    key = either.create()
    row, before = either.ids(key)[0], either.first_word(key)
    for pause, text in ((0, "l"), (1, "lo"), (1, "loup"), (5, "loups")):
        either.now += pause
        either.edit(key, typing(row, text))
    either.step(key, "undo")
    assert either.first_word(key) == "loup"
    assert either.step(key, "undo")["canUndo"] is False
    assert either.first_word(key) == before
    either.step(key, "redo")
    assert either.edit(key, typing(row, "roue"))["canRedo"] is False


def test_a_repeated_request_does_no_harm_even_after_a_restart(either):
    key = either.create()
    request = {
        "key": key,
        "version": either.version(key),
        "changes": [{"do": "add", "rows": [{"mot 1": "x"}]}],
    }
    saved = either("edit", **request)
    either.restart()
    assert either("edit", **request) == {**saved, "canUndo": False}
    assert either.ids(key)[12:] == saved["added"]
    went_on = either("edit", key=key, version=saved["version"], changes=[typing(saved["added"][0], "y")])
    for _attempt in range(2):
        assert not either("undo", key=key, version=went_on["version"])["conflict"]
    assert either("rows", key=key, ids=[*saved["added"], "gone"])["rows"][0]["cells"]["mot 1"] == "x"


def test_rows_go_to_the_table_that_fits_and_move_between_tables_whole(either):
    key = either("copy_deck", key="graphies-ou")["key"]
    first = either.ids(key)[0]
    either.edit(key, {"do": "add", "rows": [{"mot 1": "a", "note": "b"}], "table": "Suite 2", "ids": ["new"]})
    assert either.rows(key)[-1]["table"] == "suite-2.csv"
    either.edit(key, {"do": "move", "rows": ["new"], "before": first}, typing("new", "c", "Deuxième mot"))
    moved = either.rows(key)[0]
    assert (moved["id"], moved["table"]) == ("new", "mots.csv")
    assert {h: text for h, text in moved["cells"].items() if text} == {
        "mot 1": "a",
        "mot 2": "c",
        "note": "b",
    }


@pytest.mark.parametrize(
    "change",
    [
        {"do": "explode"},
        {"do": "set", "row": "gone", "cells": {}},
        {"do": "add", "rows": [{"mot 1": 3}]},
        {"do": "add", "rows": [{"mot 1": "x" * 30_000}]},
        {"do": "add", "rows": [{}], "after": []},
        {"do": "add", "rows": [{}, {}], "ids": ["a", "a"]},
        {"do": "remove", "rows": [{}]},
        {"do": "settings", "values": {"known": [None]}},
        {"do": "settings", "values": {"progression": "../../autre.csv"}},
        {"do": "file", "name": "a.png", "content": "é"},
        *(
            {"do": "file", "name": name, "text": "x"}
            for name in (
                "../x.md",
                "/x.md",
                "a\\..\\x.md",
                "C:x.md",
                "nul.md",
                ".cardgen.json",
                "DECK.toml",
                "x.py",
            )
        ),
    ],
)
def test_a_bad_change_is_refused_with_the_rest_of_its_step(server, change):
    key = server.create()
    before = files_under(".")
    with pytest.raises(RefusedError):
        server.edit(key, typing(server.ids(key)[0], "x"), change)
    assert files_under(".") == before


def test_a_shipped_deck_is_never_edited(server):
    with pytest.raises(RefusedError, match="not-editable"):
        server.edit("graphies-ou", typing(server.ids("graphies-ou")[0], "x"))


texts = st.sampled_from(AWKWARD) | st.text(st.characters(exclude_categories=["Cc", "Cs"]), max_size=8)
actions = st.tuples(
    st.sampled_from(
        ["set", "set", "add", "remove", "move", "settings", "file", "undo", "undo", "redo", "restart"]
    ),
    st.integers(0, 99),
    st.integers(0, 99),
    texts,
)


@given(st.booleans(), st.lists(actions, min_size=5, max_size=14))
def test_any_edits_restarts_and_undos_give_what_a_plain_list_would(in_memory, steps):
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        server = Server(in_memory)
        key = server.create()

        def observed():
            deck = server.app.open(key)
            rows = [
                (row["id"], row["cells"]["mot 1"], row["cells"].get("note", "")) for row in server.rows(key)
            ]
            return rows, deck.settings.get("credits"), deck.document.files.get("regles.md")

        state, past, future = observed(), [], []
        for action, one, other, text in steps:
            server.now += 10
            rows, credit, rules = list(state[0]), *state[1:]
            one, other = one % max(len(rows), 1), other % max(len(rows), 1)
            if action == "restart":
                version = server.version(key)
                server.restart()
                assert server.version(key) == version
                past, future = [], []
            elif action in ("undo", "redo"):
                server.step(key, action)
                source, target = (past, future) if action == "undo" else (future, past)
                if source:
                    target.append(state)
                    state = source.pop()
            elif rows:
                row = rows[one][0]
                if action == "set":
                    server.edit(key, typing(row, text))
                    rows[one] = row, text, rows[one][2]
                elif action == "add":
                    [new] = server.edit(key, {"do": "add", "rows": [{"note": text}], "after": row})["added"]
                    rows.insert(one + 1, (new, "", text))
                elif action == "remove":
                    server.edit(key, {"do": "remove", "rows": [rows.pop(one)[0]]})
                elif action == "move":
                    server.edit(key, {"do": "move", "rows": [row], "before": rows[other][0]})
                    rows.insert(other - (other > one), rows.pop(one))
                elif action == "settings":
                    credit = AWKWARD[one % len(AWKWARD)] + "\xa0!"
                    server.edit(key, {"do": "settings", "values": {"credits": credit}})
                else:
                    rules = text.encode()
                    server.edit(key, {"do": "file", "name": "regles.md", "text": text})
                if (rows, credit, rules) != state:
                    state, past, future = (rows, credit, rules), [*past, state], []
            assert observed() == state
        server.restart()
        assert observed() == state


def test_a_setting_that_is_no_finite_number_reaches_the_page_as_text(server):
    key = server.create()
    with Path("content", key, "deck.toml").open("a", encoding="utf-8") as settings:
        settings.write("sets = inf\nhand = [nan]\n")
    server.restart()
    shown = server("deck", key=key)["settings"]
    assert (shown["sets"], shown["hand"]) == ("Infinity", ["NaN"])


def test_many_changes_in_one_edit_are_applied_in_order(either):
    key = either.create()
    first, second, third, *others = either.ids(key)
    typed = [typing(first, "r[ou]e"), typing(others[0], "note", "notes"), typing(first, "j[ou]e")]
    either.edit(key, *typed, *({"do": "remove", "rows": [row]} for row in (second, third)))
    cells = {row["id"]: row["cells"] for row in either.rows(key)}
    assert list(cells) == [first, *others]
    assert (cells[first]["mot 1"], cells[first]["notes"], cells[others[0]]["notes"]) == ("j[ou]e", "", "note")
