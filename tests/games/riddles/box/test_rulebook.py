import re
from itertools import islice, permutations
from pathlib import Path

import pytest

import cardgen
from cardgen.core.resources import packaged
from cardgen.render.text.fonts import BUNDLED_FONTS
from tests.support.decks import riddle_rows, write_csv
from tests.support.pdf import Rect
from tests.support.printing import riddles, write_toml
from tests.support.rulebooks import assert_pages_are_clean, colours, prose, rulebooks, with_text

papers = pytest.mark.parametrize("paper", ["a4", "letter"])


def deck_with(words=(), settings='title = "Essai"'):
    deck = riddles(riddle_rows(), settings)
    if words:
        write_csv(deck / "mots-secrets.csv", ["mot secret"], [[word] for word in words])
    return deck


def made_up(count, length):
    return ["".join(letters) for letters in islice(permutations("AMBCDEOR", length), count)]


def listed(pages):
    return [run for page in pages for run in page.runs if re.fullmatch(r"[A-ZÀ-Ü]{5,7}\*?", run.text)]


@papers
def test_the_shipped_rulebook_fills_eight_pages(paper):
    # v-word-list
    flat, booklet = rulebooks("enigmes", paper=paper)
    assert (len(flat.pages), len(booklet.pages)) == (8, 4)
    assert len(listed(flat.pages[-1:])) >= 119
    assert not re.search(r"\[\[|\*\*|Notes|(?i:vocabulon)|n’a aucune carte", flat.text)
    assert all(flat.fonts.values())
    assert_pages_are_clean(flat)


def test_a_wide_font_costs_no_sheet_of_notes():
    flat, _booklet = rulebooks(deck_with(["ABORD"]), font=BUNDLED_FONTS / "Andika-Regular.ttf")
    assert len(flat.pages) == 8
    assert_pages_are_clean(flat)


def test_the_text_follows_the_deck():
    text = prose(rulebooks(deck_with(settings='junction_label = "Pont"'))[0])
    assert "Sur une case Pont" in text and "Carrefour" not in text
    assert "1 carte énigme" in text and "n’a aucune carte" in text
    assert "Vos mots secrets" in text and "liste de mots" not in text


def test_words_read_down_columns_in_dictionary_order_with_their_marks():
    words = ["ZÈBRE", "BANCO", "ÉCRAN", "FABLE", "DANSE", "JARDIN", "ABORD", "CHAMPIS"]
    back = rulebooks(deck_with([*words, "AGILE", "AIMER", "BICHE", "FABLE"]))[0].pages[-1]
    runs = listed([back])
    assert [run.text for run in sorted(runs[:-2], key=lambda run: run.origin)] == [
        *("ABORD", "AGILE", "AIMER", "BANCO*", "BICHE", "DANSE", "ÉCRAN", "FABLE", "ZÈBRE*")
    ]
    assert [run.text for run in runs[-2:]] == ["JARDIN*", "CHAMPIS"]
    assert "* Mot impossible avec 16 cartes" in back.text and "Mots de 7 lettres" in back.text


def test_a_list_with_no_mark_has_no_legend():
    assert "*" not in rulebooks(deck_with(["ABORD"]))[0].pages[-1].text


@papers
def test_three_full_lists_fit_on_the_back_page(paper):
    words = [*made_up(119, 5), *made_up(60, 6), *made_up(60, 7)]
    flat, _booklet = rulebooks(deck_with(words), paper=paper)
    assert (len(flat.pages), len(listed(flat.pages[-1:]))) == (8, 239)
    assert_pages_are_clean(flat)


def test_a_longer_list_flows_and_still_ends_the_booklet():
    words = made_up(500, 5)
    flat, _booklet = rulebooks(with_text(deck_with(words), "Jouez."))
    assert len(flat.pages) == 4 and "Notes" in flat.pages[1].text
    assert [run.text for run in listed(flat.pages[2:])] == sorted(words)
    assert_pages_are_clean(flat)


@papers
@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_booklet_folds_in_order_and_stays_readable(paper, flip):
    deck = with_text(deck_with(["ABORD"]), "\n---\n".join(["Un mot de plus. " * 30] * 7))
    flat, booklet = rulebooks(deck, paper=paper, flip=flip)
    assert booklet.preferences["/Duplex"] == f"/DuplexFlip{flip.title()}Edge"
    for index, (side, numbers) in enumerate(
        zip(booklet.pages, [(8, 1), (2, 7), (6, 3), (4, 5)], strict=True)
    ):
        turned = flip == "long" and index % 2
        assert (side.width, side.height) == (flat.pages[0].height, flat.pages[0].width)
        assert {run.up for run in side.runs} == {(0, 1 if turned else -1)}
        assert min(run.size for run in side.runs) >= 9
        for half, number in enumerate(numbers[::-1] if turned else numbers):
            area = Rect(half * side.width / 2, 0, (half + 1) * side.width / 2, side.height).grown(-9.5)
            held = [run.text for run in side.runs if area.holds(run.box)]
            assert held == [run.text for run in flat.pages[number - 1].runs]


@pytest.mark.parametrize("size", ["mini", "poker", "tarot"])
def test_call_outs_frame_the_parts_of_a_made_up_card(size):
    flat, _booklet = rulebooks(with_text(deck_with(), "[[figure carte]]"), size=size)
    page = flat.pages[0]
    frames = [path.box for path in page.paths if path.stroke == "#14305F" and len(path.points) > 8]
    framed = [" ".join(run.text for run in page.runs if frame.holds(run.box)) for frame in frames]
    assert framed[:4] == ["M", "ENFANT", "M · 00", ""]  # the last is a die
    assert " ".join(framed[4:-2]) == "Mordiller longtemps le bout de son crayon."
    assert framed[-2:] == [
        "11 lettres, n.m.",
        "1 MOUFLE 2 MEUNIER 3 MÂCHOUILLER 4 MOUSSAILLON 5 MYRTILLE 6 MIRABELLE",
    ]
    assert "PAPILLON" not in flat.text
    assert_pages_are_clean(flat)


def own_board(old, new):
    text = (packaged("layouts/boards") / "classic.toml").read_text("utf-8")
    write_toml("layouts/boards/classic.toml", text.replace(f"\n{old}", f"\n{new}", 1))


def test_the_diagram_shows_the_moves_of_the_real_board():
    own_board('7 = "L"', '7 = "S"')
    page = rulebooks(with_text(deck_with(), "[[figure déplacement]]"))[0].pages[0]
    assert "S, E, IJK ou GH." in prose(page)
    squares = [run for run in page.runs if re.fullmatch(r"\w+-\d+", run.text)]

    def under(counter):
        return min(squares, key=lambda run: abs(complex(*run.box.centre) - complex(*counter.box.centre))).text

    assert {under(run) for run in page.runs if run.text == "3"} == {
        "bleu-1",
        "bleu-7",
        "orange-3",
        "orange-5",
    }
    assert "bleu-20" not in page.text  # out of the picture


def test_a_fault_that_the_board_shares_is_reported_once():
    own_board('5 = ["orange-4"]', '5 = ["rouge-4"]')
    errors = cardgen.validate(deck_with(settings='title = "Dé 🎲"\njunction_label = "🌉"')).errors
    assert [(found.code, Path(found.location.file).name) for found in errors] == [
        *[("missing-glyph", "deck.toml")] * 2,
        ("stray-arrow", "classic.toml"),
    ]


def test_a_draft_annotates_a_card_that_lacks_riddles():
    assert "L’initiale" in rulebooks(riddles(riddle_rows()[8:]), draft=True)[0].text


def test_little_ink_is_black_and_white():
    flat, _booklet = rulebooks(deck_with(["ABORD"]), layout="eco")
    assert colours(flat) <= {"#000000", "#FFFFFF"}
    assert "est rouge" not in prose(flat)
