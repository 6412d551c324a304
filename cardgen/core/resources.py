"""Where the decks, layouts and schemas are: in the current folder first, then in the package."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


def packaged(folder: str) -> Path:
    # A wheel carries a copy of the folders that a checkout has at its top.
    copy = _PACKAGE / "data" / folder
    return copy if copy.is_dir() else _PACKAGE.parent / folder


def search_path(folder: str) -> list[Path]:
    """The existing folders of that name, the editor's own first."""
    own, shipped = Path(folder), packaged(folder)
    if not own.is_dir():
        return [shipped]
    return [own] if own.samefile(shipped) else [own, shipped]
