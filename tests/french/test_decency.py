import pytest

from cardgen.french.decency import offensive_words, screening_words, suits_children
from cardgen.french.spelling import RUN


@pytest.mark.parametrize(
    "word", ["merde", "CONNARDS", "emmerdaient", "PEDE", "négresses", "ta gueule", "faux-cul"]
)
def test_offensive_words_in_any_form(word):
    assert offensive_words(f"Oh, {word} !") == [word.lower()]
    assert screening_words() & set(RUN.findall(word.lower()))
    assert not suits_children(word)


def test_innocent_words_raise_no_alarm():
    assert not offensive_words(
        "La chatte remue la queue près d’une bitte, au fond d’un cul-de-sac. Un baiser, un chien bâtard, "
        "sa gueule, un pique-nique, du chili con carne, des graines de chia, des fous, un concert."
    )


def test_proposals_are_stricter():
    assert not any(map(suits_children, ["chatte", "vins", "tuait", "CIGARE", "idiote", "gosses", "fusil"]))
    assert all(map(suits_children, ["poule", "bois", "chat", "pique-nique", "vingt", "pomme de terre"]))
