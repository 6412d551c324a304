"""Everyday words are spared some searches, which must have given the same verdicts."""

from cardgen.french import lexicon, rarity, spelling
from tools.lexicon.__main__ import everyday_file


def test_the_list_is_the_one_that_lexique_gives():
    assert (lexicon.DATA / "everyday.tsv").read_bytes() == everyday_file()


def test_a_search_agrees_with_the_list(monkeypatch):
    words = sorted(lexicon.everyday_words())
    assert {"maison", "école", "étaient"} < set(words)
    monkeypatch.setattr(lexicon, "everyday_words", frozenset)
    lexicon.has_form.cache_clear()
    assert [word for word in words if not lexicon.has_form(word)] == []
    assert [word for word in words if rarity.is_rare(word) or spelling.commoner_twin(word)] == []
