"""One workbook reads the same in every format, as openpyxl wrote it and as LibreOffice saved it."""

import pytest

from tests.sheets.formats.workbooks import FAULTY, MARKED, SAVED, VALUES, fault_codes, read, sample

COMPUTED = ["xlsx", "ods", "xls"]


@pytest.fixture(params=["openpyxl", *COMPUTED])
def sheets(request):
    data = sample() if request.param == "openpyxl" else (SAVED / f"sample.{request.param}").read_bytes()
    return {worksheet.name: worksheet for worksheet in read(data, "misnamed.csv")}


def test_hidden_worksheets_are_left_out(sheets):
    assert list(sheets) == ["Graphies", "Valeurs", "Défauts", "Formules", "Fusions"]


def test_emphasis_inside_a_cell(sheets):
    found = []
    for number, (text,) in sheets["Graphies"].rows:
        for start, stop in reversed(sheets["Graphies"].emphasis.get((number, 1), ())):
            text = f"{text[:start]}[{text[start:stop]}]{text[stop:]}"
        found.append(text)
    assert found == [expected for *_, expected in MARKED]


def test_values_become_the_text_that_was_meant(sheets):
    assert [row.texts[0] for row in sheets["Valeurs"].rows] == [expected for *_, expected in VALUES]
    assert not sheets["Valeurs"].faults


def test_untrustworthy_cells_are_faults_in_rows_that_stay(sheets):
    faulty = sheets["Défauts"]
    assert fault_codes(faulty) == {(row, 1): code for row, (_, code) in enumerate(FAULTY, 1)}
    assert len(faulty.rows) == len(FAULTY)
    assert str(faulty.faults[4, 1].location) == "misnamed.csv:Défauts!A4"


def test_a_merged_cell_repeats_over_its_range(sheets):
    assert [(number, list(texts)) for number, texts in sheets["Fusions"].rows] == [
        (3, ["", "P01", "un"]),
        (4, ["", "P01", "deux"]),
        (5, ["", "P01"]),
        (7, ["", "titre", "titre"]),
    ]
    assert sheets["Fusions"].merged == {(4, 2): (3, 2), (5, 2): (3, 2), (7, 3): (7, 2)}


@pytest.mark.parametrize("suffix", COMPUTED)
def test_formulas_give_their_stored_result(suffix):
    formulas = read((SAVED / f"sample.{suffix}").read_bytes())[3]
    assert formulas.rows[0].texts[:5] == ["5", "piano", "", "VRAI", "0"]
    assert fault_codes(formulas) == {(1, 6): "error-cell", (1, 7): "error-cell"}


def test_formulas_without_a_stored_result_are_faults():
    assert fault_codes(read(sample())[3]) == {(1, column): "uncomputed-formula" for column in range(1, 8)}
