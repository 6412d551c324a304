"""Kinds of word that the dictionaries, taken alone, get wrong."""

import pytest

from cardgen.french import lexicon
from cardgen.french.decency import suits_children
from cardgen.french.families import related, related_pairs, relatives
from cardgen.french.grammar import corrected_categories
from cardgen.french.homographs import holds_noun
from cardgen.french.letters import letters_of
from cardgen.french.prose import misspelt_words
from cardgen.french.rarity import is_rare
from cardgen.french.spelling import is_known


@pytest.mark.parametrize("word", ["BINGO", "MISÉRICORDE", "WOUF", "BOING", "TANT PIS", "PIOU-PIOU"])
def test_cries_are_interjections(word):
    assert is_known(word)
    assert corrected_categories("interj.", word) is None
    assert not is_rare(word)


def test_a_cry_is_no_verb():
    assert corrected_categories("v.", "WOUF") == ["interj."]


@pytest.mark.parametrize("word", ["QUAND", "OÙ", "COMBIEN"])
def test_questions_are_adverbs(word):
    assert corrected_categories("adv.", word) is None


def test_a_loan_is_known_only_whole():
    assert misspelt_words("Il finit en osso buco, car l’osso buco est bon.") == []
    assert misspelt_words("Il finit en osso de veau.") == ["osso"]


@pytest.mark.parametrize("pair", ["prudence prudent", "élégance élégant", "balayer balai", "essayer essai"])
def test_relatives(pair):
    word, other = pair.split()
    assert relatives(word, [other]) == [other]


@pytest.mark.parametrize("pair", ["établi table", "bouture bout", "échouer chou", "poulie poule"])
def test_lookalikes(pair):
    assert not related(*pair.split())


def test_related_pairs_name_the_first_of_a_family():
    assert list(related_pairs(["unité", "urgent", "un", "unir", "un", ""])) == [(0, 2), (0, 3)]


@pytest.mark.parametrize(
    ("text", "noun", "verdict"),
    [
        ("c est le levant", "est", False),
        ("c est à l est", "est", True),
        ("au nord est", "est", None),
        ("il sort de son violon", "son", None),
        ("le son du cor", "son", True),
        ("chat perché", "chat", True),
    ],
)
def test_a_noun_or_its_homograph(text, noun, verdict):
    assert holds_noun(text.split(), noun) is verdict


def test_second_spellings_differ_only_within():
    for first, second in lexicon.word_list("variants"):
        first, second = letters_of(first), letters_of(second)
        assert first != second
        assert (first[0], len(first)) == (second[0], len(second))


def test_what_may_be_proposed():
    unfit = "vaginal vicelard vibromasseur walkman kleenex kamikaze immigré bohémien louper bossait"
    assert not any(map(suits_children, unfit.split()))
    assert all(map(suits_children, ["loupe", "bosse", "raton", "porter", "tubercule"]))
