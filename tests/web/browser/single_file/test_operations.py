"""The file's Python does all that the installed one does, and its PDFs have the command line's bytes."""

import ast
import json
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook
from PIL import Image

import cardgen
from cardgen.web.calls import call as call_installed
from cardgen.web.state import AppState
from cardgen.web.stores.memory import MemoryStore
from tests.support.pictures import quarters, saved
from tests.web.browser.app import SMALL_DECK, App
from tests.web.browser.single_file.support import call, request_for
from tools.browser_app.sources import ROOT

# Only `stats`, `simulate`, colour profiles, Windows and the command line need these.
NOT_IN_THE_FILE = {"pandas", "PIL", "click", "msvcrt"}
NEED_PILLOW = {"cardgen.render.pictures.decoding", "cardgen.render.pdf.picture_inks"}


@pytest.fixture(scope="module")
def page(browser, single_file):
    """These tests share one page, since Python takes seconds to start."""
    with browser.new_context(offline=True) as context:
        app = App(single_file, context.new_page())
        app.open()
        yield app.page


@pytest.fixture
def installed():
    app = AppState(store=MemoryStore())

    def run(operation, /, **arguments):
        reply = call_installed(app, operation, request_for(arguments).encode(), "en")
        assert reply.status == 200, reply.content
        return reply.content if reply.file_name else json.loads(reply.content)["result"]

    return run


def unzipped(content):
    archive = ZipFile(BytesIO(content))
    return {name: archive.read(name) for name in archive.namelist()}


def test_nothing_that_cardgen_imports_was_trimmed_away(page):
    def python(code):
        return json.loads(page.workers[0].evaluate("(code) => pyodide.runPython(code)", code))

    held = python(
        "import glob, json; json.dumps(glob.glob('cardgen/**/*.pyc', root_dir='/app', recursive=True))"
    )
    modules = set()
    for node in (node for name in held for node in ast.walk(ast.parse((ROOT / name[:-1]).read_bytes()))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            modules |= (
                {node.module} if isinstance(node, ast.ImportFrom) else {each.name for each in node.names}
            )
    wanted = sorted(name for name in modules - NEED_PILLOW if name.partition(".")[0] not in NOT_IN_THE_FILE)
    assert {"openpyxl", "xlrd", "uharfbuzz", "pypdfium2"} < set(wanted)
    failures = python(f"""
import importlib
failures = {{}}
for name in {wanted}:
    try:
        importlib.import_module(name)
    except ImportError as failure:
        failures[name] = failure.name
json.dumps(failures)""")
    assert {name: cause for name, cause in failures.items() if cause not in NOT_IN_THE_FILE} == {}


@pytest.mark.parametrize(
    ("deck", "options"),
    [
        (SMALL_DECK, {}),
        (SMALL_DECK, {"script": "cursive", "silent_letters": True, "syllables": True, "style": "dys"}),
        (SMALL_DECK, {"layout": "eco", "paper": "letter", "sets": 3, "flip": "short"}),
        (SMALL_DECK, {"layout": "drivethrucards"}),
        ("enigmes", {"layout": "shop"}),
        ("enigmes", {"size": "tarot", "bleed": 2}),
    ],
)
def test_cards_have_the_command_lines_bytes(page, deck, options):
    cardgen.build(deck, only=["cards"], **options)
    pdf = call(page, "print_piece", key=deck, piece="cards", choices=options)
    assert pdf == Path("output", deck, "cards.pdf").read_bytes()


@pytest.mark.parametrize("deck", [SMALL_DECK, "enigmes"])
def test_a_whole_box_has_the_command_lines_bytes(page, deck):
    cardgen.build(deck)
    built = {path.name: path.read_bytes() for path in Path("output", deck).glob("*.pdf")}
    box = unzipped(call(page, "print_box", key=deck, choices={}))
    assert len(built) > 1
    assert [name for name in built if box[name] != built[name]] == []


def test_a_shops_images_are_drawn(page, installed):
    card = call(page, "deck", key=SMALL_DECK)["cards"][0]["id"]
    choices = {"layout": "gamecrafter", "what": "ticked", "cards": [card]}
    arguments = {"key": SMALL_DECK, "piece": "cards", "choices": choices}
    here, there = (
        unzipped(call(page, "print_piece", **arguments)),
        unzipped(installed("print_piece", **arguments)),
    )
    assert here.keys() == there.keys()
    for name in (name for name in here if name.endswith(".png")):
        one, other = (Image.open(BytesIO(files[name])) for files in (here, there))
        assert one.size == other.size == (825, 1125)
        assert (
            max(abs(a - b) for a, b in zip(*(i.reduce(15).tobytes() for i in (one, other)), strict=True)) < 8
        )


@pytest.mark.parametrize(
    "name",
    [
        "release/files/mots.ods",
        "release/files/mots.xls",
        "release/files/content/side-by-side/cartes.xlsx",
        "games/phonics/grey/grey-and-bold.xls",
        "games/phonics/grey/grey-and-bold.xlsx",
    ],
)
def test_spreadsheets_are_understood_as_by_the_installed_app(page, installed, name):
    path = ROOT / "tests" / name
    arguments = {"source": {"name": path.name, "files": {path.name: path.read_bytes()}}, "choices": {}}
    understood = call(page, "preview_list", **arguments)
    assert understood["isUnderstood"]
    assert understood == installed("preview_list", **arguments)


def test_a_lesson_is_composed_as_by_the_installed_app(page, installed):
    lesson = {"week": 9, "seed": 4}
    assert call(page, "preview_lesson", lesson=lesson) == installed("preview_lesson", lesson=lesson)


def test_a_deck_goes_to_the_installed_app_and_back_as_a_zip_and_leaves_as_a_workbook(page, installed):
    source = {
        "name": "mots.csv",
        "files": {"mots.csv": "mot\nchâteau\nbateau\nvélo\nmoto\n".encode("cp1252")},
    }
    key = call(page, "make_from_list", source=source, choices={}, title="Voyage")["key"]
    installed("bring_back", name="a.zip", content=call(page, "deck_zip", key=key))
    (back,) = call(page, "bring_back", name="b.zip", content=installed("deck_zip", key=key))
    assert back["existed"]
    for workbook in (
        call(page, "deck_workbook", key=key),
        call(page, "annotated_workbook", key=key, choices={}),
    ):
        cells = [cell for sheet in load_workbook(BytesIO(workbook)) for row in sheet.values for cell in row]
        assert any("vél" in str(cell) for cell in cells)
    assert call(page, "calibration_sheet", key=key, choices={}).startswith(b"%PDF")


@pytest.mark.parametrize(("name", "kind", "mode"), [("a.png", "PNG", "RGBA"), ("a.jpg", "JPEG", "RGB")])
def test_pictures_are_shown_and_printed(page, name, kind, mode):
    deck = call(page, "copy_deck", key=SMALL_DECK)
    picture = saved(quarters((900, 1200)).convert(mode), kind)
    changes = [
        {"do": "file", "name": name, "content": picture},
        {"do": "settings", "values": {"back_picture": name}},
    ]
    call(page, "edit", key=deck["key"], version=deck["version"], changes=changes)
    back = call(page, "deck", key=deck["key"])["cards"][0]["back"]
    shown = Image.open(BytesIO(call(page, "picture", key=deck["key"], digest=back)))
    corner = shown.getpixel((shown.width // 5, shown.height // 5))
    assert corner == pytest.approx(quarters().getpixel((0, 0))[:3], abs=12)
    assert b"/Subtype /Image" in call(page, "print_piece", key=deck["key"], piece="cards", choices={})
    for layout in ("shop", "drivethrucards"):
        pdf = call(page, "print_piece", key=deck["key"], piece="cards", choices={"layout": layout})
        assert b"/ColorSpace /DeviceCMYK" in pdf and b"/DeviceRGB" not in pdf and b"/SMask" not in pdf
