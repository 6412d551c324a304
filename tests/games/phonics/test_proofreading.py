import pytest

from cardgen.games.phonics.proofreading import held_graphemes
from cardgen.pipeline.api import load
from tests.games.phonics.support import LISTED, deck_with
from tests.support.reports import assert_findings

SECTION = '[graphemes]\nou = ""\non = []\noi = "roi"\n'


@pytest.mark.parametrize(
    ("rows", "settings", "expected"),
    [
        ("b[on]ne,b[oi]s", "", "not-a-grapheme A14 it divides as b·o·nn·(e). Choose another word."),
        ("téléph[on]e,b[oi]s", "", "not-a-grapheme A14 no grapheme “on” there"),
        ("[ch]orale,b[oi]s", "", "not-a-grapheme A14 “ch” sounds /k/, not /ʃ/"),
        ("[ou]i,b[oi]s", "", "not-a-grapheme A14 “ou” sounds /w/, not /u/"),
        ("v[ill]e,b[oi]s,,,2", "", "not-a-grapheme A14 v·i·ll·(e)"),
        ("dans[en]t,b[oi]s,,,2", "", "not-a-grapheme A14 “en” is silent: the word divides as d·an·s·(ent)"),
        ("gâte[au],b[oi]s,,,2", "", "not-a-grapheme A14 g·â·t·eau"),
        ("inf[in]i,b[oi]s,,,2", "", "not-a-grapheme A14 Write [in]fini"),
        ("m[o]ule,b[oi]s,,,2", "", "not-a-grapheme A14 Write m[ou]le"),
        ("m[o]ule,b[oi]s,,,2", LISTED, "not-a-grapheme A14 Write m[ou]le"),
        ("b[on]ne,b[oi]s,,,0", "", ""),
        ("b[on]ne,b[oi]s", 'ignorer = ["not-a-grapheme"]', ""),
        ("m[ou]ton,b[oi]s", "", "unmarked-grapheme A14 mout[on]."),
        ("b[ou]chon,b[oi]s", LISTED, "unmarked-grapheme A14 bou[ch]on, bouch[on]."),
        ("c[ou]ronne,b[oi]s|c[ou]cou,la l[oi]", "", ""),
        ("rag[oû]t,b[oi]s", 'same_graphemes = [["ou", "oû"]]', ""),
        ("g[oû]tons,b[oi]s", 'same_graphemes = [["ou", "oû"]]', "unmarked-grapheme A14 goût[on]s"),
        ("p[ou]pee,b[oi]s", "", "unchecked-word A14 Did you mean “poupée”?"),
        ("zkr[ou]bidulk,b[oi]s", "", "unchecked-word A14 is not in the lexicon"),
        ("T[ou]louse,b[oi]s", "", "unchecked-word A14 cannot tell how “Toulouse” sounds"),
        ("c[on],b[oi]s", "", "offensive-word A14 con may offend"),
        ("[ch]orale,b[oi]s", SECTION + 'ch = ["chat", "chorale"]', ""),
        ("[ch]orale,b[oi]s", SECTION + 'ch = ["ʃ", "k"]', ""),
        ("ra[t],b[oi]s,,,2", 'ignorer = ["unmarked-grapheme"]\n' + SECTION + 'ch = ""\nt = "li[t]"', ""),
        ("ro[s]e,b[oi]s,,,2", 'ignorer = ["unmarked-grapheme"]\n' + SECTION + 'ch = ""\ns = "z"', ""),
        (
            "pâ[t]e,b[oi]s,,,2",
            'ignorer = ["unmarked-grapheme"]\n' + SECTION + 'ch = ""\nt = "li[t]"',
            "not-a-grapheme A14 wants it silent",
        ),
        ("para[s]ol,b[oi]s,,,2", SECTION + 'ch = ""\ns = "maison"', "not-a-grapheme A14 /s/, not /z/"),
        ("[ch]orale,b[oi]s", SECTION + 'ch = "koral"', "invalid-setting - “koral” gives no sound for “ch”"),
        ("ronronnons,b[oi]s,on", "", "ambiguous-grapheme A14 r[on]ronnons"),
    ],
)
def test_one_slip_gives_one_finding(rows, settings, expected):
    assert_findings(deck_with(rows, settings), expected)


@pytest.mark.parametrize(
    ("word", "grapheme", "marked"), [("infini", "in", "[in]fini"), ("entendent", "ent", "entend[ent]")]
)
def test_the_pronunciation_places_a_named_grapheme(word, grapheme, marked):
    assert load(deck_with(f"{word},b[oi]s,{grapheme}")).reading.deck.cards[-1].words[0].marked == marked


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("b[ou]chon", "ou ch on"),
        ("c[ou]ronne", "ou"),
        ("b[on]ne", "on"),
        ("zz[ou]chon", "ou"),
        ("goût[on]s", "ou on"),
        ("m[ou]lin", "ou"),
        ("moul[in]", "ou in"),
        ("moulin", "ou"),
    ],
)
def test_held_graphemes(marked, expected):
    deck = load(deck_with(f"{marked},b[oi]s", 'same_graphemes = [["ou", "oû"]]')).reading.deck
    assert held_graphemes(deck.cards[-1].words[0], deck) == set(expected.split())


@pytest.mark.parametrize(
    ("marked", "beside", "expected"),
    [
        ("po[tion]", "", "tion"),
        ("pi[on]", "ac[tion]", "on"),
        ("poti[on]", "", "on"),
        ("poti[on]", "ac[tion]", "on tion"),
        ("ponctua[tion]", "", "on tion"),
        ("gren[ouil]le", "f[ill]e", "ouil"),
        ("p[ail]le", "f[ille]", "ail"),
        ("b[ain]", "l[in]", "ain"),
        ("f[our]", "", "ou our"),
    ],
)
def test_a_grapheme_that_is_read_whole_hides_those_within_it(marked, beside, expected):
    deck = load(deck_with(f"{marked},{beside or 'b[oi]s'}")).reading.deck
    assert held_graphemes(deck.cards[-1].words[0], deck) == set(expected.split())


def test_on_and_tion_share_a_deck_if_tion_is_marked_whole():
    rows = "ac[tion],b[oi]s|lo[tion],la l[oi]"
    assert_findings(deck_with(rows), "")
    assert_findings(deck_with(rows + "|poti[on],m[oi]s"), "unmarked-grapheme A16 po[tion].")


def test_a_slipped_mark_that_nothing_matches_still_stops_the_build():
    report = assert_findings(
        deck_with("m[o]ule,b[oi]s"), "not-a-grapheme A14 m[ou]le", "lone-grapheme A14 “o”"
    )
    assert not report.passes()
