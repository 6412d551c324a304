"""Fits the press of cardgen/render/pdf/separation.py to an ICC profile, or rewrites its table for pictures.

    python -m tools.fit_inks PROFILE.icc    prints the figures to copy there
    python -m tools.fit_inks --table        then rewrites inks.bin

The figures in use come from Ghostscript's default_cmyk.icc, a SWOP profile in Debian's libgs-common.
"""

import argparse
import math
from collections.abc import Sequence
from itertools import product
from pathlib import Path

import numpy as np

from cardgen.core.fileset import File
from cardgen.render.pdf.profile import Profile, load_profile
from cardgen.render.pdf.separation import TABLE, TABLE_SIDE, Inks, Press, closest_inks

_STEPS, _BLACKS = range(0, 101, 20), (0, 10, 30, 60)
_PATCHES: list[Inks] = [(c, m, y, k) for c, m, y, k in product(_STEPS, _STEPS, _STEPS, _BLACKS)]
# Text is printed in black alone, so its tints count many times.
_PATCHES += [(0, 0, 0, black) for black in range(10, 101, 10)] * 30
_TABLE_LIMIT = 300


def _press(channels: Sequence[Sequence[float]]) -> Press:
    """Each channel has twelve figures: seven solids, black and four gains. The paper is white."""
    rows = list(zip(*channels, strict=True))
    return Press([(1,) * len(channels), *rows[:7]], rows[7], rows[8:])


def _errors(figures: Sequence[float], seen: bytes) -> list[float]:
    """A profile clips what no screen shows, so a prediction is clipped alike where it goes further."""
    press, errors = _press([figures]), []
    for inks, value in zip(_PATCHES, seen, strict=True):
        error = press.printed(inks, 0) - value / 255
        errors.append(max(error, 0) if value == 0 else min(error, 0) if value == 255 else error)
    return errors


def _fitted(seen: bytes) -> list[float]:
    """Fit one channel by the method of Gauss and Newton."""
    figures, nudge = np.array([0.5] * 7 + [0.2] + [0.0] * 4), 1e-5
    for _round in range(8):
        errors = np.array(_errors(figures.tolist(), seen))
        slopes = [(_errors((figures + nudge * unit).tolist(), seen) - errors) / nudge for unit in np.eye(12)]
        figures -= np.linalg.lstsq(np.transpose(slopes), errors)[0]
    return [round(figure, 2) + 0.0 for figure in figures.tolist()]


def fit(profile: Profile) -> tuple[Press, float]:
    """Return the press, and the root mean square of its errors, out of 255."""
    seen = profile.to_screen(bytes(round(2.55 * ink) for inks in _PATCHES for ink in inks))
    channels = [_fitted(seen[channel::3]) for channel in range(3)]
    errors = [error for channel in range(3) for error in _errors(channels[channel], seen[channel::3])]
    return _press(channels), 255 * math.hypot(*errors) / math.sqrt(len(errors))


def table_entry(index: int) -> bytes:
    wanted = [index // TABLE_SIDE**channel % TABLE_SIDE / (TABLE_SIDE - 1) for channel in range(3)]
    return bytes(closest_inks(wanted, _TABLE_LIMIT))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    choice = parser.add_mutually_exclusive_group(required=True)
    choice.add_argument("profile", nargs="?", type=Path)
    choice.add_argument("--table", action="store_true")
    arguments = parser.parse_args()
    if arguments.table:
        TABLE.write_bytes(b"".join(map(table_entry, range(TABLE_SIDE**3))))
        return
    press, error = fit(load_profile(File.on_disk(arguments.profile)))
    print(f"{press}\nThe typical error is {error:.1f} out of 255.")


if __name__ == "__main__":
    main()
