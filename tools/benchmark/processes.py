"""Runs whole processes, and measures what each one costs."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import click

ROOT = Path(__file__).parents[2]
RELEASE = "1b5e646"
MEGABYTE = 1_000_000
BYTES_A_UNIT = 1 if sys.platform == "darwin" else 1024  # This is the unit of ru_maxrss.

# This is what follows `python` on a command line.
CommandLine = Sequence[str]


def unpacked_release(folder: Path) -> Path:
    """Take the release's files from this checkout's history."""
    archive, root = folder / "release.zip", folder / "release"
    if subprocess.run(["git", "archive", "--output", archive, RELEASE], cwd=ROOT, check=False).returncode:
        raise click.ClickException(f"This job needs git, and a checkout whose history has {RELEASE}.")
    shutil.unpack_archive(archive, root)
    return root


class Cost(NamedTuple):
    seconds: float
    memory: float  # This is the peak, in MB.
    pdf_size: float  # This sums all the PDFs that it wrote, in MB.


@dataclass
class Bench:
    """A process's peak memory starts from its parent's, so this one must load neither cardgen nor a deck."""

    folder: Path
    rounds: int
    wall_clock: bool
    root: Path = ROOT  # The cardgen of this folder is the one that runs.
    _warm: set[CommandLine] = field(default_factory=set)

    def run(self, command: CommandLine) -> Cost:
        """Nothing is left from the run before, but for bytecode, which an installed package has too."""
        output = self.folder / "output"
        shutil.rmtree(output, ignore_errors=True)
        output.mkdir()
        own = {"PYTHONPATH": str(self.root), "PYTHONPYCACHEPREFIX": str(self.folder / "bytecode")}
        environment = {**os.environ, **own, "PYTHONDONTWRITEBYTECODE": ""}
        log = self.folder / "log"
        with log.open("wb") as said:
            start = time.perf_counter()
            with subprocess.Popen(
                [sys.executable, *command], cwd=self.folder, env=environment, stdout=said, stderr=said
            ) as process:
                _pid, status, usage = os.wait4(process.pid, 0)
            elapsed = time.perf_counter() - start
        if status:
            ending = log.read_text("utf-8", "replace")[-2000:]
            raise click.ClickException(f"python {' '.join(command)} failed:\n{ending}")
        return Cost(
            elapsed if self.wall_clock else usage.ru_utime + usage.ru_stime,
            usage.ru_maxrss * BYTES_A_UNIT / MEGABYTE,
            sum(path.stat().st_size for path in output.rglob("*.pdf")) / MEGABYTE,
        )

    def in_turn(self, first: CommandLine, second: CommandLine) -> list[tuple[Cost, Cost]]:
        """Alternate the two, so that whatever slows the machine slows both. A first run only compiles."""
        for command in (first, second):
            if command not in self._warm:
                self.run(command)
                self._warm.add(command)
        return [(self.run(first), self.run(second)) for _round in range(self.rounds)]
