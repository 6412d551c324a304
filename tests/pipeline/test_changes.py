"""What changed is known from an earlier deck's files, or from its manifest, with no disk."""

import json

import pytest

from cardgen.core.fileset import FileSet
from cardgen.core.findings import CardgenError
from cardgen.pipeline.change_wording import card_change_lines, comparison_sections
from cardgen.pipeline.checking import check_deck
from cardgen.pipeline.comparing import compare
from cardgen.pipeline.loading import load
from cardgen.pipeline.manifests import manifest_of
from cardgen.pipeline.options import PrintOptions
from cardgen.pipeline.output import plan_job
from cardgen.render.reprints.selection import Selection, select
from tests.support.decks import PHONICS_HEADER, RIDDLE_HEADER, many_riddle_rows, phonics_rows
from tests.support.pictures import quarters, saved

RIDDLES = "\n".join(";".join(map(str, row)) for row in [RIDDLE_HEADER, *many_riddle_rows(2)])
PAIRS = "\n".join(map(";".join, [PHONICS_HEADER, *phonics_rows()]))
PICTURED_RIDDLES = "devinette;réponse;image\nIl miaule.;chat;a.png\nElle pond.;poule;\n"
PICTURED_PAIRS = "mot 1;mot 2;image 1;image 2\np[ou]le;lap[in];a.png;\nl[ou]p;sap[in];;\n"
PICTURE, OTHER_PICTURE = (saved(quarters((side, side))) for side in (600, 602))


def since(manifest):
    return Selection(changed_since=FileSet("", {"manifest.json": manifest}).file("manifest.json"))


def changes_since(checked, manifest):
    selection = since(manifest)
    return select(manifest_of(checked, selection), selection).changes


def deck(rows, settings="", picture=PICTURE, rules=None):
    files = {"cartes.csv": rows.encode(), "deck.toml": settings.encode(), "a.png": picture}
    return load(FileSet("jeu", files | ({"regles.md": rules.encode()} if rules else {})))


def checked(loaded):
    return check_deck(loaded, PrintOptions(only=["cards"]))


def manifest(loaded):
    return manifest_of(checked(loaded), Selection()).as_bytes()


def released(content):
    """Keep only what release 0.1.0 wrote in a manifest."""
    document = json.loads(content)
    del document["pieces"]
    for card in document["cards"]:
        del card["items"], card["look"]
    return json.dumps(document).encode()


@pytest.mark.parametrize(
    ("rows", "settings"),
    [
        (RIDDLES, ""),
        (PAIRS, "sets = 2\nsyllables = true"),
        (PICTURED_PAIRS, ""),
        (PICTURED_RIDDLES, "per_card = 1"),
    ],
)
def test_the_entries_that_are_compared_are_those_of_the_drawn_cards(rows, settings):
    drawn = checked(loaded := deck(rows, settings))
    entries = loaded.game.entries(loaded.reading.deck, drawn.style)
    assert [(entry.digest, entry.look) for entry in entries] == [
        (card.entry.digest, card.entry.look) for card in drawn.cards
    ]
    assert not any(changes_since(drawn, manifest(loaded)))


def test_a_manifest_gives_before_and_after_and_only_that_card_is_printed():
    earlier, now = (
        manifest(deck(RIDDLES)),
        checked(deck(RIDDLES.replace("c2r2 Elle pond", "c2r2 Elle couve"))),
    )
    changes = changes_since(now, earlier)
    ((before, after, _copies, (item,), settings),) = changes.cards()
    assert (before.name, after.name, item.fields, settings) == ("P02", "P02", ["definition"], [])
    assert "Elle pond des œufs dans la basse-cour. → c2r2 Elle couve" in list(card_change_lines(changes))[1]
    job = plan_job(now, since(earlier))
    assert [card.entry.name for card in job.pieces[0].cards] == ["P02"]
    assert not any(changes_since(now, job.manifests["manifest-update-1.json"].as_bytes()))


def test_an_older_manifest_finds_the_card_and_says_nothing_of_the_pieces():
    earlier = released(manifest(deck(PAIRS)))
    changes = changes_since(checked(deck(PAIRS.replace("l[ou]p", "h[ou]x"))), earlier)
    assert changes.pieces is None
    assert list(card_change_lines(changes)) == [
        "3  h[ou]x / va[ch]e",
        "  replaces l[ou]p / va[ch]e; this older manifest says no more",
    ]


@pytest.mark.parametrize("stored", [bytes, released])
def test_a_new_edition_mark_reprints_every_card(stored):
    changes = changes_since(checked(deck(RIDDLES, 'edition = "2"')), stored(manifest(deck(RIDDLES))))
    assert list(card_change_lines(changes)) == ["P01, P02: a change in the setting “edition”"]


@pytest.mark.parametrize(
    ("rows", "settings", "rules", "cards", "pieces"),
    [
        (PICTURED_RIDDLES, "per_card = 1", None, 1, []),
        (PICTURED_PAIRS, "", None, 1, []),
        (PAIRS, 'back_picture = "a"', None, 16, []),
        (PICTURED_RIDDLES.replace("a.png", ""), 'back_picture = "a"', None, 1, []),
        (RIDDLES, 'back_picture = "a"', None, 0, []),
        (RIDDLES, 'logo = "a.png"', None, 0, ["rulebook", "box"]),
        (RIDDLES, "", "# Règles\n\n![](a.png)\n", 0, ["rulebook"]),
        (RIDDLES, "", None, 0, []),
    ],
)
def test_a_picture_counts_by_its_bytes(rows, settings, rules, cards, pieces):
    old, new = (deck(rows, settings, picture, rules) for picture in (PICTURE, OTHER_PICTURE))
    comparison = compare(old, new)
    for changes in (comparison.reprints, changes_since(checked(new), manifest(old))):
        assert (len(changes.printed), list(changes.pieces)) == (cards, pieces)
    said = "\n".join(line for _heading, lines in comparison_sections(comparison) for line in lines)
    assert ("was edited" in said) == bool(settings or cards)


def test_a_changed_rulebook_is_named_until_it_is_printed():
    earlier, new = manifest(deck(PAIRS, rules="# Règles\n\nJouez.")), deck(PAIRS, rules="# Règles\n\nLisez.")
    assert changes_since(checked(new), earlier).pieces == {"rulebook": ["rules"]}
    assert not plan_job(checked(new), since(earlier)).manifests
    job = plan_job(check_deck(new, PrintOptions(only=["cards", "rulebook"])), since(earlier))
    assert changes_since(checked(new), job.manifests["manifest-update-1.json"].as_bytes()).pieces == {}


def test_bytes_that_are_no_manifest_are_refused():
    with pytest.raises(CardgenError, match="not a print manifest"):
        changes_since(checked(deck(PAIRS)), b"{}")


def test_a_card_whose_words_are_swapped_is_not_taken_for_a_new_one():
    swapped = PAIRS.replace("l[ou]p;va[ch]e", "h[ou]x;li[on]\nva[ch]e;l[ou]p")
    lines = list(card_change_lines(changes_since(checked(deck(swapped)), manifest(deck(PAIRS)))))
    assert "  l[ou]p: top word → bottom word" in lines
