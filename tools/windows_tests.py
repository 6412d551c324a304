"""Run the tests with Windows' own Python, under Wine. Any arguments go to pytest.

python -m tools.windows_tests tests/core -n 2

The first run fetches Python from conda-forge and the packages from PyPI, and keeps them in the user's cache.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from select import select

PROJECT = Path(__file__).resolve().parents[1]
PROGRAMS = {"wine": "Debian's packages wine and wine64", "micromamba": "micromamba, from conda-forge"}

# Python 3.12 calls functions that Wine 8 lacks.
PYTHON = "3.11"
# pip chooses dependencies for the system that it runs on, so it would miss those that only Windows needs.
# pytest-xdist lets `-n 2` share the tests between two cores.
EXTRAS = ["colorama", "tzdata", "pytest-xdist"]
# Compiled code may call what Wine lacks, as later releases of rpds-py do. These releases are known to load.
NEWEST_TRIED = [
    "charset-normalizer<=3.5.3",
    "greenlet<=3.5.6",
    "hypothesis<=6.177.3",
    "markupsafe<=3.0.4",
    "numpy<=2.4.6",
    "pandas<=3.1.2",
    "pillow<=13.0.0",
    "pypdfium2<=5.15.2",
    "rpds-py<=0.18.0",
    "uharfbuzz<=0.57.0",
]


def cache_folder(packages: Sequence[str]) -> Path:
    """Each list of packages has its own folder, so that a change of dependencies is never missed."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    digest = hashlib.sha256("\n".join([PYTHON, *packages]).encode()).hexdigest()
    return cache / "cardgen" / f"windows-{digest[:12]}"


def windows_path(path: Path) -> str:
    """Wine shows the whole file system as the drive Z."""
    return "Z:" + path.as_posix().replace("/", "\\")


def wine_variables(folder: Path) -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    for name in ("CARDGEN_REQUIRE_BROWSER", "DISPLAY", "WAYLAND_DISPLAY", "TMPDIR"):
        inherited.pop(name, None)
    return inherited | {
        "LC_ALL": "C.UTF-8",  # Wine needs it to store accented names. Python still sees Windows' code page.
        "WINEPREFIX": str(folder / "wine"),
        "WINEDEBUG": "-all",
        # Wine must not fetch .NET or a browser, nor open a debugger. Python gets Microsoft's own C library.
        "WINEDLLOVERRIDES": "mscoree=;mshtml=;winedbg.exe=;ucrtbase=n,b",
        "WINEPATH": windows_path(folder / "python/Library/bin"),
        "PYTHONPATH": windows_path(PROJECT),
        "PYTHONPYCACHEPREFIX": windows_path(folder / "bytecode"),  # Bytecode holds one system's paths.
    }


def set_up(folder: Path, packages: Sequence[str]) -> None:
    """A folder counts as ready only once every step has succeeded."""
    if (folder / "ready").exists():
        return
    print(f"Setting up Windows' Python {PYTHON} in {folder}.", flush=True)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    python = folder / "python"
    conda = ["micromamba", "create", "--yes", "--platform=win-64", "--override-channels", "-c", "conda-forge"]
    run_step([*conda, f"--prefix={python}", f"python={PYTHON}"], folder)
    pip = [sys.executable, "-m", "pip", "install", "--platform=win_amd64", f"--python-version={PYTHON}"]
    target = f"--target={python / 'Lib/site-packages'}"
    run_step([*pip, "--only-binary=:all:", "--no-compile", "--upgrade", target, *packages], folder)
    run_step(["wine", "wineboot", "--init"], folder, wine_variables(folder))
    (folder / "ready").touch()


def declare_version(folder: Path, version: str) -> None:
    """cardgen is read from this checkout, but `--version` asks Python what is installed."""
    record = folder / "python/Lib/site-packages/cardgen.dist-info"
    record.mkdir(exist_ok=True)
    (record / "METADATA").write_text(f"Metadata-Version: 2.1\nName: cardgen\nVersion: {version}\n", "utf-8")


def run_step(command: Sequence[str], folder: Path, variables: Mapping[str, str] | None = None) -> None:
    log = folder / "set-up.log"
    with log.open("wb") as output:
        step = subprocess.run(command, env=variables, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    if step.returncode:
        sys.exit(f"{log.read_text('utf-8', errors='replace')}\nThis step failed: {' '.join(command)}")


def run_python(folder: Path, arguments: Sequence[str]) -> int:
    """Under Wine, Python cannot start with its streams redirected to a file, so they pass through pipes."""
    with subprocess.Popen(
        ["wine", str(folder / "python/python.exe"), *arguments],
        cwd=PROJECT,
        env=wine_variables(folder),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        assert process.stdin and process.stdout
        process.stdin.close()
        # Wine's own services inherit the pipe, so it may stay open long after Python has ended.
        while process.poll() is None:
            relay(process.stdout.fileno())
        relay(process.stdout.fileno())
    return process.returncode


def relay(pipe: int) -> None:
    """Print what comes through a pipe, until it is closed or has been silent for a moment."""
    while select([pipe], [], [], 0.2)[0] and (written := os.read(pipe, 4096)):
        print(written.decode("cp1252", errors="replace").replace("\r", ""), end="", flush=True)


def main(arguments: Sequence[str]) -> None:
    if missing := [source for program, source in PROGRAMS.items() if not shutil.which(program)]:
        sys.exit(f"To run the tests under Wine, first install {' and '.join(missing)}.")
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    packages = [*project["dependencies"], *project["optional-dependencies"]["test"], *EXTRAS, *NEWEST_TRIED]
    folder = cache_folder(packages)
    set_up(folder, packages)
    declare_version(folder, project["version"])
    sys.exit(run_python(folder, ["-m", "pytest", "-p", "no:cacheprovider", *arguments]))


if __name__ == "__main__":
    main(sys.argv[1:])
