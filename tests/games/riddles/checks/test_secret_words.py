import pytest

import cardgen
from cardgen.games.riddles.letter_cards import can_spell, missing_cards
from tests.support.decks import write_csv
from tests.support.reports import assert_findings


def word_list(words):
    return write_csv("mots.csv", ["mot"], [[word] for word in words.split()])


@pytest.mark.parametrize(
    ("words", "finding"),
    [
        ("CHIEN FLEUR LAPIN", ""),
        ("CHIEN LAPIN SUCRE BALCON DRAGON", "reduced-stock A5 NO|reduced-stock A6 NO"),
        ("CHIEN LAPIN CHEVAL FOURMI", ""),
        ("CHAT LAPIN", "secret-word-length A2 4 letters"),
        ("DROLE LAPIN", "unknown-word A2 DRÔLE"),
        ("LAPIN REBUS", "accented-twin A3 RÉBUS"),
        ("LAPIN MERDE", "offensive-word A3 MERDE|reduced-stock A3 16 cards"),
        ("BANCO LAPIN", "reduced-stock A2 2 of the letter card NO, so it cannot be won with 16 cards"),
        ("ANANAS", "reduced-stock A2 32 cards"),
        ("BONBON", "unspellable-word A2 4 of the letter card NO, and the box holds 3"),
        ("CHIEN LAPIN CHIEN", "duplicate-word A4 A2"),
        ("CHIEN SUCRE FLEUR LAPIN NUAGE", "word-order A3 after NUAGE"),
        ("FLEUR LAPIN CHIEN NUAGE", "word-order A4 before FLEUR"),
        ("DOUZE ÉCRAN ENFIN ÉTANG FLEUR", "reduced-stock A4 NO"),
        ("SUCRE PLUME NUAGE LAPIN FLEUR CHIEN", "word-order A2 Sort it"),
    ],
)
def test_a_list_is_checked_without_any_card(words, finding):
    report = cardgen.validate(word_list(words))
    expected = sorted((text.split(" ", 2) for text in finding.split("|") if text), key=lambda e: e[::-1][1:])
    findings = sorted(report.findings, key=lambda found: (found.location.cell, found.code))
    assert [[found.code, found.location.cell] for found in findings] == [parts[:2] for parts in expected]
    assert all(parts[2] in found.message for found, parts in zip(findings, expected, strict=True))


def test_a_row_waives_the_reduced_stock():
    assert_findings(write_csv("mots.csv", ["mot", "ignorer"], [["RAMER", "reduced-stock"]]))


def test_a_list_alone_has_nothing_to_print():
    with pytest.raises(cardgen.CardgenError, match="empty-deck"):
        cardgen.build(word_list("CHIEN LAPIN"))


def test_a_group_card_is_one_letter_and_accents_need_no_card():
    assert missing_cards("BANCO", {"A": 1, "B": 1, "C": 1, "NO": 1}) == {"NO": 1}
    assert missing_cards("CŒUR", {"C": 1, "NO": 1, "TU": 1, "R": 1}) == {"E": 1}
    assert [can_spell("ORDRE", cards) for cards in (16, 32)] == [False, True]
    assert can_spell("LEÇON", 32)
