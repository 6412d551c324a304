"""Works out the grammatical categories that a word may be given on a card."""

import re
from collections.abc import Iterator

from cardgen.french import lexicon
from cardgen.french.lexicon import (
    ADJECTIVE,
    ADVERB,
    CONJUGATED,
    FUNCTION_WORD,
    INFINITIVE,
    INTERJECTION,
    NOUN,
    PARTICIPLE,
    PROPER_NOUN,
    Grammar,
)
from cardgen.french.spelling import WORD, cries, frequency
from cardgen.french.typography import respell

# These codes leave the gender or the part of speech unsaid.
_VAGUE = {"n.": {"n.m.", "n.f."}, "n.pl.": {"n.m.pl.", "n.f.pl."}, "pl.": {"n.m.pl.", "n.f.pl.", "adj.pl."}}
_VERBS = {"never": ("v.",), "sometimes": ("v.", "v.pr."), "always": ("v.pr.",)}
_NUMBERS = {"s": "", "p": "pl."}
_NOUN_CODES = {
    (genders, numbers): tuple(f"n.{g}.{_NUMBERS[n]}" for n in numbers or "sp" for g in genders or "mf")
    for genders in ("", "m", "f", "mf")
    for numbers in ("", "s", "p", "sp")
}
_COMPLEMENT = re.compile("(?:des?|du|à|aux?|en)$|d’")
_OF = re.compile("(?:des?|du)$|d’")
_WITH = re.compile("(?:à|aux?)$")
# These words ask or exclaim as adverbs, though a dictionary may have them only as conjunctions or pronouns.
_ASKING = frozenset(("combien", "comme", "comment", "où", "pourquoi", "quand", "que"))


def _codes(entry: Grammar) -> tuple[str, ...]:
    if entry.part == NOUN:
        return _NOUN_CODES[entry.genders, entry.numbers]
    if entry.part in (ADJECTIVE, PARTICIPLE):
        return tuple(f"adj.{_NUMBERS[number]}" for number in entry.numbers or "sp")
    if entry.part == INFINITIVE:
        return _VERBS[entry.pronominal]
    return {ADVERB: ("adv.",), INTERJECTION: ("interj.",)}.get(entry.part, ())


def _in_dicollecte(word: str) -> list[Grammar]:
    """Return Dicollecte's entries for a word. One with a capital counts only if there is none without."""
    return [entry for entry in lexicon.grammar_like(word) if entry.form == word] or lexicon.grammar(word)


def _entries(word: str) -> list[Grammar]:
    """Return Dicollecte's entries, and Lexique's less sure ones for any other part of speech."""
    entries = _in_dicollecte(word)
    parts = {entry.part for entry in entries}
    others = [usage for usage in lexicon.usages(word) if usage.part not in parts]
    if not others:
        return entries
    # Lexique also has stray readings, such as puisque as an adverb once in a thousand times.
    noise = frequency(word) / 200 if entries else 0
    return entries + [
        Grammar(word, usage.lemma, usage.part, usage.gender, usage.number, "sometimes")
        for usage in others
        if usage.frequency >= noise or usage.part == CONJUGATED
    ]


def categories_of(word: str) -> list[str]:
    """Return the game's codes for this spelling, the commonest first. A verb comes without its se."""
    small = respell(word).lower()
    entries = _entries(small)
    if len(entries) == 1:
        return list(_codes(entries[0]))
    order = [usage.part for usage in lexicon.usages(small)]
    # Participles come last, so that marché is first a noun although the verb is commoner.
    entries.sort(key=lambda e: (e.part == PARTICIPLE, order.index(e.part) if e.part in order else len(order)))
    return list(dict.fromkeys(code for entry in entries for code in _codes(entry)))


def infinitive_of(word: str) -> str | None:
    """Return the infinitive of a conjugated form or a participle, or None for any other word."""
    forms = (entry for entry in _entries(word.lower()) if entry.part in (CONJUGATED, PARTICIPLE))
    return max((entry.lemma for entry in forms), key=frequency, default=None)


def _tolerated(word: str) -> Iterator[str]:
    """Yield every code that is not wrong for the word, even those that nobody would propose."""
    if word in cries():
        yield from ("interj.",) if lexicon.has_form(word) else ("interj.", "n.m.")
    if word in _ASKING:
        yield "adv."
    for entry in _entries(word):
        yield from _codes(entry)
        if entry.part == PROPER_NOUN and not lexicon.usages(word):
            yield from _NOUN_CODES[entry.genders, entry.numbers]
        elif entry.part == FUNCTION_WORD and entry.genders:  # Examples are deux and chaque.
            yield from ("adj.", "adj.pl.", "n.m.")
        # An interjection can be a noun, as in un plouf.
        elif entry.part == INTERJECTION and not categories_of(word)[1:]:
            yield "n.m."


def _phrase_categories(words: list[str], category: str, *, hyphenated: bool) -> list[str] | None:
    """Return the codes that a phrase takes from its first word, as pomme de terre does, or None if unsure."""
    entries = _entries(words[0])
    parts = {entry.part for entry in entries}
    if category.startswith("v."):
        if any(entry.part == INFINITIVE for word in words for entry in _entries(word)):
            return None
        return categories_of(words[0])
    if category.startswith(("adj.", "adv.")):
        # Haut de gamme, nez à nez and bouche bée start as nouns do, so only the plainest cases are judged.
        usual = [usage.part for usage in lexicon.usages(words[0])[:1]]
        if usual == [INFINITIVE] and not hyphenated:
            return categories_of(words[0])[:1]
        if usual != [NOUN] or ADJECTIVE in parts or not _names_a_thing(words, category):
            return None
    elif not category.startswith(("n.", "pl.")):
        return None
    if NOUN not in parts or parts & {FUNCTION_WORD, ADVERB}:
        return None
    qualified = _COMPLEMENT.match(words[1]) or (not hyphenated and _is_usually_adjective(words[1]))
    if CONJUGATED in parts and category.startswith("n.m.") and not qualified:
        return None  # Porte-clés starts with a verb, not with the noun porte.
    heads = (e for e in entries if e.part == NOUN or (e.part == ADJECTIVE and _is_usually_adjective(e.form)))
    return list(dict.fromkeys(code for e in heads for code in _NOUN_CODES[e.genders, e.numbers]))


def _names_a_thing(words: list[str], category: str) -> bool:
    """Return whether a phrase that opens with a noun is one itself, like sac à dos but not ventre à terre."""
    if words[0] in words[1:] or " ".join(words) in lexicon.word_set("adjective-phrases"):
        return False
    return bool(_OF.match(words[1]) or (category.startswith("adj.") and _WITH.match(words[1])))


def _is_usually_adjective(word: str) -> bool:
    return any(usage.part == ADJECTIVE for usage in lexicon.usages(word)[:1])


def corrected_categories(category: str, word: str) -> list[str] | None:
    """Return the right codes for a word or phrase, which may be none, or None if `category` may be right."""
    small = word.lower()
    wanted = _VAGUE.get(category, {category})
    for entry in _in_dicollecte(small):
        if not wanted.isdisjoint(_codes(entry)):
            return None
    words = WORD.findall(respell(small))
    for whole in (" ".join(words), "-".join(words)):
        if lexicon.has_form(whole) or whole in cries():
            if not wanted.isdisjoint(_tolerated(whole)):
                return None
            if len(words) == 1:
                return categories_of(whole) or (["interj."] if whole in cries() else [])
    words = re.split("[ -]", " ".join(words))
    right = _phrase_categories(words, category, hyphenated="-" in small) if len(words) > 1 else None
    return right if right is not None and wanted.isdisjoint(right) else None
