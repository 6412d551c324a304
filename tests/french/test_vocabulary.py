from cardgen.french.decency import suits_children
from cardgen.french.spelling import is_known
from cardgen.french.vocabulary import early_words, unlisted_words


def test_the_childrens_words_are_french_decent_and_listed_once():
    entries = early_words()
    assert len({entry[:2] for entry in entries}) == len(entries) > 2000
    assert [e.word for e in entries if not (is_known(e.word) and suits_children(e.word))] == []


def test_the_lexicon_adds_lemmas_in_their_usual_reading():
    kinds = {entry.word: entry.kind for entry in unlisted_words("p", frequency=5, syllables=3)}
    assert (kinds["problème"], kinds["préférer"]) == ("n.", "v.")
    assert not {"pour", "problèmes", "poule", "personnalité"} & kinds.keys()
