"""What is measured, and the target of each figure."""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tools.benchmark.processes import MEGABYTE, RELEASE, Bench, CommandLine, unpacked_release

BASELINE = (str(Path(__file__).with_name("baseline.py")), "cards.csv", "output/baseline.pdf")


class Measurement(NamedTuple):
    name: str
    value: float
    unit: str
    target: float | None = None
    at_least: bool = False

    @property
    def missed(self) -> bool:
        if self.target is None:
            return False
        return self.value < self.target if self.at_least else self.value > self.target


class Job(NamedTuple):
    title: str
    measure: Callable[[Bench], Iterator[Measurement]]
    slow: bool = False  # A slow job is run only when it is named.


def _cardgen(*arguments: str) -> CommandLine:
    return ("-m", "cardgen", *arguments)


def _baseline(bench: Bench) -> Iterator[Measurement]:
    """Time the baseline against itself, which shows how far this machine's ratios can be trusted."""
    rounds = bench.in_turn(BASELINE, BASELINE)
    yield Measurement("time", median(cost.seconds for pair in rounds for cost in pair), "s")
    yield Measurement("time, over its own", median(b.seconds / a.seconds for a, b in rounds), "×")


def _help(bench: Bench) -> Iterator[Measurement]:
    rounds = bench.in_turn(BASELINE, _cardgen("--help"))
    yield Measurement("time, over the baseline's", median(b.seconds / a.seconds for a, b in rounds), "×", 0.4)


def _build(
    bench: Bench,
    deck: str,
    times: float | None,
    memory: float | None = None,
    pdf_size: float | None = None,
    over: tuple[str, CommandLine] = ("the baseline's", BASELINE),
    options: tuple[str, ...] = (),
) -> Iterator[Measurement]:
    rounds = bench.in_turn(over[1], _cardgen("build", "--deck", deck, *options))
    yield Measurement(f"time, over {over[0]}", median(b.seconds / a.seconds for a, b in rounds), "×", times)
    yield Measurement("peak memory", max(cost.memory for _other, cost in rounds), "MB", memory)
    if pdf_size:
        yield Measurement("PDF", max(cost.pdf_size for _other, cost in rounds), "MB", pdf_size)


def _compose(bench: Bench) -> Iterator[Measurement]:
    for lesson in (("--week", "3"), ("--week", "19"), ("--graphemes", "o/au/eau,an/en,in/ain")):
        rounds = bench.in_turn(BASELINE, _cardgen("compose", "deck", "--out", "output", *lesson))
        ratio = median(b.seconds / a.seconds for a, b in rounds)
        yield Measurement(f"time with `{' '.join(lesson)}`, over the baseline's", ratio, "×", 4)


def _diff(bench: Bench) -> Iterator[Measurement]:
    rounds = bench.in_turn(BASELINE, _cardgen("diff", "box", "revised"))
    yield Measurement("time, over the baseline's", median(b.seconds / a.seconds for a, b in rounds), "×", 3)


def _editing(bench: Bench) -> Iterator[Measurement]:
    """An edit's time is shared by a browser and a server, so elapsed times are compared."""
    bench.run(("-m", "tools.benchmark.editing", str(bench.rounds), *BASELINE))
    measured = json.loads((bench.folder / "output" / "editing.json").read_text("utf-8"))
    for name, ratios in measured["ratios"].items():
        yield Measurement(f"time to show {name}, over the baseline's", median(ratios), "×", 0.75)
    yield Measurement("the server's peak memory", measured["memory"], "MB", 400)


def _proofreader(bench: Bench) -> Iterator[Measurement]:
    arguments = "validate", "--deck", "cards.csv"
    neither, proofread = (
        ("-m", "tools.benchmark.unproofread", left_out, *arguments)
        for left_out in ("proofreading,ambiguity", "ambiguity")
    )
    rounds = bench.in_turn(neither, proofread)
    yield Measurement("added time", median(b.seconds - a.seconds for a, b in rounds), "s", 0.3)
    rounds = bench.in_turn(neither, _cardgen(*arguments))
    yield Measurement(
        "added time, with the ambiguity checks", median(b.seconds - a.seconds for a, b in rounds), "s"
    )
    yield Measurement("added memory, with them", median(b.memory - a.memory for a, b in rounds), "MB", 60)


def _simulate(bench: Bench, deck: str, games: int, rate: int) -> Iterator[Measurement]:
    """The difference of a short run and a long one leaves the start-up out."""
    few = games // 10
    short, long = (_cardgen("simulate", "--deck", deck, "--games", str(count)) for count in (few, games))
    rounds = bench.in_turn(short, long)
    seconds = median(b.seconds - a.seconds for a, b in rounds)
    yield Measurement("games a second", (games - few) / seconds, "", rate, at_least=True)
    growth = median(b.memory - a.memory for a, b in rounds)
    yield Measurement(f"added memory, from {few:,} games to {games:,}", growth, "MB", 2)


def _images(bench: Bench, deck: str, share: float | None = None) -> Iterator[Measurement]:
    """This long build runs once. Its threads share the work, so the clock times it."""
    build = _cardgen("build", "--deck", deck, "--layout", "gamecrafter")
    compiling = _cardgen("build", "--deck", "cards.csv", "--layout", "gamecrafter", "--cards", "B01")
    clocked = replace(bench, wall_clock=True)
    clocked.run(compiling)
    cost = clocked.run(build)
    yield Measurement("elapsed time", cost.seconds, "s")
    if share:
        release = replace(clocked, root=unpacked_release(bench.folder))
        release.run(compiling)
        ratio = cost.seconds / release.run(build).seconds
        yield Measurement(f"elapsed time, over that of release {RELEASE}", ratio, "×", share)
    yield Measurement("peak memory", cost.memory, "MB", 300)


def _single_file(bench: Bench) -> Iterator[Measurement]:
    """A browser's work is spread over processes, so it and the baseline are timed by the clock."""
    file, clocked = bench.folder / "cardgen.html", replace(bench, wall_clock=True)
    bench.run(("-m", "tools.browser_app", "--out", str(file)))
    yield Measurement("size", file.stat().st_size / MEGABYTE, "MB", 20)
    clocked.run(BASELINE)
    rounds = []
    for _round in range(bench.rounds):
        baseline = clocked.run(BASELINE).seconds
        bench.run(("-m", "tools.benchmark.single_file", str(file)))
        rounds.append((baseline, json.loads((bench.folder / "log").read_bytes())))
    yield Measurement("first words", median(took["words"] for _baseline, took in rounds), "s", 1)
    for name, key, times in (
        ("first card", "card", 15),
        ("an edit among the 49 cards of `graphies-ou`", "word edit", 1),
        ("an edit among the 440 of `enigmes`", "riddle edit", None),
    ):
        yield Measurement(f"{name}, over the baseline's", median(b[key] / a for a, b in rounds), "×", times)
    yield Measurement("longest pause of the page", median(took["pause"] for _baseline, took in rounds), "s")
    yield Measurement("peak memory of the tab", max(took["memory"] for _baseline, took in rounds), "MB", 400)
    whole = max(took["memory"] + took["code"] for _baseline, took in rounds)
    yield Measurement("with Chromium's own code, which all tabs share", whole, "MB")


_EVERY_AID = ("--script", "cursive", "--silent-letters", "--syllables", "--style", "dys")
_EDITION = "that of 440", _cardgen("build", "--deck", "cards.csv")

JOBS = {
    "baseline": Job("The baseline", _baseline),
    "csv": Job(
        "440 riddle cards from CSV", partial(_build, deck="cards.csv", times=2.9, memory=150, pdf_size=1)
    ),
    "xlsx": Job("The same from .xlsx", partial(_build, deck="cards.xlsx", times=5.5)),
    "box": Job("The whole box", partial(_build, deck="box", times=6)),
    "enigmes": Job("`enigmes`, a whole box too", partial(_build, deck="enigmes", times=4.5, memory=150)),
    "phonics": Job("`graphies-ou`", partial(_build, deck="graphies-ou", times=1.3)),
    "cursive": Job(
        "The same in cursive, with every aid",
        partial(_build, deck="graphies-ou", times=2.5, options=_EVERY_AID),
    ),
    "compose": Job("Composing a deck", _compose),
    "riddle-list": Job(
        "A plain list of 5,000 riddles", partial(_build, deck="riddle-list.csv", times=4, memory=150)
    ),
    "riddle-singles": Job(
        "The same, at one riddle a card",
        partial(_build, deck="riddle-list.csv", times=None, options=("--per-card", "1")),
    ),
    "word-list": Job(
        "A plain list of 1,000 words", partial(_build, deck="word-list.csv", times=4, memory=150)
    ),
    "diff": Job("Comparing two editions", _diff),
    "editing": Job("Editing one of 440 cards in the app", _editing),
    "help": Job("`cardgen --help`", _help),
    "tenfold": Job("4,400 cards", partial(_build, deck="tenfold.csv", times=11, memory=600, over=_EDITION)),
    "proofreader": Job("Proofreading 440 cards", _proofreader),
    "phonics-games": Job(
        "Simulating phonics", partial(_simulate, deck="graphies-ou", games=10_000, rate=2000)
    ),
    "riddle-games": Job("Simulating riddles", partial(_simulate, deck="box", games=3000, rate=200)),
    "single-file": Job("`cardgen.html`, in Chromium", _single_file, slow=True),
    "png": Job("440 cards as PNG", partial(_images, deck="cards.csv", share=0.6), slow=True),
    "png-largest": Job("The largest deck as PNG", partial(_images, deck="largest.csv"), slow=True),
}
