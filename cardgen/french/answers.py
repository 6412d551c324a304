"""Reads an answer typed in a plain list, to find the answer itself and its grammatical category."""

import re
from typing import NamedTuple

from cardgen.french import grammar, lexicon
from cardgen.french.categories import KNOWN, PROPER_NOUN, canonical_category, is_proper_noun
from cardgen.french.spelling import is_known, only_spelling, twins
from cardgen.french.typography import respell

_WRAPPING = re.compile(r"^(?:r[ée]ponse ?: ?|c’est |ce sont |je suis |il s’agit d(?:e |’))", re.IGNORECASE)
_ARTICLE = re.compile(r"(?:(une?|l[ea]s?|des|du|de la) |((?:de )?l’) ?)(?=\S)", re.IGNORECASE)
_SECOND_ARTICLE = re.compile(r"(\bou |/ ?|, )(?:(?:une?|l[ea]s?|des) |l’)(?=\w)", re.IGNORECASE)
_LAST_ARTICLE = re.compile(r"(?<= et )(?:(?:une?|l[ea]s?|des) |l’)(?=\w)", re.IGNORECASE)
# A glossary gives the category in parentheses or abbreviated, after the word or before its definition.
_NOTED = r"(?:\(([^()]{1,30})\)|((?:n|v|adj|adv)\.(?: ?(?:m|f|masc|fém|pl|pr)\b\.?){0,2}|n[mf]\b\.?))"
_NOTED_AFTER = re.compile(rf"(?<=[^\s,]),? {_NOTED}$")
_NOTED_BEFORE = re.compile(rf"{_NOTED}(?: ?[:,–-])? (?=\S)")
_ASKS_FOR_A_QUALITY = re.compile(
    r"^(?:qui [^?]*$|se dit )|\b(?:contraire|synonyme|antonyme|adjectif|qualifie|féminin|masculin)", re.I
)
_PRONOUN = re.compile(r"se |s’(?!ils?\b)", re.IGNORECASE)
_SINGULAR, _PLURAL = {"n.m.", "n.f."}, {"n.m.pl.", "n.f.pl."}
_ALLOWED = {
    **{"un": {"n.m."}, "le": {"n.m."}, "du": {"n.m."}, "une": {"n.f."}, "la": {"n.f."}, "de la": {"n.f."}},
    **{"les": _PLURAL, "des": _PLURAL, "l’": _SINGULAR, "de l’": _SINGULAR},
}
# A reading is ignored when it is this many times rarer than the commonest one.
_NEGLIGIBLE = 50
# An answer is nearly always a noun, so an adjective is ignored sooner.
_NOUN_OVER_ADJECTIVE = 5


class TypedAnswer(NamedTuple):
    text: str  # The article is left out.
    category: str  # It is empty where there is a doubt.
    had_article: bool = False
    had_no_accents: bool = False


def read_answer(
    typed: str, *, capitals_count: bool = True, is_name: bool = False, clue: str = ""
) -> TypedAnswer:
    """Strip the article, quotation marks and lead-in from an answer, and work out its category.

    `capitals_count` is false for a list in which every answer starts with a capital. `is_name` is true when
    the list says that the answer is a proper noun, whose accents are then left as typed. The `clue` may show
    that an adjective is wanted.
    """
    text = _WRAPPING.sub("", respell(typed)).strip() or typed
    if noted := _noted_category(note := _NOTED_AFTER.search(text)):
        text = text[: note.start()] if note else text
    if not re.search(r"\.\w|\.\.", text):  # The last stop of J.-C. or S.O.S. belongs to it.
        text = re.sub(r" ?[.!]$", "", text) or text
    text = re.sub(r'^[«"“] ?(.+?) ?[»"”]$', r"\1", text)
    article, rest = _without_article(text)
    if article:
        rest = _SECOND_ARTICLE.sub(r"\1", rest)
        rest = _LAST_ARTICLE.sub("", rest) if ", " in rest else rest
    case_counts = not text.isupper() and (capitals_count or bool(article))
    may_be_a_name = is_name or (case_counts and rest[0].isupper())
    accented = None if may_be_a_name or rest.islower() else only_spelling(rest)
    rest = accented or rest
    category = noted or _category(rest, article, case_counts, clue)
    if noted == "v." and _PRONOUN.match(rest):
        category = "v.pr."
    return TypedAnswer(rest, category, bool(article), bool(accented))


def without_category(clue: str) -> tuple[str, str]:
    """Split “n.m. Grande pierre dressée” into the definition and the category, which may be empty."""
    note = _NOTED_BEFORE.match(clue)
    category = _noted_category(note)
    return (clue[note.end() :], category) if note and category else (clue, "")


def _noted_category(note: re.Match[str] | None) -> str:
    if not note:
        return ""
    code = canonical_category(note[1] or note[2])
    if code in KNOWN:
        return "" if code == "pl." else code  # “(pluriel)” is more often an instruction.
    return PROPER_NOUN if is_proper_noun(code) else ""


def _without_article(text: str) -> tuple[str, str]:
    found = _ARTICLE.match(text)
    if not found:
        return "", text
    article, rest = (found[1] or found[2]).lower(), text[found.end() :]
    if rest[0].isdigit():
        return (article, rest) if article == "le" else ("", text)
    if text[0].isupper() and rest[0].isupper() and _owns_its_article(text, rest):
        return "", text
    # "Un peu", "du tout" and "la plupart" are phrases of their own.
    if rest.lower() in ("peu", "tout", "plupart"):
        return "", text
    return article, rest


def _owns_its_article(text: str, rest: str) -> bool:
    """Check whether the article is part of a name, as in Le Havre and La Fontaine but not La France."""
    return text.lower() in {name.lower() for name in lexicon.word_set("names-with-article")} or (
        not text.isupper()
        and " " in rest
        and text.lower().startswith(("le ", "la ", "les ", "l’"))
        and not _is_place_or_period(rest)
    )


def _is_place_or_period(name: str) -> bool:
    """Check whether a name is a place or a period (le Moyen Âge) rather than a title (Le Petit Prince)."""
    return name.split()[0].lower() in lexicon.word_set("place-words")


def _category(text: str, article: str, capitals_count: bool, clue: str) -> str:
    if not re.fullmatch(r"[^\W\d_]+(?:[ ’-][^\W\d_]+)*", text) or re.search(r" (?:ou|et) ", text.lower()):
        return ""
    small, words = text.lower(), text.split()
    if pronoun := _PRONOUN.match(text):
        verb = small[pronoun.end() :].split()[0]
        return "v.pr." if {"v.", "v.pr."} & set(grammar.categories_of(verb)) else ""
    has_capital = text[0].isupper() and not text.isupper()
    inner_capital = has_capital and any(word[0].isupper() for word in re.split("[ ’-]", text)[1:])
    if inner_capital and _is_sentence(words):
        return ""
    if inner_capital or (has_capital and capitals_count):
        return PROPER_NOUN if inner_capital or article or _may_be_a_name(text) else ""
    codes = _codes(small) if len(words) == 1 else _phrase_codes(small)
    if article:
        codes = [code for code in codes if code in _ALLOWED.get(article, ())]
    elif not text.islower() and any(entry.form[0].isupper() for entry in lexicon.grammar(small)):
        # When capitals prove nothing, Paris may be the city or the plural of pari.
        return "" if codes or lexicon.is_function_word(small) else PROPER_NOUN
    elif text.isupper() and text.isascii() and any(_codes(twin) not in ([], codes) for twin in twins(small)):
        return ""  # In capitals with no accents, COTE may be la côte or le côté.
    else:
        codes = _without_rare_readings(small, codes)
        if len(codes) > 1 and _is_mostly_a_noun(small) and not _ASKS_FOR_A_QUALITY.search(clue):
            codes = [code for code in codes if not code.startswith("adj.")]
    if len(codes) == 2 and codes[1] == f"{codes[0]}pl." and not article:
        return codes[0]  # A word such as souris is the same in the plural.
    if set(codes) == {"v.", "v.pr."}:
        return "v."
    return codes[0] if len(codes) == 1 and codes != ["v.pr."] else ""


def _is_sentence(words: list[str]) -> bool:
    """Check whether words only contain a name, as “À Paris” and “Il a peur du Père Noël” do."""
    first = words[0].lower().split("’")[0]
    if first not in ("le", "la", "les", "l") and (lexicon.is_function_word(first) or first == "parce"):
        return len(words) > 1
    return sum(word.islower() and len(word) > 3 for word in words) > 1


def _may_be_a_name(text: str) -> bool:
    """Check whether a capitalised word can be a name, since some people capitalise common words too."""
    return not is_known(text) or any(entry.form == text for entry in lexicon.grammar(text))


def _codes(word: str) -> list[str]:
    return grammar.categories_of(word) if lexicon.has_form(word) else []


def _phrase_codes(phrase: str) -> list[str]:
    """Return the categories of a noun with an adjective or a complement in "de". Other phrases get none."""
    first, second, *others = phrase.split()
    usages = lexicon.usages(first)
    if not usages or usages[0].part != lexicon.NOUN or first in others:
        return []
    is_qualified = not others and any(code.startswith("adj.") for code in _codes(second))
    if not is_qualified and not re.match("(?:des?|du)$|d’", second):
        return []
    return [code for code in _codes(first) if code.startswith("n.")]


def _is_mostly_a_noun(word: str) -> bool:
    """Check whether a word is seldom an adjective, as chien and vache are but not rouge."""
    usages = lexicon.usages(word)
    noun = sum(usage.frequency for usage in usages if usage.part == lexicon.NOUN)
    adjective = sum(u.frequency for u in usages if u.part in (lexicon.ADJECTIVE, lexicon.PARTICIPLE))
    # The counts of a rare word prove nothing.
    return noun >= max(1, _NOUN_OVER_ADJECTIVE * adjective)


def _without_rare_readings(word: str, codes: list[str]) -> list[str]:
    usages = lexicon.usages(word)
    parts = {usage.part for usage in usages if _NEGLIGIBLE * usage.frequency >= usages[0].frequency}
    if lexicon.FUNCTION_WORD in parts:
        return []
    if len(parts) == len(usages):
        return codes
    starts = {lexicon.NOUN: "n.", lexicon.ADJECTIVE: "adj.", lexicon.PARTICIPLE: "adj."}
    starts |= {lexicon.INFINITIVE: "v.", lexicon.ADVERB: "adv.", lexicon.INTERJECTION: "interj."}
    rare = {starts.get(usage.part) for usage in usages} - {starts.get(part) for part in parts}
    return [code for code in codes if not any(start and code.startswith(start) for start in rare)]
