"""The decks of docs/reference/teaching.md: what each deck takes for granted, and how it plays."""

import json
from itertools import combinations

import pytest

from cardgen.core.resources import packaged
from cardgen.core.schema import load_schema
from cardgen.french.graphemes import TEACHING_ORDER
from cardgen.games.phonics.progression.taught import Taught
from cardgen.games.phonics.rules.figures import DEAD_END
from cardgen.pipeline import api as pipeline
from cardgen.render.colour import WHITE, ink_on

# In order, with what is taught by each deck or just before it.
STAGES = {
    "graphies-voyelles": "",
    "graphies-ch": "ou eu ch un",
    "graphies-an": "an en on",
    "graphies-oi": "in oi oin g=muet",
    "graphies-eau": "au eau gn",
    "graphies-ai": "c=s g=j s=z h qu et ai ei ph",
    "graphies-ain": "ain ein em",
    "graphies-ou": "ien",
    "graphies-ill": "ill ail eil euil ouil",
    "graphies-elle": "elle ette esse erre tion",
}
# Words that come before their lesson.
EARLY = {"graphies-ou": "nouvelle poubelle"}
SIZES = load_schema("deck")["properties"]["size"]["enum"]
LAYOUTS = sorted(path.stem for path in packaged("layouts").glob("*.toml"))


def deck_of(name):
    return pipeline.load(name).reading.deck


def test_the_stages_are_the_shipped_decks_and_mark_the_whole_teaching_order():
    assert set(STAGES) == {path.name for path in packaged("content").glob("graphies-*")}
    marked = [{word.grapheme for word in deck_of(name).words()} for name in STAGES]
    firsts = [next(stage for stage, marks in enumerate(marked) if each in marks) for each in TEACHING_ORDER]
    assert firsts == sorted(firsts)


def test_the_list_gives_the_decks_in_teaching_order(run):
    names = [deck["name"] for deck in json.loads(run("list", "--format", "json").stdout)["decks"]]
    assert [name for name in names if name in STAGES] == list(STAGES)


def test_each_deck_has_its_own_back():
    decks = list(map(deck_of, STAGES))
    for one, other in combinations(decks, 2):
        assert one.title != other.title
        assert one.settings.get("colour") != other.settings.get("colour")
    assert {ink_on(deck.settings.get("colour")) for deck in decks} == {WHITE}


@pytest.mark.parametrize("name", STAGES)
def test_words_are_decodable_at_their_stage(name):
    taught = list(STAGES.values())[: list(STAGES).index(name) + 1]
    stage, deck = Taught.from_known(" ".join(taught).split()), deck_of(name)
    assert set(deck.settings.get("known")) <= set(stage.graphemes)
    assert {word.text for word in deck.words() if not stage.can_read(word.text)} == set(
        EARLY.get(name, "").split()
    )
    early = {word.text for word in deck.words() if not deck.taught.can_read(word.text)}
    assert early == set(EARLY.get(name, "").split())


@pytest.mark.parametrize("name", STAGES)
def test_a_deck_suits_every_size_and_layout(name):
    for options in [*({"size": size} for size in SIZES), *({"layout": layout} for layout in LAYOUTS)]:
        assert list(map(str, pipeline.validate(name, **options).findings)) == [], options


@pytest.mark.parametrize("hand", [5, 8])
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("name", STAGES)
def test_games_finish_and_no_grapheme_is_a_dead_end(run, name, players, hand):
    table = ["--players", players, "--variant", f"hand-{hand}"]
    result = run("simulate", "--deck", name, *table, "--games", 200, "--seed", 0, "--format", "json")
    tables = json.loads(result.stdout)["tables"]
    shares = {row["result"]: row["percent"] for row in tables["results"]["rows"]}
    assert shares["won"] > 99
    assert max(row["wait"] for row in tables["graphemes"]["rows"]) < DEAD_END
