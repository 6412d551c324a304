"""An asterisk makes bold text only where it was meant to."""

import pytest

from cardgen.french import typography
from cardgen.render.rulebook.markup import Placeholders, read_blocks
from tests.support.decks import RIDDLE_HEADER, riddle_rows, write_deck
from tests.support.rulebooks import prose, rulebooks, with_text


def marked(text, typeset=str):
    (block,), _findings = read_blocks(text, "regles.md", Placeholders({}, {}, {}), typeset)
    return "".join(f"<{text}>" if bold else text for text, bold in block.passages)


@pytest.mark.parametrize(
    "text", ["5*2 ou 3*2", "(2+3)*4 et 2*(1+1)", "5 * 2 ou 3 * 2", "un mot* et *un autre"]
)
def test_asterisks_that_stay(text):
    assert marked(text) == text


def test_asterisks_that_pair():
    assert marked("Un **mot**, p*ou*le, *5*2* et **a *b* c**") == "Un <mot>, p<ou>le, <5*2> et <a b c>"


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ('Dis "**oui**" ou **"non"**', "Dis «~<oui>~» ou <«~non~»>"),
        ("**But:** gagner. **Fin** : perdre", "<But~:> gagner. <Fin>~: perdre"),
        ("Un oeuf... un **coeur**, une s**oeu**r , *ici*", "Un œuf… un <cœur>, une s<œu>r, <ici>"),
        ("Voir **https://exemple.fr/?a=1**: merci", "Voir <https://exemple.fr/?a=1>~: merci"),
        ("**un** **deux** trois", "<un deux> trois"),
        ("a\x02b\x03c", "a\x02b\x03c"),
    ],
)
def test_bold_stays_on_its_letters_through_typography(typed, printed):
    result = marked(typed, lambda text: typography.typeset(typography.respell(text)))
    assert result.replace(typography.NO_BREAK, "~") == printed


def test_a_file_full_of_unpaired_asterisks():
    """It is as long as the text of the rules may be."""
    text = " ".join(["*a"] * 66_000)
    assert marked(text) == text


def test_products_and_addresses_are_printed_as_typed():
    text = "# Règles\n\nOn compte 5*2 ou 3*2 cartes.\n\nVoir https://exemple.fr/jeu?id=3\n"
    printed = prose(rulebooks(with_text(write_deck("jeu", RIDDLE_HEADER, riddle_rows()), text))[0])
    assert "5*2 ou 3*2" in printed
    assert "https://exemple.fr/jeu?id=3" in printed
