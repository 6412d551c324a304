"""The headers and labels of a list are not printed, and take no word with them."""

from pathlib import Path

import pytest

from cardgen.pipeline.loading import load

GROUPS = [("poule", "loup", "route"), ("pont", "melon", "savon"), ("roi", "poire", "noix")]
WORDS = [word for group in GROUPS for word in group]


def after(*labels):
    return "\n".join(f"{label} : {', '.join(group)}" for label, group in zip(labels, GROUPS, strict=True))


def grid(top, article=""):
    return "\n".join([top, *(";".join(article + word for word in group) for group in GROUPS)])


LISTS = {
    "réponse": "\n".join(["réponse", *WORDS]),
    "bonnes réponses": "\n".join(["Bonnes réponses", *WORDS]),
    "one label": after(*["Mots à l’étude"] * 3),
    "dictations": after("Dictée 1 (son ou)", "Dictée 2 (son on)", "Dictée 3 (son oi)"),
    "days": after("Lundi", "Mardi", "Jeudi"),
    "themes": after("Animaux", "Objets", "Fruits"),
    "a title over a grid": grid("Mots de la semaine"),
    "a title over days": grid("Mots de la semaine\nLundi;Mardi;Jeudi"),
    "headers over articles": grid("facile;moyen;difficile", "un "),
    "counter-examples": "\n".join(["J’entends [u];Je n’entends pas [u]", *(f"{w};lune" for w in GROUPS[0])])
    + "\n".join(["\nson;mot", *(f"on;{w}" for w in GROUPS[1]), *(f"oi;{w}" for w in GROUPS[2])]),
}


@pytest.mark.parametrize("name", LISTS)
def test_the_words_are_printed_and_nothing_else(name):
    Path("liste.csv").write_text(LISTS[name], "utf-8")
    assert {word.text for word in load("liste.csv").reading.deck.words()} == set(WORDS)
