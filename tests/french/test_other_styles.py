"""French as teachers and editors write it, beyond a polished game's."""

import pytest

from cardgen.french import lexicon
from cardgen.french.alignment import divisions
from cardgen.french.families import relatives
from cardgen.french.grammar import corrected_categories
from cardgen.french.guessing import likely_spelling
from cardgen.french.prose import misspelt_words
from cardgen.french.spelling import is_known
from cardgen.french.vocabulary import early_words
from tests.french.test_graphemes import is_right


@pytest.mark.parametrize(
    "text",
    [
        "Fam. et péj. Automobile ; vx ou littér. : char. Par ext. Camion.",
        "Ornith. Oiseau de nuit, dit en pharm. et ailleurs.",
        "Hyménoptère social (Apis mellifera).",
        "Par méton. Drupe du Prunus armeniaca (du gr. adamas), de l’anglais apricot.",
        "Shere Khan rugit.",
        "Archisèche, ultrarapide et mégacool.",
        "Du choco au p’tit-déj.",
        "Babar est roi. Simba aussi.",
        "Peter Pan aime Grace Kelly et son CA.",
        "Mi-femme, mi-poisson, bleu-vert, à vingt-six ans.",
    ],
)
def test_right_in_another_style(text):
    assert misspelt_words(text) == []


@pytest.mark.parametrize(
    ("text", "misspelt"),
    [
        ("Le petit du canar. Il nage.", ["canar"]),
        ("Il nage (Petit oisau).", ["oisau"]),
        ("Du latin ecole.", ["ecole"]),
        ("Un architecque au supermarcher.", ["architecque", "supermarcher"]),
        ("Souvant, il dort. Miason vide. Anumaux gris.", ["Souvant", "Miason", "Anumaux"]),
        ("Ca pousse pres du pre, grace à lui.", ["Ca", "pres", "pre", "grace"]),
    ],
)
def test_faults_that_look_like_another_style(text, misspelt):
    assert misspelt_words(text) == misspelt


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("CHAUVE-SOURI", "CHAUVE-SOURIS"), ("grand-mer", "grand-mère"), ("ca", "ça"), ("pres", "près")],
)
def test_a_real_word_in_the_wrong_place(typed, meant):
    assert not is_known(typed)
    assert likely_spelling(typed) == meant


@pytest.mark.parametrize(
    ("category", "phrase", "right"),
    [
        ("n.m.", "ÉTOILE FILANTE", ["n.f."]),
        ("adj.", "POMME DE TERRE", ["n.f."]),
        ("adj.", "SAC À DOS", ["n.m."]),
        ("adj.", "BOÎTE AUX LETTRES", ["n.f."]),
        ("adj.", "TERRE À TERRE", None),
        ("adj.", "TÊTE EN L’AIR", None),
        ("adv.", "VENTRE À TERRE", None),
        ("v.pr.", "EN ALLER", None),
        ("adv.", "CHEMIN DE FER", ["n.m."]),
        ("adv.", "FAIRE SEMBLANT", ["v."]),
        ("n.m.", "PORTE CLÉS", None),
        ("adj.", "HAUT DE GAMME", None),
        ("adj.", "SOUPE AU LAIT", None),
        ("adv.", "NEZ À NEZ", None),
        ("adv.", "PAS DU TOUT", None),
        ("interj.", "NOM D’UNE PIPE", None),
    ],
)
def test_phrases(category, phrase, right):
    assert corrected_categories(category, phrase) == right


@pytest.mark.parametrize("pair", ["beau belle", "mou molle", "roux rousse", "chanter chanson", "voler envol"])
def test_irregular_relatives(pair):
    word, other = pair.split()
    assert relatives(word, [other]) == [other]


def test_first_names_have_their_own_sound():
    assert all(map(is_right, ["Man[on]", "Je[an]", "JE[AN]", "Jean-P[au]l", "Cam[ill]e", "Eti[enne]"]))
    assert not any(map(is_right, ["je[an]", "Sim[on]e", "[Ch]loé", "Ach[ill]e", "B[en]jamin"]))


def test_every_name_divides_as_it_is_listed():
    for entry in lexicon.word_set("names"):
        name, phonemes = entry.split("=")
        assert ["".join(unit.sound for unit in each) for each in divisions(name)[:1]] == [phonemes], name


def test_abstract_words_are_early_words():
    assert lexicon.word_set("abstract") <= {entry.word for entry in early_words()}
