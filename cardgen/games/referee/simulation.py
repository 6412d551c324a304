"""Plays many games, and reports their length, their fairness and how many never end."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from glob import glob
from pathlib import Path
from random import Random

from cardgen.core.figures import Bar, TitledTable
from cardgen.core.files import write_file
from cardgen.core.findings import CardgenError, Location, error
from cardgen.core.i18n import N_, Phrase
from cardgen.games.referee.interface import LogLine, Played, Simulator
from cardgen.games.referee.logs import log_bytes

LOGS_IN_THE_WAY = error(
    "already-exists", "This folder holds game logs, which are never replaced. Choose another folder."
)

_Z95 = 1.96


def play_games(
    simulator: Simulator, games: int, seed: int, log_folder: Path | None = None
) -> Iterator[Played]:
    """Play games, each with its own seed, so that game 7 is the same in a run of 10 or of 1,000."""
    # Unlike Path.glob, this does not raise on a folder name that the system refuses. `write_file` reports it.
    if log_folder and glob("game-*.jsonl", root_dir=log_folder):  # noqa: PTH207
        raise CardgenError(LOGS_IN_THE_WAY.at(Location(str(log_folder))))
    random = Random()
    for number in range(1, games + 1):
        random.seed(f"{seed}/{number}")
        log: list[LogLine] | None = [] if log_folder else None
        yield simulator.play(random, log)
        if log_folder and log:
            write_file(log_folder / f"game-{number:0{max(4, len(str(games)))}}.jsonl", log_bytes(log))


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """Return the 95% confidence interval of a proportion. Wilson's formula stays valid near 0 and 1."""
    centre = successes + _Z95**2 / 2
    spread = _Z95 * math.sqrt(successes * (trials - successes) / trials + _Z95**2 / 4)
    return max(0, (centre - spread) / (trials + _Z95**2)), min(1, (centre + spread) / (trials + _Z95**2))


def percentile(counts: Counter[int], percent: int) -> int:
    """Return a percentile of the counted values, by the nearest-rank method."""
    left = math.ceil(percent * counts.total() / 100)
    for value in sorted(counts):
        if (left := left - counts[value]) <= 0:
            return value
    return 0


@dataclass
class Tally:
    seats: int
    results: Counter[str] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)  # This counts the won games of each length.

    def add(self, played: Played) -> None:
        self.results[played.outcome.result if played.outcome else "unfinished"] += 1
        if played.outcome and played.outcome.winners:
            self.wins.update(played.outcome.winners)
            self.lengths[played.turns] += 1

    def tables(self) -> list[TitledTable]:
        import pandas as pd  # pandas is slow to import.

        games = self.results.total()

        def shares(counts: dict[str, int]) -> pd.DataFrame:
            frame = pd.DataFrame({"games": counts})
            frame["percent"] = 100 * frame["games"] / games
            frame[["low", "high"]] = [
                [100 * end for end in wilson_interval(n, games)] for n in counts.values()
            ]
            return frame.round(1)

        figures = {
            "games": N_("Games"),
            "percent": N_("Share (%)"),
            "low": N_("From (%)"),
            "high": N_("To (%)"),
        }
        results = {name: self.results[name] for name in (N_("won"), N_("blocked"), N_("unfinished"))}
        marks = {N_("shortest"): 0, N_("median"): 50, N_("p95"): 95, N_("longest"): 100}
        lengths = {name: percentile(self.lengths, percent) for name, percent in marks.items() if self.lengths}
        return [
            TitledTable(
                "results",
                Phrase("How games end"),
                {"result": N_("Result"), **figures},
                shares(results),
                notes=[
                    Phrase(
                        "From and To bound the 95% confidence interval. Unfinished games met the turn cap, "
                        "or were sure to."
                    )
                ],
                worded=True,
            ),
            TitledTable(
                "length",
                Phrase("Length of the games that were won"),
                {"measure": N_("Game"), "turns": N_("Turns")},
                pd.DataFrame({"turns": lengths}),
                notes=[Phrase("A turn is one player’s. Only 1 game in 20 lasts longer than p95.")],
                worded=True,
            ),
            TitledTable(
                "seats",
                Phrase("Wins by seat"),
                {"seat": N_("Seat"), **figures},
                shares({str(seat + 1): self.wins[seat] for seat in range(self.seats)}),
                Bar("games"),
                notes=[Phrase("Seats are in order of play: seat 1 moves first.")],
            ),
        ]
