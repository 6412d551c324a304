"""Time is simulated: each pause of the watch runs the next step of a save."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from cardgen.pipeline.sources import Source
from cardgen.web import open_decks, watching
from cardgen.web.choices import Choices
from tests.support.decks import PHONICS_HEADER, phonics_rows, write_csv


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0, later={}, monotonic=lambda: clock.now)

    def sleep(seconds):
        clock.now += seconds
        for moment in [moment for moment in clock.later if moment <= clock.now]:
            clock.later.pop(moment)()

    clock.sleep = sleep
    monkeypatch.setattr(watching, "time", clock)
    return clock


@pytest.mark.parametrize("stage", ["missing", "empty", "half", "garbled"])
def test_a_save_under_way_never_shows(deck, clock, stage):
    file = write_csv(deck / "suite.csv", PHONICS_HEADER, phonics_rows())
    content, watch = file.read_bytes(), watching.Watch(Source(deck), Choices())
    good = watch.refreshed()
    file.unlink()
    if stage != "missing":
        file.write_bytes({"empty": b"", "half": content[:100], "garbled": b"PK\3\4" + content}[stage])
    clock.later[0.8] = lambda: file.write_bytes(content + b"b[ou]le,l[oi]\r\n")
    assert watch.refreshed() == good
    assert watch.refreshed().view.count == good.view.count + 1


def test_the_views_used_least_lately_are_forgotten(deck, scratch, monkeypatch):
    monkeypatch.setattr(open_decks, "MOST_CARDS", 50)
    kept = open_decks.OpenDecks(scratch)

    def watch(size):
        return kept.watch(kept.find("sons"), Choices(size=size))

    for size in ("mini", "poker", "mini", "tarot"):
        watch(size).refreshed()
    assert watch("mini").state.view
    assert not watch("poker").state.view


def test_a_file_that_stays_away_is_gone(deck, clock):
    watch = watching.Watch(Source(deck), Choices())
    good = watch.refreshed()
    (deck / "cartes.csv").unlink()
    state = watch.refreshed()
    assert ([finding.code for finding in state.failure], state.view) == (["no-spreadsheet"], good.view)


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("content/sons/regles.md", True),
        ("content/sons/deck.toml", True),
        ("content/sons/autre.ods", True),
        ("layouts/styles/classic.toml", True),
        ("content/sons/~$cartes.xlsx", False),
        ("content/sons/.~lock.cartes.csv#", False),
        ("content/sons/lu1234.tmp", False),
        ("content/sons/4A7F1B00", False),
    ],
)
def test_what_counts_as_a_change(deck, name, counts):
    before = watching.fingerprint(Source(deck))
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text("# more")
    assert (watching.fingerprint(Source(deck)) != before) == counts
