import json
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

import cardgen
from tests.support.decks import (
    PHONICS_HEADER,
    RIDDLE_HEADER,
    phonics_rows,
    riddle_rows,
    write_csv,
    write_deck,
)
from tests.support.pictures import quarters, saved
from tests.web.keeping.support import files_under

FOLDER = Path("content/sien")


def workbook(rows, change=lambda _tab: None):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    FOLDER.mkdir(parents=True)
    book.save(FOLDER / "jeu.xlsx")


def bold_marks():
    def bold(word):
        before, mark, after = word.replace("]", "[").split("[")
        return CellRichText(*filter(None, (before, TextBlock(InlineFont(b=True), mark), after)))

    workbook([["Période 2"], PHONICS_HEADER, *([*map(bold, row)] for row in phonics_rows())])


def merged_labels_and_secret_words():
    workbook([RIDDLE_HEADER, *riddle_rows()], lambda tab: tab.merge_cells("A2:A13"))
    write_csv(FOLDER / "a.csv", ["mot"], [["TABLE"], ["CHIEN"]])


def sides_on_one_row():
    header = [f"{name} {side}" for side in ("rouge", "bleu") for name in RIDDLE_HEADER[5:]]
    rows = [[*red[5:], *blue[5:]] for red, blue in zip(riddle_rows()[:6], riddle_rows()[6:], strict=True)]
    write_deck(FOLDER, header, rows)


def own_headers_and_companions():
    settings = (
        'exclude = ["brouillon*"]\nlogo = "images/a.png"\n[columns]\nGauche = "mot 1"\nDroite = "mot 2"'
    )
    rows = [[*row, "vu", "a.png"] for row in phonics_rows()]
    write_deck(FOLDER, ["Gauche", "Droite", "notes", "image 1"], rows, settings)
    write_csv(FOLDER / "brouillon.csv", PHONICS_HEADER, [["x", "y"]])
    write_csv(FOLDER / "progression.csv", ["semaine", "graphies"], [[1, "a, i"], [2, "ou"]])
    (FOLDER / "regles.md").write_text("# Règles\n\nOn joue.\n", "utf-8")
    (FOLDER / "images").mkdir()
    (FOLDER / "images/a.png").write_bytes(saved(quarters((900, 900))))


def list_of_words():
    words = "poule loup roue four pont rond melon savon roi noix poire toit"
    write_deck(FOLDER, ["mot"], [[word] for word in words.split()])


def list_of_riddles():
    rows = [[f"{row[6]} : {row[7].lower()}"] for row in riddle_rows()]
    write_deck(FOLDER, rows[0], rows[1:])


def cards_of(run, key):
    result = run("build", "--deck", key, "--only", "cards")
    assert result.exit_code == 0, result.output
    [manifest] = Path("output").glob(f"{key}/**/manifest.json")
    return json.loads(manifest.read_bytes())["cards"]


@pytest.mark.parametrize(
    "write",
    [
        bold_marks,
        merged_labels_and_secret_words,
        sides_on_one_row,
        own_headers_and_companions,
        list_of_words,
        list_of_riddles,
    ],
)
def test_a_copy_of_any_shape_gives_the_same_cards(server, run, write):
    write()
    settings = FOLDER / "deck.toml"
    settings.write_text(
        'title = "CP/CE1"\n' + (settings.read_text("utf-8") if settings.exists() else ""), "utf-8"
    )
    original = files_under(FOLDER)
    copy = server("copy_deck", key="sien")
    assert (copy["origin"], copy["doubts"]) == ("app", [])
    assert cards_of(run, copy["key"]) == cards_of(run, "sien")
    assert files_under(FOLDER) == original


def test_a_copy_keeps_the_other_files_the_unread_cells_and_the_ids(server):
    own_headers_and_companions()
    key = server("copy_deck", key="sien")["key"]
    for name in ("brouillon.csv", "progression.csv", "regles.md", "images/a.png"):
        assert Path("content", key, name).read_bytes() == (FOLDER / name).read_bytes()
    assert list(server.rows(key)[0]["cells"]) == [*PHONICS_HEADER, "notes", "image 1"]
    assert server.ids(key) == server.ids("sien")


def test_the_words_that_a_list_leaves_out_are_set_aside_in_its_copy(server, run):
    words = "poule loup roue four pont rond melon savon roi noix poire toit table kiwi"
    write_deck(FOLDER, ["mot"], [[word] for word in words.split()], 'title = "Mots"')
    copy = server("copy_deck", key="sien", title="Mots")
    loose = server("rows", key=copy["key"], ids=server("deck", key=copy["key"])["looseRows"])["rows"]
    assert ([row["texts"] for row in loose], copy["doubts"]) == ([["table"], ["kiwi"]], [])
    assert cards_of(run, copy["key"]) == cards_of(run, "sien")
    assert server("deck_workbook", key=copy["key"])


def test_a_title_above_the_table_goes_to_the_notes(server):
    bold_marks()
    assert "Période 2" in Path("content", server("copy_deck", key="sien")["key"], "notes.md").read_text(
        "utf-8"
    )


def test_faulty_cells_are_copied_as_they_are(server):
    rows = riddle_rows()
    rows[0][1:3], rows[1][7] = ["vert", "neuf"], ""
    write_deck(FOLDER, RIDDLE_HEADER, rows)
    key = server("copy_deck", key="sien")["key"]
    assert [list(row["cells"].values()) for row in server.rows(key)] == [list(map(str, row)) for row in rows]
    assert [f.code for f in cardgen.validate(key).errors] == [f.code for f in cardgen.validate("sien").errors]


def test_a_struck_row_is_kept_reported_and_not_printed(server):
    def strike(tab):
        tab["A14"].font = tab["B14"].font = Font(strike=True)

    workbook([PHONICS_HEADER, *phonics_rows(), ["l[ou]pe", "s[oi]r"]], strike)
    copy = server("copy_deck", key="sien")
    assert [found["code"] for found in copy["doubts"]] == ["struck-text"]
    assert server.rows(copy["key"])[-1]["cells"]["mot 1"] == "# l[ou]pe | s[oi]r"
    assert cardgen.validate(copy["key"]).findings == ()
