"""Sound files, and the commands that read them once one is damaged."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import chdir
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from cardgen.games.registry import KINDS
from cardgen.render.text.fonts import BUNDLED_FONTS
from tools.fuzz import mutations
from tools.fuzz.running import Case, invoke

ROOT = Path(__file__).parents[2]
LAYOUTS = ("home", "home", "eco", "fold", "shop")

Mutation = Callable[[bytes, Random], bytes]


@cache
def samples(kind: str) -> Mapping[str, bytes]:
    """By the path that each has in a case. cardgen itself writes the deck's files."""
    with TemporaryDirectory() as folder, chdir(folder):
        invoke(f"new ./deck --kind {kind}")
        invoke("export --deck deck --out cards.csv --separator comma")
        invoke("build --deck deck --only cards")
        settings = Path("deck/deck.toml").read_text("utf-8")
        return {
            "deck/cards.csv": Path("cards.csv").read_text("utf-8-sig").encode(),
            "deck/deck.xlsx": Path("deck/deck.xlsx").read_bytes(),
            # With the examples that the template comments out, but for those that name a file.
            "deck/deck.toml": re.sub(r"(?m)^# (?!font|full_edition)(\w+ = )", r"\1", settings).encode(),
            "deck/regles.md": Path("deck/regles.md").read_bytes(),
            "manifest.json": Path("output/deck/manifest.json").read_bytes(),
        }


class Target(NamedTuple):
    file: str
    mutations: Sequence[Mutation]
    options: str = ""  # of validate and build
    pieces: str = "cards"  # to print
    source: str = ""  # a pattern of the project's files, when it is none of the samples
    kinds: Sequence[str] = KINDS


_CSV, _TOML = "deck/cards.csv", (*[mutations.in_settings] * 5, mutations.in_lines, mutations.in_encoding)
_JSON = (mutations.in_bytes, mutations.in_encoding)
_SAVED = "tests/sheets/formats/saved/sample"
_FONT = str((BUNDLED_FONTS / "RobotoCondensed-Regular.ttf").relative_to(ROOT))

TARGETS = {
    "decoding": Target(_CSV, [mutations.in_encoding, mutations.in_bytes]),
    "headers": Target(_CSV, [mutations.in_headers]),
    "cells": Target(_CSV, [mutations.in_cells]),
    "marks": Target(_CSV, [mutations.in_marks], pieces="", kinds=["phonics"]),
    "settings": Target("deck/deck.toml", _TOML, pieces=""),
    "layout": Target("mine.toml", _TOML, "--layout mine.toml", source="layouts/[fhs]*.toml"),
    "style": Target("mine.toml", _TOML, "--style mine.toml", "", "layouts/styles/classic.toml"),
    "board": Target("layouts/boards/classic.toml", _TOML, "", "board", "layouts/boards/*.toml", ["riddles"]),
    "rulebook": Target("deck/regles.md", [mutations.in_lines, mutations.in_bytes], pieces="rulebook"),
    "manifest": Target("manifest.json", [*[mutations.in_json] * 6, *_JSON]),
    "log": Target("log.jsonl", [*[mutations.in_json_lines] * 8, *_JSON], source="docs/examples/*.jsonl"),
    "font": Target(
        "font.ttf", [*[mutations.in_font] * 4, mutations.in_bytes], "--font font.ttf", source=_FONT
    ),
    "xlsx": Target("deck/deck.xlsx", [*[mutations.in_xml] * 4, mutations.in_bytes]),
    "ods": Target("deck/deck.ods", [*[mutations.in_xml] * 4, mutations.in_bytes], source=f"{_SAVED}.ods"),
    "xls": Target("deck/deck.xls", [mutations.in_bytes], source=f"{_SAVED}.xls"),
}
_OTHER_COMMANDS = (
    "stats --deck deck",
    "export --deck deck",
    "export --deck deck --format xlsx",
    "validate --deck deck --annotate notes.xlsx",
    "new copy --from deck",
    "simulate --deck deck --games 1 --max-turns 30",
)


def case_of(name: str, seed: str) -> Case:
    """The same name and seed give the same damage."""
    target, random = TARGETS[name], Random(f"{name} {seed}")
    sound = samples(random.choice(target.kinds))
    data = random.choice(sorted(ROOT.glob(target.source))).read_bytes() if target.source else None
    data = data or sound[target.file]
    mutate = random.choice(target.mutations)
    for _ in range(random.choice((1, 1, 2, 3))):
        data = mutate(data, random) or b"{}"
    if name == "log":
        return Case({target.file: data}, [f"rules check log.jsonl --format {f}" for f in ("text", "json")])
    files = {} if name in ("xlsx", "ods", "xls") else {_CSV: sound[_CSV]}
    files[target.file] = data
    if name == "manifest":
        return Case(files, ["build --deck deck --changed-since manifest.json"])
    options = target.options or ("" if name == "settings" else f"--layout {random.choice(LAYOUTS)}")
    only = f"--only {target.pieces}" if target.pieces else ""
    commands = [f"validate --deck deck {options}", f"build --deck deck {options} {only} --draft"]
    if target.file.startswith("deck/"):
        commands.append(random.choice(_OTHER_COMMANDS))
    return Case(files, commands)
