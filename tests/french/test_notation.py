import pytest

from cardgen.french.notation import (
    NotationError,
    group_label,
    group_name,
    parse_grapheme,
    parse_group,
    spoken_name,
)


@pytest.mark.parametrize(
    ("typed", "name", "label"),
    [
        ("o / au/EAU", "o/au/eau", "o, au, eau"),
        ("s/ss/c/ç", "s=s/ss/c=s/ç", "s de sac, ss, c de citron, ç"),
        ("j/g/ge", "j/g=j/ge", "j, g de girafe, ge"),
        ("i/y", "i/y=i", "i, y de stylo"),
        ("b/d", "b/d", "b, d"),
        ("s=mai[s]on", "s=mai[s]on", "s de maison"),
        ("en=in", "en=in", "en d’examen"),
        ("t=muet", "t=muet", "t muet"),
    ],
)
def test_a_group_keeps_its_shared_sound_and_reads_back(typed, name, label):
    group = parse_group(typed)
    assert (group_name(group), group_label(group)) == (name, label)
    assert parse_group(name) == group


@pytest.mark.parametrize("text", ["", "o/", "s=", "=z", "s=k", "s=z=s", "o2", "s=saison"])
def test_bad_notation_is_refused(text):
    with pytest.raises(NotationError):
        parse_group(text)


@pytest.mark.parametrize(
    ("name", "word", "spans"),
    [
        ("s=z", "saison", [(3, 4)]),
        ("s=sac", "saison", [(0, 1)]),
        ("s", "saison", [(0, 1), (3, 4)]),
        ("c=k", "cirque", []),
        ("e=e", "cheval", [(2, 3)]),
        ("e=e", "mer", []),
        ("t=muet", "tapis", []),
        ("t=muet", "chat", [(3, 4)]),
    ],
)
def test_a_grapheme_is_found_only_with_its_sound(name, word, spans):
    assert parse_grapheme(name).places(word) == spans


def test_spelling_decides_the_sound_in_an_unknown_word():
    assert parse_grapheme("s=z").is_at("Lisoa", (2, 3))
    assert parse_grapheme("c=s").is_at("cilu", (0, 1))
    assert not parse_grapheme("c=k").is_at("cilu", (0, 1))


@pytest.mark.parametrize(
    ("name", "spoken"),
    [("g=g", "g de gare"), ("c=k/k/qu", "c de café/k/qu"), ("s=mai[s]on", "s de maison"), ("s=k", "s=k")],
)
def test_a_message_names_a_grapheme_as_a_teacher_does(name, spoken):
    assert spoken_name(name) == spoken
