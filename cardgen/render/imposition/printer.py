"""How far off this computer's printer puts the backs, once that has been measured."""

import os
from pathlib import Path

import click

from cardgen.core.files import write_file
from cardgen.core.findings import CardgenError
from cardgen.core.settings import read_settings
from cardgen.render.shapes import MM, Point


def printer_file() -> Path:
    return Path(os.environ.get("CARDGEN_CONFIG") or click.get_app_dir("cardgen")) / "printer.toml"


def save_offset(right: float, down: float, landscape: bool, flip: str) -> None:
    """In millimetres, as read on a sheet of that orientation, turned on that edge."""
    orientation = "landscape" if landscape else "portrait"
    text = (
        f'format = 1\nback_offset = [{right:g}, {down:g}]\norientation = "{orientation}"\nflip = "{flip}"\n'
    )
    write_file(printer_file(), text.encode())


def saved_offset(landscape: bool, flip: str) -> Point:
    """In points, for a sheet of this kind. The drift belongs to the paper, so it turns as the page does."""
    if not os.path.isfile(printer_file()):  # noqa: PTH113 (false, rather than an error, in a closed folder)
        return 0, 0
    saved = read_settings(printer_file(), "printer")
    if saved.findings:
        raise CardgenError(*saved.findings)
    right, down = (length * MM for length in saved.get("back_offset"))
    if flip != saved.get("flip", "long"):  # the printer turns the back's image half round
        right, down = -right, -down
    if landscape != (saved.get("orientation") == "landscape"):  # drivers turn a wide page anticlockwise
        right, down = (-down, right) if landscape else (down, -right)
    return right, down
