"""Try each limit of the manual, at it and past it, in a process with capped memory and CPU time (Linux)."""

import argparse
import io
import os
import re
import subprocess
import sys
import zipfile
from collections.abc import Callable, Iterable, Mapping
from itertools import cycle, islice, product
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PIL import Image

from tools.fuzz.cases import ROOT, samples
from tools.fuzz.made_files import postscript_font, saved, toy_profile, zipped
from tools.fuzz.running import Case

MB = 1_000_000
MOST_MEMORY, MOST_SECONDS = 1500 * MB, 90
RIDDLES, PHONICS = "carte,niveau,dé,catégorie,définition,réponse", "mot 1,mot 2,quantité"
VALIDATE = "validate --deck deck"

Files = Mapping[str, bytes]


class Trial(NamedTuple):
    files: Callable[[], Files]
    status: int
    code: str = ""  # It must give a finding with this code.
    command: str = VALIDATE


def table(header: str, rows: Iterable[str], settings: str = "") -> Files:
    return {"deck/a.csv": "\n".join([header, *rows]).encode(), "deck/deck.toml": settings.encode()}


def phonics(last: str = "", header: str = PHONICS, settings: str = "") -> Files:
    return table(header, [*["p[ou]le,mel[on]", "sav[on],l[ou]p"] * 6, last], settings)


def words(count: int) -> Iterable[str]:
    """Return different words of four letters, which are seldom French."""
    return islice(map("".join, product(ascii_lowercase, repeat=4)), count)


def riddles(count: int, definition: str = "Il est rond.", answer: str = "B{}", label: str = "") -> Files:
    slots = cycle(product(("rouge", "bleu"), range(1, 7)))
    rows = (
        f"{label or index // 12},{level},{die},n.m.,{definition},{answer}".replace("{}", word)
        for index, (word, (level, die)) in enumerate(zip(words(count), slots, strict=False))
    )
    return table(RIDDLES, rows)


def faults(count: int) -> Files:
    return table(RIDDLES, (f"1,{word},{word},{word},{word}," for word in words(count)))


def padded(size: int) -> Files:
    """Return a small deck, with notes after it up to `size`."""
    start = phonics(header="mot 1,mot 2,notes")["deck/a.csv"]
    return {"deck/a.csv": (start + (",,l’été" + "x" * 1900 + "\n").encode() * (size // 1900))[:size]}


def unpacking_to(size: int) -> Files:
    """Return cardgen's own workbook, with blank space in its first worksheet."""
    stream = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(samples("phonics")["deck/deck.xlsx"])) as sound,
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        spare = size - sum(entry.file_size for entry in sound.infolist())
        for name in sound.namelist():
            with archive.open(name, "w") as part:
                part.write(sound.read(name))
                for start in range(0, spare if name.endswith("sheet1.xml") else 0, MB):
                    part.write(b" " * min(MB, spare - start))
    return {"deck/a.xlsx": stream.getvalue()}


def log(size: int) -> Files:
    setup, event, *_rest = (ROOT / "docs/examples/phonics-won.jsonl").read_bytes().splitlines(keepends=True)
    return {"log": (setup + event * ((size - len(setup)) // len(event))).ljust(size)}


def with_file(name: str, text: str) -> Files:
    return {**phonics(), name: text.encode()}


def picture(width: int, height: int, kind: str = "PNG", size: int = 0) -> Files:
    """A plain picture is on the backs, with zeros after its end up to `size`."""
    content = saved(Image.new("L", (width, height), 90), kind).ljust(size, b"\0")
    return {**phonics(settings='back_picture = "a.png"'), "deck/a.png": content}


def zip_of(count: int, size: int = 0, name: str = "deck/notes/{}") -> Files:
    """A small deck comes with `count` other files."""
    return {"a.zip": zipped({**phonics(), **dict.fromkeys(map(name.format, range(count)), b" " * size)})}


def with_padding(name: str, content: bytes, size: int) -> Files:
    return {**phonics(), name: content.ljust(size, b"\0")}


def weeks(count: int) -> Files:
    return with_file("weeks.csv", "semaine,son\n" + "".join(f"{n % 99 + 1},ou\n" for n in range(count)))


_BUILD, _CHECK = "build --deck deck", "rules check log"
_DRAFT = f"{_BUILD} --only cards --draft"
_ZIP, _WEEKS = "validate --deck a.zip", f"{VALIDATE} --progression weeks.csv --week 1"
_PROFILE, _FONT = f"{_DRAFT} --layout shop --icc-profile a.icc", f"{_DRAFT} --word-font a.otf"
# Each takes about a second, so the test suite runs them too.
CHEAP = {
    "columns-at": Trial(lambda: phonics(header=PHONICS + ",x" * 16_381), 0),
    "columns-past": Trial(lambda: phonics(header=PHONICS + ",x" * 16_382), 2, "too-many-cells"),
    "word-at": Trial(lambda: phonics("[ou]" + "eau" * 665 + "x,mel[on]"), 1, "text-overflow", _DRAFT),
    "word-past": Trial(lambda: phonics("[ou]" + "eau" * 665 + "xx,mel[on]"), 1, "cell-too-long", _DRAFT),
    "definitions-at": Trial(lambda: riddles(12, "anti" * 499 + "{}"), 1, "text-overflow", _DRAFT),
    "answers-at": Trial(lambda: riddles(12, answer="BA-" * 665 + "B{}"), 1, "text-overflow", _DRAFT),
    "quantity-at": Trial(lambda: phonics("r[ou]e,p[on]t,99"), 0, "", _DRAFT),
    "quantity-past": Trial(lambda: phonics("r[ou]e,p[on]t,100"), 1, "invalid-value", _DRAFT),
    "quantity-huge": Trial(lambda: phonics("r[ou]e,p[on]t," + "9" * 2000), 1, "invalid-value", _DRAFT),
    "settings-at": Trial(
        lambda: phonics(settings="chance_cards = 99\nplayers = 12\nhand = 8"), 0, "", _BUILD
    ),
    "chance-past": Trial(lambda: phonics(settings="chance_cards = 100"), 1, "invalid-setting"),
    "players-past": Trial(lambda: phonics(settings="players = 13"), 1, "invalid-setting"),
    "bleed-at": Trial(phonics, 0, "", f"{_DRAFT} --bleed 5"),
    "bleed-past": Trial(phonics, 2, "invalid-setting", f"{_DRAFT} --bleed 5.01"),
    "offset-at": Trial(
        lambda: with_file("a.toml", "back_offset = [10, -10]"), 0, "", f"{_DRAFT} --layout a.toml"
    ),
    "offset-past": Trial(
        lambda: with_file("a.toml", "back_offset = [10.1, 0]"),
        1,
        "invalid-setting",
        f"{_DRAFT} --layout a.toml",
    ),
    "cards-past": Trial(lambda: table(PHONICS, ["p[ou]le,mel[on],3"] * 1667), 2, "too-many-cards"),
    "toml-of-faults": Trial(
        lambda: phonics(settings="".join(f"{w} = 1\n" for w in words(5000))), 2, "unreadable-file"
    ),
    "toml-at": Trial(lambda: phonics(settings="#" * MB), 0),
    "toml-past": Trial(lambda: phonics(settings="#" * (MB + 1)), 2, "unreadable-file"),
    "log-past": Trial(lambda: log(10 * MB + 1), 2, "unreadable-file", _CHECK),
    "rules-past": Trial(lambda: with_file("deck/regles.md", "a" * 200_001), 2, "unreadable-file"),
    "picture-file-at": Trial(lambda: picture(900, 900, size=20 * 2**20), 0, "", _DRAFT),
    "picture-file-past": Trial(lambda: picture(900, 900, size=20 * 2**20 + 1), 1, "picture-too-large"),
    "picture-side-at": Trial(lambda: picture(30_000, 1), 0, "", _DRAFT),
    "picture-side-past": Trial(lambda: picture(30_001, 1), 1, "picture-too-large"),
    "profile-past": Trial(lambda: with_padding("a.icc", toy_profile(), 20 * 2**20 + 1), 2, "", _PROFILE),
    "zipped-files-past": Trial(lambda: zip_of(9_999), 2, "file-too-large", _ZIP),
    "progression-of-one-cell": Trial(lambda: with_file("weeks.csv", "S1," + "a/" * 999), 0, "", _WEEKS),
}
COSTLY = {
    "png-pixels-at": Trial(lambda: picture(8000, 6500), 0, "", f"{_DRAFT} --layout shop"),
    "jpeg-pixels-at": Trial(lambda: picture(8000, 6500, "JPEG"), 0, "", f"{_DRAFT} --layout shop"),
    "pixels-past": Trial(lambda: picture(8000, 6501), 1, "picture-too-large"),
    "profile-at": Trial(lambda: with_padding("a.icc", toy_profile(), 20 * 2**20), 0, "", _PROFILE),
    "font-at": Trial(lambda: with_padding("a.otf", postscript_font(), 50 * MB), 0, "", _FONT),
    "font-past": Trial(lambda: with_padding("a.otf", postscript_font(), 50 * MB + 1), 2, "", _FONT),
    "zipped-files-at": Trial(lambda: zip_of(9_998), 0, "", _ZIP),
    "zipped-tables-at": Trial(lambda: zip_of(9_998, 1, "deck/{}.csv"), 2, "", _ZIP),
    "zipped-size-at": Trial(lambda: zip_of(10, 49 * MB), 0, "", _ZIP),
    "zipped-size-past": Trial(lambda: zip_of(11, 49 * MB), 2, "file-too-large", _ZIP),
    "manifest-past": Trial(
        lambda: with_padding("a.json", b"{}", 50 * MB + 1), 2, "", f"{_BUILD} --changed-since a.json"
    ),
    "rows-of-weeks": Trial(lambda: weeks(199_999), 0, "", _WEEKS),
    "rows-of-listed-words": Trial(
        lambda: table("mots", (f"{w}ou" for w in words(199_999))),
        2,
        "too-many-cards",
        f"{VALIDATE} --kind phonics",
    ),
    "rows-of-listed-riddles": Trial(
        lambda: table("devinette,réponse", (f"Il est {w}.,b{w}" for w in words(199_999))), 2, "too-many-cards"
    ),
    "file-at": Trial(lambda: padded(50 * MB), 0),
    "file-past": Trial(lambda: padded(50 * MB + 1), 2, "file-too-large"),
    "unpacked-at": Trial(lambda: unpacking_to(500 * MB), 0),
    "unpacked-past": Trial(lambda: unpacking_to(500 * MB + 1), 2, "file-too-large"),
    "rows-past": Trial(lambda: riddles(200_000), 2, "too-many-rows"),
    "rows-past-49-MB": Trial(lambda: riddles(400_000, "L’été " * 9 + "est là."), 2, "too-many-rows"),
    "rows-of-riddles": Trial(lambda: riddles(199_999), 2, "too-many-cards"),
    "rows-of-faults": Trial(lambda: faults(199_999), 2, "too-many-cards"),
    "rows-of-lone-riddles": Trial(lambda: riddles(199_999, label="{}"), 2, "too-many-cards"),
    "rows-of-copies": Trial(lambda: table(PHONICS, ["p[ou]le,mel[on],99"] * 199_999), 2, "too-many-cards"),
    "rows-of-headers": Trial(lambda: table(PHONICS, [PHONICS, "a,b"] * 99_999), 2, "too-many-cards"),
    "rows-of-secret-words": Trial(
        lambda: table("mot", (f"b{w}" for w in words(199_999))), 1, "unspellable-word"
    ),
    "cards-at": Trial(lambda: riddles(60_000, "Il est {}."), 0, "unknown-word", f"{_BUILD} --only cards"),
    "cards-of-faults": Trial(lambda: faults(60_000), 1, "invalid-value"),
    "cards-of-one-label": Trial(lambda: riddles(60_000, label="B1"), 1, "duplicate-card"),
    "cards-of-copies": Trial(lambda: table(PHONICS, ["p[ou]le,mel[on],50"] * 100), 0, "", _BUILD),
    "cells-at": Trial(lambda: riddles(240, "le {} " * 250), 1, "text-overflow"),
    "log-at": Trial(lambda: log(10 * MB), 1, "", _CHECK),
    "rules-at": Trial(lambda: with_file("deck/regles.md", "mot " * 50_000), 0, "", _BUILD),
    "turns-at": Trial(phonics, 0, "", "simulate --deck deck --games 1 --max-turns 10000"),
}

# The child caps itself, and reports its own peak: one that is measured from outside includes its parent's.
_CAPPED = """
import resource, sys, time
resource.setrlimit(resource.RLIMIT_DATA, ({memory}, {memory}))
resource.setrlimit(resource.RLIMIT_CPU, ({seconds}, {seconds}))
from cardgen.cli import main
try:
    main()
finally:
    peak = [line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")][0]
    print(f"{{time.process_time():.1f}} s, {{int(peak) // 1000}} MB", file=sys.stderr)
"""


def attempt(trial: Trial, memory: int = MOST_MEMORY, seconds: int = MOST_SECONDS) -> tuple[bool, str]:
    """Return whether the trial ends as it should, and what it cost or how it failed."""
    with TemporaryDirectory() as folder:
        Case(trial.files(), []).save(Path(folder))
        done = subprocess.run(
            [sys.executable, "-c", _CAPPED.format(memory=memory, seconds=seconds), *trial.command.split()],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": str(ROOT), "CARDGEN_CONFIG": folder, "OPENBLAS_NUM_THREADS": "1"},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
    codes = set(re.findall(r": (?:error|warning) ([\w-]+): ", done.stdout + done.stderr))
    last_line = "".join(done.stderr.splitlines()[-1:])
    if done.returncode == trial.status and trial.code in (*codes, "") and "Traceback" not in done.stderr:
        return True, last_line
    return False, f"FAILED with status {done.returncode} and {sorted(codes)}: {last_line}"


def main() -> None:
    trials = CHEAP | COSTLY
    parser = argparse.ArgumentParser(prog="python -m tools.fuzz.limits", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(trials), default=list(trials), metavar="TRIAL")
    parser.add_argument("--seconds", type=int, default=MOST_SECONDS, help="of CPU time, for each trial")
    options, failures = parser.parse_args(), 0
    for name in options.only:
        passed, words = attempt(trials[name], seconds=options.seconds)
        failures += not passed
        print(f"{name:24} {words}", flush=True)
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
