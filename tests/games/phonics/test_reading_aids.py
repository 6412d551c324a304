"""The reading aids of phonics cards, read back from the PDF."""

import json
import shutil
from itertools import pairwise

import pytest
from PIL import ImageChops

import cardgen
from cardgen.core.settings import Settings
from cardgen.games.phonics.model import PhonicsDeck, marked_word
from cardgen.games.phonics.word import Lettering
from cardgen.render.style import load_style
from cardgen.render.text.fonts import BUNDLED_FONTS
from tests.support.decks import PHONICS_HEADER, phonics_rows, write_csv
from tests.support.printing import built, phonics, printed, sides

SCRIPTS = ["print", "cursive", "capitals", "both"]


def deck_of(*words):
    """The words open the first cards. Each comes twice, so that no grapheme is alone."""
    rows = [[word, partner] for partner in ("mel[on]", "v[oi]le") for word in words]
    return phonics(rows + phonics_rows())


def first_word(word, **options):
    """The page, and the part of the first card that holds its first word."""
    page, card = next(sides(built(deck_of(word), **options)))[0]
    return page, card._replace(top=card.top + 10.5, bottom=card.centre[1] - 2)


def letters(page, area):
    return "".join(run.text for run in page.runs_in(area))


def arcs(page, area):
    inside = (path for path in page.paths if area.holds(path.box))
    return [path.box for path in inside if path.stroke and not path.fill]


@pytest.mark.parametrize(
    ("script", "text"),
    [("print", "écœuré"), ("cursive", "écœuré"), ("capitals", "ÉCŒURÉ"), ("both", "écœuré" * 2)],
)
def test_a_word_reads_back_in_every_script(script, text):
    assert letters(*first_word("é[c]œuré", script=script, silent_letters=True, syllables=True)) == text


@pytest.mark.parametrize("layout", ["home", "eco"])
@pytest.mark.parametrize("script", ["print", "cursive", "capitals"])
def test_only_the_silent_letter_turns_grey(script, layout):
    black, grey = (
        page.picture(area, grey=True, dpi=254)
        for silent in (False, True)
        for page, area in [first_word("l[ou]p", script=script, layout=layout, silent_letters=silent)]
    )
    changed = ImageChops.difference(black, grey).point(lambda level: 255 * (level > 60)).getbbox()
    left, top, right, bottom = changed
    assert left > black.width / 2
    darkest, _lightest = grey.crop(((left + right) // 2, top, right, bottom)).getextrema()
    assert 110 < darkest < 160


@pytest.mark.parametrize("script", ["print", "cursive", "capitals"])
@pytest.mark.parametrize(("word", "count"), [("l[ou]p", 1), ("p[ou]le", 2), ("kangour[ou]", 3)])
def test_each_syllable_has_its_own_arc(word, count, script):
    found = arcs(*first_word(word, script=script, syllables=True, layout="eco"))
    assert len(found) == count
    assert all(one.right < other.left for one, other in pairwise(found))


def test_the_dys_style_is_larger_and_more_widely_spaced():
    def measured(**options):
        page, area = first_word("l[ou]p", **options)
        left, top, right, bottom = ImageChops.invert(page.picture(area.grown(-1), grey=True)).getbbox()
        return bottom - top, (right - left) / (bottom - top)

    size, width = measured()
    dys_size, dys_width = measured(style="dys")
    assert dys_size > 1.1 * size
    assert dys_width > 1.1 * width


@pytest.mark.parametrize("style", ["classic", "dys"])
@pytest.mark.parametrize("script", SCRIPTS)
def test_long_words_fit_with_every_aid(script, style):
    deck = deck_of("heureusem[en]t", "malheureusem[en]t", "hi[pp]opotame", "anniver[s]aire")
    report = cardgen.validate(deck, script=script, style=style, silent_letters=True, syllables=True)
    assert not {"text-overflow", "small-word"} & {finding.code for finding in report.findings}


@pytest.mark.parametrize("size", ["mini", "bridge", "standard", "tarot"])
def test_tall_words_keep_clear_of_the_bands_and_of_the_middle(size):
    deck = deck_of("[f]ègf")
    pdf = printed(deck, "style = 'dys'\nlittle_ink = true", script="both", syllables=True, size=size)
    page, card = next(sides(pdf))[0]
    half = card._replace(bottom=card.centre[1])
    word = [run.box for run in page.runs_in(half) if run.size > 10]
    assert min(box.top for box in word) > card.top + 8
    assert max(box.bottom for box in arcs(page, half.grown(-1))) < card.centre[1] - 1


def test_words_in_two_scripts_share_their_baselines_in_a_line():
    deck = PhonicsDeck("", Settings("", {"script": "both"}), ())
    lettering = Lettering(deck, load_style("classic")[0])
    words = [lettering.write(marked_word(text)) for text in ("r[ou]e", "[ch]eval", "[g]irafe")]
    assert len({word.rows[1][1] for word in words}) == 1


def test_the_header_names_the_graphemes_only_on_request():
    def header(**options):
        page, card = next(sides(printed(deck_of(), **options)))[0]
        return letters(page, card._replace(bottom=card.top + 9))

    assert header() == ""
    assert header(header_graphemes=True) == "ou · on"


def test_each_aid_changes_the_manifest():
    def digest(word="p[ou]le", **options):
        built = cardgen.build(deck_of(word), only="cards", **options)
        [manifest] = built.files[0].parent.glob("*manifest.json")
        return json.loads(manifest.read_text(encoding="utf-8"))["cards"][0]["digest"]

    aids = [{"script": script} for script in SCRIPTS] + [{"style": "dys"}]
    aids += [{name: True} for name in ("silent_letters", "syllables", "header_graphemes")]
    assert len({digest(**options) for options in aids}) == len(aids)
    assert digest() == digest(script="print", silent_letters=False, syllables=False, style="eco")


@pytest.mark.parametrize(("marked", "grey"), [("a[s]", set()), ("ro[s]es", {3, 4}), ("l[ou]p", {3})])
def test_a_word_is_read_so_that_its_mark_is_heard(marked, grey):
    deck = PhonicsDeck("jeu", Settings("deck.toml", {"silent_letters": True}), [])
    assert Lettering(deck, load_style("classic")[0]).grey(marked_word(marked)) == grey


def test_the_word_font_option_serves_a_lone_spreadsheet():
    shutil.copy(BUNDLED_FONTS / "RobotoCondensed-Regular.ttf", "mine.ttf")
    path = write_csv("mots.csv", PHONICS_HEADER, phonics_rows())
    page, card = next(sides(built(path, word_font="mine.ttf")))[0]
    assert all("Roboto" in run.font for run in page.runs_in(card) if run.text in ("ou", "on"))
    assert "poule" in letters(page, card)
