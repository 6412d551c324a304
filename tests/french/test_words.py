import pytest

from cardgen.french.categories import KNOWN, canonical_category
from cardgen.french.letters import dictionary_order, letters_of

SPELLINGS = {
    "n.m.": "nm|N. M.|nom masculin|n. masc.|nom commun masculin singulier",
    "n.f.pl.": "nfpl|nom féminin pluriel|n.f. au pluriel",
    "v.": "V|verbe|vb",
    "v.pr.": "vpr|v. pron.|Verbe pronominal",
    "adj.": "adjectif|adjectif qualificatif",
    "adv.": "adverbe",
    "interj.": "interjection",
}


@pytest.mark.parametrize("code", KNOWN)
def test_spellings_of_a_category(code):
    # v-card-category-codes
    assert {canonical_category(text) for text in (code, *SPELLINGS.get(code, code).split("|"))} == {code}


@pytest.mark.parametrize("text", ["pronom", "nom propre", "n.m. ou f.", "prép.", "animal", "?"])
def test_an_unknown_category_is_not_guessed(text):
    assert canonical_category(text) == text


@pytest.mark.parametrize(
    ("text", "letters"), [("Ça-et-là", "CAETLA"), ("ex æquo", "EXAEQUO"), ("l’œil", "LOEIL")]
)
def test_letters(text, letters):
    assert letters_of(text) == letters


def test_dictionary_order():
    words = ["cote", "côte", "coteau", "eau", "École", "effet", "ode", "œuf", "ogre", "porte-clés", "portée"]
    backwards = words[::-1]
    assert sorted(backwards, key=dictionary_order) == words
