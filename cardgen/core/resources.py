"""Decks, layouts and schemas are looked for in the current folder first, then in the package."""

import os
from functools import cache
from pathlib import Path

from cardgen.core.fileset import DiskFolder, File, FileSet

_PACKAGE = Path(__file__).parents[1]


@cache
def packaged(folder: str) -> Path:
    # A wheel carries a copy of the folders that a checkout has at its top.
    copy = _PACKAGE / "data" / folder
    return copy if copy.is_dir() else _PACKAGE.parent / folder


@cache
def packaged_files(folder: Path) -> FileSet:
    """Return a folder of the package. It does not change, so each of its files is read only once."""
    return DiskFolder.at(folder)


def search_path(folder: str) -> list[Path]:
    """List the existing folders of that name, with the editor's own first."""
    own, shipped = Path(folder), packaged(folder)
    if not os.path.isdir(own):  # noqa: PTH112 (It is false, rather than an error, in a closed folder.)
        return [shipped]
    return [own] if own.samefile(shipped) else [own, shipped]


def preset_layers(folder: str) -> list[dict[str, File]]:
    """List the TOML files of each folder of that name by their stem, with the package's folder first."""
    layers = []
    for path in reversed(search_path(folder)):
        files = packaged_files(path) if path == packaged(folder) else DiskFolder.at(path)
        try:
            found = files.files_in()
        except OSError:  # A folder that cannot be opened offers nothing.
            found = []
        layers.append({file.path.stem: file for file in found if file.path.match("*.toml")})
    return layers


def presets(folder: str) -> dict[str, File]:
    """Return a folder's TOML files by name. An editor's own file hides the packaged one."""
    return {name: file for layer in preset_layers(folder) for name, file in layer.items()}


def named_file(name: str, deck: FileSet | None = None) -> File:
    """Find a TOML file that is named by its path.

    A path starts from the current folder. In a `deck` that is no folder on disk, such as a zip, it starts
    from the deck and cannot leave it.
    """
    if deck is None:
        return File.on_disk(Path(name))
    if not isinstance(deck, DiskFolder):
        return deck.file(name)
    # A deck that carries its own layout then works both as a folder and zipped.
    outside, inside = File.on_disk(Path(name)), deck.file(name)
    return inside if inside.exists() and not outside.exists() else outside
