import json

from tests.support.decks import RIDDLE_HEADER, riddle_rows, write_deck


def test_the_packaged_names_show_in_an_empty_folder(run):
    result = run("list")
    assert (result.exit_code, result.stderr) == (0, "")
    assert {"enigmes", "graphies-ou", "home", "classic"} <= set(result.stdout.split())


def test_own_decks_are_listed_even_when_broken(run):
    folder = write_deck("content/enigmes", RIDDLE_HEADER, riddle_rows(), 'title = "À moi"')
    write_deck("content/broken", RIDDLE_HEADER, riddle_rows(), "title = ")
    listing = json.loads(run("list", "--format", "json").stdout)
    assert list(listing) == ["decks", "layouts", "styles"]
    broken, own, *_packaged = listing["decks"]
    assert "settings-syntax" in broken["description"]
    assert own == {"name": "enigmes", "description": "À moi", "path": str(folder)}
