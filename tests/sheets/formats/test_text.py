import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sheets.formats.workbooks import fault_codes, read, refusal, rows_of

TABLE = [
    ["dé", "définition", "réponse"],
    ["1", "À l’école, on y écrit « à la craie »…", "TABLEAU"],
    ["2", 'Il bat ; on le dit "gros", parfois.', "CŒUR"],
    ["3", "Après le printemps,\navant l’automne.", "ÉTÉ"],
    ["4", "NA", "007"],
]
ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", "mac_roman", "utf-16", "utf-16-le", "utf-16-be"]


def written(table, separator, line_end="\r\n"):
    lines = []
    for record in table:
        stream = io.StringIO()
        csv.writer(stream, delimiter=separator).writerow(record)
        lines.append(stream.getvalue().removesuffix("\r\n") + line_end)
    return "".join(lines)


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("separator", ",;\t")
def test_every_encoding_separator_and_line_end(encoding, separator):
    for line_end in ("\n", "\r", "\r\n"):
        assert rows_of(written(TABLE, separator, line_end).encode(encoding)) == dict(enumerate(TABLE, 1))


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_one_word_is_enough_to_tell_the_encoding(encoding):
    words = "école ÉCOLE École zèbre ZÈBRE forêt FORÊT gâteau GÂTEAU île ÎLE maïs MAÏS Noël NOËL hôtel HÔTEL"
    words += " où flûte FLÛTE garçon GARÇON Ça œuf ŒUF cœur CŒUR l’école l’ours L’OURS café CAFÉ voilà b[é]bé"
    found = [rows_of(f"mot\n{word}\n".encode(encoding))[2][0] for word in words.split()]
    assert found == words.split()


@given(
    st.lists(st.lists(st.text("aé ,;\t\"'", max_size=8), min_size=3, max_size=3), max_size=6),
    st.sampled_from(",;\t"),
)
def test_what_a_program_wrote_reads_back(records, separator):
    table = [TABLE[0], *records]
    expected = {number: record for number, record in enumerate(table, 1) if any(record)}
    assert rows_of(written(table, separator).encode()) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sep=;\na,b;c\n", {1: ["a,b", "c"]}),
        (
            "Titre, suite\n\na;b;c\n1;x, y, z\n",
            {1: ["Titre, suite"], 3: ["a", "b", "c"], 4: ["1", "x, y, z"]},
        ),
        ("a;b\n1,5,2;2,5\n", {1: ["a", "b"], 2: ["1,5,2", "2,5"]}),
        ("mot\nloup\noui, non\nours\n", {1: ["mot"], 2: ["loup"], 3: ["oui, non"], 4: ["ours"]}),
        ('a, b\n1, "x, y"\n', {1: ["a", " b"], 2: ["1", "x, y"]}),
        ('a;b\n"Oui" dit-il;2\n', {1: ["a", "b"], 2: ['"Oui" dit-il', "2"]}),
        ("a;b\n;\n1;2\x1a", {1: ["a", "b"], 3: ["1", "2"]}),
    ],
)
def test_untidy_files(text, expected):
    assert rows_of(text.encode()) == expected


@pytest.mark.parametrize(
    ("data", "code", "cell"),
    [
        (b'a;b\n1;"loup\n2;ours\n', "unclosed-quote", "B2"),
        (b'a;b;c\n1;"loup;x\n2;ours";y\n', "unclosed-quote", "B2"),
        (b'a;b\n"loup;x\nours";y\n', "unclosed-quote", "A2"),
        ("a;b\nété;1\n".encode() + "2;forêt\n".encode("cp1252"), "mixed-encoding", "B3"),
        (b"mot;note\nlo\0up;1\nours;2\n", "damaged-file", "A2"),
    ],
)
def test_faults_that_would_shift_or_garble_cells(data, code, cell):
    finding = refusal(data)
    assert (finding.code, finding.location.cell) == (code, cell)


def test_exported_errors_and_long_cells_are_faults():
    (worksheet,) = read(f"a;b\n#NOM?;#1\n{'x' * 2000};{'x' * 2001}\nErr:502;{'x' * 200_000}".encode())
    assert fault_codes(worksheet) == {
        (2, 1): "error-cell",
        (3, 2): "cell-too-long",
        (4, 1): "error-cell",
        (4, 2): "cell-too-long",
    }
