"""Each form that editors' files take gives the deck of a clean file, or one finding that names the cause."""

import datetime
import json
import unicodedata
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from cardgen.pipeline import api as pipeline
from tests.support.decks import (
    PHONICS_HEADER,
    RIDDLE_HEADER,
    many_riddle_rows,
    phonics_rows,
    riddle_rows,
    write_csv,
    write_deck,
)
from tests.support.reports import assert_findings

H, R = RIDDLE_HEADER, riddle_rows()
PH, P = [*PHONICS_HEADER, "quantité"], phonics_rows()
POOL_H = ["définition", "réponse", "catégorie", "niveau"]
POOL = [[row[6], row[7], row[5], row[1]] for row in R]
WORDS = [["maison"], ["jardin"], ["bateau"]]


def content(path):
    loaded = pipeline.load(path)
    assert not loaded.findings
    deck = loaded.reading.deck
    if loaded.kind == "phonics":
        return [([word.marked for word in card.words], card.quantity) for card in deck.cards]
    return [(card.label, *riddle[:5]) for card in deck.cards for riddle in card.riddles]


def as_csv(rows, name="deck/a.csv", **options):
    return write_csv(name, rows[0], rows[1:], **options)


def as_xlsx(rows, merged=(), **others):
    book = Workbook()
    for name, sheet_rows in {"Sheet": rows, **others}.items():
        sheet = book.active if name == "Sheet" else book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        for row in sheet_rows:
            sheet.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    Path("deck").mkdir(exist_ok=True)
    book.save("deck/a.xlsx")
    return Path("deck/a.xlsx")


def clean(header=H, rows=R):
    return content(write_csv("clean.csv", header, rows))


def column(number, change, rows=R):
    return [[*row[:number], change(i, row[number]), *row[number + 1 :]] for i, row in enumerate(rows)]


def cell(number, value):
    return column(number, lambda i, old: old if i else value)


def typed(change):
    return [[change(str(text)) for text in row] for row in (H, *R)]


BLOCKS = column(1, lambda i, level: "" if i % 6 else level, column(0, lambda i, label: "" if i else label))
RIDDLE_FORMS = {
    "title": [["Mes énigmes"], [], H, *R],
    "title of header words": [["Énigmes", "Niveau", "Carte"], H, *R],
    "pool under header words": [["Énigmes", "Niveau"], ["Hiver"], POOL_H, *POOL],
    "header twice": [H, *R[:6], H, *R[6:]],
    "header again, reversed": [H, *R[:6], *(row[::-1] for row in (H, *R[6:]))],
    "blank rows and columns": [["", *row[:3], "", *row[3:]] if row else [] for row in ([], H, [], *R)],
    "once a block": [H, *BLOCKS],
    "idem": [H, *column(0, lambda i, label: "idem" if i else label)],
    "ditto": [H, *column(1, lambda i, level: '"' if i % 6 else level)],
    "comment in a block": [H, *BLOCKS[:3], ["# à revoir"], *BLOCKS[3:]],
    "section": [POOL_H, ["Série PQ"], *POOL],
    "side title": [H, *BLOCKS[:6], ["Côté bleu"], *BLOCKS[6:]],
    "level by title": [
        POOL_H,
        POOL[0],
        *(r[:3] for r in POOL[1:6]),
        ["Côté bleu"],
        *(r[:3] for r in POOL[6:]),
    ],
    "total": [H, *R, ["Total", *[""] * 6, 12]],
    "English": [["Card", "Level", "Die", "Initial", "Length", "Category", "Clue", "Answer"], *R],
    "spaces": typed(lambda text: f" {text}\xa0".replace(" ", "  ")),
    "decomposed": typed(lambda text: unicodedata.normalize("NFD", text)),
    "plain typing": typed(lambda text: text.replace("’", "'").replace("œ", "oe")),
    "case": [[text.upper() for text in H], *column(7, lambda _, answer: answer.lower())],
    "5.0": [H, *column(2, lambda _, die: f"{die}.0")],
    "8 lettres": [H, *cell(4, "8 lettres")],
    **{category: [H, *cell(5, category)] for category in ("nm", "n. m.", "nom masculin")},
}


@pytest.mark.parametrize("save", [as_csv, as_xlsx])
@pytest.mark.parametrize("form", RIDDLE_FORMS)
def test_riddles_read_as_clean(form, save):
    assert content(save(RIDDLE_FORMS[form])) == clean()


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "mac_roman", "utf-16"])
def test_encodings_and_separators(encoding, separator):
    assert content(as_csv([H, *R], delimiter=separator, encoding=encoding)) == clean()


@pytest.mark.parametrize("start", ["", "sep=;\n"])
@pytest.mark.parametrize("end", ["\r", "\n", "\r\n"])
def test_ragged_lines(start, end):
    lines = (";".join(map(str, row)) for row in ([*H, "notes"], [*R[0], "vu, relu"], *R[1:]))
    Path("a.tsv").write_bytes((start + end.join(lines)).encode())
    assert content("a.tsv") == clean()


@pytest.mark.parametrize(
    ("rows", "finding"),
    [
        ([H, *cell(6, "Il a Ã©tÃ© chenille.")], "garbled-text G2 damaged"),
        ([H, *cell(6, "Quelle diff?ence !")], "garbled-text G2 damaged"),
        ([H, *cell(7, "un papillon")], "answer-with-article H2 PAPILLON"),
        ([H, *cell(6, "Il fut\nchenille.")[:11], [*R[11][:4], "x", *R[11][5:]]], "invalid-value E13 lettres"),
        ([[*H[:6], "texte", H[7]], *R], "missing-column - catégorie, texte, réponse"),
        ([[*H[:4], "letres", *H[5:]], *R], "misspelt-column E1 lettres"),
        ([["crate", *POOL_H], *(["P01", *row] for row in POOL)], "misspelt-column A1 carte"),
        ([[*H, "réponse"], *R], "duplicate-column I1 H1"),
        ([*R[:3], H, *R[3:]], "row-above-header - row 4"),
        ([POOL_H, *POOL, ["Lettre grecque"]], "missing-value A14 Lettre grecque"),
        ([H, *column(0, lambda i, _: f"P{i + 1:02}")], "wrong-card A2 P01 to P12"),
        (
            [["carte", "dé", "nature", "mot", "énigme rouge", "énigme bleue"]]
            + [[f"P{r[2]}", r[2], r[5], r[7], r[6], other[6]] for r, other in zip(R, R[6:], strict=False)],
            "wrong-card A2 P1 to P6",
        ),
        ([PH, *P, ["à relire"]], "missing-value B14 mot 2"),
        *(([PH, [*P[0], n], *P[1:]], "invalid-value C2 0 to 99") for n in (-1, 2.5, 100, 1000000)),
    ],
)
@pytest.mark.parametrize("save", [as_csv, as_xlsx])
def test_one_finding_names_the_cause(rows, finding, save):
    assert_findings(save(rows), finding)


@pytest.mark.parametrize("value", [datetime.date(2020, 3, 1), "#N/A", "=A1"])
def test_a_cell_without_text_is_one_finding(value):
    (finding,) = pipeline.validate(as_xlsx([H, *cell(6, value)])).findings
    assert (finding.severity, finding.location.cell) == ("error", "G2")


@pytest.mark.parametrize("answer", ["MOT", "RÉPONSE", "CARTE", "TOTAL", "NA", "NULL", "nan", True, False])
def test_an_answer_is_never_a_header_or_a_blank(answer):
    loaded = pipeline.load(as_xlsx([POOL_H, ["Question.", answer, "n.m.", "rouge"], *POOL]))
    (riddle,) = loaded.reading.deck.leftovers
    assert riddle.answer == {True: "VRAI", False: "FAUX"}.get(answer, str(answer).upper())


def test_a_label_keeps_its_zeros():
    assert content(as_csv([H, *column(0, lambda *_: "007")]))[0][0] == "007"


def test_shuffled_cards_are_not_taken_for_a_dragged_label():
    rows = many_riddle_rows(4)
    diagonal = [rows[card * 12 + (slot + card) % 12] for slot in range(12) for card in range(4)]
    assert sorted(content(as_csv([H, *diagonal]))) == sorted(clean(H, rows))


@pytest.mark.parametrize("rows", [[H, *R, POOL_H, *POOL], [POOL_H, *POOL, H, *R]])
def test_cards_and_a_pool_share_a_worksheet(rows):
    assert [label for label, *_ in content(as_csv(rows))] == ["P01"] * 12 + ["P02"] * 12


def test_merged_cells():
    assert content(as_xlsx([H, *BLOCKS], merged=["A2:A13", "B2:B7", "B8:B13"])) == clean()


def test_several_files_and_worksheets():
    reversed_rows = [row[::-1] for row in (H, *R[4:8])]
    as_xlsx([H, *R[:4]], suite=reversed_rows, hidden=[H, *R], notes=[["À relire avant mardi."]])
    as_csv([H, *R[8:]], "deck/b.csv")
    for lock in ("~$a.xlsx", ".~lock.b.csv#"):
        Path("deck", lock).write_bytes(b"\x00")
    assert content("deck") == clean()


@pytest.mark.parametrize("aside", [["Total", "", 12], ["# à relire"], ["Série 2"]])
def test_phonics_asides(aside):
    assert content(as_csv([PH, *P, aside])) == clean(PH, P)


@pytest.mark.parametrize("font", [{"b": True}, {"u": "single"}, {"color": "FFFF0000"}])
def test_emphasis_marks_the_grapheme(font):
    word = CellRichText("p", TextBlock(InlineFont(**font), "ou"), "le")
    assert content(as_xlsx([PH, [word, P[0][1]], *P[1:]])) == clean(PH, P)


def test_grapheme_columns():
    header = [*PHONICS_HEADER, "graphie 1", "graphie 2"]
    assert content(as_csv([header, ["poule", "melon", "ou", "ON"], *P[1:]])) == clean(PH, P)
    assert_findings(as_csv([header, ["coucou", "ballon", "ou", "on"], *P]), "ambiguous-grapheme A2 c[ou]cou")


def test_quantities():
    rows = [[*row, quantity] for row, quantity in zip(P, ["", 0, "2.0", 99], strict=False)]
    assert [quantity for _words, quantity in content(as_csv([PH, *rows]))] == [1, 2, 99]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_columns_mapped_in_notepad(encoding):
    as_csv([[*H[:6], "Énoncé", H[7]], *R])
    Path("deck/deck.toml.txt").write_bytes('[columns]\r\n"Énoncé" = "définition"\r\n'.encode(encoding))
    assert content("deck") == clean()


def test_a_mapping_to_no_column_is_reported():
    deck = write_deck("deck", [*PHONICS_HEADER, "Tirage"], P, '[columns]\nTirage = "quantitée"')
    assert_findings(deck, "invalid-setting - quantitée")


def test_secret_words_with_frequencies():
    as_xlsx([H, *R], secrets=[["mot", "fréquence"], ["total", 3], ["mot", 9]])
    assert [secret.word for secret in pipeline.load("deck").reading.deck.secret_words] == ["TOTAL", "MOT"]


@pytest.mark.parametrize(
    ("rows", "finding"),
    [(WORDS, "missing-column - secret words"), ([*WORDS, ["mot"], ["cheval"]], "row-above-header - row 4")],
)
def test_secret_words_without_a_header(rows, finding):
    as_csv([H, *R])
    as_csv(rows, "deck/secrets.csv")
    assert_findings("deck", finding)


def test_a_worksheet_of_bare_words_is_not_skipped_in_silence():
    assert_findings(as_xlsx([H, *R], secrets=WORDS), "skipped-worksheet - maison")


def test_like_findings_are_summarised_in_text_and_whole_in_json(run):
    deck = as_csv([PH, *([*row, -1] for row in phonics_rows(2000))])
    assert "1950 more of invalid-value" in run("validate", "--deck", deck).output
    document = json.loads(run("validate", "--deck", deck, "--format", "json").stdout)
    assert json.dumps(document).count('"invalid-value"') == 2000
