"""Reads the graphemes, silent letters and words that a teacher writes in one cell of her progression."""

import re

from cardgen.core.findings import Finding, Location, warning
from cardgen.french.alignment import small_letters, usual_sounds
from cardgen.french.graphemes import SOUNDS, from_ipa, sounds_of
from cardgen.french.letters import unaccented
from cardgen.french.lexicon import usages
from cardgen.french.notation import is_notation

NOT_A_GRAPHEME = warning(
    "unread-grapheme",
    "“{text}” is not a grapheme, so it is left out. Write graphemes with commas, such as ou, o/au/eau, s=z.",
)
UNKNOWN_SOUND = warning(
    "unread-grapheme",
    "“{sound}” names no sound of “{grapheme}”, so its usual sound is taken. Give a word, as in s=rose.",
)
NOT_SILENT = warning(
    "unread-grapheme", "“{text}” is not a silent letter, so it is left out. Write letters, such as e, s, t."
)

_REMARK = re.compile(
    r"\b(?:r[ée]vis|[ée]valu|bilan|vacance|rentr[ée]e|consolid|rem[ée]di|rappel|toussaint|no[eë]l|p[âa]ques)\w*"
    r"(?:\s+(?:de|des|du|d’|la)\b.*)?"
)
_FILLER = re.compile(r"\b(?:(?:les?|la) )?(?:sons?|lettres?|voyelles?|consonnes?|graphèmes?|finale?s?)\b")
_SILENT = re.compile(r"(?<!\w)(?<!\w )\(([b-hlprstxz]|ent)\)|(\w+)[\s=]+\(?muet(?:te)?s?\)?")
# Teachers name these lessons by their rule.
_RULES = {
    "c dur": "c=k",
    "c doux": "c=s",
    "g dur": "g=g",
    "g doux": "g=j",
    "s entre (deux|2) voyelles": "s=z",
    r"m devant [mbp]\b(\W+(et |ou )?[mbp]\b)*": "am/em, om, im",
    "(consonnes|lettres) doubl[eé]e?s|doubles consonnes": "bb, cc, dd, ff, gg, ll, mm, nn, pp, rr, ss, tt",
}
_SILENT_LETTERS = frozenset([*"bcdefghlprstxz", "ent"])
_TAUGHT_ENDINGS = ("ment", "tien", "gnon", "sien")  # These are words too.
_LONGEST_RUN = 4  # A longer run of letters is a word, unless it is a known grapheme.


def is_remark(text: str) -> bool:
    """Tell whether a cell says that the week has no lesson, as “révisions” or a dash does."""
    return bool(_REMARK.match(text.lower())) or not any(map(str.isalnum, text))


def graphemes_in(text: str, sound: str, where: Location) -> tuple[list[str], list[str], list[Finding]]:
    """Return a cell's graphemes and silent letters. The `sound` is the row's, if it has a column."""
    text = text.replace("'", "’").lower()
    for words, notation in _RULES.items():
        text = re.sub(rf"\b(?:{words})\b", notation, text)
    text = _FILLER.sub(" ", _REMARK.sub(" ", text).replace("oe", "œ")).strip()
    silent = [found[1] or found[2] for found in _SILENT.finditer(text)]
    entries: list[str] = []
    findings: list[Finding] = []
    for group in _groups(_SILENT.sub(" ", text)):
        members = []
        for member in filter(None, group.split("/")):
            letters, _equals, said = member.partition("=")
            if not _is_grapheme(letters):
                findings.append(NOT_A_GRAPHEME.at(where, text=member))
            elif not said:
                members.append(_with_row_sound(letters, sound))
            elif is_notation(member):
                members.append(member)
            elif _is_grapheme(said) and set(sounds_of(said)) & set(sounds_of(letters)):
                members.append(letters)
            else:
                findings.append(UNKNOWN_SOUND.at(where, sound=said, grapheme=letters))
                members.append(letters)
        if members:
            entries.append("/".join(members))
    # A silent h stands anywhere in a word, so it is a grapheme like any other.
    return (
        [*entries, *("h" for each in silent if each == "h")],
        [each for each in silent if each != "h"],
        findings,
    )


def _groups(text: str) -> list[str]:
    """Rewrite a teacher's ways of giving a sound, such as s [z] or s comme rose, and split at the commas."""
    text = re.sub(r"(?<![^\s,;=])/([^\s/,;]+)/(?![^\s,;:])", r"[\1]", text)
    # A sound in brackets before its spellings, as in “[o] : o, au, eau”, only announces them.
    text = re.sub(r"(?:^|(?<=[,;\n]))\s*\[[^\]]*\]\s*:?(?=[ \t]*[\w(])", " ", text)
    text = re.sub(r"(?<=\w)\s+(?:(?:comme(?: dans)?|de|dans)\s+|d’)(?=\w{3})", "=", text)
    text = re.sub(r"(?<=\w) ?=? ?\[([^\]\s]+)\]", r"=\1", text)
    text = re.sub(r"(\w+) ?\((\w+)\)", _bracketed, text)
    text = re.sub(r"\[([^\]\s]+)\]", lambda found: _spelling_of(found[1]), text)
    # Between two graphemes, “et” joins them, unless they are spellings of its own sound.
    if not re.search(r"\b(?:e[rzsi]|ai|[èê])\s+et\b|\bet\s+e[rzs]\b", text):
        text = re.sub(r"(?<=\w) et (?=\w)", ",", text)
    text = re.sub(r"\s*([=/])\s*", r"\1", re.sub(r"(?<=\w)-(?=\w)", "/", text))
    text = re.sub(r"\w+(?:=\w+)+", _equal_spellings, text)
    return re.findall(r"[^\s,;:.…+&()«»\"“”•·–—-]+", text)


def _equal_spellings(found: re.Match[str]) -> str:
    """Read o=au=eau as a group, and leave s=z and en=in, which give another sound."""
    first, *others = found[0].split("=")
    usual = set(sounds_of(first)[:1])
    alike = all(len(other) > 1 and usual & set(sounds_of(other)) for other in others)
    return "/".join([first, *others]) if alike or len(others) > 1 else found[0]


def _bracketed(found: re.Match[str]) -> str:
    """Read s (z) and s (rose) as a sound, and è (ê) as a second spelling."""
    letters, inside = found.groups()
    is_sound = len(inside) > len(letters) and letters in inside and not _is_unit(inside)
    return (
        f"{letters}={inside}" if is_sound or letters in ("c", "g", "s", "x", "t") else f"{letters}/{inside}"
    )


def _spelling_of(sound: str) -> str:
    """Return the commonest spelling of a sound that is written in IPA, or else the text as it is."""
    phonemes = None if sound.isascii() else from_ipa(sound)
    spellings = (*"èéjro", "e", *SOUNDS) if phonemes not in ("2", "9") else ("eu",)
    return next((each for each in spellings if phonemes in sounds_of(each)), sound)


def _with_row_sound(letters: str, sound: str) -> str:
    """Give a letter that has several sounds the one that is written beside it."""
    said = sound.lower().strip("[]/ ")
    is_ambiguous = letters in ("c", "g", "s", "x", "t", "e", "y", "en", "ch", "er")
    name = f"{letters}={said}"
    return name if is_ambiguous and said != letters and "/" not in said and is_notation(name) else letters


def _is_unit(letters: str) -> bool:
    return letters in SOUNDS or bool(usual_sounds(letters))


def _is_grapheme(letters: str) -> bool:
    is_french = letters.isalpha() and unaccented(letters).isascii()
    return is_french and (_is_unit(letters) or (len(letters) <= _LONGEST_RUN and not _is_example(letters)))


def _is_example(letters: str) -> bool:
    """Tell “loup” and “moto” from runs such as “aire” and “tion”, which start with a vowel or are no word."""
    if letters in _TAUGHT_ENDINGS:
        return False
    return len(letters) == _LONGEST_RUN and unaccented(letters)[0] not in "aeiouy" and bool(usages(letters))


def silent_in(text: str, where: Location) -> tuple[list[str], list[Finding]]:
    written = re.findall(r"\w+", _FILLER.sub(" ", re.sub(r"muet\w*|\bet\b", " ", text.lower())))
    unread = [NOT_SILENT.at(where, text=each) for each in written if each not in _SILENT_LETTERS]
    return [each for each in written if each in _SILENT_LETTERS], [] if is_remark(text) else unread


def by_heart_in(text: str) -> list[str]:
    """Return a cell's words. Each word of a phrase such as “il y a” is known on its own too."""
    return re.findall(r"\w+(?:[’-]\w+)*’?", small_letters(text))
