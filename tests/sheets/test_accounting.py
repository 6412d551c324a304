"""Each filled cell is used, or is set aside for a stated reason, and content never in silence."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

import cardgen
from cardgen.french.verses import with_verses
from tests.support.decks import PHONICS_HEADER, RIDDLE_HEADER, found, phonics_rows, riddle_rows, write_csv
from tests.support.pdf import Pdf

FAULTS = Path(__file__).parent / "faults"


def printed(deck, **options):
    built = cardgen.build(deck, **options)
    return Pdf(built.files[0]).text


@pytest.mark.parametrize(
    ("name", "findings"),
    [
        ("hint-wins.csv", "rival-column F1"),
        ("secret-beside", ""),
        ("blue-answers.csv", "duplicate-column G1"),
        ("second-block.xlsx", "unread-content D2"),
        ("not-a-quantity.csv", ""),
        ("two-answers.csv", "error-cell E4, formula-as-text E5, several-answers F6, several-answers F7"),
        ("markup.csv", "markup E2, markup E3, markup E4, markup E5"),
        ("emphasis.xlsx", "lost-emphasis E2, lost-emphasis E3"),
    ],
)
def test_a_misread_is_reported_on_its_cell(name, findings):
    assert ", ".join(map(" ".join, found(cardgen.validate(FAULTS / name)))) == findings


def test_the_definitions_outrank_the_hints():
    text = printed(FAULTS / "hint-wins.csv")
    assert ("couches" in text, "tout petit" in text) == (True, False)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("secret-beside", "CHIEN FLEUR LIVRE"),
        ("secret-columns.xlsx", "CHIEN CHEVAL DAUPHIN FLEUR JARDIN MOUCHER"),
        ("secret-below.xlsx", "CHIEN FLEUR"),
        ("row-like-header.xlsx", "CARTE CHIEN FLEUR"),
    ],
)
def test_secret_words_are_read_wherever_they_stand(name, words):
    last_page = printed(FAULTS / name, only="rulebook").partition("Des idées de mots secrets")[2]
    assert set(words.split()) <= set(re.findall(r"\w+", last_page))


def test_riddles_beside_secret_words_are_printed():
    assert "BARRICADE" in printed(FAULTS / "secret-beside")


@pytest.mark.parametrize(
    ("header", "cards"), [("Nombre (syllabes)", 16), ("Nombre (de cartes)", 28), ("Nombre", 28)]
)
def test_only_a_number_of_cards_is_a_quantity(run, header, cards):
    write_csv("a.csv", [*PHONICS_HEADER, header], [[*row, 2] for row in phonics_rows()])
    assert f"a: {cards} cards" in run("validate", "--deck", "a.csv").stderr


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Je suis jaune\nLe singe me pèle", True),
        ("je suis jaune\nje pousse en régime", True),
        ("Il sert à ramasser\nla poussière.", False),
        ("Il fut le roi de\nFrance.", False),
        ("Il a vaincu\nVercingétorix.", False),
        ("Il flotte.\nIl rentre au port.", False),
    ],
)
def test_only_a_break_between_verses_is_kept(typed, kept):
    assert ("\n" in with_verses(typed)) == kept


def test_a_build_says_what_is_hidden(run):
    workbook = Workbook()
    for row in [PHONICS_HEADER, *phonics_rows()]:
        workbook.active.append(row)
    workbook.active.row_dimensions[3].hidden = True
    workbook.create_sheet("Anciens").sheet_state = "hidden"
    workbook.save("a.xlsx")
    said = run("build", "--deck", "a.xlsx").stderr
    assert "These hidden worksheets are not read: Anciens." in said
    assert "1 row is hidden or filtered out" in said


def test_explain_shows_each_column_and_the_rows_of_each_card(run):
    write_csv("a.csv", [*PHONICS_HEADER, "notes"], [[*row, "vu"] for row in phonics_rows()])
    lines = run("validate", "--deck", "a.csv", "--explain").stdout.splitlines()
    assert "  B “mot 2” This column is read as “mot 2”." in lines
    assert "  C “notes” This column is set aside as notes." in lines
    assert "Card 12 comes from these rows: a.csv 13" in lines
    document = json.loads(run("validate", "--deck", "a.csv", "--explain", "--format", "json").stdout)
    assert document["explanations"][0]["cards"][0]["rows"][0]["row"] == 2


LIST = [[definition, answer] for *_others, definition, answer in riddle_rows()]
SOUND = {
    "riddles": (RIDDLE_HEADER, riddle_rows()),
    "list": (["devinette", "réponse"], LIST),
    "phonics": (PHONICS_HEADER, phonics_rows()),
}
RIDDLES = [
    ["Il a des rayures et il galope.", "ZÈBRE"],
    ["Elle a un très long cou.", "GIRAFE"],
    ["Il saute avec son petit dans la poche.", "KANGOUROU"],
]
PAIRS = [["hib[ou]", "drag[on]"], ["gen[ou]", "mir[oi]r"], ["citr[on]", "ét[oi]le"]]
PLANTED = {"riddles": RIDDLES, "list": RIDDLES, "phonics": PAIRS}
TITLES = {
    "riddles": [["", ""], ["définition", "réponse"], ["Texte", "Rép."], ["énigme", "solution"]],
    "phonics": [["", ""], ["mot 1", "mot 2"], ["Haut", "Bas"], ["mot 3", "mot 4"]],
}
NOTES = {
    "notes": ["À relire avant de tout imprimer.", "Trop dur pour des petits ?", "Vu en classe lundi matin."],
    "auteur": ["CP", "CE1", "CP"],
    "Validé": ["oui", "non", "oui"],
    "Séance": ["1", "2", "3"],
    "": ["ok", "ok", "à voir"],
}


def saved(*worksheets):
    workbook = Workbook()
    for index, cells in enumerate(worksheets):
        sheet = workbook.create_sheet() if index else workbook.active
        for (row, column), text in cells.items():
            sheet.cell(row, column, text)
    workbook.save("deck.xlsx")
    return "deck.xlsx"


def block(rows, top, left):
    return {
        (top + down, left + across): text for down, row in enumerate(rows) for across, text in enumerate(row)
    }


def with_notes(kind, notes):
    header, rows = SOUND[kind]
    return [
        [*header, *notes],
        *([*row, *(NOTES[name][i % 3] for name in notes)] for i, row in enumerate(rows)),
    ]


kinds = st.sampled_from(sorted(SOUND))
notes = st.lists(st.sampled_from(sorted(NOTES)), unique=True, max_size=3)


@given(kinds, notes)
def test_ordinary_notes_stay_quiet(kind, notes):
    quiet = found(cardgen.validate(saved(block(with_notes(kind, []), 1, 1))))
    assert found(cardgen.validate(saved(block(with_notes(kind, notes), 1, 1)))) == quiet


@pytest.mark.parametrize("where", ["right", "left", "below", "far below", "above", "other worksheet"])
@settings(max_examples=25)
@given(kind=kinds, notes=notes, title=st.integers(0, 3), gap=st.integers(0, 2), count=st.integers(1, 3))
def test_every_planted_word_is_printed_or_reported(where, kind, notes, title, gap, count):
    table, planted = with_notes(kind, notes), PLANTED[kind][:count]
    extra = [TITLES["phonics" if kind == "phonics" else "riddles"][title], *planted]
    width, height = len(table[0]), len(table)
    table_at, extra_at = {
        "right": ((1, 1), (1, width + 1 + gap)),
        "left": ((1, 3 + gap), (1, 1)),
        "below": ((1, 1), (height + 1 + gap, 1)),
        "far below": ((1, 1), (height + 1 + gap, width + 1)),
        "above": ((count + 2 + gap, 1), (1, 1)),
        "other worksheet": ((1, 1), (1 + gap, 1)),
    }[where]
    blocks = block(table, *table_at), block(extra, *extra_at)
    path = saved(*blocks) if where == "other worksheet" else saved(blocks[0] | blocks[1])

    built = cardgen.build(path)
    if built.report.errors:
        assert not built.files
        return
    text = "".join(Pdf(built.files[0]).text.split())
    said = " ".join(finding.message for finding in built.report.findings)
    columns = {f.location.column for f in built.report.findings if f.code in ("rival-column", "extra-word")}
    sheets = [f for f in built.report.findings if f.code == "skipped-worksheet"]
    for row in planted:
        for across, word in enumerate(row):
            if " " not in word:
                is_printed = re.sub(r"[\[\]]", "", word) in text
                assert is_printed or word in said or extra_at[1] + across in columns or sheets, word
