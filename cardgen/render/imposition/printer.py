"""printer.toml records how far off this computer's printer puts the backs."""

import os
from dataclasses import replace
from pathlib import Path

from cardgen.core.files import write_file
from cardgen.core.fileset import File
from cardgen.core.findings import CardgenError
from cardgen.core.settings import read_settings
from cardgen.render.imposition.grid import plan_grid
from cardgen.render.layout import Layout
from cardgen.render.shapes import MM, Point
from cardgen.render.style import Style


def printer_file() -> Path:
    if not (folder := os.environ.get("CARDGEN_CONFIG")):
        import click  # cardgen.html has no click.

        folder = click.get_app_dir("cardgen")
    return Path(folder) / "printer.toml"


def save_offset(right: float, down: float, landscape: bool, flip: str) -> None:
    write_file(printer_file(), offset_as_bytes(right, down, landscape, flip))


def offset_as_bytes(right: float, down: float, landscape: bool, flip: str) -> bytes:
    """Record the millimetres that were read on a sheet of that orientation, turned on that edge."""
    orientation = "landscape" if landscape else "portrait"
    text = (
        f'format = 1\nback_offset = [{right:g}, {down:g}]\norientation = "{orientation}"\nflip = "{flip}"\n'
    )
    return text.encode()


def with_saved_offset(layout: Layout, style: Style, file: File | None = None) -> Layout:
    """Give the printer's offset to a two-sided home layout that has no offset of its own.

    By default, it is read from this computer's printer.toml.
    """
    if layout.for_a_shop or any(layout.back_offset):
        return layout
    grid = plan_grid(layout, style.width, style.height)
    if grid.fold:
        return layout
    file = file or File.on_disk(printer_file())
    return replace(layout, back_offset=_saved_offset(file, grid.landscape, layout.flip))


def _saved_offset(file: File, landscape: bool, flip: str) -> Point:
    """Return the offset in points. It belongs to the paper, so it turns as the page does."""
    if not file.exists():
        return 0, 0
    saved = read_settings(file, "printer")
    if saved.findings:
        raise CardgenError(*saved.findings)
    right, down = (length * MM for length in saved.get("back_offset"))
    if flip != saved.get("flip", "long"):  # The printer turns the back's image half round.
        right, down = -right, -down
    if landscape != (saved.get("orientation") == "landscape"):  # Drivers turn a wide page anticlockwise.
        right, down = (-down, right) if landscape else (down, -right)
    return right, down
