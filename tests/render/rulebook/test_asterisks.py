"""An asterisk makes bold text only where it was meant to."""

import pytest

from cardgen.render.rulebook.markup import BOLD, END_BOLD, Placeholders, read_blocks
from tests.support.decks import RIDDLE_HEADER, riddle_rows, write_deck
from tests.support.rulebooks import prose, rulebooks, with_text


def marked(text):
    (block,), _findings = read_blocks(text, "regles.md", Placeholders({}, {}, {}), str)
    return block.text.replace(BOLD, "<").replace(END_BOLD, ">")


@pytest.mark.parametrize(
    "text", ["5*2 ou 3*2", "(2+3)*4 et 2*(1+1)", "5 * 2 ou 3 * 2", "un mot* et *un autre"]
)
def test_asterisks_that_stay(text):
    assert marked(text) == text


def test_asterisks_that_pair():
    assert marked("Un **mot**, p*ou*le, *5*2* et **a *b* c**") == "Un <mot>, p<ou>le, <5*2> et <a b c>"


def test_a_file_full_of_unpaired_asterisks():
    """It is as long as the text of the rules may be."""
    text = " ".join(["*a"] * 66_000)
    assert marked(text) == text


def test_products_and_addresses_are_printed_as_typed():
    text = "# Règles\n\nOn compte 5*2 ou 3*2 cartes.\n\nVoir https://exemple.fr/jeu?id=3\n"
    printed = prose(rulebooks(with_text(write_deck("jeu", RIDDLE_HEADER, riddle_rows()), text))[0])
    assert "5*2 ou 3*2" in printed
    assert "https://exemple.fr/jeu?id=3" in printed
