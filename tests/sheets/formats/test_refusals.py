"""Files that cannot be read get one finding, and damaged ones never anything else."""

import contextlib
import random
import re
import struct
from pathlib import Path

import pytest

from cardgen.core.findings import CardgenError
from cardgen.sheets.formats import limits, read_worksheets
from cardgen.sheets.formats.grid import WorksheetBuilder
from tests.sheets.formats.workbooks import SAVED, ods, read, refusal, rows_of, unzipped, xlsx, zipped

SUFFIXES = ["xlsx", "ods", "xls"]


def saved(suffix):
    return (SAVED / f"sample.{suffix}").read_bytes()


@pytest.mark.parametrize(
    ("data", "code", "words"),
    [
        (b"", "empty-file", "empty"),
        (b"\xef\xbb\xbf\r\n", "empty-file", "empty"),
        (b"%PDF-1.7\n", "not-a-spreadsheet", "PDF"),
        (b"<html><table>", "not-a-spreadsheet", "HTML"),
        (bytes(range(256)), "not-a-spreadsheet", "not a spreadsheet"),
        (zipped({"word/document.xml": ""}), "not-a-spreadsheet", "Word"),
        (zipped({"Index/Document.iwa": ""}), "not-a-spreadsheet", "Numbers"),
        (zipped({"cartes.csv": "mot"}), "not-a-spreadsheet", "not a spreadsheet"),
        (xlsx(""), "empty-file", "No visible worksheet"),
    ],
    ids=range(9),
)
def test_empty_and_misnamed_files(data, code, words):
    finding = refusal(data)
    assert (finding.code, finding.location.file) == (code, "cartes.xlsx")
    assert words in finding.message


@pytest.mark.parametrize(("name", "code"), [("absent.csv", "missing-file"), (".", "unreadable-file")])
def test_paths_that_are_no_file(name, code):
    with pytest.raises(CardgenError, match=code):
        read_worksheets(Path(name))


def test_an_encrypted_xlsx():
    data = bytearray(saved("xls"))
    entry = data.index("Workbook".encode("utf-16-le"))
    data[entry : entry + 66] = struct.pack("<64sH", "EncryptedPackage".encode("utf-16-le"), 34)
    assert refusal(data).code == "password-protected"


def test_an_encrypted_xls():
    data = bytearray(saved("xls"))
    second_record = data.index(b"\x09\x08\x10\x00\x00\x06\x05\x00") + 20
    data[second_record : second_record + 2] = b"\x2f\x00"  # FILEPASS
    assert refusal(data).code == "password-protected"


def test_a_file_too_large():
    with Path("large.csv").open("wb") as stream:
        stream.truncate(limits.MAX_FILE_BYTES + 1)
    with pytest.raises(CardgenError, match="larger than 50 MB"):
        read_worksheets(Path("large.csv"))


def test_a_workbook_that_unpacks_too_large():
    data = bytearray(saved("xlsx"))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, limits.MAX_UNPACKED_BYTES + 1)
    assert "more than 500 MB" in refusal(data).message


@pytest.mark.parametrize("table", [lambda n: b"1\n\n" * n, lambda n: xlsx("<row><c><v>1</v></c></row>" * n)])
def test_the_row_limit_counts_filled_rows(table, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 50)
    assert len(rows_of(table(50))) == 50
    assert refusal(table(51)).code == "too-many-rows"


@pytest.mark.parametrize(
    "data",
    [
        xlsx("<row><c><v>1</v></c></row>" * 51 + "<"),
        ods("<table:table-row><text:p>1</text:p></table:table-row>" * 51 + "<"),
    ],
    ids=["xlsx", "ods"],
)
def test_too_many_rows_are_refused_before_they_are_parsed(data, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 50)
    monkeypatch.setattr(WorksheetBuilder, "__init__", None)
    assert refusal(data).code == "too-many-rows"


def test_rows_of_blank_results_are_not_filled(monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 50)
    blank = '<row><c t="str"><f>B1</f><v></v></c></row>'
    assert rows_of(xlsx(blank * 60 + "<row><c><v>1</v></c></row>")) == {61: ["1"]}


@pytest.mark.parametrize("start", [b"a;", b' "a";'])
def test_a_text_row_wider_than_any_spreadsheet(start):
    assert refusal(start + b"a;" * limits.MAX_COLUMNS).code == "too-many-cells"


def test_entities_are_never_expanded():
    parts = unzipped(xlsx('<row><c t="str"><v>&a;</v></c></row>'))
    name = "xl/worksheets/sheet1.xml"
    parts[name] = b'<!DOCTYPE worksheet [<!ENTITY a "loup">]>' + parts[name]
    assert refusal(zipped(parts)).code == "damaged-file"


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_truncated_workbook_is_never_read_in_part(suffix):
    data = saved(suffix)
    whole = repr(read(data))
    for length in range(4, len(data), 149):
        try:
            assert repr(read(data[:length])) == whole
        except CardgenError as refused:
            assert [finding.code for finding in refused.findings] == ["damaged-file"]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_flipped_bytes(suffix):
    chance, whole = random.Random(1), repr(read(saved(suffix)))
    for _ in range(150):
        data = bytearray(saved(suffix))
        data[chance.randrange(8, len(data))] ^= 1 << chance.randrange(8)
        with contextlib.suppress(CardgenError):
            # An .xls has no checksum, so a changed letter cannot be noticed.
            assert repr(read(data)) == whole or suffix == "xls"


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_mangled_xml(suffix):
    chance, parts = random.Random(1), unzipped(saved(suffix))
    names = [name for name in parts if re.search("content|xl/.*(sheet|workbook|styles|Strings)", name)]
    for _ in range(100):
        name = chance.choice(names)
        start, stop = chance.choice([m.span() for m in re.finditer(rb'"[^"<>]*"|<[^<>]*/>', parts[name])])
        junk = chance.choice([b"", b'""', b'"-1"', b'"99999999999"', b'"A1:ZZZ9999999"', b"<"])
        try:
            worksheets = read(zipped(parts | {name: parts[name][:start] + junk + parts[name][stop:]}))
        except CardgenError as refused:
            assert len(refused.findings) == 1
        else:
            assert any(worksheet.rows for worksheet in worksheets)


def test_a_large_text_file_of_too_many_rows_is_refused_before_it_is_decoded(monkeypatch):
    monkeypatch.setattr("cardgen.sheets.formats.text._SMALL_FILE_BYTES", 0)
    monkeypatch.setattr(limits, "MAX_ROWS", 3)
    Path("a.csv").write_bytes(b'sep=;\na;b\n;\n;\n"c\nd\ne";f\ng;h\n')
    assert len(read_worksheets(Path("a.csv"))[0].rows) == 3
    monkeypatch.setattr("cardgen.sheets.formats.text.decode", None)
    Path("a.csv").write_bytes(b"a;b\n" * 5)
    with pytest.raises(CardgenError, match="too-many-rows"):
        read_worksheets(Path("a.csv"))
