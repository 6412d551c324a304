import json
import re
from pathlib import Path

import pytest
from pypdf import PdfReader

import cardgen
from tests.support.decks import PHONICS_HEADER, RIDDLE_HEADER, many_riddle_rows, phonics_rows, write_deck

OUT = Path("output/jeu")
MANIFEST = OUT / "manifest.json"


def riddles(cards=12, changed=()):
    rows = many_riddle_rows(cards)
    for card in changed:
        rows[12 * (card - 1)][6] += " Vraiment."
    return write_deck("jeu", RIDDLE_HEADER, rows)


def printed(name):
    """The riddle cards in a PDF, and its pages."""
    pages = PdfReader(OUT / name).pages
    return [int(n) for page in pages for n in re.findall(r"c(\d+)r1", page.extract_text())], len(pages)


def build(run, deck, *options):
    return run("build", "--deck", deck, "--only", "cards", *options)


@pytest.mark.parametrize(
    ("options", "cards"),
    [
        (["--cards", "P02"], [2]),
        (["--cards", "p2, P10", "--cards", "P-01"], [1, 2, 10]),
        (["--cards", "P09-P11"], [9, 10, 11]),
        (["--series", "pq"], list(range(1, 13))),
    ],
)
def test_a_selection_prints_its_cards_and_leaves_the_full_print(run, options, cards):
    build(run, riddles())
    before = {path: path.read_bytes() for path in OUT.iterdir()}
    result = run("build", "--deck", "jeu", *options)
    assert result.stdout.split()[-2:] == [
        str(OUT / "cards-selection.pdf"),
        str(OUT / "manifest-selection.json"),
    ]
    assert printed("cards-selection.pdf")[0] == cards
    assert len(list(OUT.iterdir())) == len(before) + 2
    assert all(path.read_bytes() == content for path, content in before.items())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--cards", "P13"], "no card “P13”. Name cards as P01, P03"),
        (["--cards", ""], "no card “”"),
        (["--series", "Z"], "no series “Z”. Choose among: PQ"),
        (["--only", "dice"], "no piece “dice”. Choose among: cards"),
    ],
)
def test_an_unknown_name_is_a_wrong_call(run, options, message):
    result = build(run, riddles(), *options)
    assert (result.exit_code, OUT.exists()) == (2, False)
    assert message in result.stderr


def test_changed_cards_share_a_sheet_and_the_old_ones_are_listed(run):
    build(run, riddles())
    result = build(run, riddles(11, changed=(1, 10)), "--changed-since", MANIFEST)
    assert printed("cards-update-1.pdf") == ([1, 10], 2)
    listed = result.stdout.split("Take these 3 cards out of the box:\n")[1].splitlines()
    assert listed == [f"  P{card:02}  PAPILLON / PHARE" for card in (1, 10, 12)]

    result = build(run, "jeu", "--changed-since", OUT / "manifest-update-1.json")
    assert "No card has changed" in result.stderr
    build(run, riddles(11, changed=(1, 4, 10)), "--changed-since", OUT / "manifest-update-1.json")
    assert printed("cards-update-2.pdf")[0] == [4]


def test_changes_outside_a_selection_stay_to_be_printed(run):
    build(run, riddles())
    build(run, riddles(changed=(1, 10)), "--changed-since", MANIFEST, "--cards", "P01-P05")
    assert printed("cards-update-1.pdf")[0] == [1]
    build(run, "jeu", "--changed-since", OUT / "manifest-update-1.json")
    assert printed("cards-update-2.pdf")[0] == [10]


def test_paper_and_row_order_are_no_change_and_a_copy_more_is_one(run):
    rows = phonics_rows()
    build(run, write_deck("jeu", PHONICS_HEADER, rows))
    deck = write_deck("jeu", PHONICS_HEADER, [["m[ou]le", "ta[ch]e"], *rows[::-1], rows[0]])
    result = build(run, deck, "--changed-since", MANIFEST, "--paper", "letter")
    text = PdfReader(OUT / "cards-update-1.pdf").pages[0].extract_text()
    assert re.findall(r"jeu · (\d+)", text) == ["1", "14"]
    assert "out of the box" not in result.stdout


def test_phonics_cards_are_chosen_by_number_and_by_grapheme():
    deck = write_deck("jeu", PHONICS_HEADER, phonics_rows())
    cardgen.build(deck, cards="1-2,chance", series=["ch"])
    names = [card["name"] for card in json.loads((OUT / "manifest-selection.json").read_bytes())["cards"]]
    assert names == ["1", "2", "3", "5", "6", "9", "11", "12", *["chance"] * 4]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda text: text[:50], "invalid-manifest"),
        (lambda text: "[]", "invalid-manifest"),
        (lambda text: text.replace('"digest"', '"x"'), "invalid-manifest"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "newer-format"),
        (lambda text: text.replace("riddles", "phonics"), "wrong-manifest"),
        (lambda text: text.replace("63.0", "70"), "wrong-manifest"),
    ],
)
def test_a_wrong_manifest_is_refused(run, change, code):
    build(run, riddles(2))
    MANIFEST.write_text(change(MANIFEST.read_text("utf-8")), "utf-8")
    result = build(run, "jeu", "--changed-since", MANIFEST)
    assert (result.exit_code, code in result.stderr) == (2, True)


def test_a_manifest_is_never_replaced_by_the_print_that_reads_it(run):
    build(run, riddles(2))
    renamed = MANIFEST.rename(OUT / "manifest-update-1.json")
    assert "output-is-input" in build(run, riddles(3), "--changed-since", renamed).stderr


@pytest.mark.parametrize(
    ("header", "rows", "digest"),
    [
        (RIDDLE_HEADER, many_riddle_rows(1), "8844607cc92d5d9d"),
        (PHONICS_HEADER, phonics_rows(), "712881d64148b8bc"),
    ],
)
def test_digests_are_those_of_stored_manifests(run, header, rows, digest):
    build(run, write_deck("jeu", header, rows))
    assert json.loads(MANIFEST.read_bytes())["cards"][0]["digest"] == digest
