"""python -m tools.benchmark [JOB]...: prints the table of docs/figures.md."""

import os
import tempfile
from pathlib import Path

import click

from tools.benchmark.jobs import JOBS, Measurement
from tools.benchmark.processes import Bench


def table_row(title: str, figure: Measurement) -> str:
    value = f"{figure.value:z,.{0 if figure.value >= 20 else 2}f} {figure.unit}".strip()
    bound = "≥" if figure.at_least else "≤"
    target = "" if figure.target is None else f"{bound} {figure.target:,} {figure.unit}".strip()
    return f"| {title} | {figure.name} | {value} | {target}{' **missed**' if figure.missed else ''} |"


@click.command(
    help="Measure cardgen against its targets, and exit 1 if it misses one. Slow jobs must be named."
)
@click.argument("names", nargs=-1, type=click.Choice(list(JOBS)))
@click.option("--rounds", type=click.IntRange(1), default=7, show_default=True, help="Runs of each process.")
@click.option("--wall-clock", is_flag=True, help="Elapsed time in place of CPU time, for a quiet machine.")
def benchmark(names: tuple[str, ...], rounds: int, wall_clock: bool) -> None:
    if not hasattr(os, "wait4"):
        raise click.UsageError("The benchmark needs Linux or macOS, to learn what a process has used.")
    jobs = [JOBS[name] for name in names] or [job for job in JOBS.values() if not job.slow]
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), rounds, wall_clock)
        bench.run(("-m", "tools.benchmark.inputs", folder))
        click.echo("| Job | Figure | Measured | Target |\n|---|---|---|---|")
        for job in jobs:
            for index, figure in enumerate(job.measure(bench)):
                click.echo(table_row("" if index else job.title, figure))
                missed |= figure.missed
    raise SystemExit(int(missed))


if __name__ == "__main__":
    benchmark()
