"""Sound files, and the commands that read them once one is damaged."""

import csv
import re
import struct
import zlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import chdir, suppress
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import BadZipFile

from cardgen.games.registry import KINDS
from tools.fuzz import binary_mutations as binary
from tools.fuzz import made_files, mutations
from tools.fuzz.running import Case, invoke

ROOT = Path(__file__).parents[2]
LAYOUTS = ("home", "home", "eco", "fold", "shop")

Mutation = Callable[[bytes, Random], bytes]


@cache
def samples(kind: str) -> Mapping[str, bytes]:
    """Return sound files by their paths in a case. cardgen itself writes the deck's files."""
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
    options: str = ""  # These go to validate and build.
    pieces: str = "cards"  # These are printed.
    source: str = ""  # This pattern finds sound files in the project, in place of the samples.
    kinds: Sequence[str] = KINDS
    made: Callable[[], Sequence[bytes]] | None = None  # This gives sound files, when the project has none.
    commands: Sequence[str] = ()  # One of these is run too.


def zips() -> list[bytes]:
    files = [{name: each for name, each in samples(kind).items() if ".xlsx" not in name} for kind in KINDS]
    return [made_files.zipped({**each, "deck/images/a.png": made_files.pictures("PNG")[0]}) for each in files]


_CSV, _TOML = "deck/cards.csv", (*[mutations.in_settings] * 5, mutations.in_lines, mutations.in_encoding)
_JSON = (mutations.in_bytes, mutations.in_encoding)
_SAVED = "tests/sheets/formats/saved/sample"
_TTF = str(made_files.TRUETYPE.relative_to(ROOT))
_FONT = (*[binary.in_font] * 4, mutations.in_bytes)
_LIST = (*[mutations.in_any_cell] * 5, mutations.in_lines)
_ZIP = (binary.in_zip_files, binary.in_zip_files, binary.in_zip_headers, mutations.in_bytes)
_EXPLAIN = ("validate --deck deck --explain", "build --deck deck --per-card 1 --skip-faulty")
_WEEK = "--progression weeks.csv --week 2"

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
    "font": Target("font.ttf", _FONT, "--font font.ttf", source=_TTF),
    "otf": Target(
        "font.otf",
        _FONT,
        "--word-font font.otf",
        kinds=["phonics"],
        made=lambda: [made_files.postscript_font()],
        commands=["build --deck deck --font font.otf --only cards"],
    ),
    "profile": Target(
        "press.icc",
        [*[binary.in_profile] * 4, mutations.in_bytes],
        "--layout shop --icc-profile press.icc",
        made=lambda: [made_files.toy_profile()],
    ),
    "png": Target(
        "deck/a.png", [*[binary.in_png] * 5, mutations.in_bytes], made=lambda: made_files.pictures("PNG")
    ),
    "jpeg": Target(
        "deck/a.jpg", [*[binary.in_jpeg] * 3, mutations.in_bytes], made=lambda: made_files.pictures("JPEG")
    ),
    "riddle-list": Target(_CSV, _LIST, made=lambda: made_files.RIDDLE_LISTS, commands=_EXPLAIN),
    "word-list": Target(_CSV, _LIST, pieces="", made=lambda: made_files.WORD_LISTS, commands=_EXPLAIN),
    "progression": Target(
        "weeks.csv",
        _LIST,
        _WEEK,
        kinds=["phonics"],
        made=lambda: made_files.PROGRESSIONS,
        commands=[f"compose new {_WEEK} --cards 12", f"suggest --grapheme ou {_WEEK}"],
    ),
    "zip": Target("deck.zip", _ZIP, made=zips),
    "diff": Target(_CSV, [mutations.in_cells, mutations.in_any_cell, mutations.in_headers]),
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


def damaged(data: bytes, ways: Sequence[Mutation], random: Random) -> bytes:
    mutate = random.choice(ways)
    for _ in range(random.choice((1, 1, 2, 3))):
        # A file may already be too damaged for a mutation that knows its format.
        with suppress(ValueError, IndexError, csv.Error, struct.error, zlib.error, BadZipFile):
            data = mutate(data, random) or b"{}"
    return data


def case_of(name: str, seed: str) -> Case:
    """The same name and seed give the same damage."""
    target, random = TARGETS[name], Random(f"{name} {seed}")
    sound = samples(random.choice(target.kinds))
    data = random.choice(sorted(ROOT.glob(target.source))).read_bytes() if target.source else None
    data = data or (random.choice(target.made()) if target.made else sound[target.file])
    data = damaged(data, target.mutations, random)
    if name == "log":
        return Case({target.file: data}, [f"rules check log.jsonl --format {f}" for f in ("text", "json")])
    files = {} if name in ("xlsx", "ods", "xls", "zip") else {_CSV: sound[_CSV]}
    files[target.file] = data
    if name == "manifest":
        return Case(files, ["build --deck deck --changed-since manifest.json"])
    if name == "diff":
        files["old.csv"] = sound[_CSV]
        return Case(files, ["diff old.csv deck", "diff deck old.csv --format json"])
    if name in ("png", "jpeg"):
        files["deck/deck.toml"] = f'back_picture = "{Path(target.file).name}"'.encode()
    options = target.options or ("" if name == "settings" else f"--layout {random.choice(LAYOUTS)}")
    only = f"--only {target.pieces}" if target.pieces else ""
    commands = [f"validate --deck deck {options}", f"build --deck deck {options} {only} --draft"]
    if name == "profile":
        del commands[0]  # Only a build reads a profile.
    if others := [*target.commands, *(_OTHER_COMMANDS if target.file.startswith("deck") else ())]:
        commands.append(random.choice(others))
    if name == "zip":
        commands = [re.sub(r"(?<= )deck\b", "deck.zip", command) for command in commands]
    return Case(files, commands)
