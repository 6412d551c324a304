import pytest

from tests.sheets.formats.workbooks import SAVED, fault_codes, read, refusal, rows_of, unzipped, xlsx, zipped


def inline(reference, text):
    return f'<c r="{reference}" t="inlineStr"><is><t>{text}</t></is></c>'


@pytest.mark.parametrize("dimension", ["A1", "A1:XFD1048576", "nonsense"])
def test_the_dimension_tag_is_not_trusted(dimension):
    rows = f'<row r="1">{inline("A1", "mot")}</row><row r="9">{inline("C9", "loup")}</row>'
    assert rows_of(xlsx(rows, before=f'<dimension ref="{dimension}"/>')) == {1: ["mot"], 9: ["", "", "loup"]}


def test_rows_and_cells_without_a_reference_follow_each_other():
    rows = '<row><c/><c><v>1</v></c></row><row/><row><c r="B3"><v>2</v></c><c><v>3</v></c></row>'
    assert rows_of(xlsx(rows)) == {1: ["", "1"], 3: ["", "2", "3"]}


def test_inline_runs_keep_their_emphasis_and_lose_their_phonetic_guide():
    runs = "<r><t>l</t></r><r><rPr><b/></rPr><t>ou</t></r><r><t>p</t></r><rPh><t>lu</t></rPh>"
    (worksheet,) = read(xlsx(f'<row><c t="inlineStr"><v>0</v><is>{runs}</is></c></row>'))
    assert (worksheet.rows[0].texts, worksheet.emphasis) == (["loup"], {(1, 1): ((1, 3),)})


def test_escaped_characters():
    rows = f"<row>{inline('A1', 'a_x000D_b')}{inline('B1', '_x005F_x000D_')}</row>"
    assert rows_of(xlsx(rows)) == {1: ["a\rb", "_x000D_"]}


def test_strict_workbooks_read_like_transitional_ones():
    data = (SAVED / "sample.xlsx").read_bytes()
    strict = {
        name: content.replace(
            b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml"
        ).replace(b"schemas.openxmlformats.org/officeDocument/2006", b"purl.oclc.org/ooxml/officeDocument")
        for name, content in unzipped(data).items()
    }
    assert repr(read(zipped(strict))) == repr(read(data))


@pytest.mark.parametrize(
    ("cell", "code"),
    [
        ('<c t="d"><v>2024-03-01</v></c>', "date-cell"),
        ('<c t="e"/>', "error-cell"),
        ("<c><v>nan</v></c>", "error-cell"),
        ("<c><v>-INF</v></c>", "error-cell"),
        ("<c><f>1+1</f></c>", "uncomputed-formula"),
        ("<c><f>1+1</f><v>0</v></c>", "uncomputed-formula"),
        ('<c t="str"><f>B1</f></c>', "uncomputed-formula"),
    ],
)
def test_faulty_cells(cell, code):
    assert fault_codes(read(xlsx(f"<row>{cell}</row>"))[0]) == {(1, 1): code}


def test_a_merge_hides_what_it_covers_and_stops_with_the_table():
    rows = f"<row>{inline('A1', 'P01')}</row><row>{inline('A2', 'caché')}{inline('B2', 'loup')}</row>"
    merge = '<mergeCells><mergeCell ref="A1:A1048576"/></mergeCells>'
    assert rows_of(xlsx(rows, after=merge)) == {1: ["P01"], 2: ["P01", "loup"]}


@pytest.mark.parametrize(
    "cells",
    [
        '<c t="s"><v>7</v></c>',
        '<c t="s"><v>-1</v></c>',
        '<c t="z"><v>7</v></c>',
        '<c t="b"><v>oui</v></c>',
        inline("A0", "loup"),
        inline("A1", "loup") + inline("A1", "ours"),
    ],
)
def test_cells_that_make_no_sense_are_damage(cells):
    assert refusal(xlsx(f"<row>{cells}</row>")).code == "damaged-file"


@pytest.mark.parametrize("state", ["visible", "veryHidden"])
def test_a_macro_module_that_is_listed_as_a_sheet_is_passed_over(state):
    parts = unzipped(xlsx(f"<row>{inline('A1', 'loup')}</row>"))
    module = f'<sheet xmlns:r="r" name="Module1" sheetId="9" state="{state}" r:id=""/></sheets>'
    parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace(b"</sheets>", module.encode())
    assert rows_of(zipped(parts)) == {1: ["loup"]}
