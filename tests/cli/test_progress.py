import io

import pytest

from cardgen.cli import progress
from cardgen.pipeline.checking import check_deck
from cardgen.pipeline.loading import load
from cardgen.pipeline.options import PrintOptions
from cardgen.pipeline.output import plan_job, write_jobs
from tests.support.decks import many_riddle_rows
from tests.support.printing import riddles


@pytest.mark.parametrize(
    ("terminal", "patience", "shown"), [(True, 0, True), (False, 0, False), (True, 1e9, False)]
)
def test_only_a_long_job_at_a_terminal_shows_a_bar(monkeypatch, terminal, patience, shown):
    screen = io.StringIO()
    screen.isatty = lambda: terminal
    monkeypatch.setattr("sys.stderr", screen)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(progress, "PATIENCE", patience)
    with progress.progress_bar() as show:
        show("[/jeu]/cards", 0.5)
    text = screen.getvalue()
    assert ("[/jeu]/cards" in text and "50%" in text) if shown else not text


@pytest.mark.parametrize("layout", ["home", "fold", "shop", "gamecrafter"])
def test_every_route_reports_from_start_to_end(tmp_path, layout):
    shares = []
    checked = check_deck(load(riddles(many_riddle_rows(5))), PrintOptions(layout=layout, only=["cards"]))
    write_jobs([plan_job(checked)], tmp_path / "out", lambda _step, share: shares.append(share))
    assert shares == sorted(shares) and len(shares) > 2 and (shares[0], shares[-1]) == (0, 1)
