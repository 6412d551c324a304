import os
import sys
from contextlib import suppress

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from cardgen.cli.root import cardgen

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=HealthCheck,
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, tmp_path_factory, monkeypatch):
    """Every test runs in English, in an empty folder, as a user with no saved settings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("CARDGEN_CONFIG", str(tmp_path_factory.mktemp("config")))


@pytest.fixture(autouse=sys.platform == "win32")
def links_or_skip(monkeypatch):
    """Skip a test as soon as it needs a symbolic link that this system will not make."""
    make = os.symlink

    def symlink(target, link, *options):
        with suppress(OSError):
            make(target, link, *options)
        if not os.path.lexists(link):
            pytest.skip("Windows makes links only for administrators, and Wine makes none.")

    monkeypatch.setattr(os, "symlink", symlink)


@pytest.fixture
def run():
    """Run the command line. A traceback fails the test."""

    def invoke(*arguments):
        return CliRunner().invoke(cardgen, list(map(str, arguments)), catch_exceptions=False)

    return invoke
