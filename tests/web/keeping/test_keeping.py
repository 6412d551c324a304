import io
from pathlib import Path
from zipfile import ZipFile

import pytest

import cardgen
from cardgen.core.fileset import FileSet
from cardgen.sheets.formats import read_worksheets
from tests.support.decks import PHONICS_HEADER, phonics_rows, write_deck
from tests.web.keeping.support import RefusedError, Server, files_under, typing


def zipped(files):
    output = io.BytesIO()
    with ZipFile(output, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return output.getvalue()


@pytest.mark.parametrize(
    ("title", "key"),
    [
        ("M. Dupont période 2", "m-dupont-periode-2"),
        ("../../Œufs", "oeufs"),
        ("NUL", "nul-jeu"),
        ("???", "jeu"),
        ("Énigmes", "enigmes-2"),
        ("a" * 80, "a" * 40),
    ],
)
def test_a_title_stays_as_typed_and_gives_a_safe_folder(either, title, key):
    assert either.create(title) == key
    assert either.own_decks()[key]["title"] == title


def test_a_folder_name_is_unique_whatever_its_case(server):
    Path("content/SONS").mkdir(parents=True)
    assert server.create("Sons") == "sons-2"


def test_her_decks_come_before_the_shipped_ones_in_teaching_order(either):
    either.create("Zèbre")
    own, *shipped = either("decks")
    stages = [deck["stage"] or 0 for deck in shipped]
    assert (own["origin"], {deck["origin"] for deck in shipped}) == ("app", {"shipped"})
    assert stages == sorted(stages)
    assert len(set(stages)) > 5


def test_a_renamed_deck_keeps_its_rows_its_notes_and_its_open_pages(either):
    key = either.create()
    ids = either.ids(key)
    either.app.keep_note(either.app.open(key), "printed.json", b"{}")
    assert either("rename_deck", key=key, title=" CP/CE1 ")["key"] == "cp-ce1"
    assert either.edit(key, typing(ids[0], "x"))["key"] == "cp-ce1"
    either.restart()
    assert (list(either.own_decks()), either.ids("cp-ce1")) == (["cp-ce1"], ids)
    assert either.app.note(either.app.open("cp-ce1"), "printed.json") == b"{}"
    assert either.app.note(either.app.open(either("copy_deck", key="cp-ce1")["key"]), "printed.json") is None
    assert either.own_decks()["cp-ce1-copy"]["title"] == "CP/CE1 (copy)"


def test_the_bin_outlasts_a_restart_and_restores_beside_a_namesake(either):
    key = either.create()
    either.edit(key, typing(either.ids(key)[0], "x"))
    either("delete_deck", key=key)
    assert either.own_decks() == {}
    either.create()
    either.restart()
    [binned] = either("binned_decks")
    assert binned["title"] == "Sons"
    assert either.first_word(either("restore_deck", binId=binned["binId"])["key"]) == "x"
    assert list(either.own_decks()) == ["sons", "sons-2"]
    either("delete_deck", key=key)
    either("empty_bin")
    assert either("binned_decks") == []


@pytest.mark.parametrize("key", ["sienne", "graphies-ou"])
def test_a_deck_that_the_app_did_not_make_is_neither_deleted_nor_renamed(server, key):
    write_deck("content/sienne", PHONICS_HEADER, phonics_rows())
    with pytest.raises(RefusedError, match="not-editable"):
        server("delete_deck", key=key)
    with pytest.raises(RefusedError, match="not-editable"):
        server("rename_deck", key=key, title="x")


def test_all_decks_travel_to_the_browser_and_back(server):
    key = server.create("CP/CE1", {"images/chat.png": b"png"})
    server.edit(key, typing(server.ids(key)[0], "=pas fini"))
    write_deck("content/Ma période", PHONICS_HEADER, phonics_rows())
    browser = Server(in_memory=True)
    brought = browser("bring_back", name="mes-jeux.zip", content=server("all_decks_zip"))
    assert [(deck["title"], deck["origin"]) for deck in brought] == [
        ("Ma période", "editor"),
        ("CP/CE1", "app"),
    ]
    assert browser.rows(key) == server.rows(key)
    browser.edit(key, typing(browser.ids(key)[0], "x"))
    back = server("bring_back", name="mes-jeux (1).zip", content=browser("all_decks_zip"))
    assert [(deck["key"], deck["existed"]) for deck in back] == [("Ma période", True), ("cp-ce1-2", False)]
    assert (server.first_word(key), server.first_word("cp-ce1-2")) == ("=pas fini", "x")
    assert Path("content/cp-ce1-2/images/chat.png").read_bytes() == b"png"


def test_the_command_line_reads_the_zip_and_the_workbook_keeps_faulty_rows(either):
    key = either.create()
    Path("jeu.zip").write_bytes(either("deck_zip", key=key))
    assert cardgen.validate("jeu.zip").findings == ()
    either.edit(key, {"do": "add", "rows": [{"mot 1": "=1/2"}]})
    workbook = FileSet("jeu", {"jeu.xlsx": either("deck_workbook", key=key)})
    assert read_worksheets(workbook.file("jeu.xlsx"))[0].rows[-1].texts[0] == "=1/2"


@pytest.mark.parametrize(
    "files",
    [
        {"../a.csv": "x"},
        {"a/a.csv": "x", "b/b.csv": "x", "b/image.": "x"},
        {"a.csv": "x", "A.csv": "x"},
        {"photo.png": "x"},
    ],
)
def test_an_unsafe_or_empty_zip_writes_nothing(server, files):
    with pytest.raises(RefusedError):
        server("bring_back", name="a.zip", content=zipped(files))
    assert files_under(".") == {}
