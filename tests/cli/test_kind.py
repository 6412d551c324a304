"""`export` and `stats` read a plain list as a build does."""

import json

from cardgen.pipeline.loading import load
from cardgen.pipeline.options import DeckOptions
from tests.support.decks import write_csv

WORDS = "loup poule route mouche mouton ballon pont melon roi poire étoile voiture chat vache cheval niche"


def test_kind_chooses_the_game(run):
    deck = write_csv("mots.csv", ["mot"], [[word] for word in WORDS.split()])
    for kind in ("phonics", "riddles"):
        counted = run("stats", "--deck", deck, "--kind", kind, "--format", "json")
        assert json.loads(counted.stdout)["kind"] == kind
    assert "l[ou]p" in run("export", "--deck", deck, "--kind", "phonics").stdout


def test_export_says_what_was_worked_out_on_standard_error(run):
    deck = write_csv("mots.csv", ["mot"], [[word] for word in WORDS.split()])
    remarks = [str(remark) for remark in load(deck, DeckOptions(kind="phonics")).remarks]
    result = run("export", "--deck", deck, "--kind", "phonics")
    assert remarks
    assert all(remark in result.stderr and remark not in result.stdout for remark in remarks)
