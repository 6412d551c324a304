"""Dicollecte 7.0: the words of its Hunspell dictionary, inflected by its own suffix rules."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from cardgen.french import lexicon
from tools.lexicon.packing import change

_PARTS = {
    **dict.fromkeys(("nom", "loc.nom"), lexicon.NOUN),
    **dict.fromkeys(("adj", "loc.adj"), lexicon.ADJECTIVE),
    **dict.fromkeys(("adv", "loc.adv", "negadv", "advint"), lexicon.ADVERB),
    **dict.fromkeys(("interj", "loc.interj"), lexicon.INTERJECTION),
    **dict.fromkeys(("npr", "prn", "patr"), lexicon.PROPER_NOUN),
    **dict.fromkeys(("mg", "nb", "titr", "loc.prep", "loc.cj", "loc.verb"), lexicon.FUNCTION_WORD),
}
_GENDERS = {"mas": "m", "fem": "f", "epi": "mf"}
_NUMBERS = {"sg": "s", "pl": "p", "inv": "sp"}
# The sixth place of a verb's code. With e it needs en, as s’en venir does. Other values go either way.
_PRONOMINAL = {"_": "", "e": "", "p": "!"}
_ALSO_WITHOUT_EN = ("découdre", "vouloir")  # One says “l’ourlet se découd” and “il se veut rassurant”.
_WORD = re.compile(r"[a-zà-öø-ÿœ]+(?:[-’][a-zà-öø-ÿœ]+)*", re.IGNORECASE)
_UNITS = {"Um": "kilo hecto déca déci centi milli micro nano", "Ui": "kilo méga giga téra"}


class Suffix(NamedTuple):
    cut: int
    ending: str
    condition: re.Pattern[str]
    tags: list[str]


def _tags(fields: list[str]) -> list[str]:
    return [field[3:] for field in fields if field.startswith(("po:", "is:"))]


def _suffixes(affixes: Path) -> dict[str, list[Suffix]]:
    suffixes = defaultdict(list)
    for fields in map(str.split, affixes.read_text("utf-8").splitlines()):
        if len(fields) > 4 and fields[0] == "SFX":
            _kind, flag, cut, ending, condition, *tags = fields
            cut, ending = (text.partition("/")[0].removeprefix("0") for text in (cut, ending))
            suffixes[flag].append(Suffix(len(cut), ending, re.compile(f"{condition}$"), _tags(tags)))
    return suffixes


def _forms(dictionary: Path) -> Iterator[tuple[str, str, list[str]]]:
    """Yield each form, with its lemma and its tags."""
    suffixes = _suffixes(dictionary.with_suffix(".aff"))
    for head, *fields in map(str.split, dictionary.read_text("utf-8").splitlines()[1:]):
        word, _slash, written = head.partition("/")
        flags, tags = re.findall("..", written), _tags(fields)
        stem = next((field[3:] for field in fields if field.startswith("st:")), None)
        for prefix in ("", *(prefix for flag in flags for prefix in _UNITS.get(flag, "").split())):
            lemma = stem or prefix + word
            # These two flags mark stems that need a suffix, and misspellings.
            if "()" not in flags and "{}" not in flags:
                yield prefix + word, lemma, tags
            for flag in flags:
                for suffix in suffixes["S." if flag in _UNITS else flag]:
                    if suffix.condition.search(word):
                        form = word[: len(word) - suffix.cut] + suffix.ending
                        yield prefix + form, lemma, tags + suffix.tags


def _is_disused(tags: list[str], rare_verb: bool) -> bool:
    """Nobody writes marchassiez or marché-je on a card, and such forms would take half of the file."""
    if rare_verb:
        return "ppre" not in tags and not ("ipre" in tags and any(tag.startswith("3") for tag in tags))
    tenses = {"ipre", "iimp", "ifut", "cond", "spre", "impe", "ppre"}.intersection(tags)
    in_stories = "ipsi" in tags and any(tag.startswith("3") for tag in tags)
    return "1isg" in tags or not (tenses or in_stories)


def rows(dictionary: Path, in_lexique: Collection[str]) -> Iterator[list[str]]:
    for form, lemma, tags in _forms(dictionary):
        form, lemma = form.replace("'", "’"), lemma.replace("'", "’")
        if not _WORD.fullmatch(form):
            continue
        key = lexicon.key_of(form)
        word = [key, change(key, form), change(form, lemma)]
        agreement = [next((table[tag] for tag in tags if tag in table), "") for table in (_GENDERS, _NUMBERS)]
        verb = next((tag for tag in tags if re.match("v[0-3]", tag)), None)
        if not verb:
            for part in dict.fromkeys(_PARTS[tag] for tag in tags if tag in _PARTS):
                yield [*word, part, *agreement]
        elif "infi" in tags:
            pronominal = "+" if form in _ALSO_WITHOUT_EN else _PRONOMINAL.get(verb[6], "+")
            yield [*word, lexicon.INFINITIVE, "", "", pronominal]
        elif "ppas" in tags:
            yield [*word, lexicon.PARTICIPLE, *agreement]
        elif form not in in_lexique and not _is_disused(tags, lemma not in in_lexique):
            yield [*word, lexicon.CONJUGATED]
