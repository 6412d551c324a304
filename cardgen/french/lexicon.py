"""Looks a word up in two dictionaries: Lexique for its use and sound, and Dicollecte for its grammar.

Each file is an empty line, then sorted lines of tab-separated fields. The first field is the word without
accents or capitals, so that a word's accented twins lie beside it. data/README.md gives the others.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from cardgen.french.letters import unaccented

DATA = Path(__file__).parent / "data"

# These are the parts of speech. A verb is an infinitive, a past participle, or any other of its forms.
NOUN, ADJECTIVE, ADVERB, INTERJECTION = "n", "a", "d", "i"
INFINITIVE, PARTICIPLE, CONJUGATED = "v", "p", "c"
PROPER_NOUN, FUNCTION_WORD = "N", "x"


class Usage(NamedTuple):
    """This is one line of Lexique."""

    form: str
    lemma: str
    part: str
    gender: str  # This is "m" or "f", or empty where Lexique does not say.
    number: str  # This is "s" or "p", or empty where Lexique does not say.
    phonemes: str  # Each phoneme is one character of Lexique's own alphabet.
    syllables: int
    frequency: float  # This counts the form's uses per million words of films and books.
    lemma_frequency: float
    derivation: str  # This is chanter-eur for chanteuse, or the lemma where Lexique gives none.
    known_by: int | None  # This percentage of adults, rounded to tens, said that they knew the lemma.


class Grammar(NamedTuple):
    """This is one line of Dicollecte."""

    form: str
    lemma: str
    part: str
    genders: str  # This is "m", "f" or "mf", or empty for a word that has no gender.
    numbers: str  # This is "s", "p" or "sp", or empty for a word that has no number.
    pronominal: str  # An infinitive is pronominal "always", "sometimes" or "never".


_BLOCK, _LONGEST_KEY = 1024, 64  # Both are in bytes.
# Questions about a word come close together, so remembering more words would only take memory.
_RECENT_WORDS = 2_000
_PRONOMINAL = {"": "never", "+": "sometimes", "!": "always"}


@lru_cache(maxsize=15_000)
def key_of(word: str) -> str:
    """Return the text under which the dictionaries file a word: it has no accents and no capitals."""
    return word.lower() if word.isascii() else unaccented(word.lower()).replace("’", "'")


@cache
def _indexed(name: str) -> tuple[bytes, list[bytes], list[int]]:
    """Return a dictionary's text, the first bytes of one line in each block, and where those lines start.

    Searching this index takes a quarter of the memory that a list of all the lines would.
    """
    text = (DATA / f"{name}.tsv").read_bytes()
    starts = [text.rfind(b"\n", 0, place) for place in range(1, len(text), _BLOCK)]
    return text, [text[start : start + _LONGEST_KEY] for start in starts[1:]], [*starts, len(text)]


def _offset_of(name: str, prefix: bytes) -> int:
    """Return the offset of the line break before the first line that starts with `prefix`, or -1."""
    text, heads, starts = _indexed(name)
    block = bisect_left(heads, prefix)
    return text.find(prefix, starts[block], starts[block + 1] + len(prefix))


def _lines_starting(name: str, start: str) -> list[str]:
    prefix = f"\n{start}".encode(errors="replace")
    if (first := _offset_of(name, prefix)) < 0:
        return []
    text = _indexed(name)[0]
    end = text.find(b"\n", first + 1)
    while text.startswith(prefix, end) and end < len(text) - 1:
        end = text.find(b"\n", end + 1)
    return text[first + 1 : end].decode().split("\n")


def _rebuilt(base: str, change: str) -> str:
    """Apply a stored change to a word: "2er" cuts two letters and adds er, and "" changes nothing."""
    return base[: len(base) - int(change[0], 36)] + change[1:] if change else base


def _usage(line: str) -> Usage:
    fields = line.split("\t")
    key, form, lemma, part, gender, number, phonemes, syllables, of_form, of_lemma, parts, known = fields
    form = _rebuilt(key, form)
    lemma = _rebuilt(form, lemma)
    counts = int(syllables), float(of_form), float(of_lemma)
    known_by = 10 * int(known) if known else None
    return Usage(form, lemma, part, gender, number, phonemes, *counts, _rebuilt(lemma, parts), known_by)


def _grammar(line: str) -> Grammar:
    fields = line.split("\t")
    key, form, lemma, part, genders, numbers, pronominal = fields + [""] * (7 - len(fields))
    form = _rebuilt(key, form)
    return Grammar(form, _rebuilt(form, lemma), part, genders, numbers, _PRONOMINAL[pronominal])


@lru_cache(maxsize=_RECENT_WORDS)
def usages_like(word: str) -> tuple[Usage, ...]:
    """Return Lexique's lines for every word that has these letters, whatever its accents and capitals."""
    return tuple(map(_usage, _lines_starting("lexique", f"{key_of(word)}\t")))


@lru_cache(maxsize=6_000)  # A list's answers are all looked up as it is read, and again as it is checked.
def grammar_like(word: str) -> tuple[Grammar, ...]:
    """Return Dicollecte's lines for every word with these letters. It omits Lexique's conjugated forms."""
    return tuple(map(_grammar, _lines_starting("dicollecte", f"{key_of(word)}\t")))


@lru_cache(maxsize=64)
def usages(word: str) -> Sequence[Usage]:
    """Return Lexique's lines for this very spelling, whatever its capitals, with the commonest first."""
    small = word.lower()
    return [usage for usage in usages_like(small) if usage.form == small]


def grammar(word: str) -> list[Grammar]:
    """Return Dicollecte's lines for this very spelling, whatever its capitals."""
    small = word.lower()
    return [entry for entry in grammar_like(small) if entry.form.lower() == small]


def usages_from(start: str = "") -> Iterator[Usage]:
    """Yield Lexique's lines for every word that starts with these letters, in alphabetical order."""
    return map(_usage, _lines_starting("lexique", key_of(start)))


@cache
def everyday_words() -> frozenset[str]:
    """Return Lexique's commonest forms: in a million words, each comes once and its lemma five times or more.

    Most words of any deck are among them. They are known to be French and familiar, so they need no search.
    """
    return frozenset((DATA / "everyday.tsv").read_text("utf-8").splitlines())


@lru_cache(maxsize=_RECENT_WORDS)
def has_form(word: str) -> bool:
    """Return whether either dictionary has this very spelling, which is given in small letters.

    A name does not vouch for a common word that has lost its accents: grace and ca are not Grace and CA.
    """
    if word in everyday_words():
        return True
    key = key_of(word)
    for name in ("lexique", "dicollecte"):
        for line in _lines_starting(name, f"{key}\t"):
            form = _rebuilt(key, line.split("\t", 2)[1])
            if form == word or (form.lower() == word and not _lacks_accents(word)):
                return True
    return False


def _lacks_accents(word: str) -> bool:
    return word.isascii() and any(usage.frequency >= 1 for usage in usages_like(word))


def is_function_word(word: str) -> bool:
    """Return whether a word is most often an article, a pronoun, a preposition or the like."""
    found = usages(word)
    return bool(found) and found[0].part == FUNCTION_WORD


def has_key(key: str) -> bool:
    """Return whether Lexique has a word with these letters, whatever its accents."""
    return starts_a_key(f"{key}\t")


def starts_a_key(start: str) -> bool:
    return _offset_of("lexique", f"\n{start}".encode(errors="replace")) >= 0


@cache
def word_list(name: str) -> tuple[tuple[str, ...], ...]:
    """Return the lines of one of cardgen's own lists, split into words. An underscore stands for a space."""
    lines = (DATA / f"{name}.txt").read_text("utf-8").splitlines()
    kept = (line.split() for line in lines if line and not line.startswith("#"))
    return tuple(tuple(word.replace("_", " ") for word in line) for line in kept)


@cache
def word_set(name: str) -> frozenset[str]:
    """Return all the words of a list in which the division into lines does not matter."""
    return frozenset(word for line in word_list(name) for word in line)
