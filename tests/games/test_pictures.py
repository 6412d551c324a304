import shutil

import pytest

import cardgen
from cardgen.editing.new_deck import start_deck
from cardgen.pipeline.checking import check_deck
from cardgen.pipeline.loading import load
from cardgen.pipeline.options import PrintOptions
from cardgen.render.shapes import Picture
from tests.support.pictures import quarters, saved

RIDDLES = "devinette;réponse;image\nIl miaule.;chat;{}\nElle pond.;poule;\nIl aboie.;chien;b\n"
PAIRS = "mot 1;mot 2;image 1;image 2\np[ou]le;lap[in];{};\nl[ou]p;sap[in];;{}\n"
WORDS = "mot;image\npoule;a.png\nloup;\nlapin;b.jpg\nsapin;\n"


@pytest.fixture
def deck(tmp_path):
    def make(rows, settings=""):
        folder = tmp_path / "jeu"
        (folder / "images").mkdir(parents=True, exist_ok=True)
        (folder / "a.png").write_bytes(saved(quarters((600, 600))))
        (folder / "images/b.jpg").write_bytes(saved(quarters((800, 500)), "JPEG"))
        (folder / "small.png").write_bytes(saved(quarters()))
        (folder / "cartes.csv").write_text(rows, "utf-8")
        (folder / "deck.toml").write_text(settings, "utf-8")
        return folder

    return make


def checked(folder, **options):
    return check_deck(load(folder), PrintOptions(only=["cards"], **options))


def pictures(face):
    return [shape for shape in face.shapes if isinstance(shape, Picture)]


def about_pictures(result):
    return [f"{f.severity} {f.code} {f.location.cell}" for f in result.report.findings if "picture" in f.code]


@pytest.mark.parametrize(("side", "counts"), [("answer", [0, 1]), ("clue", [1, 0]), ("both", [1, 1])])
def test_a_riddle_s_picture_is_on_the_chosen_side(deck, side, counts):
    result = checked(deck(RIDDLES.format("a.png"), f'per_card = 1\npicture_side = "{side}"'))
    assert [[len(pictures(face)) for face in card.faces] for card in result.cards] == [counts, [0, 0], counts]
    assert not about_pictures(result) and "not printed" not in " ".join(map(str, result.loaded.remarks))


@pytest.mark.parametrize(
    ("name", "finding"),
    [
        ("c.png", "error missing-picture C2"),
        ("../a.png", "error picture-outside-deck C2"),
        ("small.png", "warning coarse-picture C2"),
        ("à dessiner", "warning unused-picture C2"),
    ],
)
def test_a_faulty_picture_is_reported_at_its_cell_and_a_draft_still_prints(deck, tmp_path, name, finding):
    folder = deck(RIDDLES.format(name), "per_card = 1")
    assert about_pictures(checked(folder)) == [finding]
    cardgen.build(folder, out=tmp_path / "out", only="cards", draft=True)
    assert any(b"DCTDecode" in path.read_bytes() for path in (tmp_path / "out").rglob("*.pdf"))


def test_cards_of_six_say_that_they_print_no_picture(deck):
    result = checked(deck(RIDDLES.format("c.png")))
    assert result.report.passes() and "per_card = 1" in " ".join(map(str, result.loaded.remarks))


@pytest.mark.parametrize("note", ["à dessiner", "poule.png"])
def test_a_column_of_notes_changes_no_card(deck, note):
    plain, noted = checked(deck(PAIRS.format("", ""))), checked(deck(PAIRS.format(note, note)))
    assert noted.report.errors == plain.report.errors
    assert [card.entry for card in noted.cards] == [card.entry for card in plain.cards]


@pytest.mark.parametrize("script", ["print", "capitals", "cursive", "both"])
def test_a_picture_stays_clear_of_its_word(deck, script):
    rows = PAIRS.format("a.png", "b.jpg") + "citr[ou]ille;mat[in];a.png;a.png\n"
    cards = checked(deck(rows, f'script = "{script}"'), layout="eco").cards[:3]
    assert [[p.bitmap.name for p in pictures(card.front)] for card in cards[:2]] == [
        ["a.png"],
        ["images/b.jpg"],
    ]
    for card in cards:
        for picture in pictures(card.front):
            words, box = [region.box for region in card.front.regions if region.name == "word"], picture.box
            assert picture.grey and box.width > 25
            assert all(w.x >= box.right or w.y >= box.bottom or w.bottom <= box.y for w in words)


@pytest.mark.parametrize(("rows", "settings"), [(WORDS, ""), (RIDDLES.format("a"), "per_card = 1")])
def test_a_copy_keeps_its_pictures(deck, tmp_path, rows, settings):
    folder = deck(rows, f'logo = "small.png"\n{settings}')
    start_deck(tmp_path / "copie", None, folder)
    for each in (folder, tmp_path / "copie"):
        shown = {p.bitmap.name for card in checked(each).cards for face in card.faces for p in pictures(face)}
        assert shown >= {"a.png", "images/b.jpg"} and (each / "small.png").exists()


@pytest.mark.parametrize(("rows", "settings"), [(WORDS, ""), (RIDDLES.format("a"), "per_card = 1")])
def test_the_manifest_follows_a_picture_s_content(deck, rows, settings):
    folder = deck(rows, settings)
    before = checked(folder).cards
    (folder / "a.png").write_bytes(saved(quarters((601, 600))))
    for old, new in zip(before, checked(folder).cards, strict=True):
        shows_it = any(p.bitmap.name == "a.png" for face in new.faces for p in pictures(face))
        assert (old.entry != new.entry) == shows_it


@pytest.mark.parametrize("options", [(), ("--out", "sortie.xlsx")])
@pytest.mark.parametrize("rows", [WORDS, PAIRS.format("a", "b"), RIDDLES.format("a")])
def test_an_export_says_that_it_holds_no_picture(deck, run, rows, options):
    result = run("export", "--deck", deck(rows, "per_card = 1" if "devinette" in rows else ""), *options)
    assert result.exit_code == 0
    assert "The export names 2 pictures" in result.stderr


def test_an_export_without_pictures_does_not_speak_of_them(run):
    assert run("export", "--deck", "graphies-ou").stderr == ""


@pytest.mark.parametrize("form", ["folder", "zip", "spreadsheet", "export"])
@pytest.mark.parametrize("rows", [WORDS, PAIRS.format("a", "b"), RIDDLES.format("a")])
def test_every_form_of_a_deck_prints_its_pictures(deck, run, tmp_path, rows, form):
    source = folder = deck(rows)
    options = {"per_card": 1} if "devinette" in rows else {}
    if form == "zip":
        source = shutil.make_archive(tmp_path / "envoi", "zip", tmp_path, "jeu")
    elif form == "spreadsheet":
        source = folder / "cartes.csv"
    elif form == "export":
        source = shutil.copytree(folder, tmp_path / "ailleurs") / "export.xlsx"
        assert run("export", "--deck", folder, "--out", tmp_path / source.name).exit_code == 0
        (tmp_path / source.name).rename(source)
    cardgen.build(source, out=tmp_path / "out", only="cards", draft=True, **options)
    [pdf] = (tmp_path / "out").rglob("*.pdf")
    assert pdf.read_bytes().count(b"/Subtype /Image") == 2
