import pytest

from cardgen.french import lexicon
from cardgen.french.guessing import likely_spelling
from cardgen.french.prose import misspelt_words
from cardgen.french.spelling import commoner_twin, is_known


@pytest.mark.parametrize(
    "word",
    [
        "DRÔLE",
        "coeur",
        "ŒNOPHILE",
        "ognon",
        "naitre",
        "weekend",
        "ARC-EN-CIEL",
        "pomme de terre",
        "qu'a-t-il",
        "donne-m’en",
        "aujourd’hui",
        "ce jour-là",
        "mini-jardin",
        "soixante-quatre",
        "tohu bohu",
        "HOP !",
    ],
)
def test_known_words(word):
    assert is_known(word)
    assert likely_spelling(word) is None


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("DROLE", "DRÔLE"),
        ("Ecole", "École"),
        ("l’ecole", "l’école"),
        ("farmacie", "pharmacie"),
        ("hipopotame", "hippopotame"),
        ("chapo", "chapeau"),
        ("miason", "maison"),
        ("porte-feuille", "portefeuille"),
        ("aujourdhui", "aujourd’hui"),
        ("ARC-EN-CEIL", "ARC-EN-CIEL"),
        ("POMME DE TERE", "POMME DE TERRE"),
        ("xqzwk", None),
        ("a" * 500, None),
        ("слово", None),
    ],
)
def test_likely_spelling(typed, meant):
    assert not is_known(typed)
    assert likely_spelling(typed) == meant


def test_only_a_far_commoner_twin_is_suspected():
    assert (commoner_twin("REBUS"), commoner_twin("conge")) == ("RÉBUS", "congé")
    assert not any(map(commoner_twin, ["cote", "tache", "mur", "ile", "abime", "gout", "marche", "rébus"]))


@pytest.mark.parametrize(
    ("text", "misspelt"),
    [
        ("Fam. Donner qqch à qqn, dit-il, au XIXe siècle, à 3 km du 1er arrêt.", []),
        ("Mowgli suit Bagheera. Il fait « grouik » et bzzz.", []),
        ("Un mot en -ette, pour un joueur(euse).", []),
        ("Un oisau, encore un oisau.", ["oisau"]),
        ("Oisau de nuit.", ["Oisau"]),
        ("Ecrire « ecole ».", ["Ecrire", "ecole"]),
        ("UN OISAU DE NUIT", ["OISAU"]),
    ],
)
def test_misspelt_words(text, misspelt):
    # v-card-abbreviations
    assert misspelt_words(text) == misspelt


def test_the_index_finds_words_from_first_to_last():
    forms = [usage.form for usage in lexicon.usages_from()]
    assert len(forms) > 140_000
    for form in (*forms[::97], forms[-1]):
        assert lexicon.has_form(form) and lexicon.usages(form)
        assert not lexicon.has_form(f"{form}qz")


def test_a_page_of_nonsense_is_judged_by_its_first_unknown_words():
    words = [f"zor{first}a{second}u" for first in "bcdfgklmnp" for second in "bcdfgklmnp"]
    assert misspelt_words(" et le ".join(words)) == words[:12]


def test_a_slip_is_found_at_the_end_of_a_long_text():
    assert misspelt_words("Le chat dort. " * 100 + "Un osso buco, du latin aqua, un oisau.") == ["oisau"]
