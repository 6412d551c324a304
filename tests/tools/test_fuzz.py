"""A quick slice of tools/fuzz."""

import sys
from pathlib import Path

import pytest

from cardgen.pipeline import api as pipeline
from cardgen.web import calls
from tools.fuzz.app_cases import APP_TARGETS, all_operations, app_failure, stored_files
from tools.fuzz.app_running import AppFailureError, AppSession
from tools.fuzz.cases import TARGETS, case_of
from tools.fuzz.limits import CHEAP, MB, attempt
from tools.fuzz.running import failure_of


@pytest.mark.parametrize("target", TARGETS)
def test_damage_gives_a_result_or_a_finding(target):
    for number in range(4):
        assert failure_of(case_of(target, f"0-{number}"), Path(str(number))) is None


def test_a_command_that_is_not_understood_is_noticed():
    case = case_of("cells", "0-0")._replace(commands=["validate --deck deck --unknown"])
    assert failure_of(case, Path("case")).endswith("The command was not understood")


def test_a_traceback_is_noticed(monkeypatch):
    case = case_of("cells", "0-0")
    monkeypatch.setattr(pipeline, "load", lambda *_arguments: 1 / 0)
    assert "ZeroDivisionError" in failure_of(case, Path("case"))


@pytest.mark.parametrize("target", APP_TARGETS)
def test_the_app_gives_a_result_or_a_refusal(target):
    for number in range(2):
        assert app_failure(target, f"0-{number}", Path(str(number))) is None


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (lambda app: 1 / 0, "ZeroDivisionError"),
        (lambda app: Path("stray").touch(), "outside the store"),
        (lambda app: app.store.save("mots", {"deck.toml": b"["}), "no longer opens"),
        (lambda app: app.store.save("editeur", {"cartes.csv": b""}), "not the app's own"),
    ],
)
def test_a_new_operation_is_found_and_its_fault_is_noticed(monkeypatch, fault, words):
    monkeypatch.setitem(calls.OPERATIONS, "faulty", fault)
    assert "faulty" in all_operations()
    with pytest.raises(AppFailureError, match=words):
        AppSession(Path("case"), stored_files(), on_disk=True).ask("faulty")
    assert not Path("stray").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="memory is capped and measured in Linux's way")
@pytest.mark.parametrize("name", CHEAP)
def test_a_limit_under_a_cap(name):
    passed, words = attempt(CHEAP[name], memory=300 * MB, seconds=30)
    assert passed, words
