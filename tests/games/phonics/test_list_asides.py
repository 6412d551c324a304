"""What a teacher keeps beside her words is not taken for a sound, a riddle or a card."""

from itertools import cycle, islice, product
from pathlib import Path
from string import ascii_lowercase

import pytest

from cardgen.core.findings import CardgenError
from cardgen.games.phonics.lists import cards, limit
from cardgen.pipeline.loading import load

SOUNDS = {
    "ou": ["poule", "loup", "route", "soupe"],
    "on": ["melon", "pont", "savon", "ronde"],
    "oi": ["roi", "voile", "noix", "poire"],
}
WORDS = [word for words in SOUNDS.values() for word in words]
MARKED = {word.replace(sound, f"[{sound}]") for sound, words in SOUNDS.items() for word in words}
SENTENCES = ["Le loup a vu la poule.", "Le savon est sur le pont.", "Le roi mange une poire."]


def each_word(*endings):
    return "\n".join(word + ending for word, ending in zip(WORDS, cycle(endings)))


def each_sound(pattern, between=", "):
    return "\n".join(
        pattern.format(n=n, sound=sound, words=between.join(words), sentence=SENTENCES[n - 1])
        for n, (sound, words) in enumerate(SOUNDS.items(), 1)
    )


def loaded(text):
    Path("liste.csv").write_text(text, "utf-8")
    return load("liste.csv")


def marks(deck):
    return {word.marked for word in deck.reading.deck.words()}


LISTS = {
    "ticks": "mots;Acquis ?\n" + each_word(";x", ";x", ";"),
    "grades": "mots;Léa;Tom\n" + each_word(";A;A", ";A;NA"),
    "genders": each_word(";m", ";f"),
    "genders in parentheses": each_word(" (m)", " (f)"),
    "classes in parentheses": each_word(" (n.m.)", " (v.)", ""),
    "bare classes": each_word(" n.m.", " n. f.", " nf"),
    "a column of classes": each_word(";n.m.", ";n.f."),
    "numbered words": "Mot 1;Mot 2;Mot 3;Mot 4\n" + each_sound("{words}", ";"),
    "numbered words by sound": "Son;Mot 1;Mot 2;Mot 3;Mot 4\n" + each_sound("{sound};{words}", ";"),
    "a column of dictations": "Semaine;Son;Mots;Dictée\n" + each_sound("{n};{sound};{words};{sentence}"),
    "a year’s plan": "Notion;Mots à écrire;Dictée bilan\n" + each_sound("Le son {sound};{words};{sentence}"),
    "days at the left": ";Semaine 1;Semaine 2;Semaine 3\n"
    + "\n".join(map(";".join, zip(["Lundi", "Mardi", "Jeudi", "Vendredi"], *SOUNDS.values(), strict=True))),
    "labelled sentences": each_sound("Semaine {n} – son {sound}\nMots : {words}\nPhrase : {sentence}"),
    "labelled classes": each_sound("Son {sound}\nNoms : {words}", " - "),
    "blocks": each_sound("Bloc {n}\n{words}", "\n"),
    "groups of unequal length": "Groupe 1 : poule, loup\nGroupe 2 : route, soupe, melon, pont\n"
    "Groupe 1 : savon, ronde\nGroupe 2 : roi, voile\nGroupe 3 : noix, poire",
    "an arrow": each_word("").replace("\nnoix", " → noix"),
    "a signature": each_word("") + "\nSignature du parent : ______",
}


@pytest.mark.parametrize("name", LISTS)
def test_every_word_is_marked_with_no_finding(name):
    deck = loaded(LISTS[name])
    assert (deck.kind, marks(deck), list(deck.findings)) == ("phonics", MARKED, [])


def test_a_letter_that_every_word_has_is_a_sound():
    deck = loaded("farine (f)\nfilou (f)\nmouton (m)\nmatin (m)")
    assert marks(deck) == {"[f]arine", "[f]ilou", "[m]outon", "[m]atin"}


def test_a_short_sentence_is_not_a_word():
    deck = loaded(each_word("") + "\nLe loup dort.")
    assert (marks(deck), [found.code for found in deck.findings]) == (MARKED, ["unused-word"])


def test_il_y_a_heads_no_section():
    assert marks(loaded("\n".join(["mots", *WORDS[:4], "il y a", *WORDS[4:]]))) == MARKED


def test_a_letter_to_parents_is_not_a_list_of_riddles():
    deck = loaded("Chers parents,\n" + each_sound("Semaine du {n} mars : {words}") + "\nMme Martin")
    assert (deck.kind, marks(deck)) == ("phonics", MARKED)


def test_a_line_of_sight_words_is_no_header():
    deck = loaded(each_sound("Son {sound}\nMots : {words}\nMots outils : et, dans"))
    said = " ".join(found.message for found in deck.findings)
    printed = {word.text for word in deck.reading.deck.words()}
    assert [word for word in WORDS if word not in printed and word not in said] == []


def test_riddles_by_sound_are_still_riddles():
    rows = ["ou;loup;Il hurle la nuit.", "on;pont;Il passe sur la rivière.", "oi;roi;Il porte une couronne."]
    assert loaded("\n".join(["Son;Mots;Devinette", *rows])).kind == "riddles"


def test_a_title_keeps_its_sound():
    assert loaded("Le son [o]\no;au;eau\nmoto;jaune;bateau\nvélo;taupe;rideau").title == "Le son [o]"


@pytest.fixture
def low_limit(monkeypatch):
    for name, value in {"_MOST_WORDS": 100, "_MARGIN": 10, "_ROWS_TRIED": 200}.items():
        monkeypatch.setattr(limit, name, value)


def made_up(ending):
    return [f"{''.join(letters)}b{ending}" for letters in islice(product(ascii_lowercase, repeat=3), 300)]


@pytest.mark.parametrize("ending", ["ou", "ou;ou"])
def test_a_huge_list_is_refused_before_it_is_marked(low_limit, monkeypatch, ending):
    monkeypatch.delattr(cards, "mark_words")
    with pytest.raises(CardgenError) as refusal:
        loaded("\n".join(["mots;son", *made_up(ending)]))
    assert refusal.value.findings[0].code == "too-many-cards"


@pytest.mark.parametrize("rows", [["poule;ou"] * 300, [f"{word};ouille" for word in made_up("ou")]])
def test_a_long_list_with_few_words_to_print_is_not_refused(low_limit, rows):
    assert marks(loaded("\n".join(["mots;son", *rows, each_sound("{words};{sound}")]))) == MARKED


@pytest.mark.parametrize("bullet", ["☐ ", "□ ", "▪ ", "►", "❑ ", "➢ ", "\uf0a8 "])
def test_a_bullet_or_an_empty_box_before_each_word_is_no_fault(bullet):
    deck = loaded("\n".join(bullet + word for word in WORDS))
    assert marks(deck) == MARKED
    assert "note-in-word" not in {found.code for found in deck.findings}
