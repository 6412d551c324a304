"""Every cure is applied through the app, and so is every waiver. Its finding must then be gone."""

import pytest

from cardgen.core.cures import ReplaceWord
from cardgen.core.findings import Location
from tests.web.deck_view.conftest import CARD_HEADERS, PAIRS, WHOLE_CARD, findings_of

POOL = [
    "niveau;catégorie;définition;réponse",
    *(";".join(r.split(";")[1:2] + r.split(";")[3:]) for r in WHOLE_CARD),
]
WORDS = ["mot", "poule", "loup", "roue", "melon", "pont", "chat", "vache", "roi", "noix"]
SECRETS = ["AVION", "BRAVO", "CHIEN", "DANSE", "FLEUR", "LAPIN", "MONDE", "TIGRE"]


def card(*replacements, more=(), **settings):
    text = "\n".join([CARD_HEADERS, *WHOLE_CARD, *more])
    for old, new in zip(replacements[::2], replacements[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return "riddles", [[line for line in text.split("\n") if line]], settings


def riddle(text):
    return card("n.m.;On le lance et il rebondit.;ballon", text)


def pool(*more):
    return "riddles", [[*POOL, *more]], {}


def secrets(*words):
    return "riddles", [[CARD_HEADERS, *WHOLE_CARD], ["mot secret", *words]], {}


def pairs(*more, **settings):
    return "phonics", [[*PAIRS, *more]], settings


def named(row):
    return "phonics", [["mot 1;mot 2;graphie 1", *PAIRS[1:], row]], {}


def words(*more, **settings):
    return "phonics", [[*WORDS, *more]], settings


def dragged(column, texts):
    rows = [line.split(";") for line in WHOLE_CARD]
    lines = [
        ";".join([*row[:column], text, *row[column + 1 :]]) for row, text in zip(rows, texts, strict=True)
    ]
    return "riddles", [[CARD_HEADERS, *lines]], {}


# Each case has a code, a deck, and a text that a cell then holds, the settings then, or the rows then left.
CASES = [
    ("length-mismatch", card("réponse", "réponse;lettres", "ballon", "ballon;9"), "6"),
    ("initial-mismatch", card("réponse", "réponse;initiale", "ballon", "ballon;C"), "B"),
    ("initial-mismatch", card("ballon", "volant"), {"mixed_initials": True}),
    ("answer-with-article", card("ballon", "le ballon"), "ballon"),
    ("answer-with-article", pool("rouge;n.f.;Elle fait le miel.;L'abeille"), "Abeille"),
    ("unknown-category", riddle("objet;On le lance.;ballon"), "n.m."),
    (
        "unknown-word",
        card("rebondit", "rebondi et il rebbondit"),
        "On le lance et il rebondi et il rebondit.",
    ),
    ("unknown-word", card("ballon", "BALLLON"), "BALLON"),
    ("unknown-word", card("ballon", "BATON", "bateau", "BELIER"), "BÉLIER"),
    ("wrong-category", riddle("n.f.;On le lance.;ballon"), "n.m."),
    ("wrong-category", riddle("v.;Avaler de l’eau.;buvons"), "boire"),
    ("wrong-category", riddle("v.;Aller dans l’eau.;se baigner"), "v.pr."),
    ("wrong-category", riddle("v.pr.;Ouvrir la bouche de fatigue.;se bâiller"), "bâiller"),
    ("wrong-category", pool("rouge;v.;Perdre connaissance.;évanouir"), "s’évanouir"),
    ("several-answers", card("ballon", "ballon ou balle"), "ballon"),
    ("several-answers", ("riddles", [[*POOL, "rouge;n.m.;Il miaule.;chat\nmatou"]], {}), "chat"),
    ("invalid-value", card("ballon", "ballon ?"), "ballon"),
    ("invalid-value", dragged(2, map(str, range(1, 13))), "6"),
    ("garbled-text", card("éclaire le gâteau", "Ã©claire le gÃ¢teau"), "Elle éclaire le gâteau."),
    ("markup", card("On le lance", "On <b>le</b> **lance**"), "On le lance et il rebondit."),
    ("missing-glyph", card("rebondit.", "rebondit. 🏀"), "On le lance et il rebondit."),
    ("duplicate-die", card("rouge;2", "rouge;1"), "2"),
    ("duplicate-die", card("bleu;6", "rouge;3"), "bleu"),
    ("duplicate-die", card("bleu;", "rouge;"), "bleu"),
    ("duplicate-die", card(more=WHOLE_CARD[:1]), 12),
    ("duplicate-answer", pool(POOL[1]), 12),
    ("wrong-card", card("B01;rouge;3", "B10;rouge;3"), "B01"),
    ("wrong-card", dragged(0, (f"B{number:02}" for number in range(1, 13))), "B01"),
    ("incomplete-card", card(WHOLE_CARD[3], ""), {"mixed_initials": True}),
    ("incomplete-card", ("riddles", [[CARD_HEADERS, *WHOLE_CARD[:6]]], {}), {"single_level": True}),
    ("leftover-riddles", pool("rouge;n.m.;Il miaule.;chat"), {"mixed_initials": True}),
    ("leftover-riddles", ("riddles", [POOL[:5]], {}), {"single_level": True}),
    ("empty-deck", ("riddles", [POOL[:5]], {}), {"single_level": True}),
    ("empty-deck", ("riddles", [POOL[:10]], {}), {"mixed_initials": True}),
    ("edition-size", card(full_edition=True), {"full_edition": None}),
    ("no-class-sets", card(sets=3), {"sets": None}),
    ("invalid-setting", pairs(players=99), {"players": None}),
    ("unknown-setting", pairs(playerz=3), {"playerz": None}),
    ("unknown-waiver", pairs(ignorer=["nothing", "too-few-cards"]), {"ignorer": ["too-few-cards"]}),
    ("unknown-waiver", card("réponse", "réponse;ignorer", "ballon", "ballon;oui rare-word"), "rare-word"),
    ("unknown-word", secrets("ECOLE"), "ÉCOLE"),
    ("accented-twin", secrets("LAPIN", "REBUS"), "RÉBUS"),
    ("duplicate-word", secrets("AVION", "BRAVO", "AVION"), 14),
    ("word-order", secrets("BRAVO", "CHIEN", "DANSE", "AVION"), "AVION"),
    ("word-order", secrets("CHIEN", "AVION", "BRAVO"), "AVION"),
    ("word-order", secrets(*reversed(SECRETS)), "AVION"),
    ("no-grapheme", pairs("roue;sav[on]"), "r[ou]e"),
    ("not-a-grapheme", pairs("r[o]ue;sav[on]"), "r[ou]e"),
    ("not-a-grapheme", pairs("b[o]u(t);sav[on]"), "b[ou](t)"),
    ("not-a-grapheme", named("roue;sav[on];o"), "r[ou]e"),
    ("several-graphemes", pairs("b[ou]t[on];r[oi]s"), "b[ou]ton"),
    ("broken-mark", pairs("r[oue;sav[on]"), "roue"),
    ("broken-mark", pairs("co[eu]r;sav[on]"), "c[œu]r"),
    ("grapheme-mismatch", named("r[ou]e;sav[on];oi"), "ou"),
    ("ambiguous-grapheme", named("bonbon;r[ou]e;on"), "b[on]bon"),
    ("unchecked-word", pairs("f[ou]rmmi;sav[on]"), "f[ou]rmi"),
    ("note-in-word", pairs("r[ou]e ?;sav[on]"), "r[ou]e"),
    ("unknown-pronunciation", pairs("Z[ou]bix;sav[on]", silent_letters=True), "Z[ou]bix()"),
    ("duplicate-pair", pairs(PAIRS[1]), 4),
    ("same-grapheme", pairs("ro[s]e;[s]ac"), {}),
    ("unlisted-grapheme", pairs(graphemes=["ou", "on", "ch"]), {"graphemes": ["ou", "on", "ch", "oi"]}),
    ("unlisted-grapheme", pairs(graphemes={"ou": "", "on": "", "ch": ""}), {}),
    (
        "unused-grapheme",
        pairs(graphemes=["ou", "an", "on", "ch", "oi"]),
        {"graphemes": ["ou", "on", "ch", "oi"]},
    ),
    ("note-in-word", words("toupie*"), "toupie"),
    ("unused-word", words("# toupie"), "toupie"),
    ("unused-word", words("t[oupie"), "toupie"),
    ("unused-word", words("f[ou]r]mi"), "fourmi"),
    ("unchecked-word", words("f[ou]rmmi"), "f[ou]rmi"),
]
NAMES = [f"{code}-{number}" for number, (code, _deck, _outcome) in enumerate(CASES)]


def named_so(deck, code):
    return [found for found in findings_of(deck) if found["code"] == code]


@pytest.mark.parametrize(("code", "content", "outcome"), CASES, ids=NAMES)
def test_a_cure_mends_its_finding(page, code, content, outcome):
    kind, tables, settings = content
    found = named_so(page.create(kind, *tables, **settings), code)[0]
    assert found["cure"], found["message"]
    deck = page.edit(*found["cure"]["changes"])
    assert named_so(deck, code) == []
    if isinstance(outcome, dict):
        assert {name: deck["settings"].get(name) for name in outcome} == outcome
    elif isinstance(outcome, int):
        assert len(page.cells()) == outcome
    else:
        assert outcome in {text for cells in page.cells() for text in cells.values()}


@pytest.mark.parametrize("content", [content for _code, content, _outcome in CASES], ids=NAMES)
def test_every_warning_can_be_waived(page, content):
    kind, tables, settings = content
    deck = page.create(kind, *tables, **settings)
    errors = deck["counts"]["errors"]
    for _turn in range(20):
        warnings = [
            f for f in findings_of(deck) if f["severity"] == "warning" and f["code"] != "unknown-waiver"
        ]
        if not warnings:
            break
        deck = page.edit(*warnings[0]["waiver"])
        assert warnings[0]["message"] not in [
            f["message"] for f in findings_of(deck) if f["rowId"] == warnings[0]["rowId"]
        ]
    assert (warnings, deck["counts"]["errors"]) == ([], errors)


@pytest.mark.parametrize(
    ("typed", "old", "new", "mended"),
    [
        ("Un chta, des chtas.", "chta", "chat", "Un chat, des chtas."),
        ("Il miaule (chta).", "chta", "chat", "Il miaule (chat)."),
        ("Il miaule (un chta) et (chta gris)", "chta", "chat", "Il miaule (un chat) et (chat gris)"),
        ("Etonné, il part.", "Etonné", "Étonné", "Étonné, il part."),
        ("l'ecole", "ecole", "école", "l'école"),
        ("coeurr", "CŒURR", "CŒUR", "cœur"),
        ("(h)ib[o]u", "hibou", "(h)ib[ou]", "(h)ib[ou]"),
    ],
)
def test_a_word_is_replaced_as_it_was_typed(typed, old, new, mended):
    assert ReplaceWord(Location("f"), old, new).applied_to(typed) == mended
