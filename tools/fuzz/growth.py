"""Run each job at its usual size and at ten times that. CPU time and memory must keep in step (Linux)."""

import argparse
import base64
import gc
import json
import os
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

from cardgen.web.calls import call
from cardgen.web.state import AppState
from cardgen.web.stores.memory import MemoryStore
from tools.benchmark.inputs import riddle_rows
from tools.fuzz.made_files import postscript_font, zipped
from tools.fuzz.running import Case, invoke

# A cost in step with the input grows tenfold, and a quadratic one a hundredfold. The margin is for noise.
MOST_GROWTH = 20
LEAST_SECONDS, LEAST_MEGABYTES = 0.02, 2.0  # A smaller cost cannot be measured.
_SOUNDS = ("ou", "on", "oi", "an", "ch", "in")

Work = Callable[[], object]


@cache
def _riddles() -> list[tuple[str, str]]:
    rows = [(str(row[-2]), str(row[-1]).lower()) for row in riddle_rows(440)]
    return Random(0).sample(rows, len(rows))


def riddle_list(count: int, form: str = "{0};{1}\n") -> str:
    return "".join(form.format(*riddle) for riddle in _riddles()[:count])


def word_list(count: int, form: str = "{0}\n") -> str:
    sounds = ((word, re.search("|".join(_SOUNDS), word)) for _clue, word in _riddles())
    return "".join([form.format(word, sound[0]) for word, sound in sounds if sound][:count])


def progression(count: int) -> str:
    rows = (f"{n // 4 + 1};{'ailrtpme'[n % 8]}, {_SOUNDS[n % 6]};{_riddles()[n][1]}\n" for n in range(count))
    return "semaine;graphèmes;mots outils\n" + "".join(rows)


def command(line: str, files: Mapping[str, str | bytes]) -> Work:
    Case({name: t.encode() if isinstance(t, str) else t for name, t in files.items()}, []).save(Path())

    def run() -> None:
        result = invoke(line)
        assert result.exit_code < 2, result.output

    return run


def ask(app: AppState, name: str, /, **arguments: object) -> Any:
    request = json.dumps(arguments, default=lambda content: base64.b64encode(content).decode())
    reply = call(app, name, request.encode(), "fr")
    assert reply.status == 200, reply.content
    return json.loads(reply.content)["result"]


def operation(name: str, /, **arguments: object) -> Work:
    app = AppState(store=MemoryStore())
    return lambda: ask(app, name, **arguments)


def _pasting(text: str) -> Work:
    return operation("preview_list", source={"text": text}, choices={})


def _validating(text: str) -> Work:
    return command("validate --deck a.csv", {"a.csv": text})


def _with_rules(text: str, options: str = "") -> Work:
    files = {"a/a.csv": word_list(24), "a/regles.md": f"# Règles\n\n{text}"}
    return command(f"build --deck a --only rulebook {options}", {**files, "a.otf": postscript_font()})


def _comparing(old: str, new: str) -> Work:
    return command("diff a.csv b.csv", {"a.csv": old, "b.csv": new})


def _zip(names: Sequence[str]) -> bytes:
    return zipped(
        {name: riddle_list(1, f"{{0}};{{1}}\n{n} ?;oui\n").encode() for n, name in enumerate(names)}
    )


def _editing(changes: Callable[[list[str]], list[dict[str, object]]], count: int) -> Work:
    """The job is the edit, and then the deck that the page shows next."""
    app = AppState(store=MemoryStore())
    key = ask(app, "make_from_list", source={"text": riddle_list(count, "{0}\t{1}\n")}, choices={}, title="a")
    deck = ask(app, "deck", key=key["key"])
    asked = changes([row for card in deck["cards"] for row in card["rows"]])

    def run() -> None:
        ask(app, "edit", key=key["key"], version=deck["version"], changes=asked)
        ask(app, "deck", key=key["key"], since=deck["stamp"])

    return run


def _set(row: str) -> dict[str, object]:
    return {"do": "set", "row": row, "cells": {"définition": f"Il porte le numéro {row}."}}


_HTML_ROW = '<tr><td style="color:red">{0}</td><td><b>{1}</b></td></tr>'
# Each has its usual size, and a function that prepares the job for a size.
TRIALS: dict[str, tuple[int, Callable[[int], Work]]] = {
    "riddle-list": (200, lambda n: _validating(riddle_list(n))),
    "riddle-blocks": (50, lambda n: _validating(riddle_list(n, "Thème {1}\ndevinette;réponse\n{0};{1}\n\n"))),
    "faulty-blocks": (300, lambda n: _validating("mot 1;mot 2\npoule;melon\n" * n)),
    "word-list": (100, lambda n: _validating(word_list(n))),
    "list-by-sound": (100, lambda n: _validating("mot;son\n" + word_list(n, "{0};{1}\n"))),
    "word-sections": (50, lambda n: _validating(word_list(n, "Le son {1}\n{0}\n\n"))),
    "pasted-riddles": (200, lambda n: _pasting(riddle_list(n, "• {1} : {0}\n"))),
    "pasted-line": (100, lambda n: _pasting(word_list(n, "{0}, "))),
    "pasted-html": (200, lambda n: operation("pasted_text", html=riddle_list(n, _HTML_ROW), plain="")),
    "progression": (
        36,
        lambda n: operation("use_progression", name="a.csv", content=progression(n).encode()),
    ),
    "zip-of-files": (
        20,
        lambda n: command("validate --deck a.zip", {"a.zip": _zip([f"a/{i}.csv" for i in range(n)])}),
    ),
    "zip-of-decks": (
        30,
        lambda n: operation("bring_back", name="a.zip", content=_zip([f"{i}/a.csv" for i in range(n)])),
    ),
    "rulebook": (100, lambda n: _with_rules(riddle_list(n, "## {1}\n\n{0} **{1}**\n\n- {0}\n\n"))),
    "rulebook-paragraph": (200, lambda n: _with_rules(riddle_list(n, "{0} *{1}* "))),
    "rulebook-in-otf": (100, lambda n: _with_rules(riddle_list(n, "{0} *{1}* "), "--font a.otf")),
    "diff-riddles": (200, lambda n: _comparing(riddle_list(n), riddle_list(n, "Bref : {0};{1}s\n"))),
    "diff-words": (100, lambda n: _comparing(word_list(n), word_list(n, "{0}s\n"))),
    "listing": (200, lambda n: command("build --deck a --only listing", {"a/a.csv": riddle_list(n)})),
    "edit-one-row": (200, partial(_editing, lambda rows: [_set(rows[0])])),
    "edit-every-row": (200, partial(_editing, lambda rows: list(map(_set, rows)))),
    "remove-half": (200, partial(_editing, lambda rows: [{"do": "remove", "rows": [r]} for r in rows[::2]])),
    "move-half": (200, partial(_editing, lambda rows: [{"do": "move", "rows": rows[::2], "before": None}])),
}


def _megabytes(name: str) -> float:
    return int(re.findall(rf"{name}:\s*(\d+)", Path("/proc/self/status").read_text("ascii"))[0]) / 1000


def _measure(name: str, size: int) -> tuple[float, float]:
    with TemporaryDirectory() as folder, chdir(folder):
        os.environ["CARDGEN_CONFIG"] = folder
        job = TRIALS[name][1](size)
        Path("/proc/self/clear_refs").write_text("5", "ascii")  # This starts the peak of memory afresh.
        memory, start = _megabytes("VmRSS"), process_time()
        job()
        return process_time() - start, _megabytes("VmHWM") - memory


def costs(name: str, sizes: Sequence[int]) -> list[tuple[float, float]]:
    """Return seconds and megabytes. Each size runs in a copy of this process, so that none warms another."""
    _measure(name, 12)  # This loads the modules, the fonts and the dictionaries.
    gc.freeze()
    found = []
    for size in sizes:
        with ProcessPoolExecutor(1, get_context("fork")) as copy:
            found.append(copy.submit(_measure, name, size).result())
    return found


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fuzz.growth", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(TRIALS), default=list(TRIALS), metavar="TRIAL")
    failures = 0
    for name in parser.parse_args().only:
        size = TRIALS[name][0]
        (seconds, memory), (later, larger) = costs(name, (size, 10 * size))
        growth = later / max(seconds, LEAST_SECONDS), larger / max(memory, LEAST_MEGABYTES)
        failures += (has_failed := max(growth) > MOST_GROWTH)
        print(
            f"{name:20} {size:4} to {10 * size:4}: {seconds:5.2f} to {later:5.2f} s (× {growth[0]:4.1f}),",
            f"{memory:3.0f} to {larger:3.0f} MB (× {growth[1]:4.1f})" + " FAILED" * has_failed,
            flush=True,
        )
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
