from pathlib import Path

import pytest
from pypdf import PdfReader

from cardgen.pipeline.checking import check_deck
from cardgen.pipeline.loading import load
from tools.benchmark import baseline, inputs
from tools.benchmark.__main__ import table_row
from tools.benchmark.jobs import Measurement


def test_the_input_is_a_valid_edition_and_the_same_in_each_form():
    inputs.write_edition(Path())
    box = check_deck(load("box"))
    assert box.report.errors == ()
    assert len(box.cards) == 440
    assert len(box.report.warnings) < 440  # or it would time the printing of warnings
    riddles = [riddle[:5] for riddle in box.loaded.reading.deck.riddles()]
    for file in ("cards.csv", "cards.xlsx"):
        assert [riddle[:5] for riddle in load(file).reading.deck.riddles()] == riddles


def test_the_baseline_draws_every_riddle_of_a_seeded_deck():
    rows = list(inputs.riddle_rows(10))
    assert rows == list(inputs.riddle_rows(10))
    inputs.write_csv(Path("cards.csv"), [inputs.HEADERS, *rows])
    baseline.draw_deck("cards.csv", "cards.pdf")
    pages = PdfReader("cards.pdf").pages
    assert len(pages) == 4
    text = "".join("".join(page.extract_text().split()) for page in pages)
    assert all(definition.replace(" ", "") in text and answer in text for *_, definition, answer in rows)


@pytest.mark.parametrize(
    ("figure", "cells"),
    [
        (Measurement("time", 3.456, "×", 4), "3.46 × | ≤ 4 ×"),
        (Measurement("time", 4.2, "×", 4), "4.20 × | ≤ 4 × **missed**"),
        (Measurement("time", 1999, "", 2000, at_least=True), "1,999 | ≥ 2,000 **missed**"),
        (Measurement("time", 22, "s"), "22 s | "),
    ],
)
def test_a_row_says_when_its_target_is_missed(figure, cells):
    assert table_row("Job", figure) == f"| Job | time | {cells} |"
