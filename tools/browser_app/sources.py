"""Gets what the build takes from npm and pip. Both check each download against its pinned hash."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path
from zipfile import ZipFile

import click

HERE = Path(__file__).parent
ROOT = HERE.parents[1]

Files = dict[str, bytes]

# These name the Python of the Pyodide that package.json pins.
_PLATFORM = "--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"


def run(program: str, *arguments: str | Path, folder: Path | None = None) -> str:
    if not (found := shutil.which(program)):
        raise click.ClickException(f"Building cardgen.html needs {program}, which is not on the PATH.")
    done = subprocess.run([found, *arguments], cwd=folder, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise click.ClickException(f"{program} failed:\n{done.stderr[-4000:]}")
    return done.stdout


def cached(cache: Path, name: str, inputs: Mapping[str, bytes], make: Callable[[Path], object]) -> Path:
    """Return the folder that `make` filled for these inputs. It replaces the one made for earlier inputs."""
    digest = hashlib.sha256()
    for path, content in sorted(inputs.items()):
        digest.update(f"{path} {len(content)}\n".encode() + content)
    folder = cache / f"{name}-{digest.hexdigest()[:16]}"
    if not folder.is_dir():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            (made := Path(scratch, name)).mkdir()
            make(made)
            for earlier in cache.glob(f"{name}-*"):
                shutil.rmtree(earlier)
            made.rename(folder)
    return folder


def node_modules(cache: Path) -> Path:
    pins = {name: (HERE / name).read_bytes() for name in ("package.json", "package-lock.json")}

    def install(folder: Path) -> None:
        write_files(folder, pins)
        run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", folder=folder)

    return cached(cache, "npm", pins, install) / "node_modules"


def wheels(cache: Path) -> dict[str, Files]:
    """Return the files of each wheel, by its name and version."""
    pins = HERE / "wheels.txt"

    def download(folder: Path) -> None:
        options = "--require-hashes", "--no-deps", "--only-binary=:all:", *_PLATFORM
        run(sys.executable, "-m", "pip", "download", *options, "--requirement", pins, "--dest", folder)

    folder = cached(cache, "wheels", {pins.name: pins.read_bytes()}, download)
    return {" ".join(path.name.split("-")[:2]): zipped(path) for path in sorted(folder.glob("*.whl"))}


def zipped(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def files_in(folder: Path, prefix: str = "") -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts)
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
