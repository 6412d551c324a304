import pytest

from cardgen.french.typography import NARROW_NO_BREAK, NO_BREAK, respell, typeset


@pytest.mark.parametrize(
    "word",
    [
        "cœur",
        "Œuf",
        "ŒIL",
        "fœtus",
        "œsophage",
        "Œdipe",
        "œnophile",
        "myxœdème",
        "cœlioscopie",
        "c[œu]r",
        "l’œillet",
    ],
)
def test_ligatures_and_apostrophes_are_restored(word):
    assert respell(word.replace("œ", "oe").replace("Œ", "OE").replace("’", "'")) == word


@pytest.mark.parametrize(
    "word", ["moelle", "moelleux", "coexister", "coefficient", "Groenland", "proeuropéen", "poêle"]
)
def test_two_vowels_stay_two(word):
    assert respell(word) == word


# ~ is a no-break space, and ^ the narrow one that France sets and Quebec does not.
@pytest.mark.parametrize(("region", "narrow"), [("france", NARROW_NO_BREAK), ("quebec", "")])
@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Qui? Lui ! Oui ; non", "Qui^? Lui^! Oui^; non"),
        ("Il dit ’bonjour’ et ’à l’eau’.", "Il dit «~bonjour~» et «~à l’eau~»."),
        ("Un p’tit gars d’ici", "Un p’tit gars d’ici"),
        ("M. Seguin et Mme Bovary", "M.~Seguin et Mme~Bovary"),
        ("Quoi ?!", "Quoi^?!"),
        ("Fig.: un mot : deux", "Fig.~: un mot~: deux"),
        ('Il dit "miaou!"', "Il dit «~miaou^!~»"),
        ("“Un” et « deux » ?", "«~Un~» et «~deux~»^?"),
        ("Un , deux... trois .", "Un, deux… trois."),
        ("À 10:30 (?)", "À 10:30 (?)"),
        ("1 000 000 €, 5 km, 3 mètres", "1~000~000~€, 5~km, 3 mètres"),
        ("Lui – elle", "Lui~– elle"),
        ("Rien à faire.", "Rien à faire."),
    ],
)
def test_typeset(typed, expected, region, narrow):
    expected = expected.replace("~", NO_BREAK).replace("^", narrow)
    assert typeset(typed, region) == expected
    assert typeset(expected, region) == expected
