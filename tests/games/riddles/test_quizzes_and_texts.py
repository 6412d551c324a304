"""Quizzes and typed texts give the clues and the answers that their author meant."""

from pathlib import Path

import pytest

import cardgen
from cardgen.pipeline.loading import load
from cardgen.pipeline.options import DeckOptions
from tests.support.decks import found

QUIZ = [
    ("Qui pond des œufs ?", ("poule", "vache", "chèvre"), 0),
    ("Qui tisse une toile ?", ("fourmi", "araignée", "guêpe"), 1),
    ("Qui vit sous la mer ?", ("taupe", "merle", "pieuvre"), 2),
    ("Qui porte des bois ?", ("loup", "cerf", "ours"), 1),
]
FORMS = {
    "packed": ("Question;Choix;Réponse", "{q};A) {a} B) {b} C) {c};{key}"),
    "packed, with no header": ("", "{q};A) {a} B) {b} C) {c};{key}"),
    "packed on lines": ("No;Question;Choix de réponses;Corrigé", '{n};{q};"a. {a}\nb. {b}\nc. {c}";{key}'),
    "packed and numbered": ("Question;Choix;Réponse", "{q};1) {a} 2) {b} 3) {c};{rank}"),
    "packed with no labels": ("Question;Propositions;Réponse", "{q};{a} / {b} / {c};{key}"),
    "in the question": ("Question;Réponse", "{q} (a) {a}, (b) {b}, (c) {c};{key}) {right}"),
    "all in one cell": ("", "{n}. {q} A) {a} B) {b} C) {c} Réponse : {key}"),
    "a line for each choice": ("Quiz\n", "{n}. {q}\nA. {a}\nB. {b}\nC. {c}\nBonne réponse : {key}\n"),
    "a key with its text": ("Question;A;B;C;Réponse", "{q};{a};{b};{c};{key} - {right}"),
    "a star in a column": (
        "Question;Choix 1;Choix 2;Choix 3",
        "{q};{a}{stars[0]};{b}{stars[1]};{c}{stars[2]}",
    ),
    "a star in a cell": ("Question;Réponses", "{q};a) {a}{stars[0]} b) {b}{stars[1]} c) {c}{stars[2]}"),
    "labelled lines": ("", "Q{n} : {q}\nR{n} : {right}"),
    "an answer in parentheses": ("", "{q}\n({right})\n"),
    "alternate lines": ("Les animaux", "{q}\n{right}"),
    "a header in one cell": ("Devinette : réponse", "{q} : {right}"),
}
MEANT = [(question, choices[right]) for question, choices, right in QUIZ]


def written(header, line):
    lines = [header] if header else []
    for n, (q, choices, right) in enumerate(QUIZ, 1):
        stars = [" *" * (index == right) for index in range(3)]
        values = dict(zip("abc", choices, strict=True), key="ABC"[right], rank=right + 1, stars=stars)
        lines.append(line.format(n=n, q=q, right=choices[right], **values))
    return "\n".join(lines)


def read(text, **options):
    Path("liste.csv").write_text(text, "utf-8")
    riddles = load("liste.csv", DeckOptions(**options)).reading.deck.riddles()
    return [(" ".join(riddle.definition.split()), riddle.answer.lower()) for riddle in riddles]


def findings():
    return found(cardgen.validate("liste.csv"))


@pytest.mark.parametrize("form", FORMS)
def test_the_right_answer_is_read(form):
    assert (read(written(*FORMS[form])), findings()) == (MEANT, [])


@pytest.mark.parametrize(
    ("form", "row", "cell"),
    [
        ("packed", "Qui miaule ?;A) chat B) chien;D", "C6"),
        ("a key with its text", "Qui miaule ?;chat;chien;coq;B - chat", "E6"),
        ("a star in a column", "Qui miaule ?;chien;chat;coq", "B6"),
    ],
)
def test_a_row_with_no_sure_answer_is_an_error(form, row, cell):
    read(f"{written(*FORMS[form])}\n{row}")
    assert findings() == [("invalid-value", cell)]


@pytest.mark.parametrize(
    ("header", "line", "code"),
    [
        ("Question;Réponse", "{q};{key}", "bare-key"),
        ("Question;Choix 1;Choix 2", "{q};{a};{b}", "rival-column"),
    ],
)
def test_a_quiz_that_lacks_its_choices_or_its_key_is_a_doubt(header, line, code):
    read(written(header, line))
    assert code in dict(findings())


def test_a_figure_is_not_taken_for_a_key():
    rows = "Un et un ?;A) 3 B) 4 C) 2;2\nDeux et un ?;1) Je suis impair 2) Je suis petit;1"
    assert [answer for _clue, answer in read(f"Question;Aide;Réponse\n{rows}")] == ["2", "1"]


def test_numbered_answers_may_stand_below_in_any_order():
    answers = reversed(written("", "{n}. {right}").splitlines())
    assert (read("\n".join([written("", "{n}. {q}"), "Réponses :", *answers])), findings()) == (MEANT, [])


def test_a_tick_gives_the_verdict():
    text = "Affirmation;Vrai;Faux\nLa Lune est une étoile.;;x\nMars est rouge.;X;\nLe Soleil tourne.;x;x"
    assert [answer for _clue, answer in read(text)][:2] == ["faux", "vrai"]
    assert findings() == [("missing-value", "B4")]


def test_a_clue_of_several_lines_is_not_several_answers():
    text = "Je miaule.\nJe ronronne.\nRéponse : chat\n\nJe hennis.\nJe trotte.\nRéponse : cheval"
    assert (read(text)[1], findings()) == (("Je hennis. Je trotte.", "cheval"), [])


@pytest.mark.parametrize("line", ["{} : {}", "{};{}", "{} - {}", "{} → {}"])
def test_adjectives_are_the_clue_of_their_noun(line):
    pairs = [("fraise", "rouge, ronde, sucrée"), ("hippopotame", "gros, gris"), ("crocodile", "vert, long")]
    assert read("\n".join(line.format(*pair) for pair in pairs)) == [pair[::-1] for pair in pairs]


def test_kind_makes_a_clue_of_any_run_of_words():
    text = "sorcière : balai, chapeau, potion\nvampire : dent, cape"
    assert read(text, kind="riddles") == [("balai, chapeau, potion", "sorcière"), ("dent, cape", "vampire")]


def test_an_unfinished_header_starts_each_clue():
    assert read("Le contraire de...;Réponse\nchaud;froid\nlent;rapide")[0] == (
        "Le contraire de… chaud",
        "froid",
    )


def test_the_hints_of_a_form_are_joined_and_the_pupil_is_no_answer():
    rows = "Zoé;Je ronge;Je nage;castor\nLéo;Je hurle;Je chasse;loup"
    text = f"Ton prénom;Indice numéro 1;Indice numéro 2;Quel est ton animal ?\n{rows}"
    assert read(text) == [("Je ronge. Je nage.", "castor"), ("Je hurle. Je chasse.", "loup")]


def test_clues_alone_lack_only_their_answers():
    Path("liste.csv").write_text(written("Devinette", "{q}"), "utf-8")
    assert "No column is headed réponse." in cardgen.validate("liste.csv").errors[0].message
