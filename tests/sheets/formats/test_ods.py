from tests.sheets.formats.workbooks import fault_codes, ods, read, refusal, rows_of, unzipped, zipped


def row(cells, times=1):
    return f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'


def cell(content="", times=1):
    return f'<table:table-cell table:number-columns-repeated="{times}">{content}</table:table-cell>'


WORD = "<text:p>loup</text:p>"


def test_repeated_rows_and_cells_keep_their_numbers():
    blank = cell(times=16384)
    rows = row(blank, 2) + row(cell() + cell(WORD, 2) + blank, 2) + row(blank, 1_000_000)
    assert rows_of(ods(rows)) == {3: ["", "loup", "loup"], 4: ["", "loup", "loup"]}


def test_a_comment_is_not_the_text():
    comment = "<office:annotation><text:p>à revoir</text:p></office:annotation>"
    assert rows_of(ods(row(cell(comment + WORD)))) == {1: ["loup"]}


def test_spaces_tabs_links_and_paragraphs():
    text = '<text:p>a<text:s text:c="2"/><text:a>b</text:a><text:tab/></text:p><text:p/><text:p>c</text:p>'
    assert rows_of(ods(row(cell(text)))) == {1: ["a  b\t\n\nc"]}


def test_a_formula_without_a_stored_result():
    (worksheet,) = read(ods(row('<table:table-cell table:formula="of:=1+1"/>')))
    assert fault_codes(worksheet) == {(1, 1): "uncomputed-formula"}


def test_repetition_does_not_get_round_the_limits():
    assert refusal(ods(row(cell(WORD), 10**9))).code == "too-many-rows"
    assert refusal(ods(row(cell(WORD, 10**9)))).code == "too-many-cells"


def test_a_password():
    manifest = {"META-INF/manifest.xml": "<manifest><file-entry><encryption-data/></file-entry></manifest>"}
    assert refusal(zipped(unzipped(ods("")) | manifest)).code == "password-protected"


def test_the_booleans_of_google_sheets_and_a_number_that_is_none():
    cells = "".join(
        f'<table:table-cell {formula} office:value-type="float" office:value="{value}">'
        f"<text:p>{value}</text:p></table:table-cell>"
        for formula, value in [
            ('table:formula="of:=TRUE()"', 1),
            ('table:formula="of:=FALSE()"', 0),
            ('table:formula="of:=2-1"', 1),
            ("", "NaN"),
        ]
    )
    assert rows_of(ods(row(cells))) == {1: ["VRAI", "FAUX", "1", "#NUM!"]}
