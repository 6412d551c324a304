"""Stating the whole of a report in one line."""

import cardgen
from tests.support.decks import found


def assert_findings(deck, *expected):
    """The deck has these findings and no other. Each is "code CELL part of the message"; no cell is "-"."""
    report = cardgen.validate(deck)
    parts = [text.split(" ", 2) for text in expected if text]
    assert found(report) == [(code, None if cell == "-" else cell) for code, cell, _words in parts]
    for finding, (_code, _cell, words) in zip(report.findings, parts, strict=True):
        assert words in finding.message
    return report
