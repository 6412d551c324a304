"""Excel, a second tab, an editor's own saves and a killed server."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from cardgen.pipeline.sources import Source
from tests.support.decks import PHONICS_HEADER, phonics_rows, write_csv, write_deck
from tests.web.keeping.support import RefusedError, Server, files_under, typing

CSV = Path("content/sons/cartes.csv")
SEVERAL_FILES = [{"do": "settings", "values": {"week": 3}}, {"do": "file", "name": "regles.md", "text": "x"}]


def resave_in_excel():
    rows = [[*row, "à revoir"] for row in phonics_rows()]
    rows[1][0] = "[é]té"
    write_csv(CSV, ["Mot 1", "Mot 2", "élève"], [*rows[:5], ["a", "b"], *rows[5:]], ";", "cp1252")


def test_a_file_that_excel_saved_keeps_its_ids_and_its_new_column(server):
    key = server.create()
    ids = server.ids(key)
    resave_in_excel()
    after, version = server.ids(key), server.version(key)
    assert after[:5] + after[6:] == ids
    server.restart()
    assert not server("edit", key=key, version=version, changes=[typing(after[5], "c")])["conflict"]
    rows = server.rows(key)
    assert (rows[1]["cells"]["Mot 1"], rows[1]["cells"]["élève"]) == ("[é]té", "à revoir")
    assert rows[5]["cells"] == {"Mot 1": "c", "Mot 2": "b", "élève": ""}


@pytest.mark.parametrize("choice", ["theirs", "mine", "both"])
def test_a_conflict_overwrites_nothing_until_she_chooses(server, choice):
    key = server.create()
    request = {"key": key, "version": server.version(key), "changes": [typing(server.ids(key)[0], "à moi")]}
    resave_in_excel()
    theirs = CSV.read_bytes()
    assert server("edit", **request)["conflict"]
    assert CSV.read_bytes() == theirs
    result = server("resolve", **request, choice=choice)
    assert server("resolve", **request, choice=choice) == result
    cells = next(iter(server.rows(result["key"])))["cells"]
    assert ("à moi" in cells.values(), "élève" in cells) == (choice != "theirs", choice == "theirs")
    assert len(server.own_decks()) == 1 + (choice == "both")
    if choice == "mine":
        key = server("restore_deck", binId=server("binned_decks")[0]["binId"])["key"]
    assert Path("content", key, "cartes.csv").read_bytes() == theirs


def test_a_second_tab_or_server_is_a_conflict_and_a_touched_file_is_not(server):
    key = server.create()
    row, version = server.ids(key)[0], server.version(key)
    os.utime(CSV, (1, 1))
    assert not Server()("edit", key=key, version=version, changes=[typing(row, "un")])["conflict"]
    assert server("edit", key=key, version=version, changes=[typing(row, "deux")])["conflict"]
    assert server.first_word(key) == "un"


@pytest.mark.parametrize(("refusals", "is_saved"), [(2, True), (99, False)])
def test_a_refused_replacement_is_retried_then_reported_with_nothing_changed(
    server, monkeypatch, refusals, is_saved
):
    key = server.create()
    before, replace, left = files_under("content"), Path.replace, iter(range(refusals))
    changes = [typing(server.ids(key)[0], "x"), *SEVERAL_FILES]

    def held_by_excel(path, target):
        if target.name == CSV.name and next(left, None) is not None:
            raise PermissionError(13, "in use")
        return replace(path, target)

    with monkeypatch.context() as patched:
        patched.setattr(Path, "replace", held_by_excel)
        if not is_saved:
            with pytest.raises(RefusedError, match="cannot-write"):
                server.edit(key, *changes)
            assert files_under("content") == before
            patched.undo()
        assert not server.edit(key, *changes)["conflict"]
    assert server.first_word(key) == "x"


KILLED = """
import json, os, pathlib, sys
from cardgen.web.calls import call
from cardgen.web.state import AppState
replace, left = pathlib.Path.replace, iter(range(int(sys.argv[1])))
pathlib.Path.replace = lambda path, to: os._exit(9) if next(left, None) is None else replace(path, to)
call(AppState(), "edit", sys.stdin.buffer.read(), "en")
"""


@pytest.mark.parametrize("replaced", [1, 3])
def test_a_server_killed_between_two_files_loses_nothing(server, replaced):
    key = server.create()
    before, changes = files_under("content"), [typing(server.ids(key)[0], "x"), *SEVERAL_FILES]
    request = {"key": key, "version": server.version(key), "changes": changes}
    command = [sys.executable, "-c", KILLED, str(replaced)]
    assert subprocess.run(command, input=json.dumps(request).encode(), check=False).returncode == 9
    assert files_under("content") != before
    server.restart()
    assert server.version(key) == request["version"]
    assert files_under("content") == before
    assert not server("edit", **request)["conflict"]


def test_a_failed_read_is_tried_again(server, monkeypatch):
    write_deck("content/sons", PHONICS_HEADER, phonics_rows())

    def refuse(*_arguments):
        raise PermissionError(13, "in use")

    with monkeypatch.context() as patched:
        patched.setattr("cardgen.core.fileset.read_regular_file", refuse)
        unread = server.app.open("sons")
    assert [found.code for found in unread.failure] == ["unreadable-file"]
    assert server.version("sons") != unread.version
    assert len(server.rows("sons")) == 12


def test_an_editors_half_finished_save_is_not_shown_and_her_rows_keep_their_ids(server):
    write_deck("content/sons", PHONICS_HEADER, phonics_rows())
    ids, version = server.ids("sons"), server.version("sons")
    write_csv(CSV, PHONICS_HEADER, phonics_rows()[:3])
    for _poll in range(3):
        assert server("tables", key="sons")["version"] == version
        server.now += 0.3
    write_csv(CSV, PHONICS_HEADER, [["l[ou]p", "r[oi]"], *phonics_rows()[1:]])
    assert server("tables", key="sons")["version"] == version
    server.now += 5
    assert server("tables", key="sons")["version"] != version
    assert (server.ids("sons"), server.first_word("sons")) == (ids, "l[ou]p")


def test_her_deck_hides_a_shipped_one_at_once(server):
    assert server.app.open("graphies-ou").origin == "shipped"
    write_deck("content/graphies-ou", PHONICS_HEADER, phonics_rows())
    assert server.app.open("graphies-ou").origin == "editor"


def test_only_the_apps_own_files_are_rewritten(server):
    key = server.create()
    Path("content/sons/regles.md").write_text("Les miennes")
    with pytest.raises(RefusedError, match="not-editable"):
        server.edit(key, {"do": "file", "name": "Regles.md", "text": "x"})
    write_csv("content/sons/suite.csv", PHONICS_HEADER, phonics_rows(2))
    assert server.own_decks()[key]["origin"] == "editor"
    with pytest.raises(RefusedError, match="not-editable"):
        server.edit(key, typing(server.ids(key)[0], "x"))
    assert len(server.rows(server("copy_deck", key=key)["key"])) == 14


@pytest.mark.parametrize("record", ['{"format": 2}', "{", "[]"])
def test_a_deck_with_a_newer_or_damaged_record_is_only_followed(server, record):
    key = server.create()
    Path("content/sons/.cardgen.json").write_text(record)
    assert (len(server.rows(key)), server.app.open(key).origin) == (12, "editor")


def test_the_named_deck_may_lie_elsewhere():
    server = Server(named=Source(write_csv("ailleurs/liste.csv", PHONICS_HEADER, phonics_rows())))
    assert server.own_decks()["liste"]["named"]
    write_csv("ailleurs/liste.csv", PHONICS_HEADER, phonics_rows(14))
    assert len(server.rows("liste")) == 14
    assert len(server.rows(server("copy_deck", key="liste")["key"])) == 14
