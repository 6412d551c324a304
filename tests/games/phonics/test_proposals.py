from collections import Counter
from itertools import combinations
from random import Random

import pytest

from cardgen.french.families import related
from cardgen.games.phonics.composer.lesson import Lesson
from cardgen.games.phonics.composer.proposals import propose_words
from cardgen.games.phonics.composer.ranking import is_regular
from cardgen.games.phonics.composer.shares import balanced_pairs
from cardgen.games.phonics.progression.taught import Taught
from cardgen.render.style import load_style


def words(graphemes, known=None, count=1000, used=()):
    lesson = Lesson(
        graphemes.split(),
        None if known is None else Taught.from_known(known.split(), graphemes.split()).can_read,
    )
    found = propose_words(lesson.graphemes[0], lesson, load_style("classic")[0], count, Random(0), used)
    return [proposal.word.text for proposal in found]


def test_a_word_holds_the_grapheme_once_and_no_other_of_the_deck():
    found = set(words("on ou"))
    assert {"melon", "pont"} <= found
    assert not {"bonnet", "mouton", "bonbon", "potion"} & found


@pytest.mark.parametrize(
    ("word", "needs"),
    [("mouton", "on"), ("pouce", "c"), ("pouce", "ce"), ("rouge", "g"), ("bisou", "s"), ("hibou", "h")],
)
def test_a_word_waits_for_what_it_needs(word, needs):
    assert word not in words("ou", "")
    assert word in words("ou", needs)


def test_one_silent_last_letter_and_doubled_consonants_need_no_lesson():
    assert {"loup", "roue", "mousse"} <= set(words("ou", ""))
    assert "doigt" not in words("oi", "")


def test_a_whole_grapheme_may_be_taught_beside_its_part():
    found = set(words("tion on"))
    assert "potion" in found
    assert "ponctuation" not in found
    assert {"paille", "rail"} <= set(words("ail ill"))


def test_scarce_graphemes_do_not_bring_up_grown_up_subjects():
    found = {word for grapheme in ("un", "ph", "esse", "ail") for word in words(grapheme)}
    assert not {"punk", "prophète", "messe", "grossesse", "mitrailleur"} & found


def test_families_are_kept_apart_while_other_words_last():
    found = words("ch", count=40, used=["Chat"])
    assert [pair for pair in combinations(["chat", *found], 2) if related(*pair)] == []
    assert {"point", "pointu"} <= set(words("oin"))


def test_a_word_too_wide_for_the_card_is_left_out():
    found = words("ou")
    assert "moustache" in found
    assert "pamplemousse" not in found


@pytest.mark.parametrize("ends", [2, 3, 4, 5, 8, 13, 20])
def test_ends_and_pairs_are_balanced_at_every_size(ends):
    for count in range(ends, 60):
        pairs = balanced_pairs(ends, count, Random(count))
        by_end, by_pair = Counter(end for pair in pairs for end in pair), Counter(map(frozenset, pairs))
        shares = [by_pair[frozenset(pair)] for pair in combinations(range(ends), 2)]
        assert sum(shares) == len(pairs) == count
        assert max(shares) - min(shares) <= 1
        assert max(by_end.values()) - min(by_end[end] for end in range(ends)) <= 1


def test_a_bare_letter_has_its_first_sound():
    found = set(words("e", "a i o u é e l r m s f ch v ou p t n"))
    assert {"cheval", "petit"} <= found
    assert not {"mer", "sel", "pied", "tennis"} & found


def test_irregular_words_are_told_from_regular_ones():
    assert all(map(is_regular, ("loup", "nuit", "hibou", "crayon", "temps", "citron")))
    assert not any(map(is_regular, ("oignon", "femme", "monsieur", "compte", "chorale", "second")))
