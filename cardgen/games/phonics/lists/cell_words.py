"""Reads the words in a cell of a list, without their numbers, articles and notes."""

import re
from functools import lru_cache
from typing import NamedTuple

from cardgen.french.lexicon import usages
from cardgen.french.spelling import is_known
from cardgen.french.typography import respell
from cardgen.games.phonics.grey import split_grey
from cardgen.games.phonics.lists.headings import WORD_CLASS, sounds_in
from cardgen.games.phonics.model import without_brackets
from cardgen.sheets.cell_text import tidy

_ARTICLES = r"(?:(?:de )?l’|(?:de la|les?|la|une?|des|du)\b)"
ARTICLE = re.compile(rf"{_ARTICLES}(?: ?[/,] ?{_ARTICLES})*|l", re.IGNORECASE)

_LEADING_ARTICLE = re.compile(
    rf"(?:(?:de )?l’ ?|(?:de la|les?|la|une?|des|du) |\({_ARTICLES}\) ?)(?=.)", re.I
)
# Dashes, dots, shapes, empty boxes, arrows and Word's own symbols open an item. A cross may mean more.
_BULLET = "[-–—•·‣■-◿☐❍-❒➔-➾\\uf000-\\uf0ff]"
_NUMBERING = re.compile(rf"^(?:\d+ ?[.)°:–-]? *(?=[^\W\d]|[\[(])|{_BULLET} *)")
_SEPARATOR = re.compile(r"(?:[,;/\n\t|•→]| [-–—] |[-=]>)(?![^(]*\))")
_LABEL = re.compile(
    r"\w+ ?\d+|(?:(?:les|mes|nos) )?(?:mots|dictée|liste|semaine|vocabulaire|prénoms)\b.{0,40}"
    r"|(?:les )?(?:noms|verbes|adjectifs|adverbes|déterminants|pronoms|invariables)\b.{0,20}"
    r"|(?:lun|mar|mercre|jeu|vendre)di\b.{0,20}",
    re.IGNORECASE,
)
_CLASS_AFTER_A_WORD = re.compile(rf"(?<=[\w\]]),? ({WORD_CLASS.pattern})(?=[,;]|$)")
_SENTENCE = re.compile(r"[A-ZÀ-Ý][^,;:]*[.!?]")
_NOTE = re.compile(r" ?\(([^()]*)\)")
# This matches a word that has letters in parentheses, with no space beside them.
_WITH_PARENTHESES = re.compile(r"(?:[^\W\d_]|[\[\]]|\((?:[^\W\d_]|[\[\]])*\))+")
_OFTEN_SILENT = re.compile("[dehpstx]*")
_SIGNS = re.compile(r"([^\w\[\]]*)(.*?)([^\w\[\]]*)")
_WORD = re.compile(r"(?:[^\W\d_]|[\[\]])+(?:(?:[-\u2011’ ])(?:[^\W\d_]|[\[\]])+)*")
_LINKS = frozenset({"de", "à", "en", "du", "au", "aux", "des"})
_OF_SENTENCES = frozenset(
    {"le", "la", "les", "un", "une", "qui", "que", "est", "sont", "a", "et", "pour", "dans", "sur", "avec"}
    | {"il", "elle", "on", "je", "ne", "pas", "très", "ce", "se", "par", "sans", "trop", "mon", "ma", "sa"}
)
_LONGEST_CELL = 5000
_LONGEST_GREY = 3  # No more letters than this are silent in a row, as in jou(ent).


class CellItem(NamedTuple):
    typed: str
    word: str  # It keeps its brackets, and is empty if the text is no word.
    sounds: tuple[str, ...] = ()
    has_article: bool = False
    has_note: bool = False
    signs: str = ""  # These are stray characters, such as the star of “toupie*”.
    grey: frozenset[int] | None = None


@lru_cache(maxsize=4096)
def items_in(cell: str, *, uses_grey: bool = False) -> tuple[CellItem, ...]:
    """Read “3. la poule”, “poule, loup”, “poule (ou)”, “cha(t)” or “ou : poule, loup”.

    The e of “ami(e)” is a note, unless the list is known to use grey letters.
    """
    if len(cell) > _LONGEST_CELL:
        return (CellItem(tidy(cell)[:60], ""),)
    if cell.isalpha():
        return (CellItem(word := respell(tidy(cell)), word),)
    items: list[CellItem] = []
    for line in cell.splitlines():
        text, sounds = _without_sound(respell(tidy(line)))
        text = _CLASS_AFTER_A_WORD.sub(r" (\1)", text)
        parts = [_NUMBERING.sub("", part.strip()) for part in _SEPARATOR.split(text)]
        found = [
            _item(each, sounds, uses_grey) for part in parts for each in _spaced(part) if each.strip(".…-–— ")
        ]
        is_prose = 2 * sum(not item.word for item in found) >= len(found) > 1
        # “Le loup dort.” is a sentence, though it is as short as “le petit pois”.
        is_prose |= len(found) == 1 and " " in found[0].word and bool(_SENTENCE.fullmatch(parts[0]))
        items += [CellItem(tidy(line), "")] if is_prose else found
    return tuple(items)


def words_in(cell: str) -> list[str]:
    return [without_brackets(item.word) for item in items_in(cell) if item.word]


def _without_sound(text: str) -> tuple[str, tuple[str, ...]]:
    if parts := re.fullmatch(r"([^:=→]+)[:=→](.+)", text):
        before, after = parts[1].strip(), parts[2].strip()
        if (sounds := sounds_in(after)) and not before.lower().startswith("mots "):
            return before, sounds
        is_theme = before.endswith(("s", "x")) and " " not in before and after.count(",") > 1
        if sounds_in(before) or _LABEL.fullmatch(before) or is_theme:
            return after, sounds_in(before)
    if (parts := re.fullmatch(r"([^,;/]+?) (?:[-–—] (\w+)|(\[\w+\]|/\w+/))", text)) and (
        sounds := sounds_in(parts[2] or parts[3])
    ):
        return (text, ()) if ARTICLE.fullmatch(parts[1]) else (parts[1], sounds)
    return text, ()


def _spaced(text: str) -> list[str]:
    """Split a series such as “poule loup route” at its spaces, but not “pomme de terre” or a sentence."""
    words = text.split()
    is_series = len(words) > 2 and all(map(_is_one_word, words)) and "’" not in text
    in_one_case = len({word[0].isupper() for word in words if word[0] not in "[("}) == 1
    if is_series and in_one_case and (_LINKS | _OF_SENTENCES).isdisjoint(text.lower().split()):
        return words
    return [text]


def _is_one_word(text: str) -> bool:
    return bool(_WORD.fullmatch(text) or _has_grey(text, uses_grey=False))


def _has_grey(word: str, uses_grey: bool) -> bool:
    """Tell grey letters, as in cha(t), from a note, as in poule(ou), or an optional ending, as in ami(e)."""
    word = without_brackets(word).lower()
    groups, short, whole = _NOTE.findall(word), _NOTE.sub("", word), re.sub("[()]", "", word)
    if not groups or not short or not whole.isalpha():
        return False
    if not is_known(whole):
        return bool(_OFTEN_SILENT.fullmatch("".join(groups))) and (
            uses_grey or short == whole or not is_known(short)
        )
    if uses_grey or short == whole or not is_known(short):
        return True
    lemmas = {usage.lemma for usage in usages(whole)}
    is_ending = whole.startswith(short) and (
        short in lemmas or not lemmas or any(usage.lemma in lemmas for usage in usages(short))
    )
    return not is_ending and all(len(group) <= _LONGEST_GREY for group in groups)


def _without_notes(typed: str, uses_grey: bool) -> tuple[str, list[str]]:
    """Return the text without its notes, and the notes. The parentheses of grey letters stay."""
    if "(" not in typed:
        return typed, []
    words = (word for word in _WITH_PARENTHESES.finditer(typed) if _has_grey(word[0], uses_grey))
    kept = {index for word in words for index in range(*word.span())}
    notes = [note[1] for note in _NOTE.finditer(typed) if note.start(1) not in kept]
    return _NOTE.sub(lambda note: note[0] if note.start(1) in kept else "", typed), notes


def _item(typed: str, sounds: tuple[str, ...], uses_grey: bool) -> CellItem:
    bare, notes = _without_notes(typed, uses_grey)
    bare, grey = split_grey(bare) if _NOTE.search(bare) else (bare, None)
    parts = _SIGNS.fullmatch(bare.strip())
    before, text, after = parts.groups() if parts else ("", "", "")
    has_article = any(map(ARTICLE.fullmatch, notes))
    notes = [note for note in notes if not ARTICLE.fullmatch(note)]
    # The letters in “ami(e)” are an ending, not a sound.
    named = sounds_in(notes[0]) if notes and " (" in typed else ()
    if article := _LEADING_ARTICLE.match(text):
        text = text[article.end() :]
    words = text.lower().split()
    is_phrase = len(words) <= 2 or (len(words) == 3 and words[1] in _LINKS)
    is_sentence = len(words) > 1 and not (_OF_SENTENCES.isdisjoint(words) and words[0] not in _LINKS)
    if not _WORD.fullmatch(text) or not is_phrase or is_sentence or WORD_CLASS.fullmatch(typed):
        return CellItem(typed, "")
    signs = re.sub(r"[\s.…«»“”\"]", "", before + after)
    if grey:
        start = len(without_brackets(bare[: bare.rindex(text)]))
        grey = frozenset(index - start for index in grey if index >= start) or None
    has_note = bool(notes) and not named
    return CellItem(typed, text, named or sounds, has_article or bool(article), has_note, signs, grey)
