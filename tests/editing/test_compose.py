import re
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from cardgen.core.fileset import FileSet
from cardgen.editing.compose import compose_files
from cardgen.french.families import related
from cardgen.french.graphemes import TEACHING_ORDER
from cardgen.games.phonics.progression.weeks import usual_progression
from cardgen.pipeline import api as pipeline
from cardgen.pipeline.composing import Request
from cardgen.pipeline.loading import load
from tests.editing.support import content, on_disk, write_xlsx
from tests.support.decks import found, write_csv


@pytest.mark.parametrize(
    ("graphemes", "options", "cards"),
    [
        ("ou,on,oi,ch", ["--known", ""], 48),
        ("an,en,on,in", ["--known", "ou,eu,ch"], 48),
        ("ail,eil,euil,ouil", ["--cards", 13], 13),
        (",".join(TEACHING_ORDER), ["--cards", 19], 19),
    ],
)
def test_a_composed_deck_is_balanced_and_has_no_finding(run, graphemes, options, cards):
    assert run("compose", "jeu", "--graphemes", graphemes, *options).exit_code == 0
    assert found(pipeline.validate("jeu")) == []
    deck = load("jeu").reading.deck
    shares = Counter(word.grapheme for word in deck.words())
    assert (len(deck.cards), set(shares)) == (cards, set(graphemes.split(",")))
    assert max(shares.values()) - min(shares.values()) <= 1


def test_the_seed_decides_the_deck(run):
    for name, graphemes, seed in (("a", "ou,on,oi", 1), ("b", "OU; on, [oi],ou", 1), ("c", "ou,on,oi", 2)):
        run("compose", name, "--graphemes", graphemes, "--seed", seed)
    assert content("a") == content("b") != content("c")


def test_a_shortage_names_the_grapheme_and_the_largest_deck(run):
    def compose(cards):
        return run("compose", "jeu", "--graphemes", "ou,eu,ch,un", "--cards", cards)

    (line,) = compose(48).stderr.splitlines()
    assert "too-few-words: Too few words suit “un”" in line
    possible = int(re.search(r"allow (\d+) cards", line)[1])
    assert (compose(possible + 1).exit_code, on_disk()) == (2, {})
    assert compose(possible).exit_code == 0
    assert found(pipeline.validate("jeu")) == []


def test_words_from_outside_the_list_are_named(run):
    result = run("compose", "jeu", "--graphemes", "ph,ou,on,oi", "--cards", 60)
    named = re.search(r"suit your players: (.*)\.", result.stderr)[1].split(", ")
    assert set(named) < {word.text for word in load("jeu").reading.deck.words()} - {"photo"}


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["ou,ou"], "too-few-graphemes"),
        (["ou,0n"], "invalid-grapheme"),
        (["ou,on", "--known", "c'h"], "invalid-grapheme"),
        (["ou,on", "--cards", 11], "invalid-card-count"),
        (["ou,xyz"], "too few cards to play"),
        (["ou,our"], "“our” also holds “ou”"),
    ],
)
def test_a_wrong_call_writes_nothing(run, options, said):
    result = run("compose", "jeu", "--graphemes", *options)
    assert (result.exit_code, on_disk()) == (2, {})
    assert said in result.stderr


def test_a_deck_is_never_overwritten(run):
    run("new", "jeu", "--kind", "phonics")
    before = on_disk()
    assert "already-exists" in run("compose", "jeu", "--graphemes", "ou,on").stderr
    assert on_disk() == before


def composed(**request):
    """Compose with no disk, check that the deck has no finding, and return it with what was said."""
    files, _unlisted, remarks = compose_files("jeu", Request(**request))
    assert found(pipeline.validate(files)) == []
    return load(files).reading.deck, " ".join(map(str, remarks))


@pytest.mark.parametrize("week", [week.number for week in usual_progression().weeks[2:]])
def test_every_week_from_the_third_gives_a_deck_with_no_finding(week):
    deck, said = composed(week=week)
    assert deck.settings.get("week") == week
    assert set(deck.settings.get("graphemes")) & set(deck.taught.new)
    assert len(deck.cards) >= 20
    assert "reviews" in said
    assert "syllables" in said or week > 3


@pytest.mark.parametrize("graphemes", ["o/au/eau,an/en,in/ain", "b,d", "c=k,c=s", "s=s,s=z"])
def test_sounds_and_contrasts_get_review_graphemes(graphemes):
    deck, said = composed(graphemes=graphemes)
    assert deck.settings.get("graphemes")[: graphemes.count(",") + 1] == graphemes.split(",")
    assert len(set(map(deck.identity, deck.words()))) == 4
    assert "added for review" in said


def test_scarce_graphemes_give_a_smaller_deck_of_good_words():
    deck, _said = composed(graphemes="eau,ain,gn,eu,ph")
    words = [word.text for word in deck.words()]
    assert not {"typhon", "fusain", "pagne", "oignon"} & set(words)
    assert not any(related(*pair) for pair in combinations(words, 2))


def test_a_teachers_words_and_names_are_used_or_explained():
    listed = b"poule\ncabane\nIlyes\nMicha\nLina\nmaison\nchat\n"
    deck, said = composed(week=9, words=FileSet("mots", {"mots.txt": listed}, is_folder=False))
    words = {word.text for word in deck.words()}
    assert {"poule", "cabane", "Ilyes", "Micha", "Lina", "chat"} <= words
    assert "maison" not in words
    assert "“maison” is left out, as it cannot be read before week 16" in said


def test_a_deck_keeps_a_copy_of_its_progression(run):
    Path("classe.csv").write_text("semaine;graphies\n1;a i o u é e l r m\n2;p t v f\n3;ou ch\n", "utf-8")
    assert run("compose", "jeu", "--progression", "classe.csv", "--week", 3).exit_code == 0
    Path("classe.csv").unlink()
    assert run("new", "copie", "--from", "jeu").exit_code == 0
    for name in ("jeu", "copie"):
        assert found(pipeline.validate(name)) == []
        assert list(load(name).reading.deck.taught.new) == ["ou", "ch"]
    suggested = run("suggest", "--deck", "jeu", "--grapheme", "ou").stdout
    assert not set("bdnj") & set(suggested.partition("\n")[2].replace("d\t", ""))


@pytest.mark.parametrize("file", ["mots.csv", "mots.xlsx"])
def test_a_teachers_grey_letters_and_names_reach_the_composed_deck(run, file):
    grey = TextBlock(InlineFont(color="FF999999"), "t")
    chat = CellRichText("cha", grey) if file.endswith("xlsx") else "cha(t)"
    rows = [[chat], ["un lou(p)"], ["poule"], ["souleymane"]]
    if file.endswith("xlsx"):
        write_xlsx(file, {"mots": [["mot"], *rows]})
    else:
        write_csv(file, ["mot"], rows)
    assert run("compose", "jeu", "--graphemes", "ou,ch,on,oi", "--week", 11, "--words", file).exit_code == 0
    greys = {word.text: word.grey for word in load("jeu").reading.deck.words()}
    assert [greys[word] for word in ("chat", "loup", "poule", "Souleymane")] == [{3}, {3}, None, None]
    assert found(pipeline.validate("jeu")) == []


def test_review_leaves_each_of_the_weeks_graphemes_its_syllables(run):
    weeks = [[1, "a, i, y", "", "le, la"], [2, "o, u, l", "e", "un, une"], [3, "r, é, m", "", "est"]]
    write_csv("p.csv", ["semaine", "graphèmes", "lettres muettes", "mots outils"], weeks)
    assert run("compose", "jeu", "--progression", "p.csv", "--week", 3).exit_code == 0
    assert {"r", "é", "m"} <= {word.grapheme for word in load("jeu").reading.deck.words()}
    assert found(pipeline.validate("jeu")) == []


def test_an_unknown_name_is_marked_only_where_its_sound_is_sure():
    listed = FileSet("mots", {"mots.txt": b"Ilyes\nSouleymane\nRayan\nSoh[an]\nMathys\n"}, is_folder=False)
    deck, said = composed(graphemes="s,an/en,v,p", words=listed)
    names = {word.marked for word in deck.words() if word.text[0].isupper()}
    assert names == {"[S]ouleymane", "Soh[an]"}
    assert "their pronunciation is not known: Ilyes, Rayan, Mathys." in said


def test_remarks_name_graphemes_as_a_teacher_does():
    _deck, said = composed(week=11)
    assert "The deck teaches g de gare, oi." in said
    assert "=" not in said


def test_a_taught_grapheme_is_known_under_another_name():
    deck, said = composed(week=12, graphemes="g,ou,on,ch")
    assert "not taught yet" not in said
    assert deck.settings.get("known") is None


@pytest.mark.parametrize("options", [["--week", 1], ["--week", 2, "--cards", 20]])
def test_a_week_that_is_too_early_is_told_to_wait(run, options):
    (line,) = run("compose", "jeu", *options).stderr.splitlines()
    assert f"too-few-words: By week {options[1]}, the class can read too few words" in line
