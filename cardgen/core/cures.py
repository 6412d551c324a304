"""A cure mends a finding. The check that raises the finding proposes it as data, and the app applies it."""

import re
from typing import NamedTuple

from cardgen.core.findings import Location
from cardgen.core.i18n import Phrase


class WriteCell(NamedTuple):
    where: Location
    text: str

    def applied_to(self, _typed: str) -> str:
        return self.text


class ReplaceWord(NamedTuple):
    """This replaces a word wherever it stands whole in a cell, and keeps the case in which it was typed."""

    where: Location
    old: str
    new: str

    def applied_to(self, typed: str) -> str:
        # A check sees a word respelt, and without the signs that mark or grey its letters.
        letters = r"[\[\]()]*".join(_AS_TYPED.get(letter, re.escape(letter)) for letter in self.old.lower())
        pattern = rf"(?<![\w\])])(\[?\(?{letters}(?:\(\)|[\])])*)(?![\w\[(])"
        return re.sub(pattern, self._in_place_of, typed, flags=re.IGNORECASE)

    def _in_place_of(self, found: re.Match[str]) -> str:
        typed, new = found[0], self.new.lower()
        if typed.isupper() and len(self.old) > 1:
            new = new.upper()
        elif typed.lstrip("[(")[0].isupper():
            new = re.sub(r"\w", lambda first: first[0].upper(), new, count=1)
        # A parenthesis that is opened or closed outside the word belongs to the sentence.
        if _IN_PARENTHESES.fullmatch(typed):
            return f"({new})"
        unclosed = typed.count("(") - typed.count(")")
        return "(" * unclosed + new + ")" * -unclosed


class RemoveText(NamedTuple):
    """This takes each of these texts out of a cell."""

    where: Location
    texts: tuple[str, ...]

    def applied_to(self, typed: str) -> str:
        for text in self.texts:
            typed = typed.replace(text, "")
        return " ".join(typed.split())


class RemoveRow(NamedTuple):
    where: Location


class MoveRows(NamedTuple):
    """This puts rows, in this order, just before the row of `beside`, or else just after it."""

    rows: tuple[Location, ...]
    beside: Location
    after: bool = False


class SetSetting(NamedTuple):
    name: str
    value: object  # None removes the setting.


CellEdit = WriteCell | ReplaceWord | RemoveText
Edit = CellEdit | RemoveRow | MoveRows | SetSetting

_AS_TYPED = {"’": "['’] ?", "œ": r"(?:œ|o[\[\]]?e)", "æ": "(?:æ|ae)", " ": r"\s+"}
_IN_PARENTHESES = re.compile(r"\([^()]*\)")


class Cure(NamedTuple):
    label: Phrase  # These few words stand on a button.
    edits: tuple[Edit, ...]


def writing(where: Location, value: object, *others: Edit) -> Cure:
    return Cure(_write(value), (WriteCell(where, str(value)), *others))


def replacing(where: Location, old: str, new: str, *others: Edit) -> Cure:
    return Cure(_write(new), (ReplaceWord(where, old, new), *others))


def removing(where: Location, *texts: str) -> Cure:
    return Cure(Phrase("Remove “{text}”", text=" ".join(dict.fromkeys(texts))), (RemoveText(where, texts),))


def removing_row(where: Location) -> Cure:
    return Cure(Phrase("Remove this duplicate"), (RemoveRow(where),))


def removing_word(where: Location, word: str) -> Cure:
    """Take a word out of its cell. The rest of its row stays, and a row that is left empty goes."""
    return Cure(Phrase("Remove this duplicate"), (ReplaceWord(where, word, ""),))


def setting(label: Phrase, /, **values: object) -> Cure:
    return Cure(label, tuple(SetSetting(name, value) for name, value in values.items()))


def _write(value: object) -> Phrase:
    return Phrase("Write “{text}”", text=value)
