"""Lists in the shapes that data sets and quiz tools give them. All are model-written."""

import pytest

from cardgen.french.answers import read_answer
from cardgen.pipeline import api as pipeline
from tests.support.decks import write_csv
from tests.support.pdf import Pdf

QUIZ = [
    ("Quelle est la capitale de l’Italie ?", "Rome", "Milan", "Turin"),
    ("Quel animal miaule ?", "le chat", "le rat", "le coq"),
    ("Combien font un et deux ?", "3", "2", "1"),
]
WORDS = [
    "poule",
    "mouton",
    "maison",
    "lapin",
    "cheval",
    "voiture",
    "bouche",
    "jardin",
    "ballon",
    "poire",
    "vache",
    "sapin",
]


def written(rows):
    return write_csv("list.csv", rows[0], rows[1:])


def deck(rows):
    return pipeline.load(written(rows)).reading.deck


def codes(rows):
    return [finding.code for finding in pipeline.validate(written(rows)).findings]


def choices(header, key):
    return [header.split(";"), *((q, one, right, two, key or right) for q, right, one, two in QUIZ)]


@pytest.mark.parametrize(
    "rows",
    [
        choices("Question;A;B;C;Bonne réponse", "B"),
        choices("Question;A;B;C;Réponse", "2"),
        choices("Question;Réponse A;Réponse B;Réponse C;Solution", None),
        choices("Question;Choix 1;Choix 2;Choix 3;Corrigé", "choix 2"),
        choices("Question - max 120;Answer 1 - max 75;Answer 2 - max 75;Answer 3;Correct answer(s)", "2"),
        choices("Question;Réponse fausse;Réponse juste;Leurre;notes", "vu"),
        choices("Question;Réponse des élèves;Réponse;x;notes", "vu"),
        [("question", "correct_answer", "incorrect_answers/0", "incorrect_answers/1"), *QUIZ],
        [(q, one, right, two, "B") for q, right, one, two in QUIZ],
        [("question", "choice1", "choice2", "choice3", "answer_index"), *((*row, 0) for row in QUIZ)],
        [("question_id", "question", "answer_id", "answer"), *((7, q, 9, right) for q, right, *_ in QUIZ)],
        [("Question #", "Question Text", "A", "B", "Correct"), *((7, *row[:3], "A") for row in QUIZ)],
        [("question", "p", "autre", "autre"), *QUIZ],
    ],
)
def test_a_quiz_prints_the_right_choice(rows):
    assert [riddle.answer for riddle in deck(rows).riddles()] == ["ROME", "CHAT", "3"]
    assert set(codes(rows)) <= {"rival-column"}


def test_a_key_that_names_no_choice_is_an_error():
    rows = choices("Question;A;B;C;Bonne réponse", "B")
    rows[1] = (*rows[1][:4], "D")
    assert codes(rows) == ["invalid-value"]
    built = pipeline.build(written(rows), out="out", skip_faulty=True)
    text = " ".join(page.text for page in Pdf(built.files[0]).pages)
    assert "miaule" in text
    assert "Italie" not in text


def test_choices_with_no_key_are_reported():
    assert "rival-column" in codes([("Question", "Réponse 1", "Réponse 2", "Réponse 3"), *QUIZ])


def test_a_first_word_that_could_be_a_header_is_printed():
    assert "dess[in]" in {word.marked for word in deck([(word,) for word in ["dessin", *WORDS]]).words()}


def test_a_row_with_figures_is_not_a_second_header():
    rows = [("rang", "mot", "nature"), *((n, w, "nom") for n, w in enumerate([*WORDS, "son", "pont"], 1))]
    assert "s[on]" in {word.marked for word in deck(rows).words()}


def test_short_clues_beside_capitals_are_a_crossword():
    rows = [("OR", "Métal jaune"), ("ANE", "Têtu"), ("NON", "Négation"), ("ETE", "Saison chaude")]
    assert [riddle.definition for riddle in deck(rows).riddles()] == [clue for _, clue in rows]


@pytest.mark.parametrize("clue", ["Il miaule.\nIl ronronne.", """['Il miaule.', "Il ronronne."]"""])
def test_the_lines_and_senses_of_a_clue_stay_apart(clue):
    (riddle,) = deck([("devinette", "réponse"), (clue, "chat")]).riddles()
    assert riddle.definition == "Il miaule.\nIl ronronne."


@pytest.mark.parametrize("typed", ["Parce qu’ils ont peur du Net.", "À Paris", "SA", "COTE", "MARCHE"])
def test_a_doubtful_answer_has_no_category(typed):
    assert read_answer(typed).category == ""


@pytest.mark.parametrize(
    "rows",
    [
        [(f"{word} {900 - 7 * rank}",) for rank, word in enumerate(WORDS)],
        [("rang", "lemme", "fréquence"), *((rank, word, 900 - 7 * rank) for rank, word in enumerate(WORDS))],
        [("mot", "mot du relecteur"), *((word, "bien") for word in WORDS)],
        [("français", "anglais"), *((word, "x") for word in WORDS)],
        [("mot", "à faire"), *((word, f"Il faut trouver le dessin {n}.") for n, word in enumerate(WORDS))],
        [
            ("mot", "ancienne définition", "réponse des élèves"),
            *((w, "On le voit ici.", "vu") for w in WORDS),
        ],
        [("Noms", "Verbes"), *((f"le {a}, le {b}", c) for a, b, c in zip(*[iter(WORDS)] * 3, strict=True))],
    ],
)
def test_a_list_of_words_gives_its_words_and_nothing_else(rows):
    printed = {word.marked.replace("[", "").replace("]", "") for word in deck(rows).words()}
    assert printed == set(WORDS)
