import pytest

from cardgen.games.phonics.leaflet.example import choose_example
from cardgen.pipeline import api as pipeline
from tests.support.decks import phonics_rows
from tests.support.printing import phonics
from tests.support.rulebooks import assert_pages_are_clean, colours, prose, rulebooks


def leaflet(settings="", rows=None, **options):
    [pdf] = rulebooks(phonics(rows or phonics_rows(), settings), **options)
    return pdf


def example_of(pairs, settings=""):
    deck = pipeline.load(phonics([pair.split() for pair in pairs.split(", ")], settings)).reading.deck
    return choose_example(deck)


@pytest.mark.parametrize(("paper", "height"), [("a4", 297), ("letter", 279.4)])
def test_the_shipped_leaflet_is_one_sheet(paper, height):
    [pdf] = rulebooks("graphies-ou", paper=paper)
    assert [round(page.height, 1) for page in pdf.pages] == [height, height]
    assert all(pdf.fonts.values()) and "[[" not in pdf.text
    assert_pages_are_clean(pdf)


def test_the_rules_follow_the_settings():
    usual, other = prose(leaflet()), prose(leaflet("hand = 8\nchance_cards = 0"))
    assert "distribue 5 à chacun" in usual and "12 cartes de mots et 4 cartes chance" in usual
    assert "distribue 8 à chacun" in other and "chance" not in other and "distribuez 8" not in other
    single = prose(leaflet('chance_cards = 1\nsame_graphemes = [["ou", "où"]]'))
    assert "1 carte chance" in single and "enchaîner" not in single and "enchaîner" in usual
    assert "pour une seule : « ou » et « où »" in single and "pour une seule" not in usual


def test_the_example_shows_real_cards():
    text = prose(leaflet())
    assert "un mot avec « ou » ou « on »" in text and "Il y a « ou » dans « roue »" in text
    assert [text.count(f"sons · {number} ") for number in (2, 6)] == [1, 1]  # roue-voile, then roi-niche


def test_a_card_that_holds_the_grapheme_unmarked_is_no_counter_example():
    example = example_of("p[ou]le mel[on], [ch]ou r[oi], r[ou]e v[oi]le, b[o]nne ni[ch]e")
    assert (example.fitting[1].text, example.unfitting.number) == ("roue", 4)


def test_graphemes_declared_equal_match_in_the_example():
    example = example_of("j[au]ne r[oi], bat[eau] [ch]at, p[ou]le p[on]t", 'same_graphemes = [["au", "eau"]]')
    assert (example.fitting[1].text, example.unfitting.number) == ("bateau", 3)


def test_an_example_shows_only_what_the_deck_has():
    text = prose(leaflet(rows=[["p[ou]le", "mel[on]"], ["r[ou]e", "p[on]t"]]))
    assert "Cette carte convient" in text and "carte ne convient pas" not in text
    assert "Sur la défausse" not in leaflet(rows=[["p[ou]le", "mel[on]"]]).text


def test_words_are_listed_once_by_grapheme_with_their_marks():
    pdf = leaflet('graphemes = ["ch", "ou", "on", "oi"]', phonics_rows(24))
    listed = pdf.text.split("Les mots du jeu")[1].replace("\n", "")
    assert listed.startswith(
        "ch biche chat niche poche ruche vache ou four jour loup poule roue soupe on".replace(" ", "")
    )
    page = pdf.pages[-1]
    marks = [run for run in page.runs if run.text == "ch" and run.font == "Andika-Bold"][1:]
    assert [page.colour_at(run.box.left + 0.5, run.box.top + 0.2) for run in marks] == ["#FFE27A"] * 6


def test_it_has_the_colour_of_its_deck_or_none():
    assert "#6A3D9A" in colours(leaflet('colour = "#6A3D9A"'))
    assert colours(leaflet('colour = "#6A3D9A"', layout="eco")) <= {"#000000", "#FFFFFF"}


def test_a_long_grapheme_is_explained_on_the_first_page_only_where_one_hides_another():
    rows = [["ch[ien]", "p[ou]le"], ["d[en]t", "r[ou]e"], ["v[en]t", "r[ien]"]]
    assert "« rien » compte pour « ien », pas pour « en »" in prose(leaflet(rows=rows).pages[0])
    assert "d’un bloc" not in prose(leaflet())


def test_contrasts_are_named_with_words():
    rows = [["ro[s]e", "[b]ol"], ["[s]ac", "[d]é"], ["va[s]e", "[s]el"]]
    text = prose(leaflet('graphemes = ["s=s", "s=z", "b", "d"]', rows))
    assert "« s » de « sac » et « s » de « rose », ni « b » comme dans « bol » et « d »" in text
    assert "Ne confonds pas" not in prose(leaflet())


def test_it_covers_a_table_with_no_adult_and_names_the_sets():
    assert "À une table sans adulte" in prose(leaflet()) and "Pour ranger" not in prose(leaflet())
    assert "le même dessin : cœur, lune ou sapin" in prose(leaflet(sets=3))


@pytest.mark.parametrize("options", [{"script": "both", "paper": "letter", "sets": 12}, {"style": "dys"}])
def test_it_stays_one_sheet_with_aids(options):
    [pdf] = rulebooks("graphies-ou", silent_letters=True, syllables=True, **options)
    assert len(pdf.pages) == 2
