import errno
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from tests.editing.support import content, on_disk
from tests.support.decks import (
    PHONICS_HEADER,
    RIDDLE_HEADER,
    phonics_rows,
    riddle_rows,
    write_csv,
    write_deck,
)

AWKWARD = [
    *("=1+1", "+33 en France.", "-ette", "@ se dit ainsi", "''=A1", "'''+x", "'tit", '"Oui", dit-il; non'),
    *("VRAI", "FAUX", "NA", "007", "1/2", "1e5", "a\tb\nc", "_x0041_", "<b>&amp;", "sep=;"),
]
texts = st.sampled_from(AWKWARD) | st.text("=+-@'\",;| \\éœa0", max_size=8).map(lambda text: text + "z")
waivers = st.sampled_from(["", "", "duplicate-answer", "related-word, duplicate-answer"]) | texts
ANSWERS = {"V": ["vrai", "vélo"], "F": ["FAUX", "se fâcher"], "N": ["NA", "nœud", "nu-pieds"]}


@st.composite
def riddle_files(draw):
    def riddle(initial):
        category, answer = draw(st.sampled_from(["nm", "adj."])), draw(st.sampled_from(ANSWERS[initial]))
        return [category, draw(texts), answer, draw(waivers)]

    written = ["catégorie", "définition", "réponse", "ignorer"]
    label = draw(st.sampled_from(["1", "007", "=A1", "-1", "NA", "VRAI"]))  # it restarts in each series
    initials = draw(st.lists(st.sampled_from("VFN"), min_size=1, max_size=2, unique=True))
    slots = [(level, die) for level in ("rouge", "bleu") for die in range(1, 7)]
    cards = [[label, *slot, *riddle(initial)] for initial in initials for slot in slots]
    pool = [[("rouge", "bleu")[n % 2], *riddle("N")] for n in range(draw(st.sampled_from([0, 3, 12, 15])))]
    words = draw(st.lists(st.tuples(st.sampled_from(["chien", "FAUX", "école"]), waivers), max_size=2))
    return [
        (["carte", "niveau", "dé", *written], cards),
        (["niveau", *written], pool),
        (["mot", "ignorer"], words),
    ]


words = st.sampled_from(
    ["p[ou]le", "[Ch]ine", "c[œu]r", "VR[AI]", "f[au]x", "n[a]", "aujourd'h[ui]", "arc-[en]-ciel"]
)
phonics_files = st.lists(st.tuples(words, words, st.sampled_from(["", 0, 1, 99]), waivers), min_size=1).map(
    lambda rows: [(["mot 1", "mot 2", "quantité", "ignorer"], rows)]
)


@pytest.mark.parametrize("decks", [riddle_files(), phonics_files], ids=["riddles", "phonics"])
@settings(max_examples=20)
@given(data=st.data())
def test_export_then_read_gives_the_same_deck(run, decks, data):
    shutil.rmtree("deck", ignore_errors=True)
    for number, (header, rows) in enumerate(data.draw(decks)):
        if rows:
            write_csv(f"deck/{number}.csv", header, rows)
    deck = content("deck")
    assert deck["cards"]
    for name in ("out.xlsx", "out.csv", "out.tsv"):
        assert run("export", "--deck", "deck", "--out", name).exit_code == 0
    piped = run("export", "--deck", "deck")
    Path("piped.csv").write_bytes(piped.stdout_bytes)
    assert content("out.xlsx") == deck
    for name in ("out.csv", "out.tsv", "piped.csv"):
        assert content(name)["cards"] == deck["cards"]
    assert piped.stderr.count("is left out") == sum(map(bool, deck.values())) - 1


@pytest.fixture
def awkward():
    rows = riddle_rows()
    for row, text in zip(rows, AWKWARD, strict=False):
        row[6], row[7] = text, row[7].lower()
    return write_deck("deck", RIDDLE_HEADER, rows)


def test_rows_are_canonical(run, awkward):
    assert run("export", "--deck", awkward).stdout.splitlines()[:2] == [
        ",".join(RIDDLE_HEADER),
        "P01,rouge,1,P,8,n.m.,'=1+1,PAPILLON",
    ]


@pytest.mark.parametrize(("name", "start"), [("a.csv", "\ufeffcarte;"), ("a.tsv", "\ufeffcarte\t")])
def test_the_separator_suits_the_file(run, awkward, name, start):
    run("export", "--deck", awkward, "--out", name)
    assert Path(name).read_text("utf-8").startswith(start)


def test_formula_like_text_is_text_in_a_workbook(run, awkward):
    run("export", "--deck", awkward, "--format", "xlsx")
    cell = load_workbook("output/deck/deck.xlsx").active["G2"]
    assert (cell.value, cell.data_type, cell.quotePrefix) == ("=1+1", "s", True)


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_a_workbook_saved_again_by_libreoffice_reads_the_same(run, awkward, tmp_path):
    run("export", "--deck", awkward, "--out", "export.xlsx")
    run("validate", "--deck", awkward, "--annotate", "copy.xlsx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    convert = ["soffice", "--headless", profile, "--convert-to", "xlsx", "--outdir", "saved"]
    subprocess.run([*convert, "export.xlsx", "copy.xlsx"], check=True, capture_output=True)
    assert content("saved/export.xlsx") == content("saved/copy.xlsx") == content(awkward)
    assert load_workbook("saved/export.xlsx").active["G2"].data_type == "s"


def test_a_cell_that_was_not_understood_stops_the_export(run):
    result = run("export", "--deck", write_deck("deck", PHONICS_HEADER, [["poule", "r[oi]"]]))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "no-grapheme" in result.stderr


@pytest.mark.parametrize(
    "options", ["a.ods", ".", "a.csv --format xlsx", "a.xlsx --format csv", "- --format xlsx"]
)
def test_a_file_is_never_misnamed(run, awkward, options):
    before = on_disk()
    result = run("export", "--deck", awkward, "--out", *options.split())
    assert (result.exit_code, on_disk()) == (2, before)
    assert "Give --out" in result.stderr


@pytest.mark.parametrize("command", ["export --out", "validate --annotate"])
@pytest.mark.parametrize(
    ("deck", "out"),
    [
        ("deck", "deck/a.xlsx"),
        ("deck", "deck/b.xlsx"),
        ("deck", "deck/new/../a.xlsx"),
        ("deck/a.xlsx", "new/../deck/a.xlsx"),
    ],
)
def test_an_output_never_replaces_or_joins_the_inputs(run, command, deck, out):
    run("export", "--deck", write_csv("a.csv", PHONICS_HEADER, phonics_rows()), "--out", "deck/a.xlsx")
    before = on_disk()
    result = run(*command.split(), out, "--deck", deck)
    assert (result.exit_code, on_disk()) == (2, before)
    assert "output-is-input" in result.stderr


@pytest.mark.parametrize(
    "command",
    ["export --deck deck --out o/a.csv", "validate --deck deck --annotate o/a.xlsx", "new o/a --from deck"],
)
def test_a_folder_that_cannot_be_written_is_explained(run, awkward, monkeypatch, command):
    def refuse(*_arguments):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(Path, "write_bytes", refuse)
    result = run(*command.split())
    assert (result.exit_code, list(Path().glob("o/*"))) == (2, [])
    assert "Nothing can be written in this folder" in result.stderr


@pytest.mark.parametrize("command", [("export", "--out"), ("validate", "--annotate")])
@pytest.mark.parametrize("folder", ["content/autre", "ailleurs"])
def test_the_workbook_of_another_deck_is_never_replaced(run, command, folder):
    deck, other = write_deck("deck", RIDDLE_HEADER, riddle_rows()), Path(folder, "mots.xlsx")
    other.parent.mkdir(parents=True)
    other.write_bytes(b"an evening of work")
    if folder == "ailleurs":
        other.with_name("deck.toml").touch()
    result = run(*command, other, "--deck", deck)
    assert (result.exit_code, other.read_bytes()) == (2, b"an evening of work")
    assert "another deck" in result.stderr
