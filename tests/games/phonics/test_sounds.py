import json
from itertools import combinations
from pathlib import Path

import pytest

import cardgen
from cardgen.games.phonics.rules.matching import match_cards
from cardgen.games.phonics.stats import deck_tables
from cardgen.pipeline.loading import load
from cardgen.pipeline.refereeing import check_log
from tests.games.phonics.support import deck_with
from tests.support.decks import write_deck
from tests.support.reports import assert_findings

WORDS = {
    "s=s": "[s]el [s]alade [s]apin [s]ucre [s]ol ve[s]te",
    "z/s=z": "vali[s]e [z]èbre chemi[s]e lé[z]ard u[s]ine frai[s]e",
    "c=s": "[c]iel pu[c]e gla[c]e [c]igale pin[c]e ra[c]ine",
    "au/eau": "j[au]ne bat[eau] t[au]pe rid[eau] ép[au]le chap[eau]",
}


def contrast_deck(groups=tuple(WORDS), rounds=2, extra=()):
    piles = {group: iter(WORDS[group].split()) for group in groups}
    rows = [[next(piles[a]), next(piles[b])] for _ in range(rounds) for a, b in combinations(groups, 2)]
    return write_deck("sons", ["mot 1", "mot 2"], [*rows, *extra], f"graphemes = {json.dumps(groups)}")


def codes(folder):
    return [finding.code for finding in cardgen.validate(folder).findings]


def test_a_deck_by_sound_and_contrast_passes_and_is_counted_by_group():
    folder = contrast_deck()
    assert codes(folder) == []
    assert deck_tables(load(folder).reading.deck)[0].frame["cards"].to_dict() == dict.fromkeys(WORDS, 6)


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (["[s]aison", "v[eau]"], "unmarked-grapheme A14 sai[s]on"),
        (["vi[s]age", "[z]éro"], "same-grapheme B14 “s de rose” and “z” count as one"),
        (["vi[s]age", "[s]able"], ""),
    ],
)
def test_checks_hear_the_sound(row, expected):
    assert_findings(contrast_deck(extra=[row]), expected)


def test_a_deck_that_does_not_tell_two_sounds_apart_learns_how():
    messages = [finding.message for finding in cardgen.validate(deck_with("vali[s]e,[s]ac")).findings]
    assert any('"s=rose" and "s=sac"' in message for message in messages)


def test_a_sound_that_the_letters_never_have_is_an_error():
    assert "invalid-setting" in codes(deck_with("m[ou]le,b[oi]s", 'graphemes = ["ou", "s=k"]'))


def test_the_referee_tells_sounds_apart():
    deck = load(contrast_deck()).reading.deck
    assert match_cards("[z]oo / [c]il", "ro[s]e / v[eau]", deck).legal
    refusal = match_cards("[s]ac / [c]il", "ro[s]e / v[eau]", deck)
    assert not refusal.legal
    assert not match_cards("ro[s]e / [c]il", "[s]ac / v[eau]", deck).legal
    assert "another sound" in str(refusal.reason)


def test_three_sounds_are_no_game():
    extra = [["[s]able", "[z]éro"], ["[s]oupe", "[c]inéma"], ["[c]il", "[z]oo"]]
    assert codes(contrast_deck(tuple(WORDS)[:3], rounds=3, extra=extra)) == ["every-card-fits"]


def test_letters_listed_with_one_sound_may_have_no_other():
    assert "not-a-grapheme" in codes(contrast_deck(extra=[["[c]afé", "vi[s]age"]]))


def test_simulated_logs_stand_alone_and_agree_with_their_deck(run):
    folder = contrast_deck(extra=[["[s]aison", "v[eau]"]])
    result = run("simulate", "--deck", folder, "--games", "10", "--log-dir", "logs")
    assert "z/s=z" in result.stdout
    for path in Path("logs").iterdir():
        assert (check_log(path, None).foul, check_log(path, folder).foul) == (None, None)
    setup = json.loads(path.read_text("utf-8").splitlines()[0])
    assert (setup["sounds"]["vali[s]e"], setup["holds"]["[s]aison"]) == ("s=z", ["z"])
    setup["sounds"]["vali[s]e"] = "s=sac"
    path.write_text(json.dumps(setup), "utf-8")
    assert check_log(path, folder).foul


@pytest.mark.parametrize(("series", "count"), [("s=z", 4), ("z/s=z", 6), ("s=s", 6), ("eau/au", 6)])
def test_series_chooses_a_sound_or_a_group(run, series, count):
    run("build", "--deck", contrast_deck(), "--series", series, "--out", "out")
    assert len(json.loads(Path("out/sons/manifest-selection.json").read_text("utf-8"))["cards"]) == count


@pytest.mark.parametrize("word", ["mag[en]ta", "d[en]gue", "philod[en]drons", "mar[en]go", "[ch]itine"])
def test_sounds_that_lexique_has_wrong_are_corrected(word):
    assert "not-a-grapheme" in codes(deck_with(f"{word},b[oi]s"))


@pytest.mark.parametrize("name", ["Mi[ch]a", "Il[y]es", "L[ou]nna"])
def test_a_first_name_is_never_respelt(name):
    findings = cardgen.validate(deck_with(f"{name},b[oi]s")).findings
    [message] = [finding.message for finding in findings if finding.code == "unchecked-word"]
    assert "taken for a name" in message
