"""The first word of a list may also be a usual header."""

import pytest

from cardgen.core.fileset import FileSet
from cardgen.pipeline.loading import load

WORDS = "poule\nloup\nmelon\nroue\nfour\npont"


def read(text):
    loaded = load(FileSet("liste", {"liste.csv": text.encode()}))
    assert loaded.kind == "phonics"
    doubts = [found.location.cell for found in loaded.findings if found.code == "assumed-header"]
    return {record.values.get("word") for record in loaded.reading.records}, doubts


@pytest.mark.parametrize("case", [str.lower, str.title, str.upper])
@pytest.mark.parametrize("word", ["réponse", "nom", "exemple", "élève", "liste", "semaine", "article"])
def test_it_is_read_or_reported_and_the_cure_keeps_it(word, case):
    words, doubts = read(case(f"{word}\n{WORDS}"))
    assert doubts == ([] if case(word) in words else ["A1"])
    words, doubts = read("mot\n" + case(f"{word}\n{WORDS}"))
    assert (case(word) in words, doubts) == (True, [])


def test_it_is_reported_beside_its_sound():
    assert read("réponse;on\npoule;ou\nloup;ou\nmelon;on\nsavon;on")[1] == ["A1"]


@pytest.mark.parametrize(
    "text",
    [
        f"mot\n{WORDS}",
        f"Réponse\n{WORDS}",
        "Nom\nLouis\nManon\nLéa\nHugo\nNoé",
        "exemple;son\npoule;ou\nloup;ou\nmelon;on\nsavon;on",
    ],
)
def test_a_plain_header_is_not_doubted(text):
    assert read(text)[1] == []


def test_a_list_that_has_only_its_sounds_is_not_asked_for_clues():
    loaded = load(FileSet("liste", {"liste.csv": b"mot;son;semaine\n;ou;1\n;on;2"}))
    assert (loaded.kind, [found.code for found in loaded.findings]) == ("phonics", ["too-few-words"])
