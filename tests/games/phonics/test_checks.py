import pytest

from cardgen.pipeline.loading import load
from tests.games.phonics.support import HEADER, LISTED, deck_with
from tests.support.decks import PHONICS_HEADER, phonics_rows, write_csv, write_deck
from tests.support.reports import assert_findings


@pytest.mark.parametrize(
    ("word", "grapheme", "marked"),
    [
        ("M[OU]LE", "", "m[ou]le"),
        ("L[ou]is", "", "L[ou]is"),
        ("[Ou]rs", "ou", "[Ou]rs"),
        ("m[o][u]le", "", "m[ou]le"),
        ("moule", " OU ", "m[ou]le"),
        ("moule", "[ou]", "m[ou]le"),
        ("couc[ou]", "ou", "couc[ou]"),
        ("c[oeu]r", "", "c[œu]r"),
        ("coeur", "oeu", "c[œu]r"),
        ("f[e\u0301]e", "", "f[é]e"),
        ("auj[ou]rd'hui", "", "auj[ou]rd’hui"),
    ],
)
def test_marks(word, grapheme, marked):
    assert load(deck_with(f"{word},b[oi]s,{grapheme}")).reading.deck.cards[-1].words[0].marked == marked


@pytest.mark.parametrize(
    ("rows", "settings", "expected"),
    [
        ("m[ou]le,bois,,oi", LISTED, ""),
        ("moule,b[oi]s", "", "no-grapheme A14 “moule”"),
        ("m[ou]t[on],b[oi]s", "", "several-graphemes A14 Keep only one"),
        *(
            (f"{word},b[oi]s", "", f"broken-mark A14 {word}")
            for word in ("m[oule", "m]ou[le", "m[]oule", "m[ou ]le")
        ),
        ("co[eu]r,b[oi]s", "", "broken-mark A14 “cœur” is spelt with œ"),
        ("m(ou)le,b[oi]s", "", "no-grapheme A14 square brackets"),
        ("m[ou]le,", "", "missing-value B14 mot 2"),
        ("moule,b[oi]s,on", "", "grapheme-mismatch C14 does not hold the letters “on”"),
        ("m[o]ule,b[oi]s,ou", LISTED, "grapheme-mismatch C14 marked m[o]ule"),
        ("moule,b[oi]s,o+u", "", "invalid-value C14 one grapheme"),
        ("coucou,b[oi]s,ou", "", "ambiguous-grapheme A14 c[ou]cou"),
        *(
            (f"m[ou]le,b[oi]s,,,{count}", "", "invalid-value E14 0 to 99")
            for count in (-1, 2.5, 1000000, "deux")
        ),
        ("poule,l[in],,,0", "", ""),
        ("m[ou]le,b[ou]e", "", "same-grapheme B14 “ou”"),
        ("m[ou]le,m[ou]le", "", "duplicate-word B14 at A14"),
        ("P[ou]le,b[oi]s", "", "duplicate-word A14 at A2"),
        ("mel[on],p[ou]le", "", "duplicate-pair A14 at A2"),
        ("m[ou]le,l[in]", "", "lone-grapheme B14 “in” is on this card alone"),
        ("mou[l]e,b[oi]s", LISTED, "lone-grapheme A14 Move the mark"),
        ("m[ou]le,l[in],,,2", "", ""),
        ("m[ou]le,l[in],,,2", LISTED, "unlisted-grapheme B14 (ou, on, oi, ch)"),
        ("m[ou]le,l[in]|b[oi]s,pin", "", "no-grapheme B15 “pin”"),
        ("", LISTED.replace("]", ', "in"]'), "unused-grapheme - “in”"),
        ("", '[graphemes]\nou = "u"\non = "ɔ̃"\noi = "wa"\nch = "ʃ"', ""),
        ("g[oû]t,b[oi]s", "", "lone-grapheme A14 “oû”"),
        ("g[oû]t,b[oi]s", 'same_graphemes = [["ou", "oû"]]', ""),
        ("g[oû]t,b[oi]s|[où],b[on]", 'same_graphemes = [["ou", "où"], ["oû", "où"]]', ""),
        ("l[in],b[an]c|p[in],g[an]t", "", "disconnected-cards A14 cards in an, in"),
        ("l[in],b[an]c|p[in],g[an]t|v[in],b[oi]s", "", ""),
        ("", "players = 4", "too-few-cards - takes 21 cards, and the deck has 16"),
        ("", "hand = 8", "too-few-cards - takes 17 cards"),
        ("", "players = 3", "small-draw-pile - down to 0"),
        ("", "chance_cards = 3", "small-draw-pile - down to 4"),
        ("m[ou]le,b[oi]s,,,5", "players = 3", ""),
    ],
)
def test_one_slip_gives_one_finding(rows, settings, expected):
    """pq-highlight-count, pq-duplicates, pq-endless, pq-player-count"""
    assert_findings(deck_with(rows, settings), expected)


@pytest.mark.parametrize(("typed", "copies"), [("", [1]), ("0", []), ("3", [3]), ("2.0", [2])])
def test_quantities(typed, copies):
    cards = load(deck_with(f"m[ou]le,b[oi]s,,,{typed}")).reading.deck.cards
    assert [card.quantity for card in cards[12:]] == copies


def test_a_lone_grapheme_stops_a_game_but_not_a_sample():
    assert not assert_findings(deck_with("m[ou]le,l[in]"), "lone-grapheme B14 in").passes()
    sample = write_deck(
        "sample", PHONICS_HEADER, [["n[ou]velle", "r[ien]"], ["p[ou]belle", "ch[ien]"], ["f[ou]", "b[on]"]]
    )
    assert assert_findings(sample, "lone-grapheme B4 on", "too-few-cards - has 7").passes()


def test_every_card_left_out():
    assert_findings(write_deck("deck", HEADER, [["p[ou]le", "mel[on]", "", "", 0]]), "empty-deck - no card")


@pytest.mark.parametrize(
    ("header", "text", "expected"),
    [
        ("mot 3", "l[ou]p", "extra-word C1 “mot 3”"),
        ("Troisième mot", "loup", "extra-word C1 two words"),
        ("Mot n° 4", "loup", "extra-word C1 two words"),
        ("mot 3", "", ""),
        ("mot de la maîtresse", "loup", ""),
        ("mot 2", "l[ou]p", "duplicate-column C1 mot 2"),
    ],
)
def test_a_third_word_is_not_taken_for_notes(header, text, expected):
    rows = [[*row, text] for row in phonics_rows()]
    assert_findings(write_csv("a.csv", [*PHONICS_HEADER, header], rows), expected)
