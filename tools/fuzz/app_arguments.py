"""Makes up the arguments of any operation: by a parameter's name if it is known here, or else by its type."""

import inspect
from collections.abc import Callable
from dataclasses import fields
from functools import cached_property
from random import Random
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from cardgen.core.schema import load_schema
from cardgen.editing.replaced_files import CHOSEN_FILES
from cardgen.web.printing.choices import PrintChoices
from tools.fuzz import made_files, mutations
from tools.fuzz.app_running import AppSession
from tools.fuzz.binary_mutations import PATHS
from tools.fuzz.cases import TARGETS, damaged

Json = dict[str, Any]

# fmt: off
_WORDS = {
    "action": (
        "add-card", "remove-card", "duplicate-card", "card-earlier", "card-later", "suggest", "paste", "up",
        "down", "secret-words", "add-secret", "remove", "remove-row", "check-again",
    ),
    "choice": ("mine", "both", "theirs"), "kind": ("riddles", "phonics", "progression"),
    "layout": ("home", "eco", "fold", "shop", "drivethrucards"), "style": ("classic", "eco"),
    "size": ("small", "mini", "poker", "tarot"), "paper": ("a4", "a3", "letter"), "flip": ("long", "short"),
    "marks": ("crop", "lines", "none"), "sides": ("fronts", "backs"),
    "script": ("cursive", "capitals", "both"),
    "what": ("all", "ticked", "series", "changed"), "option": ("font", "icc_profile"),
    "piece": ("cards", "cards", "cards", "rulebook", "leaflet", "listing", "box"), "font": ("a.otf",),
    "icc_profile": ("a.icc",), "setting": tuple(CHOSEN_FILES), "title": ("Mon jeu", "enigmes", "con", ""),
    "text": ("p[ou]le", "la neige", "Elle tombe.", "Elle tombe.\tneige\nIl miaule.\tchat", "loup\nroue", ""),
    "words": ("poule, loup\nmelon",), "names": ("Rose, Loulou",), "html": made_files.CLIPBOARDS,
    "graphemes": ("ou", "on", "oi", "s=z", "o/au/eau", "a"), "series": ("B", "0-9"),
    "roles": ("definition", "answer", "word", "word_1", "word_2", "sound", "category", "level", ""),
}
_FILES = {
    "a.png": "png", "a.jpg": "jpeg", "a.otf": "otf", "a.icc": "profile", "progression.csv": "progression",
    "a.zip": "zip", "mots.csv": "word-list", "devinettes.txt": "riddle-list",
}
_LESSON = {"week": int, "graphemes": list[str], "words": str, "names": str, "seed": int, "keepsLoose": bool}
_CORRECTION = {"isUsed": bool, "hasHeader": bool, "roles": list[str]}
# fmt: on


def values_named(name: str, reply: object) -> list[Any]:
    """Gather what a reply holds under a name, at any depth."""
    if isinstance(reply, dict):
        return [*([reply[name]] if reply.get(name) else []), *values_named(name, list(reply.values()))]
    return [found for each in reply for found in values_named(name, each)] if isinstance(reply, list) else []


class Arguments:
    """These are for one call on one deck. Ids and digests come from the app's own replies, as in the page."""

    def __init__(self, session: AppSession, key: str, random: Random) -> None:
        self.session, self.key, self.random = session, key, random
        self.operation = ""

    def of(self, function: Callable[..., object]) -> Json:
        self.operation = function.__name__
        _app, *parameters = inspect.signature(function).parameters.values()
        wanted = [each for each in parameters if each.default is each.empty or self.random.random() < 0.7]
        given = {each.name: self.value(each.name, each.annotation) for each in wanted}
        for name in given:
            if self.random.random() < 0.5 / len(given):
                given[name] = mutations.altered(given[name], self.random)
        return given

    def value(self, name: str, kind: Any) -> Any:
        pick = self.random.choice
        if get_origin(kind) is UnionType:
            return self.value(name, get_args(kind)[0])
        if get_origin(kind) is list:
            return [self.value(name, get_args(kind)[0]) for _ in range(pick((1, 1, 2, 4)))]
        if kind in (bool, int, float):
            return kind(pick((0, 1) if kind is bool else (0, 0, 0, 1, 1, 2, 6, 9, -1)))
        if kind is bytes or name == "name":
            return self._file[kind is bytes]
        if name == "size" and self.operation in ("picture", "print_sheet"):
            return "small"  # Elsewhere, a size is that of a card.
        if get_origin(kind) is dict:
            return self._object(name)
        return pick(_WORDS.get(name) or self._known(name) or mutations.TEXTS)

    def _known(self, name: str) -> list[Any]:
        match name:
            case "key" | "update":
                return [self.key]
            case "version" | "since":
                return values_named("stamp" if name == "since" else name, self._deck)
            case "row" | "rows" | "ids":
                return values_named("id", self._tables)
            case "card" | "cards":
                return values_named("id", self._deck)
            case "digest" if self.operation != "picture":
                source = "cover" if self.operation == "cover_picture" else "settings_form"
                return values_named(name, self.session.ask(source, key=self.key))
            case "digest":
                return values_named("front", self._deck) + values_named("back", self._deck)
            case "field":
                return values_named("name", values_named("fields", self.form))
            case "binId":
                return values_named(name, self.session.ask("binned_decks"))
        return []

    def _some(self, kinds: Json, share: float) -> Json:
        return {name: self.value(name, kind) for name, kind in kinds.items() if self.random.random() < share}

    def _object(self, name: str) -> Json:
        match name:
            case "changes":
                return self._change()
            case "look":
                return self._some(dict.fromkeys(("layout", "size", "style"), str), 0.3)
            case "lesson":
                return {"cards": 12, **self._some(_LESSON, 0.5)}
            case "source" if self.random.random() < 0.5:
                return {"name": self._file[0], "files": dict([self._file])}
            case "source":
                return {"text": pasted(self.random)}
            case "choices" if self.operation.endswith("_list"):
                told = [self._some(_CORRECTION, 0.4)]
                return {"worksheets": told, **self._some({"kind": str, "perCard": int}, 0.2)}
            case "choices":
                hints = get_type_hints(PrintChoices)
                return self._some({each.name: hints[each.name] for each in fields(PrintChoices)}, 0.12)
        return {}

    def _change(self) -> Json:
        pick, random = self.random.choice, self.random
        row, rows = self.row, self.value("rows", list[str])
        cells = dict(pick(values_named("cells", self._tables) or [{}]))
        header = pick([*cells, *cells, pick(mutations.HEADERS), pick(mutations.TEXTS)])
        cells[header] = mutations.in_text(cells.get(header, ""), random)
        setting = pick(list(load_schema("deck")["properties"]))
        value = pick((pick(mutations.VALUES), pick(_WORDS.get(setting, mutations.TEXTS)), self._file[0]))
        typed = pick(({"text": self.value("text", str)}, {"letter": 1}, {"grey": 3}, {"span": [1, 3]}))
        changes: list[Json] = [
            {"do": "set", "row": row, "cells": {header: cells[header]}},
            {"do": "fill", "row": row, "field": self.value("field", str), **typed},
            {"do": "add", "rows": [cells], **pick(({}, {"after": row}, {"table": pick(PATHS)}))},
            {"do": "remove", "rows": rows},
            {"do": "move", "rows": rows, "before": pick((row, None))},
            {"do": "settings", "values": {setting: value}},
            {"do": "file", "name": pick((self._file[0], pick(PATHS))), "content": self._file[1]},
            {"do": "file", "name": pick(PATHS), "text": pick(mutations.TEXTS)},
        ]
        offered = [change for each in values_named("changes", self._deck) for change in each]
        return pick(changes + offered[:2])

    @cached_property
    def _file(self) -> tuple[str, bytes]:
        name = self.random.choice(list(_FILES))
        name = {"bring_back": "a.zip", "use_progression": "progression.csv"}.get(self.operation, name)
        target = TARGETS[_FILES[name]]
        assert target.made
        own = self.session.ask("deck_zip", key=self.key) if name == "a.zip" else None
        content = self.random.choice([*target.made(), *[own] * 4] if own else target.made())
        return name, self.random.choice((content, damaged(content, target.mutations, self.random)))

    @cached_property
    def row(self) -> str:
        return str(self.random.choice(values_named("id", self._tables) or [""]))

    @cached_property
    def form(self) -> Any:
        return self.session.ask("form", key=self.key, rows=[self.row])

    @cached_property
    def _deck(self) -> Any:
        return self.session.ask("deck", key=self.key)

    @cached_property
    def _tables(self) -> Any:
        return self.session.ask("tables", key=self.key)


def pasted(random: Random) -> str:
    """Return a list as a word processor, a spreadsheet or a web page would give it, with some damage."""
    data = random.choice((*made_files.RIDDLE_LISTS, *made_files.WORD_LISTS))
    text = damaged(data, [mutations.in_any_cell, mutations.in_lines], random).decode()
    text = text.replace(",", random.choice((",", "\t", "\t", ";", " | ", " : ")))
    text = text.replace("\n", random.choice(("\n", "\n", "\r\n", "\n• ", "\n-\t", "|\n|", ", ", "\n\n")))
    return text.replace('"', random.choice(('"', "")))
