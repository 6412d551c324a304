"""Phonics cards, read back from the PDF."""

import pytest
from PIL import ImageChops

from cardgen.render.ornament import MOTIFS
from tests.support.decks import phonics_rows
from tests.support.pdf import Rect
from tests.support.printing import assert_text_is_safe, errors, phonics, printed, sides


def starting_with(word):
    rows = phonics_rows()
    rows[0][0] = word
    return phonics(rows)


def word_runs(page, area):
    return page.runs_in(area.grown(-12)._replace(left=area.left, right=area.right))


def test_a_card_has_two_large_words_in_andika():
    """p-card-two-words, p-card-highlight"""
    page, area = next(sides(printed(phonics(phonics_rows()))))[0]
    runs = word_runs(page, area)
    assert [run.text for run in runs] == ["p", "ou", "le", "mel", "on"]
    assert [run.text for run in runs if run.font == "Andika-Bold"] == ["ou", "on"]
    assert all(run.font.startswith("Andika") and run.size == 34 for run in runs)
    assert runs[0].box.bottom < area.centre[1] < runs[-1].box.top


def test_the_grapheme_is_marked_in_greyscale():
    page, area = next(sides(printed(phonics(phonics_rows()))))[0]
    for run in word_runs(page, area):
        x, baseline = run.box.centre[0], run.origin[1]
        under = Rect(x - 1, baseline + 3.8, x + 1, baseline + 6)
        darkest, _lightest = page.picture(under, grey=True).getextrema()
        assert darkest < 60 if run.text in ("ou", "on") else darkest == 255


def test_a_long_word_shrinks_then_overflows():
    pdf = printed(starting_with("gren[ou]illère"))
    assert_text_is_safe(pdf)
    [size] = {run.size for run in word_runs(*next(sides(pdf))[0])}
    assert 24 <= size < 34
    assert errors(starting_with("m" * 38 + "[ou]")) == [("text-overflow", "A2")]


def test_a_letter_that_the_font_lacks_is_reported():
    assert errors(starting_with("p[ou]le猫")) == [("missing-glyph", "A2")]


@pytest.mark.parametrize(("title", "code"), [("Les sons 猫", "missing-glyph"), ("m" * 40, "text-overflow")])
def test_a_title_that_cannot_print_is_reported_once(title, code):
    assert [found for found, _cell in errors(phonics(phonics_rows(), f'title = "{title}"'))] == [code]


def test_chance_cards_have_the_same_back_as_the_others():
    cards = list(sides(printed(phonics(phonics_rows(), "chance_cards = 3"))))
    chance = ["chance" in [run.text for run in word_runs(*front)] for front, _back in cards]
    assert chance == [False] * 12 + [True] * 3
    first, *others = (page.picture(area, grey=True) for _front, (page, area) in cards)
    for other in others:
        # Edges fall on pixels a little differently from one place to the next.
        assert sum(ImageChops.difference(first, other).histogram()[100:]) < 0.002 * first.width * first.height


@pytest.mark.parametrize("pattern", MOTIFS)
def test_a_back_that_drifts_3_mm_shows_only_its_pattern_at_the_cut(pattern):
    deck = phonics(phonics_rows(), f'pattern = "{pattern}"\ncolour = "#5A2D82"')
    for _front, (page, area) in sides(printed(deck)):
        reach = area.grown(2.8)  # 3 mm, less the pixel that the edge falls on
        assert page.colour_at(area.left + 5, area.top + 0.5) == "#5A2D82"
        for strip in (
            reach._replace(right=area.left + 6),
            reach._replace(left=area.right - 6),
            reach._replace(bottom=area.top + 6),
            reach._replace(top=area.bottom - 6),
        ):
            darkest, lightest = page.picture(strip, grey=True).getextrema()
            assert darkest + 20 < lightest < 130


def test_the_packaged_deck_keeps_its_text_safe():
    assert_text_is_safe(printed("graphies-ou"))


def test_a_short_word_keeps_its_size_beside_a_very_long_one():
    runs = word_runs(*next(sides(printed(starting_with("t[ou]rbillonnement"))))[0])
    sizes = {run.text: run.size for run in runs}
    assert sizes["ou"] < 20 and sizes["on"] == pytest.approx(34)


def footer(settings):
    page, area = next(sides(printed(phonics(phonics_rows(), settings))))[0]
    return next(run for run in page.runs_in(area) if " · " in run.text)


@pytest.mark.parametrize(
    ("setting", "text"),
    [
        ("", "sons · 1"),
        ("title_in_footer = true", "Les sons d’été · 1"),
        ("title_in_footer = true\nsets = 2", "Les sons d’été · cœur 1"),
    ],
)
def test_the_footer_gives_the_title_if_the_deck_asks(setting, text):
    assert footer(f'title = "Les sons d’été"\n{setting}').text == text


def test_a_long_title_is_cut_short_in_the_footer_and_stays_legible():
    long = footer(
        'title_in_footer = true\ntitle = "Les mots de la dictée du vendredi, pour la classe de madame Martin"'
    )
    assert long.text.startswith("Les mots de la dictée")
    assert long.text.endswith("… · 1")
    assert long.size == footer("").size
