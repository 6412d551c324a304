import re
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.french.alignment import divisions
from cardgen.french.graphemes import SOUNDS, TEACHING_ORDER, from_ipa, places, sounds_meant, to_ipa
from cardgen.french.lexicon import usages_from
from tools.alignment_rate import unaligned


def is_right(marked):
    before, grapheme, after = re.split(r"[\[\]]", marked)
    return (len(before), len(before + grapheme)) in places(before + grapheme + after, grapheme)


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("bonne", ["b o nn (e)"]),
        ("gâteau", ["g â t eau"]),
        ("mettre", ["m e tt r (e)"]),
        ("abeille", ["a b e ill (e)"]),
        ("orgueil", ["o r g ue il"]),
        ("couvent", ["c ou v en (t)", "c ou v (ent)"]),
        ("Œuf", ["œu f"]),
        ("oeuf", ["oeu f"]),
        ("l'OURS", ["l ou r s"]),
        ("un loup", ["un l ou (p)"]),
        ("chat-poule", ["ch a (t) p ou l (e)"]),
        ("maitresse", ["m ai t r e ss (e)"]),
        *((unknown, []) for unknown in ("poulle", "la poulle", "ecole", "", " - ", "poule2", "ou " * 500)),
    ],
    ids=lambda value: str(value)[:20],
)
def test_divisions(word, expected):
    shown = [
        [unit.letters if unit.sound else f"({unit.letters})" for unit in each] for each in divisions(word)
    ]
    assert list(map(" ".join, shown)) == expected


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["l'", "Ou", "chat", "œuf", "s", " ", "-", "İ", "_", "\t"])).map("".join))
def test_units_keep_their_place_in_any_text(text):
    for division in divisions(text):
        assert [text[unit.start : unit.end].replace("İ", "i").lower() for unit in division] == [
            u.letters for u in division
        ]


def test_the_lexicon_aligns():
    failures, count = unaligned(islice(usages_from(), 0, None, 70))
    assert count > 1500
    assert len(failures) / count < 0.01


@pytest.mark.parametrize("part", ["tuning", "unseen", "exceptions", "independent"])
def test_labelled_verdicts(part):
    lines = Path(__file__).with_name("grapheme_verdicts.tsv").read_text("utf-8").splitlines()
    cases = [line.split("\t")[1:] for line in lines if line.startswith(part)]
    missed = [marked for verdict, marked in cases if is_right(marked) != (verdict == "right")]
    assert len(cases) > 150
    assert len(missed) / len(cases) <= 0.03, missed


@pytest.mark.parametrize(
    ("word", "grapheme", "expected"),
    [
        ("coucou", "ou", [(1, 3), (4, 6)]),
        ("infini", "in", [(0, 2)]),
        ("la Poule", "OU", [(4, 6)]),
        ("tellement", "elle", [(1, 5)]),
        ("SORCELLERIE", "elle", [(4, 8)]),
        ("jetterons", "ette", [(1, 5)]),
        ("ancienneté", "enne", [(4, 8)]),
        ("ennemi", "enne", []),
        ("feuilleton", "euille", [(1, 7)]),
        ("paille", "ail", [(1, 4)]),
        ("lettre", "tr", [(3, 5)]),
        ("carré", "ar", []),
        ("aimer", "aim", []),
        ("hibou", "h", [(0, 1)]),
        ("chat", "t", []),
        ("goût", "ou", []),
        ("poulle", "ou", []),
        ("poule", "", []),
    ],
)
def test_places(word, grapheme, expected):
    assert places(word, grapheme) == expected


@pytest.mark.parametrize(
    ("grapheme", "text", "expected"),
    [
        ("ch", "chorale", "k"),
        ("ch", "/ʃ/", "S"),
        ("ch", "[k]", "k"),
        ("ch", "ch", "S"),
        ("em", "an", "@"),
        ("en", "ɛ̃", "5"),
        ("g", "j", "Z"),
        ("s", "s", "s"),
        ("s", "sai[s]on", "z"),
        ("ill", "fille", "ij j"),
        ("s", "saison", ""),
        ("ou", "poul", ""),
        ("ou", "chat", ""),
        ("ou", "?", ""),
    ],
)
def test_sounds_as_a_teacher_writes_them(grapheme, text, expected):
    assert sounds_meant(grapheme, text) == tuple(expected.split())


def test_the_usual_sounds_can_be_written_in_ipa():
    assert set(TEACHING_ORDER) <= set(SOUNDS)
    for sounds in SOUNDS.values():
        assert tuple(from_ipa(to_ipa(sound)) for sound in sounds) == sounds
