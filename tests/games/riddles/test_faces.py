"""Riddle cards, read back from the PDF."""

import pytest

import cardgen
from tests.support.decks import RIDDLE_HEADER, many_riddle_rows, riddle_rows, write_deck
from tests.support.pdf import Rect
from tests.support.printing import assert_text_is_safe, errors, printed, riddles, sides

DEFINITION, ANSWER = 6, 7


def with_definitions(*definitions, settings=""):
    rows = riddle_rows()
    for row, definition in zip(rows, definitions, strict=False):
        row[DEFINITION] = definition
    return riddles(rows, settings)


def faces(deck):
    [card] = sides(printed(deck))
    return card


def definition_lines(page, area):
    body = Rect(area.left, area.top + 13.5, area.right, area.bottom - 15)
    return [run for run in page.runs_in(body) if "Bold" not in run.font]


def test_each_side_shows_its_riddles_in_the_order_of_the_dice():
    # v-card-child-side, v-card-adult-side, v-card-initial, v-card-length, v-card-category,
    # v-card-definition, v-card-answers
    rows = riddle_rows()
    card = faces(riddles(rows[::-1]))
    for (page, area), own, level in zip(card, (rows[:6], rows[6:]), ("ENFANT", "ADULTE"), strict=True):
        text = " ".join(run.text for run in definition_lines(page, area))
        assert text.split() == " ".join(row[DEFINITION] for row in own).split()
        assert area.holds(page.find(level).box) and area.holds(page.find("PQ · ").box)
        [initial] = [run for run in page.runs if run.text == "P"]
        assert Rect(area.left, area.top, area.left + 15, area.top + 15).holds(initial.box)
        for row in own:
            answer = page.find(row[ANSWER])
            assert answer.box.top > area.bottom - 15
            assert page.runs_in(answer.box.moved(-3, 0))[0].text.strip() == str(row[2])
    leads = [run.text.strip() for run in card[1][0].runs if "lettres" in run.text]
    assert [leads[2], leads[4]] == ["7 lettres, v.pr.", "12 lettres, n.m."]


def test_dice_show_one_to_six_pips():
    # v-card-numbered
    for page, area in faces(riddles(riddle_rows())):
        shapes = [path for path in page.paths if area.holds(path.box) and path.box.right < area.left + 9]
        dice = sorted((path.box for path in shapes if path.fill != "#FFFFFF"), key=lambda box: box.top)
        pips = [path.box for path in shapes if path.fill == "#FFFFFF"]
        assert [sum(map(die.holds, pips)) for die in dice] == [1, 2, 3, 4, 5, 6]


def test_the_sides_differ_in_greyscale():
    red, blue = (page.grey_at(area.centre[0], area.top + 2) for page, area in faces(riddles(riddle_rows())))
    assert red - blue > 50


def test_the_blue_side_s_foot_is_blue():
    page, area = faces(riddles(riddle_rows()))[1]
    red, _green, blue = bytes.fromhex(page.colour_at(area.left + 1, area.bottom - 8)[1:])
    assert blue - red >= 20


def test_a_side_shrinks_evenly_then_overflows():
    sizes = []
    for words in range(10, 200, 2):
        deck = with_definitions(*(f"Un{' mot' * ((words + die) // 6)} {die}." for die in range(6)))
        if found := errors(deck):
            break
        if words < 60 and sizes:
            continue
        pdf = printed(deck)
        assert_text_is_safe(pdf)
        [(red, blue)] = sides(pdf)
        lines = definition_lines(*red)
        assert " ".join(run.text for run in lines).count("mot") == words
        [size] = {run.size for run in lines}
        assert {run.size for run in definition_lines(*blue)} == {8.5}
        sizes.append(size)
    assert [code for code, _cell in found] == ["text-overflow"]
    assert sizes == sorted(sizes, reverse=True)
    assert (sizes[0], sizes[-1]) == (8.5, 7.5)
    assert len(set(sizes)) > 2


def test_six_long_riddles_give_one_overflow_at_the_longest():
    deck = with_definitions(*(f"Un{' grand mot' * count}." for count in (14, 15, 22, 16, 17, 18)))
    assert errors(deck) == [("text-overflow", "G4")]


def test_a_40_letter_word_is_fitted_or_reported():
    narrow = "illisibilité" * 3 + "lire"
    pdf = printed(with_definitions(f"Voici {narrow}."))
    assert narrow in pdf.text
    assert_text_is_safe(pdf)
    assert errors(with_definitions(f"Voici {'m' * 40}.")) == [("text-overflow", "G2")]


def test_a_long_answer_is_fitted_or_reported():
    rows = riddle_rows()
    rows[0][ANSWER] = "PSYCHOPHARMACOLOGIQUEMENT"
    assert_text_is_safe(printed(riddles(rows)))
    rows[0][ANSWER] = "P" + "M" * 39
    assert errors(riddles(rows)) == [("text-overflow", "H2")]


@pytest.mark.parametrize("initial", "JQW")
def test_wide_and_descending_initials_stay_on_their_band(initial):
    rows = riddle_rows()
    for row in rows:
        row[ANSWER] = row[ANSWER].replace("P", initial, 1)
    pdf = printed(riddles(rows))
    assert_text_is_safe(pdf)
    for page, area in next(sides(pdf)):
        [letter] = [run.box for run in page.runs if run.text == initial]
        assert page.colour_at(letter.centre[0], letter.bottom + 0.2) == page.colour_at(
            area.centre[0], area.top + 1
        )


def test_every_french_character_is_drawn():
    letters = "àâäæçéèêëîïôöœùûüÿ"
    pdf = printed(with_definitions(f"Voir {letters} {letters.upper()} … € ° –."))
    assert all(part in pdf.text for part in (letters, letters.upper(), *"…€°–"))


@pytest.mark.parametrize("character", ["猫", "🦋"])
def test_a_character_that_the_font_lacks_is_reported(character):
    assert errors(with_definitions(f"Il vole {character} haut.")) == [("missing-glyph", "G2")]


@pytest.mark.parametrize("text", ["<b>gras</b>", "a &amp b", "<img src=x>", r"(a\b)) Tj", "{size} %s"])
def test_markup_stays_text(text):
    page, area = faces(with_definitions(f"Voir {text} ici."))[0]
    assert text in " ".join(run.text for run in definition_lines(page, area))


def test_lines_never_break_at_french_punctuation():
    for start in range(0, 24, 4):
        texts = [
            f'A{"i" * (start + n) * 2} dit : "oui" ; qui ? lui ! "non" : 10 000 fois ?' for n in range(4)
        ]
        lines = [run.text.strip() for run in definition_lines(*faces(with_definitions(*texts))[0])]
        assert len(lines) >= 10
        assert "".join(lines).count("«") == 8
        assert not [line for line in lines if line.startswith((*":;?!»", "000")) or line.endswith("«")]


@pytest.mark.parametrize(("region", "words"), [("france", ["Qui", "?"]), ("quebec", ["Qui?"])])
def test_the_deck_s_typography_is_applied(region, words):
    page, _area = faces(with_definitions("Qui?", settings=f'typography = "{region}"'))[0]
    assert page.find("Qui").text.split() == words


def test_the_packaged_deck_keeps_its_text_safe():
    assert_text_is_safe(printed("enigmes"))


@pytest.mark.parametrize("draft", [False, True])
def test_cards_that_are_not_kept_in_memory_print_the_same(monkeypatch, draft):
    rows = many_riddle_rows(3)
    rows[-1][4] = 1 if draft else ""
    deck = write_deck("jeu", RIDDLE_HEADER, rows)
    kept = [path.read_bytes() for path in cardgen.build(deck, draft=draft).files]
    monkeypatch.setattr("cardgen.games.riddles.faces.MOST_RIDDLES_KEPT", 0)
    assert [path.read_bytes() for path in cardgen.build(deck, draft=draft).files] == kept != []
