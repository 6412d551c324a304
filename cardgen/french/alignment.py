"""Divides a word into graphemes by finding the cheapest way to share its phonemes among its letters.

Sounds are written in Lexique's alphabet, one character each. The less obvious ones are: @ an, § on, 5 in, 1
un, E è, O the o of porte, 2 and 9 eu, ° the e of petit, u ou, y u, 8 the u of nuit, j y, S ch, Z j, N gn and
G ng.
"""

import re
from functools import cache, lru_cache
from itertools import islice, product
from typing import NamedTuple

from cardgen.french.lexicon import ADJECTIVE, NOUN, PARTICIPLE, grammar, usages, usages_like, word_set


class Unit(NamedTuple):
    letters: str  # They are in lower case.
    sound: str  # It is empty for a silent letter.
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.letters)


Division = tuple[Unit, ...]

# Each entry gives spellings, then their sounds in three tiers: those that a child is taught / other common
# ones / those of irregular and foreign words. A dash means that the letters are silent.
_TABLE = """
    a: a / E e / - O o Ej ej @     à â: a            ä: a / E e
    e: ° 2 9 E e / - / a i @ 5     é è ê ë: e E / / - ° 2
    i: i ij / j / - aj 9 2 5       î: i              ï: i / j ij
    o: o O / wa / - w u 9 2 §      ô: o O            ö: / 2 9 o O
    u: y / 8 8i w O o / - 9 2 u i ju a y8 yj         û ù ü: y / 8 u / -
    y: i j ij / / aj -             œ oe: 9 2 / e E   æ ae: / e E      ã: / a @
    ou: u / w / uw aw 9            où oû: u          aou aoû: / u
    oi oî: wa / / waj              oê oë: / wa       oin: w5
    au eau: o O                    eu eû œu oeu: 2 9 / y °            ue: 9 2
    ai aî ei eî: E e / ° 2 9       ay ey: / E e / i
    er ez: e E                     et êt: E e        ent: -
    an am: @                       en: @ / 5         em: @ / 5        aon aen: / @
    on om: § / / ° 2               in im ain aim ein eim yn ym în ïn: 5
    un um: 1 5 / §                 eun: / 1 5
    oo: / u o O / 9                ee ea: / i / E e  oa aw: / o O
    ow: / o O aw u                 ew: / ju u
    ill: ij j                      il: j             illi: / / j
    b: b / p -                     c: k s / - / g S tS                ç: s
    d: d / - / t                   f: f / - / v      g: g Z / - / dZ k
    h: -                           j: Z / dZ / j x R                  k: k / / -
    l: l / - / j                   m: m / / -        n: n / / - N G   ñ: / N nj n
    p: p / -                       q: k / / -        r: R / - / 9R    s: s z / - / S Z
    t: t s / -                     v: v / / f        w: w v / / u -
    x: ks gz / s z - k / g         z: z / - s dz ts
    bb: b    cc: k / / tS          dd: d    ff: f    gg: g / / dZ     kk: k
    ll: l / / j                    mm: m    nn: n    pp: p            rr: R    ss: s / / z
    tt: t    zz: z / dz ts
    ch: S / k / tS x R             sh sch: S         ph: f            gn: N nj
    qu: k    gu: g                 ck cch: k         sc sç: s / / S   ng: / G
"""
_COSTS = (10, 14, 30)

# These spellings are a unit only before certain letters. Otherwise the et of mettre would be taken for one.
_AT_END = re.compile(r"s?\b")
_FOLLOWED_BY = dict.fromkeys(("er", "ez", "et", "êt", "ent"), _AT_END) | {
    "ue": re.compile("il"),
    "ay": re.compile("(?![aeiouéèâ])"),
    "ey": re.compile("(?![aeiouéèâ])"),
}

_SEPARATORS = re.compile(r"[\W_]")
_PART = re.compile(r"[^\W_]+’?")
_ELIDED = {"l’": "l", "d’": "d", "j’": "Z", "m’": "m", "n’": "n", "s’": "s", "t’": "t", "c’": "s", "qu’": "k"}
_WITHOUT_1990_MARKS = str.maketrans({"î": "i", "û": "u", "è": "é", "œ": "oe"})
# These limits keep the work small when someone types a sentence in place of a word.
_MOST_DIVISIONS = 8
_LONGEST_WORD = 60


def _read_table() -> dict[str, dict[str, int]]:
    costs: dict[str, dict[str, int]] = {}
    for entry in re.split(r"\s{2,}", _TABLE.strip()):
        spellings, tiers = entry.split(":")
        sounds = {
            sound.strip("-"): cost
            for tier, cost in zip(tiers.split("/"), _COSTS, strict=False)
            for sound in tier.split()
        }
        costs |= dict.fromkeys(spellings.split(), sounds)
    return costs


_SOUND_COSTS = _read_table()
_LONGEST_SPELLING = max(map(len, _SOUND_COSTS))


def usual_sounds(letters: str) -> tuple[str, ...]:
    """Return the sounds that a child is taught for these letters, if they are usually one unit."""
    return tuple(sound for sound, cost in _SOUND_COSTS.get(letters, {}).items() if cost == _COSTS[0])


def align(letters: str, phonemes: str) -> Division | None:
    """Divide the letters into units that give these phonemes, or return None if the table has no way to.

    Hyphens and spaces belong to no unit.
    """
    # paths[i][j] is the cheapest way to read the first i letters as the first j phonemes.
    paths: list[dict[int, tuple[int, Division]]] = [{} for _ in range(len(letters) + 1)]
    paths[0][0] = 0, ()
    for start, letter in enumerate(letters):
        if _SEPARATORS.match(letter):
            paths[start + 1] = paths[start]
            continue
        for end in range(start + 1, min(start + _LONGEST_SPELLING, len(letters)) + 1):
            spelling = letters[start:end]
            if spelling in _FOLLOWED_BY and not _FOLLOWED_BY[spelling].match(letters, end):
                continue
            for sound, cost in _SOUND_COSTS.get(spelling, {}).items():
                for heard, (spent, units) in paths[start].items():
                    if phonemes.startswith(sound, heard):
                        rival = paths[end].get(heard + len(sound))
                        if rival is None or spent + cost < rival[0]:
                            step = Unit(spelling, sound, start)
                            paths[end][heard + len(sound)] = spent + cost, (*units, step)
    whole = paths[-1].get(len(phonemes))
    return whole[1] if whole else None


@lru_cache(maxsize=30_000)
def small_letters(word: str) -> str:
    """Write a word as the lexicon does, in lower case, without changing the position of any letter."""
    return "".join(letter.lower()[0] for letter in word).replace("'", "’").replace("\u2011", "-")


def _pronunciations(word: str) -> list[str]:
    if word in _ELIDED:
        return [_ELIDED[word]]
    if corrected := _listed("pronunciations").get(word.removesuffix("s")):
        return [corrected]
    plain = word.translate(_WITHOUT_1990_MARKS)
    found = usages(word)
    # Lexique lacks the 1990 spellings and rare plurals. If Dicollecte has one, use a close form's sounds.
    if not found and ("oe" in word or grammar(word)):
        found = [usage for usage in usages_like(word) if usage.form.translate(_WITHOUT_1990_MARKS) == plain]
    if not found and word.endswith("s") and grammar(word):
        found = [usage for usage in usages(word[:-1]) if usage.part in (NOUN, ADJECTIVE, PARTICIPLE)]
    return list(dict.fromkeys(usage.phonemes for usage in found))


@cache
def _listed(list_name: str) -> dict[str, str]:
    """Return the phonemes of each word of one of cardgen's own lists."""
    pairs = (entry.split("=") for entry in word_set(list_name))
    return {_as_typed(name.lower()): phonemes for name, phonemes in pairs}


def _as_typed(name: str) -> str:
    """Drop the accent of an initial é, because Émile is often typed as Emile."""
    return re.sub("^é", "e", name)


def _as_one_word(written: str, offset: int = 0) -> list[Division]:
    word = small_letters(written)
    heard, name = _pronunciations(word), _listed("names").get(_as_typed(word))
    # Only the capital tells the name Jean from the noun jean.
    if name and (written[0].isupper() or not heard):
        heard = list(dict.fromkeys([name, *heard]))
    aligned = filter(None, (align(word, phonemes) for phonemes in heard))
    return [tuple(unit._replace(start=unit.start + offset) for unit in units) for units in aligned]


@lru_cache(maxsize=30_000)
def divisions(word: str) -> tuple[Division, ...]:
    """Return one division for each pronunciation, the commonest first, and none for an unknown word.

    A compound, or a word after its article, is divided part by part when the lexicon lacks the whole.
    """
    if len(word) > _LONGEST_WORD:
        return ()
    if whole := _as_one_word(word):
        return tuple(whole)
    spans = (part.span() for part in _PART.finditer(small_letters(word)))
    parts = [_as_one_word(word[start:end], start) for start, end in spans]
    return tuple(sum(choice, ()) for choice in islice(product(*parts), _MOST_DIVISIONS) if choice)
