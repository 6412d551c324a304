"""What can go wrong before a command has reached its own deck."""

import errno
import os
from pathlib import Path

import pytest

from tests.cli.test_hardships import start
from tests.support.decks import PHONICS_HEADER, phonics_rows, write_deck

INTERRUPTING = """
import sys
class Interrupting:
    def find_spec(self, name, *others):
        if name == "{module}":
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupting())
"""


@pytest.mark.parametrize(
    "module", ["click", "cardgen.core.findings", "cardgen.cli.root", "cardgen.pipeline.sources"]
)
def test_ctrl_c_during_an_import(module):
    process = start(["list"], INTERRUPTING.format(module=module))
    assert b"Traceback" not in process.communicate()[1]
    assert process.returncode == 1


@pytest.fixture(params=["closed", "names only"])
def locked(request, monkeypatch):
    """The refusals are imitated, because permissions do not bind an administrator."""
    for name in ("sons", "locked"):
        write_deck(f"content/{name}", PHONICS_HEADER, phonics_rows())

    def refuse(name, is_refused):
        allowed = getattr(os, name)

        def call(path=".", **options):
            if isinstance(path, str | Path) and is_refused(Path(path)):
                raise PermissionError(errno.EACCES, "Permission denied", str(path))
            return allowed(path, **options)

        monkeypatch.setattr(os, name, call)

    refuse("stat", lambda path: path.parent.name == "locked")
    for name in ("listdir", "scandir") if request.param == "closed" else ():
        refuse(name, lambda path: path.name == "locked")


@pytest.mark.usefixtures("locked")
def test_an_unreadable_folder_stops_only_its_own_deck(run):
    for command in ("validate", "stats", "export"):
        assert run(command, "--deck", "sons").exit_code == 0
        for name in ("locked", "content/locked"):
            refused = run(command, "--deck", name)
            assert refused.exit_code == 2
            assert "unreadable-file" in refused.stderr
    listed = run("list")
    assert listed.exit_code == 0
    assert {"locked", "sons"} <= {line.split()[0] for line in listed.stdout.splitlines()}
