"""A deck may be named without --deck."""

from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def _lists():
    for name in ("sons.csv", "autre.csv"):
        Path(name).write_text("mot\npoule\nloup\nmelon\nsavon\nvoile\npoire\nlapin\nmatin", "utf-8")


@pytest.mark.parametrize("command", ["build", "validate", "export", "stats"])
def test_a_bare_name_is_the_deck(run, command):
    bare = run(command, "--kind", "phonics", "sons.csv")
    assert (bare.exit_code, bare.stdout) == (0, run(command, "--deck", "sons.csv").stdout)


def test_several_decks_may_be_built(run):
    assert run("build", "sons.csv", "autre.csv").exit_code == 0
    assert {path.name for path in Path("output").glob("[!.]*")} == {"sons", "autre"}


@pytest.mark.parametrize("call", ["build --deck sons.csv autre.csv", "export sons.csv autre.csv", "build"])
def test_a_doubtful_call_is_refused(run, call):
    assert run(*call.split()).exit_code == 2
