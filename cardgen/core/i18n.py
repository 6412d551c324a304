"""Everything an editor reads exists in English and French, through one gettext catalogue."""

import gettext as gnu_gettext
import locale
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Literal

LANGUAGES = ("fr", "en")
DOMAIN = "cardgen"
LOCALE_FOLDER = Path(__file__).parents[1] / "locale"

_chosen: ContextVar[str | None] = ContextVar("language", default=None)

Reader = Literal["terminal", "app", "form"]
_reader: ContextVar[Reader] = ContextVar("reader", default="terminal")
_wordings: dict[tuple[Reader, str], str] = {}


def current_language() -> str:
    return _chosen.get() or _system_language()


def _system_language() -> str:
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of the variables, and names its locales "French_France".
    name = next(filter(None, variables), None) or locale.setlocale(locale.LC_CTYPE)
    return "fr" if name.lower().startswith("fr") else "en"


@contextmanager
def language(code: str) -> Iterator[None]:
    """Word every message in `code` ("fr" or "en") inside the block."""
    token = _chosen.set(code)
    try:
        yield
    finally:
        _chosen.reset(token)


@cache
def _catalogue(code: str) -> gnu_gettext.NullTranslations:
    return gnu_gettext.translation(DOMAIN, LOCALE_FOLDER, [code], fallback=True)


def _(message: str | None) -> str:
    return _catalogue(current_language()).gettext(message) if message else ""


@contextmanager
def worded_for(reader: Reader) -> Iterator[None]:
    """Word every message for this reader inside the block."""
    token = _reader.set(reader)
    try:
        yield
    finally:
        _reader.reset(token)


def reworded(template: str, *, in_app: str = "", in_form: str = "") -> str:
    """Give a message other wordings, and return it as it is.

    The app shows `in_app`, since it has no options and no settings file. For a deck that is edited in its
    forms, and not in a spreadsheet, it prefers `in_form`.
    """
    if in_app:
        _wordings["app", template] = in_app
    if in_form or in_app:
        _wordings["form", template] = in_form or in_app
    return template


def wording_of(template: str) -> str:
    """Return the English wording of a message for the present reader."""
    return _wordings.get((_reader.get(), template), template)


def N_(message: str) -> str:
    """Mark a message for the catalogue; it is translated where it is shown."""
    return message


class Phrase:
    """A phrase is a message and its values. It is put in the reader's language only when it is shown."""

    __slots__ = ("details", "template")

    def __init__(self, template: str, /, **details: object) -> None:
        self.template = template
        self.details = details

    def __str__(self) -> str:
        return _(wording_of(self.template)).format_map(self.details)

    def __repr__(self) -> str:
        return f"Phrase({self.template!r}, **{self.details!r})"


class Counted(Phrase):
    """This phrase agrees in number with its `{count}`."""

    def __init__(self, singular: str, plural: str, count: int, /, **details: object) -> None:
        super().__init__(singular, count=count, **details)
        self.plural = plural
        self.count = count

    def __str__(self) -> str:
        template = _catalogue(current_language()).ngettext(self.template, self.plural, self.count)
        return template.format_map(self.details)


def translations() -> dict[str, str]:
    """Map each English message to its translation. A plural form has its number after a null character."""
    entries: dict[str | tuple[str, int], str] = getattr(_catalogue(current_language()), "_catalog", {})
    return {key if isinstance(key, str) else f"{key[0]}\0{key[1]}": text for key, text in entries.items()}
