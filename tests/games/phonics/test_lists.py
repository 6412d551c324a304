from collections import Counter

import pytest

from cardgen.core.fileset import FileSet
from cardgen.core.settings import Settings
from cardgen.games.phonics.checks import check_cards, check_playable
from cardgen.games.phonics.lists.finder import find_lists
from cardgen.games.phonics.reading import COLUMNS, read_deck
from cardgen.games.phonics.writing import deck_sheets
from cardgen.pipeline.checking import check_deck
from cardgen.pipeline.loading import load
from cardgen.sheets.tables import Headers
from cardgen.sheets.worksheet import Row, Worksheet
from tests.support.decks import write_csv

SOUNDS = {
    "ou": ["poule", "loup", "route", "soupe"],
    "on": ["melon", "pont", "savon", "ronde"],
    "oi": ["roi", "voile", "noix", "poire"],
}
WORDS = [(word, sound) for sound, words in SOUNDS.items() for word in words]
MARKED = {word.replace(sound, f"[{sound}]") for word, sound in WORDS}
COLUMN_ROWS = [";".join(row) for row in zip(*SOUNDS.values(), strict=True)]


def sheet(lines, name=None):
    return Worksheet("list.csv", name, [Row(n, line.split(";")) for n, line in enumerate(lines, 1)])


def read(*sheets, find=find_lists):
    tables = [table for each in sheets for table in find(each, Headers(COLUMNS))]
    return read_deck(FileSet("list", {}), Settings("deck.toml"), tables)


def read_pairs(lines):
    return read(sheet(lines), find=lambda worksheet, headers: headers.tables(worksheet))


def marks(reading):
    return Counter(word.marked for word in reading.deck.words())


def codes(reading):
    return [f.code for f in (*reading.findings, *check_cards(reading.deck), *check_playable(reading.deck))]


FORMS = {
    "bare": [word for word, _ in WORDS],
    "titled": ["Ma classe de CP", *(word for word, _ in WORDS)],
    "weekly": ["mot;son;semaine", *(f"{w};{s};{i // 4}" for i, (w, s) in enumerate(WORDS))],
    "numbered": [f"{i};le;{w};{s};facile" for i, (w, s) in enumerate(WORDS)],
    "articles": ["Mots;Remarque", *(f"{i}. un {w};à revoir" for i, (w, _) in enumerate(WORDS))],
    "blocks": ["son;mot", *(f"{'' if i % 4 else s};{w}" for i, (w, s) in enumerate(WORDS))],
    "sections": [line for s, words in SOUNDS.items() for line in (f"Le son [{s}]", *words)],
    "bare sections": [line for s, words in SOUNDS.items() for line in (s, *words)],
    "columns": ["Les sons du CP", "son OU;[ɔ̃];/wa/", *COLUMN_ROWS],
    "weeks": ["Semaine 1;Semaine 2;Semaine 3", *COLUMN_ROWS],
    "rows": [";".join([s, *words]) for s, words in SOUNDS.items()],
    "cells": ["Son;Mots", *(f"{s};{', '.join(words)}" for s, words in SOUNDS.items())],
    "lines": [f"{s} : {', '.join(words)}" for s, words in SOUNDS.items()],
    "own headers": ["Mots étiquettes;J'entends", *(f"{w.title()};/{s}/" for w, s in WORDS)],
    "unknown headers": ["À lire;Cible", *(f"{w.title()};{s}" for w, s in WORDS)],
    "capitals": [word.upper() for word, _ in WORDS],
    "marked": sorted(MARKED),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_a_sound_deck_of_all_its_words(form):
    reading = read(sheet(FORMS[form]))
    assert set(marks(reading)) == MARKED
    assert codes(reading) == ["every-card-fits"]  # The list has only three sounds.


def test_a_worksheet_may_name_its_sound():
    reading = read(sheet(["mouton", "bouton"], "Son on"), sheet(SOUNDS["ou"], "ou"))
    assert {"mout[on]", "bout[on]", "p[ou]le"} <= set(marks(reading))


def test_a_sound_is_marked_in_each_of_its_spellings():
    reading = read(sheet(["[o];[u]", "vélo;poule", "bateau;loup", "jaune;route"]))
    assert set(marks(reading)) == {"vél[o]", "bat[eau]", "j[au]ne", "p[ou]le", "l[ou]p", "r[ou]te"}


def test_a_word_that_lacks_its_sound_is_named_on_its_cell():
    reading = read(sheet(["ou;on;oi", *COLUMN_ROWS, ";bonne;"]))
    assert [(f.code, f.location.cell) for f in reading.findings] == [("unused-word", "B6")]
    assert any("bonne" in str(remark) for remark in reading.remarks)


MORE_OU = ["four", "jour", "boule", "roue", "clou", "trou", "souris", "hibou"]


@pytest.mark.parametrize("others", [[], ["on", "pont", "melon"]])
def test_a_list_of_mostly_one_sound_gives_cards_and_one_warning(others):
    reading = read(sheet(["ou", *SOUNDS["ou"], *MORE_OU, *others]))
    assert len(marks(reading)) == 12 + len(others[1:])
    assert codes(reading) == ["one-sound"]


def test_letters_are_marked_only_in_the_words_that_have_nothing_better():
    reading = read(sheet([*FORMS["bare"], "lune", "rue", "moto", "vélo", "chat"]))
    assert set(marks(reading)) == {*MARKED, "l[u]ne", "r[u]e", "m[o]to", "vél[o]", "[ch]at"}


def test_a_column_of_one_sound_does_not_mark_its_letter_where_it_sounds_otherwise():
    reading = read(sheet(["[s];[u]", "cerise;poule", "sac;loup", "tasse;route"]))
    assert {"[c]erise", "[s]ac", "ta[ss]e"} <= set(marks(reading))


def test_plain_syllables_need_no_lexicon():
    assert codes(read(sheet(["a;i;o", *(f"{c}a;{c}i;{c}o" for c in "mlrf")]))) == ["every-card-fits"]


def test_prose_is_no_list():
    lines = ["Bonjour à tous, voici la liste.", "Merci de relire avant lundi.", "Bonne semaine"]
    assert find_lists(sheet(lines), Headers(COLUMNS)) == []


def test_too_few_words_are_told_what_to_add():
    (finding,) = read(sheet(["Mot", "chien", "lapin"])).findings
    assert finding.severity == "error"
    assert "Add 2 or more" in finding.message


def test_a_short_list_is_told_how_many_words_make_a_game():
    deck = read(sheet(["ou;on", "poule;pont", "loup;melon", "route;savon"])).deck
    (finding,) = check_playable(deck)
    assert "6 more" in finding.message


def test_spellings_under_one_heading_match_each_other_even_once_exported():
    reading = read(sheet(["o/au/eau;on", "vélo;pont", "bateau;pompe", "jaune;melon"]))
    (written,) = deck_sheets(reading)
    again = read_pairs([";".join(map(str, row)) for row in (written.header, *written.rows)])
    for deck in (reading.deck, again.deck):
        assert list(map(deck.matching, ["au", "eau", "om"])) == ["o", "o", "on"]


def test_spellings_with_headings_of_their_own_stay_apart():
    assert read(sheet(["an;en", "gant;dent", "banc;vent", "tente;menthe"])).deck.same_graphemes == []


def test_many_unused_words_are_all_named_in_few_warnings():
    strays = [start + end for start in "bdflmprs" for end in ("al", "il", "ac")]
    reading = read(sheet(["ou;on;oi", *COLUMN_ROWS, *(f"{stray};;" for stray in strays)]))
    assert len(reading.findings) == 11
    assert all(any(stray in found.message for found in reading.findings) for stray in strays)


def test_unknown_first_names_share_one_warning_and_are_not_respelt():
    reading = read(sheet(["Prénom;son", "Ilyes;i", "Micha;i", "Lina;i", "Zayna;a", "Naël;a", "Sarah;a"]))
    assert codes(reading) == ["unchecked-word", "too-few-cards"]
    assert "[I]lyes" in reading.findings[0].message


def test_the_headings_of_sections_are_among_the_records():
    reading = read(sheet(FORMS["sections"]))
    assert {record.cells.row for record in reading.records} == set(range(1, 16))


def test_one_sound_makes_a_game_when_its_words_hold_others():
    reading = read(sheet(["mot", *SOUNDS["ou"], "mouton", "bouton", "mouche", "douche"]))
    assert {word.grapheme for word in reading.deck.words()} == {"ou", "on", "ch"}


def test_an_export_reads_back_as_the_same_cards():
    reading = read(sheet(FORMS["weekly"]))
    (written,) = deck_sheets(reading)
    again = read_pairs([";".join(map(str, row)) for row in (written.header, *written.rows)])
    assert [w.marked for w in again.deck.words()] == [w.marked for w in reading.deck.words()]


def test_notes_in_words_are_reported_in_lists_and_in_pairs():
    listed = read(sheet([*FORMS["bare"], "# nouvelle", "poubelle ?", "toupie*"]))
    assert sorted(f.location.row for f in listed.findings) == [13, 14, 15]
    paired = read_pairs(["mot 1;mot 2", "# n[ou]velle;r[ien]", "p[ou]belle ?;mel[on]", "t[ou]pie*;[oi]e"])
    assert [(f.code, f.location.row) for f in paired.findings] == [("note-in-word", n) for n in (2, 3, 4)]


def test_a_first_name_that_is_also_a_word_keeps_its_capital():
    reading = read(sheet(["o;on", "Rose;Manon", "Léo;Simon", "Hugo;MARION"]))
    assert {"R[o]se", "Mari[on]"} <= set(marks(reading))


def test_an_export_with_repeated_and_long_words_passes_as_it_is(tmp_path):
    listed = tmp_path / "mots.csv"
    listed.write_text("\n".join([*FORMS["weekly"], "intergouvernementale;ou;1"]), encoding="utf-8")
    first = check_deck(load(listed))
    assert {found.code for found in first.report.findings} == {"small-word", "every-card-fits"}
    (written,) = deck_sheets(first.loaded.reading)
    again = check_deck(load(write_csv(tmp_path / "cartes.csv", written.header, written.rows)))
    assert [found.code for found in again.report.findings] == ["every-card-fits"]


@pytest.mark.parametrize(
    "lines", [["mot;ignorer"], ["Mots;Son"], ["semaine;mot;notes"], ["Ma liste", "mot;ignorer"]]
)
def test_headers_with_nothing_under_them_are_not_words(lines):
    (table,) = find_lists(sheet(lines), Headers(COLUMNS))
    assert (table.header.number, table.rows) == (len(lines), ())
    reading = read(sheet(lines))
    assert not reading.records and codes(reading) == ["too-few-words"]
