"""A typed list may give some riddles one line and others several."""

import pytest

from cardgen.core.fileset import FileSet
from cardgen.games.riddles.lists.mixed_lines import riddles_in
from cardgen.pipeline.loading import load
from cardgen.sheets.worksheet import Row

CAT, HORSE, SHEEP = ("Qui miaule ?", "chat"), ("Qui hennit ?", "cheval"), ("Qui bêle ?", "mouton")
LONG_HORSE = ("Je vis au pré. Qui hennit ?", "cheval")


def read(text):
    loaded = load(FileSet("liste", {"liste.csv": text.encode()}))
    values = [record.values for record in loaded.reading.records]
    riddles = [(each["definition"].replace("\n", " "), each["answer"]) for each in values]
    return riddles, [(found.code, found.location.row) for found in loaded.findings]


@pytest.mark.parametrize(
    ("middle", "riddle"),
    [
        ("Qui hennit ?\ncheval", HORSE),
        ("Qui hennit ?\nRéponse : cheval", HORSE),
        ("Je vis au pré.\nQui suis-je ? cheval", ("Je vis au pré. Qui suis-je ?", "cheval")),
        ("Je vis au pré,\net je hennis. (cheval)", ("Je vis au pré, et je hennis.", "cheval")),
        ("Qui hennit ?\nÂne ou cheval\nRéponse : cheval", ("Qui hennit ? Âne ou cheval", "cheval")),
    ],
)
@pytest.mark.parametrize("top", ["", "Devinettes pour la classe de madame Roy\nRéponds vite.\n"])
@pytest.mark.parametrize("line", ["{} {}", "{} Réponse : {}", "{} → {}"])
def test_each_riddle_is_read_in_its_own_way(top, line, middle, riddle):
    text = f"{top}{line.format(*CAT)}\n{middle}\n{line.format(*SHEEP)}"
    assert read(text) == ([CAT, riddle, SHEEP], [])


@pytest.mark.parametrize(
    ("text", "findings"),
    [
        ("1. Qui miaule ? chat\n2. Je vis au pré.\nQui hennit ? cheval\n3. Qui bêle ? mouton", []),
        ("Qui miaule ?\nchat\n\nJe vis au pré.\nQui hennit ?\ncheval\n\nQui bêle ?\nmouton", []),
        ("Qui miaule ? chat\nJe vis au pré.\nQui hennit ? cheval\nQui bêle ? mouton", [("joined-lines", 2)]),
    ],
)
def test_lines_are_joined_in_silence_only_if_numbers_or_gaps_show_the_riddles(text, findings):
    assert read(text) == ([CAT, LONG_HORSE, SHEEP], findings)


def test_a_forgotten_answer_is_reported():
    text = "Qui miaule ? chat\nQui aboie ?\nQui hennit ? cheval\nQui bêle ?\nmouton"
    assert read(text) == ([CAT, ("Qui aboie ?", None), HORSE, SHEEP], [("missing-value", 2)])


@pytest.mark.parametrize(
    "text",
    [
        "menhir|Une grande pierre dressée.|dolmen|Une table de pierre.|druide|Un prêtre des Gaulois."
        "|barde|Un poète des Gaulois.",
        "La poule picore.|poule|Le loup hurle.|loup|Le pont est long.|pont",
        "Quelle capitale ?|Paris|Lyon|Quel fleuve ?|Loire|Seine|Quel mont ?|Blanc|Rose",
    ],
)
def test_a_word_is_not_taken_for_the_answer_to_any_line_above_it(text):
    assert riddles_in([Row(n, [line]) for n, line in enumerate(text.split("|"), 1)]) == []


@pytest.mark.parametrize("line", ["# Les bêtes du pré", "# Voici les bêtes du pré."])
def test_a_title_that_was_joined_can_be_made_a_comment(line):
    text = f"Qui miaule ? chat\n{line}\nQui hennit ? cheval\nQui bêle ? mouton"
    assert read(text) == ([CAT, HORSE, SHEEP], [])
