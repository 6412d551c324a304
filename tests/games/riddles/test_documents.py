"""A list that was typed in a document gives the same riddles, whether it is saved as text or pasted."""

import io

import openpyxl
import pytest

from cardgen.core.fileset import FileSet
from cardgen.core.findings import CardgenError
from cardgen.french.answers import read_answer
from cardgen.games.riddles.lists.glossary import glossary_entries
from cardgen.pipeline.list_title import title_row_of
from cardgen.pipeline.loading import load
from cardgen.pipeline.options import DeckOptions
from cardgen.pipeline.understanding import understand
from cardgen.sheets.formats.pasted import pasted_file
from cardgen.sheets.worksheet import Row

WORDS = [
    ("Grande pierre dressée.", "menhir"),
    ("Table de pierre, très lourde.", "dolmen"),
    ("Prêtre des Gaulois.", "druide"),
    ("Poète des Gaulois.", "barde"),
]
QUESTIONS = [("Quel animal miaule ?", "chat"), ("Qui aboie ?", "chien"), ("Quel animal bêle ?", "mouton")]
RIDDLES = [("Je miaule.", "chat"), ("Je garde la maison.", "chien"), ("Je donne de la laine.", "mouton")]
both_ways = pytest.mark.parametrize("save", [str.encode, pasted_file])


def written(line, riddles, start=1):
    return "\n".join(line.format(n=n, c=c, a=a) for n, (c, a) in enumerate(riddles, start))


def loaded(text, save=str.encode):
    return load(FileSet("liste", {"liste.csv": save(text)}))


def read(deck):
    riddles = [(" ".join(r.definition.split()), r.answer.lower()) for r in deck.reading.deck.riddles()]
    return riddles, [(found.code, found.location.row) for found in deck.findings]


@both_ways
@pytest.mark.parametrize("top", ["", "Les Gaulois\n", "Leçon 3\n\n"])
@pytest.mark.parametrize(
    "line",
    [
        "{a}\n{c}",
        "{a} :\n{c}\n",
        "{n}. {a}\n{c}",
        "{n}.\t{a} : {c}",
        "•\t{c} → {a}",
        "{n})\t{c}\n\tRéponse : {a}",
        "Mot : {a}\nDéfinition : {c}\n",
        "{a}\nDéfinition : {c}\nExemple : Je vois un {a}.\n",
        "{a} : {c}\nEx. : Je vois un {a}.",
        "{c} ________ ({a})",
        "{c}\nRéponse : {a}",
        "Devinette {n}\n{c}\nRéponse : {a}\n",
    ],
)
def test_each_layout_gives_the_words_and_their_definitions(top, line, save):
    text = top + written(line, WORDS)
    deck, in_app = (
        loaded(text, save),
        understand(FileSet("liste", {"liste.csv": save(text)}), DeckOptions(), {}),
    )
    assert read(deck) == read(in_app.loaded) == (WORDS, [])
    assert top or title_row_of(deck.tables) is None


@pytest.mark.parametrize("top", ["LES GAULOIS\nCM1 – Mme Petit", "Vocabulaire\nApprends ces mots."])
def test_a_title_and_its_subtitle_are_not_an_entry(top):
    assert read(loaded(f"{top}\n\n" + written("{a}\n{c}\n", WORDS))) == (WORDS, [])


def test_the_build_says_that_examples_are_set_aside():
    deck = loaded(written("{a} : {c}\nEx. : Je vois un {a}.", WORDS))
    assert any("set aside" in str(remark) for remark in deck.remarks)


@pytest.mark.parametrize("line", ["{a}\n{c}", "{a}\n{c}\n"])
def test_a_last_word_with_no_definition_does_not_shift_the_others(line):
    riddles, findings = read(loaded(written(line, WORDS) + "\nglaive"))
    assert (riddles[:4], [code for code, _row in findings]) == (WORDS, ["missing-value"])


@pytest.mark.parametrize(
    "text",
    [
        "poule|La poule picore.|loup|Le loup hurle.|pont|Le pont est long.",
        "Lundi|La poule picore.|Mardi|Le loup hurle.|Jeudi|Le pont est long.",
        "Fruits|pomme, poire, fraise|Légumes|chou, navet, radis|Fleurs|rose, lilas, iris",
        "Animaux|chat chien vache lapin|Fruits|pomme poire fraise melon|Fleurs|rose lilas iris tulipe",
        "Ferme|Il bêle. (mouton)|Il rue. (âne)|Forêt|Il hurle. (loup)|Il brame. (cerf)|Mer|Il pince. (crabe)",
        "Animaux|Il miaule.|chat|Il aboie.|chien|Il bêle.|mouton",
        "Animaux|Il miaule.|Chat|Il aboie.|Chien|Il bêle.",
    ],
)
def test_other_texts_are_not_glossaries(text):
    assert glossary_entries([Row(n, [line]) for n, line in enumerate(text.split("|"), 1)]) == []


@both_ways
@pytest.mark.parametrize("space", [" ", "\t"])
@pytest.mark.parametrize(
    "key", ["Réponses\n1.{0}chat\n2.{0}chien\n3.{0}mouton", "Réponses : 1. chat, 2. chien, 3. mouton"]
)
def test_a_key_below_is_matched_by_its_numbers(key, space, save):
    text = written("{n}." + space + "{c}", RIDDLES) + "\n\n" + key.format(space)
    assert read(loaded(text, save)) == (RIDDLES, [])


@both_ways
@pytest.mark.parametrize(("first", "riddles"), [("Quel animal hennit ?", QUESTIONS), ("Je galope.", RIDDLES)])
@pytest.mark.parametrize("line", ["{c} ({a})", "{c}\t{a}", "{c}\n{a}\n", "{c}\nRéponse : {a}\n"])
def test_a_first_riddle_with_no_answer_is_not_the_title(first, riddles, line, save):
    text = first + "\n" * (1 + line.endswith("\n")) + written(line, riddles)
    in_app = understand(FileSet("liste", {"liste.csv": save(text)}), DeckOptions(), {}).loaded
    for deck in (loaded(text, save), in_app):
        assert read(deck) == ([(first, ""), *riddles], [("missing-value", 1)])
        assert title_row_of(deck.tables) is None


def test_a_first_riddle_with_no_answer_is_reported_under_headers():
    deck = loaded("Question;Réponse\nQui hennit ?;\n" + written("{c};{a}", QUESTIONS))
    assert read(deck)[1] == [("missing-value", 2)]


@pytest.mark.parametrize("title", ["Qui suis-je ?", "Quel est cet animal ?", "Connais-tu la ferme ?"])
def test_a_question_about_the_whole_list_is_its_title(title):
    deck = loaded(f"{title}\n" + written("{c} ({a})", QUESTIONS))
    assert (read(deck), title_row_of(deck.tables).text) == ((QUESTIONS, []), title)


@pytest.mark.parametrize(("between", "findings"), [("Au pré", []), ("Je galope.", [("missing-value", 7)])])
def test_a_line_that_stands_apart_is_not_joined_to_the_next_riddle(between, findings):
    line = "{c}\nRéponse : {a}\n"
    riddles, found = read(loaded(f"{written(line, RIDDLES[:2])}\n{between}\n\n{written(line, RIDDLES[2:])}"))
    assert ([riddle for riddle in riddles if riddle[1]], found) == (RIDDLES, findings)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_the_lines_of_a_riddle_stay_together(gap):
    text = written(gap.join(["{c}", "J’attends.", "Qui suis-je ?", "Réponse : {a}\n"]), RIDDLES)
    meant = [(f"{clue} J’attends. Qui suis-je ?", answer) for clue, answer in RIDDLES]
    assert read(loaded(text)) == (meant, [])
    assert read(loaded(written("{c}\nJ’attends.\nQui suis-je ?\n{a}\n", RIDDLES))) == (meant, [])


@pytest.mark.parametrize(
    "line", ["{a} (n.m.) : {c}", "{a}, n. m. : {c}", "{a} : n.m. {c}", "{a} : (nom masculin) {c}"]
)
def test_a_category_beside_a_word_is_its_category(line):
    deck = loaded(written(line, WORDS))
    assert read(deck) == (WORDS, [])
    assert {riddle.category for riddle in deck.reading.deck.riddles()} == {"n.m."}


@pytest.mark.parametrize(
    ("typed", "clue", "text", "category"),
    [
        ("chien", "Il aboie.", "chien", "n.m."),
        ("vache", "Qui donne du lait ?", "vache", "n.f."),
        ("vache", "Qui est méchant.", "vache", ""),
        ("ami", "Le contraire d’hostile", "ami", ""),
        ("rouge", "", "rouge", ""),
        ("dîner", "", "dîner", ""),
        ("se laver (v.)", "", "se laver", "v.pr."),
        ("le maïs, la courge et le pois", "", "maïs, courge et pois", ""),
        ("ami (e)", "", "ami (e)", ""),
        ("le médecin / le docteur", "", "médecin / docteur", ""),
    ],
)
def test_a_bare_answer_is_a_noun_unless_there_is_a_real_doubt(typed, clue, text, category):
    assert read_answer(typed, clue=clue)[:2] == (text, category)


def test_a_preposition_gives_no_hint_to_a_question():
    deck = loaded("question;réponse\nOù est le Mali ?;En Afrique\nPas à l’heure.;en retard")
    assert [riddle.initial for riddle in deck.reading.deck.riddles()] == ["", "E"]


def in_both(text):
    """Read a text as a build does, and check that the app agrees."""
    built = read(loaded(text))
    assert read(understand(FileSet("liste", {"liste.csv": text.encode()}), DeckOptions(), {}).loaded) == built
    return built


LAYOUTS = ["{c} ({a})", "{n}. {c} – {a}", "{c}\nRéponse : {a}", "{c}\n(Solution : {a})\n", "{c};{a}"]


@pytest.mark.parametrize("line", [*LAYOUTS, "{c} ........ {a}", "{c}\n{a}\n"])
@pytest.mark.parametrize(
    ("footer", "codes"),
    [
        ("Bonne chance à tous !", []),
        ("Bon travail, les enfants !\nPage 1 sur 1", []),
        ("www.maclasse.fr", []),
        ("D’après le manuel de la classe", ["unread-content"]),
        ("Amusez-vous bien !\nMme Roy", ["unread-content"]),
    ],
)
def test_a_footer_is_not_a_riddle(line, footer, codes):
    riddles, findings = in_both(f"{written(line, RIDDLES).strip()}\n\n{footer}")
    assert (riddles, [code for code, _row in findings]) == (RIDDLES, codes)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_last_riddle_is_not_a_footer(gap):
    polite = [*QUESTIONS, ("Que dit-on pour un cadeau ?", "merci")]
    assert in_both(written("{c}" + gap + "{a}\n", polite)) == (polite, [])
    words = [*WORDS, ("Endroit où naît une rivière.", "source")]
    assert in_both(written("{a} : {c}" + gap[1:], words)) == (words, [])


@pytest.mark.parametrize("line", LAYOUTS[:2])
@pytest.mark.parametrize(
    "top", ["École du Pré\nClasse de Mme Roy\nDevinettes", "Devinettes\n\nConsigne : lis chaque devinette."]
)
def test_a_short_list_may_have_a_long_heading(top, line):
    assert in_both(f"{top}\n\n{written(line, RIDDLES)}") == (RIDDLES, [])


def test_a_heading_that_is_written_as_an_entry_is_warned_of():
    text = "Thème : la vie des Gaulois\n\n" + written("{a} : {c}", WORDS)
    assert in_both(text) == (WORDS, [("unread-content", 1)])


@pytest.mark.parametrize("labels", [("a)", "b)", "c)"), ("Lundi :", "Mardi :", "Jeudi :")])
def test_letters_and_days_only_number_the_riddles(labels):
    line = "{c} ({a})" if labels[0] == "a)" else "{c}\nRéponse : {a}"
    labelled = [(f"{label} {clue}", answer) for label, (clue, answer) in zip(labels, RIDDLES, strict=True)]
    assert read(loaded(written(line, labelled))) == (RIDDLES, [])


@pytest.mark.parametrize("first", ["Je miaule.\nRéponse : chat", "Je miaule. (chat)"])
def test_a_statement_joined_to_the_next_riddle_is_warned_of(first):
    text = f"{first}\nJe galope.\n" + written("{c}\nRéponse : {a}", RIDDLES[1:])
    assert in_both(text)[1] == [("joined-lines", 2 + first.count("\n"))]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_heading_is_not_silently_the_answer_to_a_title(gap):
    rest = f"{gap}La ferme\n" + written("- {c} {a}", QUESTIONS)
    assert in_both(f"Qui suis-je ?{rest}") == (QUESTIONS, [])
    assert [code for code, _row in in_both(f"Connais-tu les bêtes ?{rest}")[1]] == ["joined-lines"]


def workbook(questions, answers):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for sheet, rows in ((book.active, questions), (book.create_sheet("Réponses"), answers)):
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return FileSet("liste", {"liste.xlsx": saved.getvalue()})


@pytest.mark.parametrize("row", [lambda n, text: [n, text], lambda n, text: [f"{n}. {text}"]])
def test_answers_on_another_worksheet_are_matched_by_their_numbers(row):
    questions = [["N°", "Question"], *(row(n, clue) for n, (clue, _answer) in enumerate(QUESTIONS, 1))]
    answers = [row(n, answer) for n, (_clue, answer) in enumerate(QUESTIONS, 1)]
    files = workbook(questions, answers[::-1])
    assert read(load(files)) == read(understand(files, DeckOptions(), {}).loaded) == (QUESTIONS, [])
    assert read(load(workbook(questions, answers[1:])))[1] == [("missing-value", 2)]


def test_answers_on_another_worksheet_are_refused_without_numbers():
    files = workbook([[clue] for clue, _answer in QUESTIONS], [[answer] for _clue, answer in QUESTIONS])
    with pytest.raises(CardgenError, match="beside the questions"):
        load(files)


@pytest.mark.parametrize("label", ["{n}/ ", "Jour {n} : "])
@pytest.mark.parametrize("line", ["{c} ({a})", "{c}\nR : {a}\n"])
def test_other_ways_to_number_are_not_printed(label, line):
    assert in_both(written(label + line, RIDDLES)) == (RIDDLES, [])


@pytest.mark.parametrize("line", ["{a} : {c}", "{c} : {a}"])
@pytest.mark.parametrize("top", ["Leçon 4 : les Gaulois", "Consigne : trouve le bon mot.", "Classe : CE2"])
def test_a_note_with_a_colon_is_not_an_entry(top, line):
    text = f"{top}\n{written(line, WORDS * 2)}\nÀ retenir : tous ces mots pour jeudi"
    riddles, findings = in_both(text)
    assert riddles == WORDS * 2
    assert [row for code, row in findings if code == "unread-content"] == [1, 10]


def test_a_word_of_school_may_start_a_glossary():
    words = [("Lieu où les enfants apprennent.", "école"), *WORDS]
    assert in_both(written("{a} : {c}", words).replace("école", "École")) == (words, [])


@pytest.mark.parametrize(
    "last", [("Monsieur Seguin en a une.", "chèvre"), ("École des tout petits.", "crèche")]
)
def test_a_last_riddle_that_stands_apart_is_not_a_signature(last):
    text = written("{c} ({a})", RIDDLES) + "\n\n" + written("{c} ({a})", [last])
    assert in_both(text) == ([*RIDDLES, last], [])


@both_ways
@pytest.mark.parametrize("end", [" ?", ""])
def test_a_first_line_that_opens_like_the_clues_lacks_its_answer(save, end):
    capitals = [("du Pérou", ""), ("de la Grèce", "Athènes"), ("de l’Italie", "Rome"), ("du Japon", "Tokyo")]
    capitals.append(("du Mali", "Bamako"))
    deck = loaded(written(f"Capitale {{c}}{end}\t{{a}}", capitals), save)
    assert ("missing-value", 1) in read(deck)[1]


@both_ways
def test_a_title_with_a_dash_above_a_glossary_is_not_printed_as_a_riddle(save):
    entries = [(clue.lower(), answer) for clue, answer in WORDS]
    riddles, _findings = read(
        loaded("Histoire - Les peuples de la Gaule\n" + written("{a} - {c}", entries), save)
    )
    assert [answer for _clue, answer in riddles] == [answer for _clue, answer in WORDS]


SHORT_CLUES = [
    ("petit du cheval", "poulain"),
    ("femelle du loup", "louve"),
    ("abri pour chien", "niche"),
    ("maison des abeilles", "ruche"),
    ("bébé mouton", "agneau"),
]


@both_ways
@pytest.mark.parametrize("line", ["{c}\t{a}", "{a};{c}", "{n};{c};le {a}", "{c} : {a}", "{a} = {c}"])
def test_clues_of_three_words_are_not_taken_for_words_to_read(save, line):
    deck = loaded(written(line, SHORT_CLUES), save)
    assert deck.kind == "riddles"
    assert read(deck)[0] == SHORT_CLUES


def test_words_beside_a_theme_that_comes_again_are_not_riddles():
    themes = [("animaux de ferme", word) for word in ("poule", "mouton", "cochon", "oie")]
    themes += [("fruits du verger", word) for word in ("poire", "noix", "melon", "groseille")]
    assert loaded(written("{a};{c}", themes)).kind == "phonics"


@pytest.mark.parametrize("label", ["N°", "no", "#", "Numéro"])
@pytest.mark.parametrize("clue", ["Ce que je dis aux élèves", "Ce que je lis à voix haute…"])
def test_a_row_that_heads_the_row_numbers_is_no_riddle_however_long_it_is(label, clue):
    riddles, _findings = read(loaded(f"{label};{clue};Ils doivent trouver\n" + written("{n};{c};{a}", WORDS)))
    assert [answer for _clue, answer in riddles] == [answer for _clue, answer in WORDS]
