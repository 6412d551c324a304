"""Whether a word is French, and what was meant if it is not."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from string import ascii_lowercase

from cardgen.french import lexicon
from cardgen.french.typography import respell

RUN = re.compile(r"[^\W_]+")
WORD = re.compile(r"[^\W_]+(?:[-’][^\W_]+)*")

_ELIDED = re.compile(r"(?:[cçdjlmnst]|qu|jusqu|lorsqu|puisqu|quoiqu|quelqu|presqu|entr)’")
# What a hyphen ties to any word: dit-il, donne-m’en, ce jour-là, lui-même.
_TIED = re.compile(
    r"(?:-(?:t-|[mtl]’)?(?:je|tu|ils?|elles?|on|[nv]ous|[mt]oi|l[eaà]|les|lui|leur|en|y|c[ei]|mêmes?))+$"
)
_PREFIXES = frozenset(
    re.findall(r"\w+", "anti archi co demi ex extra hyper maxi méga mi micro mini multi néo post pré pseudo")
) | {"semi", "super", "ultra", "vice", "franco", "anglo", "gréco", "gallo", "afro", "éco", "re"}
# Letters that the ear cannot tell apart, beyond those that one slip exchanges.
_LIKE_SOUNDS = (
    *(("f", "ph"), ("o", "au", "eau"), ("k", "c", "qu", "ch"), ("ss", "c", "t"), ("in", "ain", "ein")),
    *(("i", "y"), ("an", "en"), ("s", "z", "c"), ("j", "g", "ge"), ("y", "ill")),
)
_SOUND_PATTERNS = [(re.compile("|".join(spellings)), spellings) for spellings in _LIKE_SOUNDS]
_DOUBLED_OR_NOT = re.compile(r"([cflmnprst])\1?")
_SPELT_1990 = str.maketrans("îûëïü", "iueiu")
_LONGEST_WORD = 30
_LONGEST_SHORT_NAME = 6
_INTENSIFIED = re.compile(r"(?:archi|hyper|méga|super|ultra)(\w{3,})")
# A species, or a word after the name of its language: Apis mellifera, du lat. aqua.
_FOREIGN = re.compile(
    r"\b[A-Z][a-z]+(?:a|is|o|um|us|x) [a-z]+(?:a|ae|ens|is|um|us|x)\b"
    r"|\b(?:[Dd]u |[Dd]e l['’]|[Ee]n )(?:(?:lat|gr|angl|all|ital|esp)\.|latin|grec|anglais|allemand|italien"
    r"|espagnol|portugais|néerlandais|arabe|turc|russe|japonais|chinois|breton),? \w+"
)
_AFTER_ABBREVIATION = re.compile(r"\.(?:\s*[,;:]|\s+[a-zà-ÿ])")
_SURNAME = re.compile(" [A-ZÉ][a-zà-ÿ]")
_DRAWN_OUT = re.compile(r"^[^aeiouyàâéèêîôûœ]+$|(\w)\1\1(?:\1|.?$)")  # bzz, meuuuh
_SENTENCE_START = re.compile(r"(?:^|\w{2}[.!?…])\W*$")


def cries() -> frozenset[str]:
    """Interjections that the dictionaries lack, or have only as another part of speech."""
    return lexicon.word_set("cries")


@cache
def second_spellings() -> dict[str, str]:
    """Lys for lis, and lis for lys: the other usual spelling that has as many letters."""
    pairs = lexicon.word_list("variants")
    return {line[side]: line[1 - side] for line in pairs for side in (0, 1)}


def _small(word: str) -> str:
    return respell(word).lower().replace("\N{NON-BREAKING HYPHEN}", "-")


def bare(word: str) -> str:
    """A word in small letters, less what is elided before it or tied after it: qu’a-t-il is a."""
    while "’" in word and not lexicon.has_form(word) and (elided := _ELIDED.match(word)):
        word = word[elided.end() :]
    return _TIED.sub("", word) if "-" in word and not lexicon.has_form(word) else word


@lru_cache(maxsize=30_000)
def _is_word(word: str) -> bool:
    if lexicon.has_form(word) or word in cries():
        return True
    if word.isalpha():
        return "œ" in word and lexicon.has_form(word.replace("œ", "oe"))
    if any(map(str.isdigit, word)):
        return True
    if (core := bare(word)) != word:
        return _is_word(core)
    *firsts, last = word.split("-")
    if not firsts or (firsts[0] not in _PREFIXES and lexicon.has_form(word.replace("-", ""))):
        return False  # porte-feuille is one word
    parts_known = all(part in _PREFIXES or _is_word(part) for part in firsts) and _is_word(last)
    return parts_known and not _compound_meant(word)


def _compound_meant(word: str) -> str | None:
    """Chauve-souris for chauve-souri: the dictionary's compound, where its last word sounds the same."""
    start, _hyphen, last = word.rpartition("-")
    for usage in lexicon.usages_from(f"{start}-{last[:1]}"):
        other = usage.form.removeprefix(f"{start}-")
        # A longer ending may be a plural or a feminine that the dictionaries lack.
        if not last.startswith(other) and not _sounds(last).isdisjoint(_sounds(other)):
            return usage.form
    return None


def _sounds(word: str) -> set[str]:
    return {usage.phonemes for usage in lexicon.usages(word)}


def is_known(word: str) -> bool:
    """In any case, in the traditional spelling or that of 1990. A phrase is known if its words are."""
    small = _small(word)
    if small.isalpha():
        return _is_word(small)
    words = WORD.findall(small)
    whole = (" ".join(words), "-".join(words))  # ad hoc, tohu bohu
    return all(map(_is_word, words)) or (len(words) > 1 and any(map(lexicon.has_form, whole)))


def frequency(word: str) -> float:
    """Of this very spelling, per million words."""
    return sum(usage.frequency for usage in lexicon.usages(word))


def twins(word: str) -> list[str]:
    """The other words that have these letters but for the accents, in small letters, the commonest first."""
    small = _small(word)
    forms = {entry.form.lower() for entry in lexicon.grammar_like(small)}
    forms.update(usage.form for usage in lexicon.usages_like(small))
    return sorted(forms - {small}, key=lambda form: (-frequency(form), form))


def _in_case_of(model: str, word: str) -> str:
    if model.isupper():
        return word.upper()
    return word.capitalize() if model[:1].isupper() else word


def commoner_twin(word: str) -> str | None:
    """RÉBUS for REBUS: a word so rare that it is more likely a common one that has lost its accents."""
    small = _small(word)
    if not small.isascii() or all(entry.form.isascii() for entry in lexicon.grammar_like(small)):
        return None
    if (own := frequency(small)) >= 1:
        return None
    others = twins(small)
    if not others or any(twin.translate(_SPELT_1990) == small for twin in others):
        return None
    return _in_case_of(word, others[0]) if frequency(others[0]) > max(5 * own, 0.2) else None


def _sounding_like(key: str) -> Iterator[str]:
    for found in _DOUBLED_OR_NOT.finditer(key):
        single = len(found[0]) == 1
        yield key[: found.start()] + found[1] * (2 if single else 1) + key[found.end() :]
    for pattern, spellings in _SOUND_PATTERNS:
        for found in pattern.finditer(key):
            before, after = key[: found.start()], key[found.end() :]
            yield from (before + other + after for other in spellings if other != found[0])


@lru_cache(maxsize=30_000)
def _letters_after(start: str) -> str:
    return "".join(letter for letter in f"{ascii_lowercase}-'" if lexicon.in_use(start + letter))


def _slips(key: str) -> Iterator[str]:
    """One letter dropped, added, changed or moved."""
    for cut in range(len(key) + 1):
        start, rest = key[:cut], key[cut:]
        if not lexicon.in_use(start):
            return
        yield start + rest[1:]
        yield start + rest[1:2] + rest[:1] + rest[2:]
        for letter in _letters_after(start):
            yield from (start + letter + rest, start + letter + rest[1:])


def _nearest(word: str) -> str | None:
    if same_letters := twins(word):
        return same_letters[0]
    key = lexicon.key_of(word)
    if not 2 < len(key) <= _LONGEST_WORD:
        return None
    by_ear = {key.replace("-", ""), *_sounding_like(key)}
    # Spelling by ear is a likelier fault than a slip of the finger, and the first letter is seldom wrong.
    odds = {other: 10.0 if other[:1] == key[0] else 1.0 for other in _slips(key)} if len(key) > 3 else {}
    odds |= {twice: 30 for once in by_ear for twice in _sounding_like(once)}
    odds |= dict.fromkeys(by_ear, 1000)
    used = (other for other in odds if lexicon.in_use(f"{other}\t"))
    scored = [
        (odds[other] * (usage.frequency + 0.1), usage.form)
        for other in used
        for usage in lexicon.usages_like(other)
    ]
    return max(scored)[1] if scored else None


def _mended(word: str) -> str | None:
    if _is_word(word):
        return word
    if nearest := twins(word)[:1]:
        return nearest[0]
    if (core := bare(word)) != word:
        mended = _mended(core)
        return mended and word.replace(core, mended, 1)
    if "-" in word and (compound := _compound_meant(word)):
        return compound
    if (whole := _nearest(word)) or "-" not in word:
        return whole
    parts = [part if part in _PREFIXES else _mended(part) for part in word.split("-")]
    return "-".join(filter(None, parts)) if all(parts) else None


@lru_cache(maxsize=5_000)
def likely_spelling(word: str) -> str | None:
    """Of an unknown word or phrase, in the same case. None if it is known, or like no word."""
    if is_known(word):
        return None
    small = _small(word)
    mended = WORD.sub(lambda found: _mended(found[0]) or found[0], small)
    return _in_case_of(word, mended) if is_known(mended) else None


def _in_known_phrase(before: str, word: str, after: str) -> bool:
    """Osso buco is in the dictionary, though neither of its words is."""
    left, right = WORD.findall(_small(before))[-2:], WORD.findall(_small(after))[:2]
    words = [*left, _small(word), *right]
    spans = (words[i:j] for i in range(len(left) + 1) for j in range(len(left) + 1, len(words) + 1))
    phrases = (tie.join((bare(first), *rest)) for first, *rest in spans if rest for tie in " -")
    return any(map(lexicon.has_form, phrases))


def _is_informal(word: str) -> bool:
    """P’tit-déj, archisèche, or a listed abbreviation."""
    if intensified := _INTENSIFIED.fullmatch(word):
        return any(usage.part == lexicon.ADJECTIVE for usage in lexicon.usages(intensified[1]))
    last = word.rpartition("-")[2]
    listed = last in lexicon.word_set("informal") or last in lexicon.word_set("abbreviations")
    return listed and all(map(_is_word, word.split("-")[:-1]))


def _is_cut_short(word: str, before: str, after: str) -> bool:
    """The start of a word, with a full stop that ends no sentence: Ornith. Oiseau, or en ornith. et ici."""
    label = after.startswith(". ") and re.search(r"(?:^|[.;(]|\bPar)\s*$", before)
    if not (label or _AFTER_ABBREVIATION.match(after)) or word[-1] in "aeiouyé":
        return False
    return any(u.form.startswith(word) and u.form[len(word) + 1 :] for u in lexicon.usages_from(word))


def _is_nearly_common(word: str) -> bool:
    """The capital that opens a sentence does not tell Oisau from Mowgli, but only one is nearly a word."""
    if twins(word):
        return True
    likely = likely_spelling(word)
    if not likely or len(word) <= 4 or frequency(likely) < 5:
        return False
    key, other = lexicon.key_of(word), lexicon.key_of(likely)
    # Most short names are a common word but for one letter: Babar, Simba.
    short = len(key) == len(other) <= _LONGEST_SHORT_NAME
    return not short or sorted(key) == sorted(other) or other in _sounding_like(key)


def _is_exempt(word: str, text: str, start: int) -> bool:
    """Whether a word that no dictionary has may be right all the same."""
    core = bare(_small(word))
    if len(core) < 2 or _is_informal(core) or _DRAWN_OUT.search(core):
        return True
    before, after = text[:start], text[start + len(word) :]
    if before.endswith("-") or after.startswith(("-", "…", "...")) or re.search(r"\w\($", before):
        return True  # a piece of a word: -ette, anti-, joueur(euse)
    if _in_known_phrase(before, word, after) or _is_cut_short(core, before, after):
        return True
    if any(found.end() == start + len(word) for found in _FOREIGN.finditer(text)):
        return not twins(core)
    if any(entry.form == word for entry in lexicon.grammar(word)):
        return True  # Peter, which is not péter
    quoted = (
        before.count('"') % 2
        or before.count("«") > before.count("»")
        or before.count("“") > before.count("”")
    )
    if quoted:
        return not twins(core)
    if word == word.lower() or text.isupper():
        return False
    if word[1:] != word[1:].lower() or not _SENTENCE_START.search(before):
        return True
    return bool(_SURNAME.match(after) and not twins(core)) or not _is_nearly_common(core)


def misspelt_words(text: str) -> list[str]:
    """As written, each once. Proper nouns, numbers, abbreviations and what is quoted are left alone."""
    unknown = (found for found in WORD.finditer(text) if not is_known(found[0]))
    return list(dict.fromkeys(found[0] for found in unknown if not _is_exempt(found[0], text, found.start())))
