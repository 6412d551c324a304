"""What a class has been taught, from a progression or a list, and what a word needs besides."""

import json
from dataclasses import replace

import pytest

from cardgen.core.fileset import FileSet
from cardgen.french.notation import parse_group
from cardgen.games.phonics.progression.files import read_progression
from cardgen.games.phonics.progression.taught import Taught
from cardgen.games.phonics.progression.weeks import usual_progression
from cardgen.pipeline import api as pipeline
from cardgen.pipeline.progressions import template_progression

ALPHABET = ["a", "i", "o", "u", "é", "e", "l", "r", "m", "s", "f", "ch", "v", "ou", "p", "t", "n", "c"]
CARDS = "mot 1;mot 2\nm[a]re;l[i]re\nl[a]ma;s[ou]ris\n"


def read(text, name="p.csv"):
    content = text.encode() if isinstance(text, str) else text
    return read_progression(FileSet("classe", {name: content}).file(name))


def weeks_of(text):
    progression, findings = read(text)
    assert findings == []
    return {week.number: " ".join(week.graphemes) for week in progression.weeks if week.graphemes}


def undecodable(deck, **options):
    findings = pipeline.validate(deck, **options).findings
    return [found.message for found in findings if found.code == "undecodable-word"]


@pytest.mark.parametrize(
    "word", ["cheval", "loup", "pâle", "tasse", "café", "rat", "le chat", "fro", "Lilou"]
)
def test_taught_letters_read_with_their_plain_sound(word):
    assert Taught.from_known(ALPHABET).can_read(word)


@pytest.mark.parametrize(
    "word", ["mer", "sel", "pied", "tennis", "rose", "pouce", "bijou", "Maëlys", "Cilou"]
)
def test_another_sound_or_letter_is_not_taught(word):
    assert not Taught.from_known(ALPHABET).can_read(word)


def test_a_list_that_is_no_alphabet_adds_every_sound_of_its_letters():
    words = ("bijou", "rose", "pouce", "rouge", "sel")
    assert all(map(Taught.from_known([*"scge"], ["ou"]).can_read, words))
    assert [word for word in words if Taught.from_known([], ["ou"]).can_read(word)] == ["bijou"]


@pytest.mark.parametrize(
    ("word", "needs"),
    [
        ("rose", [("s", 16)]),
        ("citron", [("c", 17), ("on", 10)]),
        ("chien", [("ien", 23)]),
        ("soleil", [("eil", 27)]),
        ("boîte", [("oî", 11)]),
        ("croix", [("oi", 11), ("x", 11)]),
        ("Kenzo", [("k", 13), ("en", 10), ("z", 13)]),
        ("les rats", []),
    ],
)
def test_a_need_names_its_lesson_and_its_week(word, needs):
    assert [(need.letters, need.week) for need in usual_progression().taught_by(9).needs(word)] == needs


def test_a_later_lesson_on_known_letters_is_needed():
    progression, _findings = read("semaine;graphèmes\n1;a i t r s e m\n2;tr\n3;ss\n")
    assert [
        need.week for word in ("tram", "tasse", "mare") for need in progression.taught_by(1).needs(word)
    ] == [2, 3]


@pytest.mark.parametrize(
    "text",
    [
        "Ma classe\n\nSemaine;Sons étudiés;Mots outils\nS1;a et i;le\nS2;Révisions;\nVacances;;\nS3;ou;\n",
        "graphème;semaine\na;1\ni;\nou;3\n",
        "Période;Semaine;Graphèmes\n1;1;A, I\n;2;-\n2;1;ou\n",
        "semaine;graphèmes\nPériode 1;\nSemaine 1;a i\nSemaine 2;\nPériode 2;\nSemaine 1;[u] : ou\n",
        "semaine;graphèmes\nP1 S1;a, i\nP1 S2;bilan\nP2 S1;ou\n",
        "semaine;1;2;3\nsons;[a] [i];;ou\n",
        "1;a i\n3;ou\n",
        "semaine;graphèmes\n1.0;a i\n3,00;ou\n",
    ],
)
def test_a_progression_is_read_as_teachers_keep_it(text):
    assert weeks_of(text) == {1: "a i", 3: "ou"}


@pytest.mark.parametrize(
    ("cell", "entries"),
    [
        ("o / au / eau, an-en", "o/au/eau an/en"),
        ("s = z, c [k], g doux", "s=z c=k g=j"),
        ("s (z), c comme citron, è (ê)", "s=z c=citron è/ê"),
        ("er, ez, et", "er ez et"),
        ("oeu, h muet", "œu h"),
        ("s /z/", "s=z"),
        ("oeu, Noel", "œu"),
        ("on (om), br, cr…", "on/om br cr"),
        ("o = au = eau, en=in", "o/au/eau en=in"),
        ("m devant m, b, p", "am/em om im"),
        ("S entre deux voyelles", "s=z"),
        ("[ɔ̃], [ʃ]", "on ch"),
    ],
)
def test_a_cell_gives_sounds_in_many_ways(cell, entries):
    assert weeks_of(f"semaine;graphèmes\n1;{cell}\n") == {1: entries}


def test_a_row_may_give_the_sound_and_the_silent_letters():
    assert weeks_of("semaine;son;graphème\n1;[s];s\n2;[z];s\n") == {1: "s", 2: "s=z"}
    progression, _findings = read("semaine;graphèmes\n1;a r m, e muet\n2;t, (t)\n")
    assert [list(week.silent) for week in progression.weeks] == [["e"], ["t"]]


def test_a_column_may_say_what_each_row_is():
    (week,) = read("semaine,graphème,type\n1,a,\n1,dans,mot outil\n1,e,lettre muette\n")[0].weeks
    assert (week.graphemes, week.silent, week.by_heart) == (("a",), ("e",), ("dans",))


def test_faults_are_located():
    _progression, findings = read("semaine;graphèmes\n1;a, bonjour\nlundi;i\n3;s=ou\n")
    located = [(found.code, found.location.cell) for found in findings]
    assert located == [("unread-grapheme", "B2"), ("invalid-week", "A3"), ("unread-grapheme", "B4")]
    assert [found.code for found in read("nom;âge\nLéo;6\n")[1]] == ["not-a-progression"]


@pytest.mark.parametrize("suffix", [".xlsx", ".csv"])
def test_the_template_reads_back_as_the_usual_order(suffix):
    def by_sound(progression):
        return [replace(week, graphemes=list(map(parse_group, week.graphemes))) for week in progression.weeks]

    progression, findings = read(template_progression(suffix), f"p{suffix}")
    assert (by_sound(progression), findings) == (by_sound(usual_progression()), [])


def test_the_template_names_sounds_by_a_word():
    text = template_progression(".csv").decode()
    assert "c de café" in text
    assert "=" not in text


@pytest.mark.parametrize(
    ("word", "entries"),
    [("b[a]nc", "an, c=muet"), ("gent[i]l", "g=ʒ, en, l=muet"), ("r[o]se", "s=z"), ("m[a]rché", "ch")],
)
def test_a_word_is_decodable_once_the_list_has_what_its_warning_names(tmp_path, word, entries):
    deck = tmp_path / "mots.csv"
    deck.write_text(f"mot 1;mot 2\n{word};l[a]ma\n", encoding="utf-8")
    known = "a, i, o, é, e, b, c, g, l, m, n, r, s, t"
    [message] = undecodable(deck, known=known)
    assert message.endswith(f"add {entries} to the list.")
    assert undecodable(deck, known=f"{known}, {entries}") == []


def test_the_template_never_replaces_a_file(run, tmp_path):
    file = tmp_path / "classe.csv"
    assert run("progression", file).exit_code == 0
    file.write_text("mine")
    assert run("progression", file).exit_code == 2
    assert file.read_text() == "mine"


@pytest.mark.parametrize(
    ("name", "setting"), [("cp.csv", 'progression = "cp.csv"'), ("Progression CP.csv", "")]
)
def test_a_progression_in_the_folder_is_used_and_is_not_cards(name, setting):
    files = {
        "cartes.csv": CARDS,
        "deck.toml": f"week = 1\n{setting}",
        name: "semaine;sons\n1;a i l m r s\n4;ou\n",
    }
    deck = FileSet("jeu", {name: text.encode() for name, text in files.items()})
    (message,) = undecodable(deck)
    assert "“souris” cannot be read in week 1: it needs “ou” (week 4)" in message
    assert not [found for found in pipeline.validate(deck).findings if name in found.location.file]


def test_a_progression_needs_a_week():
    report = pipeline.validate("graphies-ou", progression="classe.csv")
    assert [found.code for found in report.errors] == ["missing-week"]


def test_a_week_replaces_the_list_of_the_deck(run):
    assert undecodable("graphies-ch") == []
    assert any("“poule”" in message for message in undecodable("graphies-ch", week=5))
    result = run("stats", "--deck", "graphies-ch", "--week", 31, "--table", "decodable", "--format", "json")
    assert json.loads(result.stdout)["tables"]["decodable"]["rows"][0]["percent"] == 100


def test_a_short_example_is_not_taken_for_a_grapheme():
    progression, findings = read("semaine;graphèmes\n1;ou, loup\n2;tion, aire, ment\n")
    assert [week.graphemes for week in progression.weeks] == [("ou",), ("tion", "aire", "ment")]
    assert [(found.code, found.location.cell) for found in findings] == [("unread-grapheme", "B2")]
