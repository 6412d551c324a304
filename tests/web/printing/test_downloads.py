import re
from dataclasses import fields
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from click.testing import CliRunner
from openpyxl import load_workbook
from PIL import Image, ImageChops

import cardgen
from cardgen.cli.build import build
from cardgen.cli.calibrate import calibrate
from cardgen.render.imposition.printer import printer_file
from cardgen.render.pdf.raster import render_png
from cardgen.render.text.fonts import BUNDLED_FONTS
from cardgen.web.flask_host import STATIC
from cardgen.web.printing.choices import PrintChoices
from tests.render.pdf.test_profile import toy_profile
from tests.support.decks import PHONICS_HEADER, RIDDLE_HEADER, phonics_rows, riddle_rows, write_deck
from tests.web.keeping.support import RefusedError
from tests.web.printing.conftest import Tab


def built(tab, **options):
    """Return the files that the command line writes for the same deck."""
    files = cardgen.build(Path("content", tab.key), out="out", **options).files
    paths = [each for path in files for each in (path.iterdir() if path.is_dir() else [path])]
    return {path.relative_to(Path("out", tab.key)).as_posix(): path.read_bytes() for path in paths}


def unzipped(content):
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture
def riddles(server):
    write_deck("content/devinettes", RIDDLE_HEADER, riddle_rows())
    return Tab(server, "devinettes")


def test_the_app_has_every_option_of_the_command():
    in_another_form = {"decks", "every", "out", "lang", "only", "changed_since"}
    # These say what a deck is, or only change its findings, so they are among its settings.
    among_settings = {"kind", "progression", "week", "known", "word_font"}
    options = {option.name for option in build.params} - in_another_form - among_settings
    assert options <= {field.name for field in fields(PrintChoices)}
    page = "".join(path.read_text("utf-8") for path in (STATIC / "print").glob("*.js"))
    has_a_control = r'(list|onOff|upload)\("{0}"|\{{ {0}: |[,{{] {0}: this'
    assert [name for name in options if not re.search(has_a_control.format(name), page)] == []


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"paper": "letter", "size": "tarot", "flip": "short", "marks": "lines", "bleed": 1.5},
        {"layout": "fold", "style": "dys", "sets": 2},
        {"sides": "fronts-then-backs", "draft": True},
        {"script": "cursive", "silent_letters": True, "syllables": True, "header_graphemes": True},
        {"layout": "drivethrucards"},
    ],
)
def test_each_file_is_the_one_that_the_command_builds(tab, options):
    expected = built(tab, **options)
    assert unzipped(tab.server("print_box", key=tab.key, choices=options)) == expected
    for name in ("cards", "rulebook", "take-home", "box"):
        assert tab.download(name, **options) == expected[f"{name}.pdf"]


def test_every_piece_of_a_riddle_game_is_the_commands(riddles):
    expected = built(riddles, paper="a3") | built(riddles, paper="a3", only=["listing"])
    plan = riddles.server("print_plan", key=riddles.key, choices={"paper": "a3"}, listing=True)
    files = {f"{each['name']}.pdf": riddles.download(each["name"], paper="a3") for each in plan["pieces"]}
    assert files == {name: content for name, content in expected.items() if name != "manifest.json"}


def test_selections_halves_and_little_ink_are_the_commands(tab):
    ids = tab.card_ids()
    assert tab.download(what="ticked", cards=ids[1:3]) == built(tab, cards=["2,3"])["cards-selection.pdf"]
    assert tab.download(what="series", series=["oi"]) == built(tab, series=["oi"])["cards-selection.pdf"]
    assert tab.download(half="backs", sides="fronts") == built(tab, sides="backs")["cards-backs.pdf"]
    assert tab.download(little_ink=True) == built(tab, layout="eco")["cards.pdf"]
    assert tab.download(little_ink=True, layout="fold") == built(tab, layout="fold", style="eco")["cards.pdf"]
    box = unzipped(tab.server("print_box", key=tab.key, choices={"sides": "fronts"}))
    assert {"cards-fronts.pdf", "cards-backs.pdf"} <= box.keys()


def test_an_update_is_the_commands(tab):
    Path("printed.json").write_bytes(built(tab)["manifest.json"])
    tab.download()
    tab.write(0, "m[ou]le")
    assert tab.download(what="changed") == built(tab, changed_since="printed.json")["cards-update-1.pdf"]


def test_a_shop_gets_its_images_and_sets_aside_what_it_fixes(riddles):
    images = unzipped(
        riddles.download(layout="gamecrafter", size="mini", marks="lines", bleed=1, sides="fronts")
    )
    assert images.items() < built(riddles, layout="gamecrafter", only=["cards"]).items()
    assert len(images) == 2


def test_a_profile_and_a_font_are_kept_for_the_deck(tab):
    Path("presse.icc").write_bytes(toy_profile())
    Path("police.ttf").write_bytes((BUNDLED_FONTS / "RobotoCondensed-Regular.ttf").read_bytes())
    files = {"icc_profile": "presse.icc", "font": "police.ttf"}
    for option, name in files.items():
        tab.server("keep_print_file", key=tab.key, option=option, name=name, content=Path(name).read_bytes())
    with pytest.raises(RefusedError):
        tab.server("keep_print_file", key=tab.key, option="icc_profile", name="notes.icc", content=b"notes")
    tab.server.restart()
    assert tab.download(layout="shop", **files) == built(tab, layout="shop", **files)["cards.pdf"]
    assert tab.download(icc_profile="presse.icc") == built(tab)["cards.pdf"]


def test_the_regions_paper_gives_way_to_the_deck_and_to_the_user(tab):
    assert tab.plan(usual_paper="letter")["values"]["paper"] == "letter"
    assert tab.plan(usual_paper="letter", paper="a4")["values"]["paper"] == "a4"
    tab.edit({"do": "settings", "values": {"paper": "a3"}})
    assert tab.plan(usual_paper="letter")["values"]["paper"] == "a3"


@pytest.mark.parametrize(
    "choices",
    [
        {"what": "ticked"},
        {"what": "ticked", "cards": ["gone"]},
        {"what": "series", "series": ["gone"]},
        {"what": "changed"},
    ],
)
def test_an_empty_selection_never_becomes_the_whole_deck(tab, choices):
    assert tab.pieces(**choices)["cards"]["sheets"] == 0
    with pytest.raises(RefusedError, match="nothing-to-print"):
        tab.download(**choices)


def test_errors_stop_a_print_unless_rows_are_left_out_or_it_is_a_draft(server):
    write_deck("content/fautes", PHONICS_HEADER, [["p[ou", "r[oi]"], *phonics_rows()])
    tab = Tab(server, "fautes")
    plan = tab.plan()
    assert (plan["errorCount"], plan["canSkip"], plan["pieces"][0]["isBlocked"]) == (1, True, True)
    assert plan["errors"][0]["rowId"]
    with pytest.raises(RefusedError):
        tab.download()
    with pytest.raises(RefusedError):
        server("print_box", key="fautes", choices={})
    assert tab.download("listing") == built(tab, only=["listing"])["listing.pdf"]
    assert tab.download(draft_if_faulty=True) == built(tab, draft=True)["cards.pdf"]
    assert tab.download(skip_faulty=True) == built(tab, skip_faulty=True)["cards.pdf"]
    ticked = tab.text(skip_faulty=True, what="ticked", cards=tab.card_ids()[1:2]).replace(" ", "")
    assert "melon" in ticked
    assert "voile" not in ticked
    workbook = load_workbook(
        BytesIO(server("annotated_workbook", key="fautes", choices={"skip_faulty": True}))
    )
    assert workbook["cartes"]["A2"].comment


def test_a_faulty_piece_stops_no_other(tab):
    tab.edit({"do": "file", "name": "regles.md", "text": "# Règle\n\n[[inconnu]]\n"})
    assert [name for name, piece in tab.pieces().items() if piece["isBlocked"]] == ["rulebook"]
    assert tab.download().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("choices", "page"), [({}, 3), ({"sides": "fronts-then-backs"}, 3), ({"layout": "fold"}, 1)]
)
def test_a_sheet_is_shown_as_it_prints(tab, choices, page):
    cards = tab.pieces(**choices)["cards"]
    sides = cards["shapes"][0][2]
    png = tab.server(
        "print_sheet", key=tab.key, choices=choices, piece="cards", sheet=1, side=sides - 1, size="small"
    )
    shown = Image.open(BytesIO(png))
    printed = Image.open(BytesIO(render_png(tab.download(**choices), page, dpi=640 / (297 / 25.4))))
    assert ImageChops.difference(shown, printed).getbbox() is None
    assert cards["sheets"] * sides == tab.download(**choices).count(b"/Type /Page\n")


def test_files_have_telling_names(tab):
    def name(piece="cards", sides=None, **choices):
        request = {"key": tab.key, "choices": choices, "piece": piece, "sides": sides}
        return tab.server.client.post("/api/print_piece", json=request).headers["X-File-Name"]

    assert name() == "sons-cartes.pdf"
    assert name(sides="backs", what="series", series=["ou", "on"]) == "sons-cartes-ou-on-versos.pdf"
    assert name("rulebook", draft=True) == "sons-regle-BROUILLON.pdf"


def test_choices_and_the_printers_offset_outlast_a_restart(either):
    server, before = either.server, either.download()
    server("keep_print_choices", key=either.key, choices={"paper": "a3"})
    assert server("calibration_sheet", key=either.key, choices={}).startswith(b"%PDF")
    server("keep_calibration", key=either.key, choices={}, right=0.5, down=-1.2)
    server.restart()
    assert server("print_setup", key=either.key)["choices"] == {"paper": "a3"}
    assert either.plan()["offset"] == [0.5, -1.2]
    assert printer_file().exists() == (server.storage is None)
    moved = either.download()
    assert moved != before
    assert CliRunner().invoke(calibrate, ["--save", "0.5", "-1.2"]).exit_code == 0
    assert moved == cardgen.build(server.app.open(either.key).files, out="out").files[0].read_bytes()


@pytest.mark.parametrize(
    "choices", [{"paper": 4}, {"what": "some"}, {"changed_since": "x"}, {"marks": "stars"}]
)
def test_a_wrong_choice_is_refused(tab, choices):
    with pytest.raises(RefusedError):
        tab.download(**choices)


def test_a_choice_never_reads_a_file(tab):
    Path("own.toml").write_text('format = 1\nmarks = "none"\n', "utf-8")
    assert tab.download(layout="own.toml", style="own.toml", font="own.toml") == tab.download()
