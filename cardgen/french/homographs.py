"""Tells nouns from grammatical words that are spelt the same: l’est and c’est, le son and son chat."""

from cardgen.french import lexicon

_DETERMINERS = frozenset(("le", "la", "l", "les", "un", "une", "du", "des", "au", "aux", "cet", "cette"))
_NEGATIONS = ("pas", "plus", "rien", "personne")
_SUBJECTS = frozenset(("c", "n", "s", "il", "elle", "on", "qui", "qu", "tu", "nous"))


def holds_noun(words: list[str], noun: str) -> bool | None:
    """Check whether `noun`, which is among the lower-case `words`, is used there as a noun.

    Return None if the words before it do not settle the question.
    """
    usages = lexicon.usages(noun)
    is_verb = bool(usages) and usages[0].lemma in ("être", "avoir") and usages[0].lemma != noun
    is_small = noun in _NEGATIONS or lexicon.is_function_word(noun)
    if not is_verb and not is_small:
        return True
    before = {previous for previous, word in zip(["", *words], words, strict=False) if word == noun}
    if before & _DETERMINERS:
        return True
    return False if is_verb and before <= _SUBJECTS else None
