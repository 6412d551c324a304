import os
import shutil
from pathlib import Path

import pytest

import cardgen
from tests.web.browser.app import SMALL_DECK, SingleFile
from tests.web.browser.single_file.marionette import firefox


def test_firefox_builds_a_deck_and_ties_it_to_the_files_path_as_the_page_says(single_file, tmp_path):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        stop = pytest.fail if os.environ.get("CARDGEN_REQUIRE_FILE") else pytest.skip
        stop("this test needs firefox-esr or firefox on the PATH")
    first = SingleFile(shutil.copy(single_file.path, tmp_path / "cardgen.html"))
    renamed = SingleFile(shutil.copy(single_file.path, tmp_path / "cardgen-2.html"))
    cardgen.build(SMALL_DECK, only=["cards"], script="cursive")

    with firefox(program, tmp_path / "profile") as browser:
        assert "ties your decks to this file’s name and folder" in browser.open(first.url("/"))
        pdf = browser.call("print_piece", key=SMALL_DECK, piece="cards", choices={"script": "cursive"})
        assert pdf == Path("output", SMALL_DECK, "cards.pdf").read_bytes()
        browser.call("copy_deck", key=SMALL_DECK, title="Dans Firefox")

    first.path.unlink()
    shutil.copy(single_file.path, first.path)
    with firefox(program, tmp_path / "profile") as browser:
        assert "Dans Firefox" in browser.open(first.url("/"))
        assert "Dans Firefox" not in browser.open(renamed.url("/"))
