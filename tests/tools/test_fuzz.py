"""A quick slice of tools/fuzz."""

import sys
from pathlib import Path

import pytest

from cardgen.pipeline import api as pipeline
from tools.fuzz.cases import TARGETS, case_of
from tools.fuzz.limits import CHEAP, MB, attempt
from tools.fuzz.running import failure_of


@pytest.mark.parametrize("target", TARGETS)
def test_damage_gives_a_result_or_a_finding(target):
    for number in range(4):
        assert failure_of(case_of(target, f"0-{number}"), Path(str(number))) is None


def test_a_traceback_is_noticed(monkeypatch):
    case = case_of("cells", "0-0")
    monkeypatch.setattr(pipeline, "load", lambda *_arguments: 1 / 0)
    assert "ZeroDivisionError" in failure_of(case, Path("case"))


@pytest.mark.skipif(sys.platform != "linux", reason="memory is capped and measured in Linux's way")
@pytest.mark.parametrize("name", CHEAP)
def test_a_limit_under_a_cap(name):
    passed, words = attempt(CHEAP[name], memory=300 * MB, seconds=30)
    assert passed, words
