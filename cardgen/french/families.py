"""Tells whether two words are forms of one word, or belong to one family.

A word is traced back to the words that it is made from: its lemma, what Lexique derives it from, and what
is left without a suffix or a prefix. Two words are related when their traces meet.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from cardgen.french import lexicon
from cardgen.french.lexicon import ADJECTIVE, CONJUGATED, FUNCTION_WORD, INFINITIVE, NOUN, PARTICIPLE, key_of

_ANY = NOUN + ADJECTIVE + INFINITIVE
# For each part of speech, these are the suffixes that make it (without accents), each group with the parts of
# speech that it is added to.
_SUFFIXES = {
    NOUN: (
        ("eur euse ateur atrice isseur", ADJECTIVE + INFINITIVE + NOUN),
        ("ement issement ment ation ition tion ion ance ence issage oir oire ant ante", INFINITIVE),
        ("age ure ade aison is ee erie ie iste isme ard aille", _ANY),
        ("ier iere er ere ien aire et ette elet elette eau ceau on eron illon ot in ine aie eraie at", NOUN),
        ("ite ete te esse tesse ise itude", ADJECTIVE),
    ),
    ADJECTIVE: (
        ("able ible issable ant issant eur if atif ard e i", INFINITIVE),
        ("eux ueux al el iel ique atique aire ier er ien u e in ais ois iste if esque", NOUN),
        ("atre et ot", ADJECTIVE),
    ),
    lexicon.ADVERB: (("ment ement", ADJECTIVE),),
    INFINITIVE: (("er ir iser ifier oyer eter iller oter onner ailler", NOUN + ADJECTIVE),),
}
_PREFIXES = {
    NOUN: re.compile("(?:anti|para|sur|mal|super|mini|micro|tele|in|im|des)(.{4,})"),
    ADJECTIVE: re.compile("(?:anti|sur|mal|me|in|im(?=[mbp])|il(?=l)|ir(?=r)|des|multi)(.{4,})"),
    INFINITIVE: re.compile("(?:re|r(?=[ae])|des(?=[aeiouh])|de|sur|sou|pre|entre|en|em)(.{5,})"),
}
# This matches verbs that are made with a prefix and a suffix at once: a-grand-ir, em-prison-ner.
_PREFIX_AND_SUFFIX = re.compile(r"(?:r?a([cfglnprst])(?=\1)|r?a|r?e[nm]|de|e)(.{4,})(?:er|ir)")
_LAST_LETTERS = {
    "v": "f",
    "qu": "c",
    "ch": "c",
    "c": "que",
    "el": "eau",
    "s": "x",
    "gn": "n",
    "bil": "ble",
    "y": "i",
}
# These verbs appear in most definitions, and give no answer away.
_AUXILIARIES = frozenset(("être", "avoir", "faire", "aller", "pouvoir"))
_SHORTEST_STEM, _LONGEST_ENDING = 3, 3
# A stem shorter than this often matches another word by chance, as in sci-ence and sant-on. It is trusted
# only before one of the suffixes below.
_SURE_STEM = 5
_SURE_SUFFIXES = ("eur", "euse", "ement", "ment", "age", "ation", "able", "eux", "iste", "erie", "esse", "ir")
_AFTER_SHORT_STEM = re.compile(r"[sx]?|[lmnt]?(?:[ei]|a[bginr]|o[int]|u[rs]).{0,6}|ts?")


@cache
def _listed() -> dict[str, set[str]]:
    """Map each word of families.txt to the first word of every family that it belongs to."""
    heads: dict[str, set[str]] = {}
    for family in lexicon.word_list("families"):
        for member in family:
            heads.setdefault(member, set()).add(family[0])
    return heads


@lru_cache(maxsize=2_000)
def _readings(word: str) -> set[tuple[str, str]]:
    """Return a word's likely lemmas with their parts of speech: souris is seldom a form of sourire."""
    usages = lexicon.usages(word) or ([] if lexicon.has_form(word) else list(lexicon.usages_like(word)))
    if usages and (usages[0].part == FUNCTION_WORD or usages[0].lemma in _AUXILIARIES):
        return set()
    if word in lexicon.word_set("lookalikes"):
        usages = [usage for usage in usages if usage.lemma == word]
    likely = [usage for usage in usages if 3 * usage.frequency >= usages[0].frequency]
    return {
        # Lexique gives molle the lemma "mou,mol".
        (entry.lemma.partition(",")[0], INFINITIVE if entry.part in (PARTICIPLE, CONJUGATED) else entry.part)
        for entry in likely or lexicon.grammar(word)
    }


def _words_with_stem(stem: str, parts: str) -> Iterator[tuple[str, str]]:
    """Yield the lemmas that have this stem and one of these parts of speech."""
    stems = {stem, stem[:-1] if stem[-1] == stem[-2] else stem, stem[:-1] if stem.endswith("ge") else stem}
    stems.update(stem.removesuffix(end) + other for end, other in _LAST_LETTERS.items() if stem.endswith(end))
    endings = ("er", "ir", "re") if parts == INFINITIVE else ("", "e", "o", "er", "ir")
    for key in (stem + end for stem in stems for end in endings if lexicon.has_key(stem + end)):
        usages = [usage for usage in lexicon.usages_like(key) if usage.form == usage.lemma]
        if usages and usages[0].part != FUNCTION_WORD:
            yield from ((u.lemma, u.part) for u in usages if u.part in parts and u.lemma_frequency >= 0.5)


def _same_accents(word: str, base: str) -> bool:
    """Check that two words have the same circumflexes, as relatives do: tacheter is not from tâche."""
    return all((letter in word) == (letter in base) for letter in "âêô")


@lru_cache(maxsize=2_000)
def _bases(lemma: str, part: str, sure: bool) -> list[tuple[str, str]]:
    """Return the words that a lemma is made from in one step."""
    if lemma in lexicon.word_set("lookalikes"):
        return []
    return [base for base in _without_affix(lemma, part, sure) if _same_accents(lemma, base[0])]


@cache
def _added_to(made: str) -> dict[str, list[str]]:
    """Map each suffix that makes this part of speech to the parts of speech that it is added to.

    A suffix may have several: pensif comes from a verb, and sportif from a noun.
    """
    bases: dict[str, list[str]] = {}
    for suffixes, parts in _SUFFIXES.get(made, ()):
        for suffix in suffixes.split():
            bases.setdefault(suffix, []).append(parts)
    return bases


def _without_affix(lemma: str, part: str, sure: bool) -> Iterator[tuple[str, str]]:
    key = key_of(lemma)
    for cut in range(_SHORTEST_STEM, len(key)):
        if sure and cut < _SURE_STEM and key[cut:] not in _SURE_SUFFIXES:
            continue
        for parts in _added_to(part).get(key[cut:], ()):
            yield from _words_with_stem(key[:cut], parts)
    if key.endswith(("amment", "emment")):
        yield from _words_with_stem(f"{key[:-5]}nt", ADJECTIVE)
    if part == NOUN and key.endswith(("ance", "ence")) and len(key) > 6:
        yield from _words_with_stem(f"{key[:-2]}t", ADJECTIVE)
    if part in _PREFIXES and (prefixed := _PREFIXES[part].fullmatch(key)):
        yield from ((u.lemma, part) for u in lexicon.usages_like(prefixed[1]) if u.part == part)
    if part == INFINITIVE and (affixed := _PREFIX_AND_SUFFIX.fullmatch(key)):
        yield from _words_with_stem(affixed[2], NOUN + ADJECTIVE)
    for usage in lexicon.usages(lemma):
        if usage.part == part and usage.lemma == lemma != usage.derivation:
            root = max(usage.derivation.split("-"), key=len)
            yield from (
                (u.lemma, u.part) for u in lexicon.usages(root) if u.form == u.lemma and u.part in _ANY
            )


@lru_cache(maxsize=2_000)
def sources(word: str, sure: bool = False) -> frozenset[str]:
    """Return the lemmas of a lower-case word, and the words that they may be made from.

    With `sure`, doubtful derivations from short stems are left out.
    """
    seen = latest = _readings(word)
    for _step in range(3):
        latest = {base for lemma, part in latest for base in _bases(lemma, part, sure)} - seen
        seen = seen | latest
    lemmas = {lemma for lemma, _part in seen} - _AUXILIARIES
    return frozenset(lemmas.union(*(_listed().get(lemma, ()) for lemma in lemmas)))


def related(first: str, second: str) -> bool:
    """Check whether two words are of one family, ignoring case.

    Chevaux and cheval are, and so are jardinier and jardin. Chapeau and chat are not.
    """
    first, second = first.lower(), second.lower()
    return first == second or not sources(first).isdisjoint(sources(second))


def _share_a_stem(first: str, second: str) -> bool:
    """Check whether two lexicon keys look as if they share a stem, judging by their letters alone."""
    if len(first) > 3 < len(second) and (first[:4] in second or second[:4] in first):
        return True
    return first[:3] == second[:3] and all(_AFTER_SHORT_STEM.fullmatch(key, 3) for key in (first, second))


def relatives(word: str, others: Sequence[str]) -> list[str]:
    """Return those of `others` that are related to `word`. All must be in lower case.

    Tracing is slow, so only words that look alike are traced, along with listed families and the forms of
    irregular verbs.
    """
    key, listed = key_of(word), _listed()
    stem = key[:4]
    alike = [
        other
        for other in others
        if len(other) >= _SHORTEST_STEM
        and ((its_key := key_of(other))[:3] in key or stem in its_key)
        and _share_a_stem(key, its_key)
    ]
    if family := listed.get(word) or listed.get(word[:-1]):
        alike += (other for other in others if family & (listed.get(other) or listed.get(other[:-1], set())))
    if key.endswith(("ir", "re")) and any(entry.part == INFINITIVE for entry in lexicon.grammar(word)):
        alike += (other for other in others if other[0] == word[0] and (word, INFINITIVE) in _readings(other))
    return [other for other in dict.fromkeys(alike) if related(word, other)] if alike else []


def related_pairs(words: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Yield the indexes (earlier, later) for each word that is related to an earlier, different word.

    Only listed words, and words that differ by little more than an ending, are traced.
    """
    listed = _listed()
    by_start: dict[str, list[int]] = {}
    by_head: dict[str, int] = {}
    for place, word in enumerate(words):
        if word in words[:place]:
            continue
        key = key_of(word)
        earlier = [by_head.setdefault(head, place) for head in listed.get(word, ())]
        alike = by_start.setdefault(key[:_SHORTEST_STEM], [])
        for other in alike:
            its_key = key_of(words[other])
            stem = max(0, min(len(key), len(its_key)) - _LONGEST_ENDING)
            is_close = key[:stem] == its_key[:stem] and _share_a_stem(key, its_key)
            # Two answers have no sentence around them, so only the surer derivations count.
            if is_close and not sources(word, True).isdisjoint(sources(words[other], True)):
                earlier.append(other)
        alike.append(place)
        if earlier and min(earlier) < place:
            yield min(earlier), place
