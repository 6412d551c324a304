import subprocess
import sys
from pathlib import Path

import pytest

from tools import windows_tests


def test_a_missing_program_is_named(monkeypatch):
    monkeypatch.setattr("shutil.which", lambda program: program == "wine")
    with pytest.raises(SystemExit, match="first install micromamba"):
        windows_tests.main([])


def test_a_failed_set_up_shows_its_log_and_is_done_again(monkeypatch):
    programs, statuses = [], [0, 1, 0, 0, 0]

    def run(command, stdout, **_options):
        programs.append(command[0])
        stdout.write(b"no network")
        return subprocess.CompletedProcess(command, statuses.pop(0))

    monkeypatch.setattr(subprocess, "run", run)
    with pytest.raises(SystemExit, match="no network"):
        windows_tests.set_up(Path("cache"), ["click"])
    for _twice in range(2):
        windows_tests.set_up(Path("cache"), ["click"])
    assert programs == ["micromamba", sys.executable, "micromamba", sys.executable, "wine"]
