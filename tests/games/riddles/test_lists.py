"""A plain list of riddles is found however it is kept."""

from pathlib import Path

import pytest

import cardgen
from tests.support.decks import found

RIDDLES = [
    ("Blanche et froide, je tombe en flocons.", "neige"),
    ("Je réveille la ferme au lever du jour.", "coq"),
    ("Je garde tes crayons bien rangés.", "trousse"),
    ("Je porte ma maison sur mon dos.", "escargot"),
]
FORMS = {
    "usual headers": ("devinette;réponse", "{clue};{answer}"),
    "answer first": ("Mots;Définitions", "{answer};{clue}"),
    "no header": ("", "{clue};{answer}"),
    "no header, answer first, numbered": ("", "{number};{answer};{clue}"),
    "a title and themes": (
        "Mes devinettes\nN°;Catégorie;Qui suis-je ?;Rép.",
        "{number};divers;{clue};{answer}",
    ),
    "a class for a level": ("niveau;catégorie;définition;réponse", "CE1;divers;{clue};{answer}"),
    "one known header": ("Ce que je lis;Solution", "{clue};{answer}"),
    "a form": ("Horodateur;Écris ta devinette;Quelle est la réponse ?", "2024/01/0{number};{clue};{answer}"),
    "a colon": ("", "- {answer} : {clue}"),
    "brackets": ("Devinettes", "{number}. {clue} ({answer})"),
    "English": ("front\tback", "{clue}\t{answer}"),
}


def riddles_of(run, text, *options):
    Path("liste.csv").write_text(text, "utf-8")
    lines = run("export", "--deck", "liste.csv", "--separator", "tab", *options).stdout.splitlines()
    header, *rows = (line.split("\t") for line in lines)
    return [(row[header.index("définition")], row[header.index("réponse")].lower()) for row in rows]


def written(header, line):
    rows = [line.format(number=n, clue=clue, answer=answer) for n, (clue, answer) in enumerate(RIDDLES, 1)]
    return "\n".join(filter(None, [header, *rows]))


@pytest.mark.parametrize("form", FORMS)
def test_every_riddle_is_read_and_nothing_else(run, form):
    assert riddles_of(run, written(*FORMS[form])) == RIDDLES
    assert found(cardgen.validate("liste.csv")) == []


def test_an_unknown_header_is_a_doubt(run):
    assert riddles_of(run, written("À lire;À dire", "{clue};{answer}")) == RIDDLES
    assert [code for code, _cell in found(cardgen.validate("liste.csv"))] == ["assumed-header"]


def test_numbered_hints_make_one_clue(run):
    text = "Indice 1;Indice 2;Réponse\nJe suis blanche;Je tombe en hiver.;neige"
    assert riddles_of(run, text) == [("Je suis blanche. Je tombe en hiver.", "neige")]


def test_a_title_is_set_aside_and_an_unfinished_riddle_is_reported():
    text = (
        written("devinette;réponse", "{clue};{answer}") + "\nThème : la mer\n;baleine\nJe nage dans la mer.;"
    )
    Path("liste.csv").write_text(text, "utf-8")
    assert found(cardgen.validate("liste.csv")) == [("unread-content", "B7"), ("missing-value", "B8")]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("mot\nCHIEN\nFLEUR\nLIVRE", "riddles"),
        ("Mot\npoule\nmelon\nroute\nsavon\nvoile\npoire", "phonics"),
        ("son;mots\nch;chat, vache, riche, ruche\nou;loup, roue, four, jour", "phonics"),
        ("mot;phrase\nloup;Le loup a faim.\nroue;La roue tourne vite.\npont;Le pont est haut.", "phonics"),
    ],
)
def test_words_alone_are_not_taken_for_riddles(run, text, kind):
    Path("liste.csv").write_text(text, "utf-8")
    assert f"of the kind “{kind}”" in run("validate", "--deck", "liste.csv", "--explain").stdout


def test_kind_settles_a_list_that_could_be_either(run):
    Path("liste.csv").write_text("mot\nPOULE\nMELON\nROUTE\nSAVON\nVOILE\nPOIRE", "utf-8")
    assert "--kind phonics" in run("build", "--deck", "liste.csv").stderr
    assert cardgen.build("liste.csv", kind="phonics").files


@pytest.mark.parametrize("text", ["Mot\nchien\nlapin", "devinette;réponse", "mot 1;mot 2", "12;15\n3;9"])
def test_a_file_that_gives_no_card_says_why(run, text):
    Path("liste.csv").write_text(text, "utf-8")
    result = run("validate", "--deck", "liste.csv")
    assert result.exit_code
    assert ": error " in result.output


def test_a_list_may_run_across_or_take_two_lines(run):
    clues, answers = zip(*RIDDLES, strict=True)
    assert riddles_of(run, f"Définition;{';'.join(clues)}\nMot;{';'.join(answers)}") == RIDDLES
    assert riddles_of(run, written("Devinettes\n", "{number}. {clue}\nRéponse : {answer}\n")) == RIDDLES


def test_kind_makes_riddles_of_any_two_columns(run):
    text = "Pays;Capitale\nItalie;Rome\nJapon;Tokyo\nMaroc;Rabat"
    assert riddles_of(run, text, "--kind", "riddles") == [
        ("Italie", "rome"),
        ("Japon", "tokyo"),
        ("Maroc", "rabat"),
    ]


def test_an_answer_without_its_clue_is_reported_on_the_first_row_too():
    Path("liste.csv").write_text(written("devinette;réponse\n;baleine", "{clue};{answer}"), "utf-8")
    assert found(cardgen.validate("liste.csv")) == [("unread-content", "B2")]
