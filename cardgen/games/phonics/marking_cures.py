"""Proposes where a word's mark should go, and which graphemes a deck should list."""

from collections.abc import Iterable

from cardgen.core.cures import Cure, Edit, ReplaceWord, WriteCell, setting
from cardgen.core.i18n import Phrase
from cardgen.french.notation import spoken_name
from cardgen.games.phonics.model import PhonicsDeck, Word, with_grey


def marking(word: Word, better: Word) -> Cure:
    """Write `better` in place of a word. A cell that names the grapheme follows, or it would disagree."""
    edits: list[Edit] = [ReplaceWord(word.location, word.text, with_grey(better))]
    if (named := word.field.replace("word_", "grapheme_")) != word.field and named in word.cells.columns:
        edits.append(WriteCell(word.cells.at(named), ""))
    if better.text == word.text:
        return Cure(Phrase("Mark {marked}", marked=better.marked), tuple(edits))
    return Cure(Phrase("Write “{text}”", text=better.text), tuple(edits))


def only_marking(word: Word, spans: Iterable[tuple[int, int]]) -> Cure | None:
    """Propose a mark if there is just one place for it."""
    [(start, end), *others] = dict.fromkeys(spans) or [(0, 0)]
    return None if others or not end else marking(word, word._replace(start=start, end=end))


def listing(grapheme: str, deck: PhonicsDeck) -> Cure:
    """The graphemes are a list, or a section that gives each one its sounds."""
    listed = deck.settings.get("graphemes", [])
    longer = {**listed, grapheme: ""} if isinstance(listed, dict) else [*listed, grapheme]
    return setting(Phrase("Add “{grapheme}” to the game", grapheme=spoken_name(grapheme)), graphemes=longer)


def unlisting(shown: str, deck: PhonicsDeck) -> Cure | None:
    listed = deck.settings.get("graphemes")
    unused = {name for name in deck.listed if deck.shown(name) == shown}
    kept = [text for text in listed if unused.isdisjoint(map(str.strip, text.split("/")))]
    if len(kept) == len(listed):
        return None
    shorter = {name: listed[name] for name in kept} if isinstance(listed, dict) else kept
    return setting(
        Phrase("Take “{grapheme}” off the list", grapheme=spoken_name(shown)), graphemes=shorter or None
    )
