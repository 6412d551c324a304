import json

import pytest

from cardgen.core.findings import CardgenError
from cardgen.pipeline.refereeing import check_log
from tests.games.phonics.rules.tables import write_log
from tests.support.decks import PHONICS_HEADER, write_deck
from tests.support.rule_ids import ROOT

EXAMPLES = ROOT / "docs" / "examples"
HAND = ["m[ou]ton / l[in]", "g[oû]t / f[eu]", "c[œu]r / auj[ou]rd’hui", "r[oi] / la va[ch]e", "chance"]
SETUP = {
    "format": 1,
    "game": "phonics",
    "players": ["enfant", "adulte"],
    "hands": {"adulte": ["p[ou]le / b[oi]s"] * 5, "enfant": HAND},
    "top": "p[on]t / b[an]c",
    "pile": [],
}


def play(card, **fields):
    return {"event": "play", "player": "enfant", "card": card, **fields}


def rule_broken(*events, deck=None, **setup):
    foul = check_log(write_log([SETUP | setup, *events]), deck).foul
    return foul and foul.refusal.rule


def the_deck(settings="chance_cards = 1"):
    cards = [*HAND[:-1], *SETUP["hands"]["adulte"], SETUP["top"]]
    return write_deck("deck", PHONICS_HEADER, [card.split(" / ") for card in cards], settings)


def test_a_word_cannot_hold_letters_that_it_lacks():
    assert rule_broken(holds={"lin": ["on"]}) == "pq-match-scope"
    assert rule_broken(holds={"mouton": ["oû"]}) == "pq-match-scope"
    assert rule_broken(holds={"mouton": ["ON", "oû"]}, same_graphemes=[["oû", "ou"]]) is None


def test_the_won_example(run):
    result = run("rules", "check", EXAMPLES / "phonics-won.jsonl")
    assert (result.exit_code, result.stdout) == (
        0,
        "8 events, all legal.\nThe game is over, won by enfant.\n",
    )


def test_the_illegal_example(run):
    result = run("rules", "check", EXAMPLES / "phonics-illegal.jsonl", "--format", "json")
    verdict = json.loads(result.stdout)
    assert (result.exit_code, verdict["legal"], verdict["events"]) == (1, False, 2)
    assert (verdict["illegal"]["line"], verdict["illegal"]["rule"]) == (4, "pq-must-play")
    assert verdict["legal_events"] == [play("r[oi] / ni[ch]e"), play("chance")]
    position = verdict["position"]
    assert (position["player"], position["turns"], position["top"]) == ("enfant", 2, "p[on]t / p[oi]re")
    assert position["discards"] == ["p[ou]belle / mel[on]", "n[ou]velle / r[ien]"]


@pytest.mark.parametrize(
    "text", ["l[in] / m[ou]ton", "M[OU]TON L[IN]", " m[ou]ton/l[in] ", "c[oeu]r / auj[ou]rd'hui", "Chance"]
)
def test_writings_of_a_card(text):
    assert rule_broken(play(text), top="r[ou]e / b[an]c") is None


def test_a_word_holds_what_the_log_says_and_the_lexicon_is_not_asked():
    foul = check_log(write_log([SETUP, play(HAND[0])])).foul
    assert foul.refusal.rule == "pq-not-substring"
    assert '"holds"' in str(foul.refusal)
    for word in ("mouton", "m[ou]ton"):
        assert rule_broken(play(HAND[0], word=word), holds={word: ["on"]}) is None
    assert rule_broken(play(HAND[0], word="lin"), holds={"mouton": ["on"]}) == "p-read-played"


def test_graphemes_declared_equal():
    assert rule_broken(play(HAND[1]), top="r[ou]e / b[an]c") == "pq-accents"
    assert rule_broken(play(HAND[1]), top="r[ou]e / b[an]c", same_graphemes=[["ou", "oû"]]) is None


def test_who_starts():
    assert rule_broken(play("chance"), first="adulte") == "p-youngest-starts"
    assert rule_broken(first="adulte", adult="adulte") == "pq-first-player"


def test_with_a_deck_its_cards_and_graphemes_decide():
    deck = the_deck()
    assert rule_broken(play(HAND[0]), deck=deck) is None
    assert rule_broken(deck=deck, holds={"mouton": ["on"]}) is None
    assert rule_broken(deck=deck, holds={"mouton": ["an"]}) == "pq-match-scope"
    assert rule_broken(deck=deck, same_graphemes=[["ou", "oû"]]) == "pq-accents"
    assert rule_broken(deck=deck, pile=["f[ou]r / l[oi]"]) == "p-decks"
    assert rule_broken(deck=the_deck("chance_cards = 2")) == "p-decks"


@pytest.mark.parametrize(
    ("setup", "event", "words"),
    [
        ({}, play("f[ou]r / l[oi]"), "no card “f[ou]r / l[oi]”"),
        ({}, play("mouton / lin"), "is no card"),
        ({}, play("chance", player="voisin"), "no player “voisin”"),
        ({}, play(HAND[0], word="four"), "the word “four”"),
        ({}, {"event": "draw", "player": "enfant", "card": "f[ou]r l[oi]"}, "no card"),
        ({}, {"event": "shuffle", "pile": ["f[ou]r l[oi]"]}, "no card"),
        ({"top": "p[on]t"}, None, "is no card"),
        ({"top": "p[on]t / b[an]c / l[in]"}, None, "is no card"),
        ({"first": "voisin"}, None, "no player"),
        ({"adult": "voisin"}, None, "no player"),
        ({"players": ["enfant", "voisin"]}, None, "no player “adulte”"),
        ({"players": ["enfant", "adulte", "voisin"]}, None, "lacks the cards of voisin"),
        ({"players": ["enfant", "enfant"]}, None, "different names"),
        ({"holds": {"four": ["ou"]}}, None, "the word “four”"),
    ],
)
def test_a_name_that_the_setup_lacks_is_malformed(setup, event, words):
    with pytest.raises(CardgenError) as failure:
        rule_broken(*filter(None, [event]), **setup)
    [finding] = failure.value.findings
    assert (finding.code, finding.location.row) == ("malformed-log", 2 if event else 1)
    assert words in finding.message
