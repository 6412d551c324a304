"""Holding a manual's table of rules against the tests that name its ids."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
TABLE_ONLY = "(table only)"


def table_of_rules(page):
    """The rows of a reference page that begin with an id in backquotes: the rest of each, by id."""
    rows = re.findall(
        r"^\| `([a-z]q?-[a-z0-9-]+)` \|(.*)$", (ROOT / "docs/reference" / page).read_text("utf-8"), re.M
    )
    assert len(dict(rows)) == len(rows), "an id has two rows"
    return dict(rows)


def ids_named(folder, letter):
    """The ids of one game, which begin with its letter and perhaps a q, in the Python files of a folder."""
    pattern = re.compile(rf"(?<![\w-]){letter}q?-[a-z0-9]+(?:-[a-z0-9]+)*")
    files = (ROOT / folder).rglob("*.py")
    return {rule for path in files for rule in pattern.findall(path.read_text("utf-8"))}


def assert_rules_are_proved(page, letter, count):
    """The table has `count` ids, each named by a test or marked as table-only, and no other id is in use."""
    table, tested = table_of_rules(page), ids_named("tests", letter)
    assert len(table) == count
    assert {rule for rule, row in table.items() if TABLE_ONLY not in row} == tested
    assert ids_named("cardgen", letter) <= tested
