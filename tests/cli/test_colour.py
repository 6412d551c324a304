import ctypes
import sys
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from cardgen.cli.root import cardgen
from cardgen.cli.streams import allows_colour


@pytest.fixture(autouse=True)
def no_preference(monkeypatch):
    for name in ("NO_COLOR", "TERM"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize("command", ["list", "validate --deck absent"])
@pytest.mark.parametrize(
    ("variables", "is_coloured"),
    [({}, True), ({"NO_COLOR": ""}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "dumb"}, False)],
)
def test_a_terminal_has_colour_unless_it_is_declined(command, variables, is_coloured):
    assert (
        "\x1b[" in CliRunner(env=variables).invoke(cardgen, command.split(), color=True).output
    ) == is_coloured


@pytest.mark.parametrize("accepts", [True, False])
def test_a_windows_console_is_asked_to_interpret_colour(monkeypatch, accepts):
    modes = []

    def get_mode(_console, mode):
        mode._obj.value = 3
        return True

    system = SimpleNamespace(
        GetConsoleMode=get_mode, SetConsoleMode=lambda _, new: modes.append(new) or accepts
    )
    with monkeypatch.context() as windows:
        windows.setattr(ctypes, "windll", SimpleNamespace(kernel32=system), raising=False)
        windows.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=int))
        windows.setattr(sys, "platform", "win32")
        windows.setattr(sys, "stdout", SimpleNamespace(isatty=lambda: True, fileno=lambda: 1))
        allowed = allows_colour()
    assert (allowed, modes) == (accepts, [7])
