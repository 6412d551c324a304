"""Damage cardgen's inputs at random. Each must give a result or a finding, and soon.

A case that fails is saved with its commands or its calls.
One that hangs ends the run, and stays in the folder `current`.
"""

import argparse
import faulthandler
import os
import shutil
import sys
from collections import Counter
from itertools import count
from pathlib import Path
from time import process_time

from tools.fuzz.app_cases import APP_TARGETS, all_operations, app_failure
from tools.fuzz.app_running import STATUSES
from tools.fuzz.cases import TARGETS, case_of
from tools.fuzz.limits import MOST_MEMORY
from tools.fuzz.running import failure_of

SLOW_SECONDS = 5  # This counts CPU time.
HANG_SECONDS = 120
NAMES = [*TARGETS, *APP_TARGETS]


def try_case(name: str, seed: str, folder: Path) -> str | None:
    return failure_of(case_of(name, seed), folder) if name in TARGETS else app_failure(name, seed, folder)


def fuzz(names: list[str], seconds: float, seed: int, out: Path) -> int:
    """Each target gets an equal share of the CPU time. Returns the number of distinct failures."""
    current = out / "current"
    os.environ["CARDGEN_CONFIG"] = str(current / "config")
    spent = dict.fromkeys(names, 0.0)
    numbers = {name: count() for name in names}
    failures: Counter[str] = Counter()
    while sum(spent.values()) < seconds:
        name = min(names, key=spent.__getitem__)
        label = f"{seed}-{next(numbers[name])}"
        shutil.rmtree(current, ignore_errors=True)
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        start = process_time()
        failure = try_case(name, label, current)
        taken = process_time() - start
        faulthandler.cancel_dump_traceback_later()
        spent[name] += taken
        if failure := failure or (f"Slow: {taken:.0f} s" if taken > SLOW_SECONDS else None):
            place = [line for line in failure.splitlines() if line.startswith("  File")][-1:] or [failure]
            failures.update(place)
            if failures[place[0]] == 1:
                shutil.copytree(current, saved := out / f"{name}-{label}", dirs_exist_ok=True)
                (saved / "failure.txt").write_text(failure, "utf-8", "replace")
                print(f"{saved}: {failure.splitlines()[-1][:150]!a}", flush=True)
    shutil.rmtree(current, ignore_errors=True)
    tried = {name: next(numbers[name]) for name in names}
    print(", ".join(f"{name} {cases}" for name, cases in tried.items()))
    if STATUSES:
        refused = sum(times for (_name, status), times in STATUSES.items() if status == 422)
        unanswered = ", ".join(name for name in all_operations() if not STATUSES[name, 200]) or "none"
        print(f"{STATUSES.total()} calls to the app, {refused} refused. With no result yet: {unanswered}")
    print(f"{sum(tried.values())} cases, {failures.total()} failures, {len(failures)} distinct")
    return len(failures)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fuzz", description=__doc__)
    parser.add_argument("--seconds", type=float, default=60, help="of CPU time; 60 by default")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", nargs="+", choices=NAMES, default=NAMES)
    parser.add_argument("--out", type=Path, default=Path("output/fuzz"), help="where failures are saved")
    options = parser.parse_args()
    if sys.platform == "linux":  # A runaway case is then a MemoryError, and spares the computer.
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, resource.getrlimit(resource.RLIMIT_DATA)[1]))
    sys.exit(bool(fuzz(options.only, options.seconds, options.seed, options.out.resolve())))


if __name__ == "__main__":
    main()
