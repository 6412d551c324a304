"""An edition's identity and pictures, as they come out in real PDFs."""

import json
import shutil
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

import cardgen
from cardgen.render.pdf.raster import render_png
from tests.support.decks import PHONICS_HEADER, RIDDLE_HEADER, phonics_rows, riddle_rows, write_deck
from tests.support.pdf import Pdf
from tests.support.pictures import COLOURS, distance, quarters

MARK = 'publisher = "Le Préau"\nedition = "édition 2"\n'
IMPRINT = f'{MARK}credits = "Dessins : l\'atelier"\nlegal = "© Tous droits réservés"\nlogo = "logo.png"\n'
BACK = 'back_picture = "images/dos.png"\n'
ROWS = {
    "riddles": (RIDDLE_HEADER, riddle_rows()),
    "one level": (["définition", "réponse"], [row[-2:] for row in riddle_rows()[:6]]),
    "phonics": (PHONICS_HEADER, phonics_rows()),
}


def deck(kind, settings="", rules=None):
    folder = write_deck("jeu", *ROWS[kind], settings)
    (folder / "images").mkdir(exist_ok=True)
    quarters((320, 200)).save(folder / "images/logo.png")
    quarters((420, 570)).save(folder / "images/dos.png")
    quarters((20, 20)).save(folder / "images/petit (1).png")
    (folder / "cassé.png").write_bytes((folder / "images/dos.png").read_bytes()[:90])
    if rules:
        (folder / "regles.md").write_text(rules, encoding="utf-8")
    return folder


def printed(folder, piece="cards", **options):
    cardgen.build(folder, out="out", only=[piece], **options)
    return Pdf(Path("out", folder.stem, f"{piece}.pdf"))


def faults(folder, **options):
    """The findings outside the spreadsheet, with their lines."""
    findings = cardgen.validate(folder, **options).findings
    return [(f.code, f.location.row) for f in findings if f.location.file.endswith((".toml", ".md"))]


def pictures_in(pdf):
    objects = map(pdf.reader.get_object, range(1, pdf.reader.trailer["/Size"]))
    return sum(isinstance(each, dict) and each.get("/Subtype") == "/Image" for each in objects)


def picture_of(pdf, page):
    return Image.open(BytesIO(render_png(pdf.content, page, dpi=50))).convert("RGB")


def digests(folder):
    printed(folder)
    return [card["digest"] for card in json.loads(Path("out/jeu/manifest.json").read_bytes())["cards"]]


@pytest.mark.parametrize("size", ["mini", "tarot"])
@pytest.mark.parametrize(
    ("kind", "settings"),
    [("riddles", ""), ("one level", ""), ("one level", "per_card = 1"), ("phonics", "sets = 2")],
)
def test_the_mark_lies_in_the_safe_area_and_moves_no_content(kind, settings, size):
    plain = printed(deck(kind, settings), layout="shop", size=size).pages[0]
    page = printed(deck(kind, MARK + settings), layout="shop", size=size).pages[0]
    mark, card = page.find("Le Préau · édition 2"), page.boxes["trim"]
    assert card.grown(-3).holds(mark.box) and mark.size > 4.99
    assert [run for run in page.runs if run.box.meets(mark.box)] == [mark]
    middle = card._replace(top=card.top + 0.15 * card.height, bottom=card.bottom - 0.1 * card.height)
    content = [run for run in plain.runs if middle.holds(run.box)]
    assert content and set(content) <= set(page.runs)


@pytest.mark.parametrize("kind", ["riddles", "phonics"])
def test_the_imprint_is_on_the_rulebooks_back_and_on_the_box(kind):
    pages = len(printed(deck(kind), "rulebook").pages)
    folder = deck(kind, IMPRINT)
    rulebook, box = printed(folder, "rulebook"), printed(folder, "box")
    assert len(rulebook.pages) == pages
    for text in (rulebook.pages[-1].text, box.text):
        assert all(part in text for part in ("Le Préau · édition 2", "l’atelier", "© Tous droits réservés"))
    assert pictures_in(rulebook) == pictures_in(box) == 1


@pytest.mark.parametrize("kind", ["one level", "phonics"])
def test_the_back_picture_covers_the_bleed_and_is_stored_once(kind):
    folder = deck(kind, BACK)
    assert pictures_in(printed(folder)) == 1
    cardgen.build(folder, out="out", only=["cards"], cards=["1"], layout="gamecrafter")
    back = Image.open(next(Path("out").rglob("*-back.png"))).convert("RGB")
    corners = [back.getpixel((x, y)) for y in (1, back.height - 2) for x in (1, back.width - 2)]
    assert distance(corners, COLOURS) < 5


def test_little_ink_prints_the_back_picture_small_and_grey():
    pixels = picture_of(printed(deck("phonics", BACK), layout="eco"), 1)
    red, green, blue = pixels.split()
    assert red == green == blue
    assert 0.05 < sum(red.histogram()[:240]) / (red.width * red.height) < 0.3


@pytest.mark.parametrize("layout", ["home", "eco"])
def test_class_sets_are_told_apart_over_a_picture(layout):
    folder, backs = deck("phonics", f"{BACK}sets = 2"), []
    for name in ("cœur", "lune"):
        cardgen.build(folder, out="out", only=["cards"], cards=[f"{name} 1"], layout=layout)
        pdf = Pdf("out/jeu/cards-selection.pdf")
        assert pictures_in(pdf) == 1
        backs.append(picture_of(pdf, 1).tobytes())
    assert backs[0] != backs[1]


@pytest.mark.parametrize(
    ("kind", "settings", "code"),
    [
        ("riddles", BACK, "unused-picture"),
        ("one level", f"{BACK}per_card = 1", "unused-picture"),
        ("phonics", 'logo = "absent.png"', "missing-picture"),
        ("phonics", 'logo = "petit (1).png"', "coarse-picture"),
        ("phonics", 'back_picture = "petit (1).png"', "coarse-picture"),
        ("one level", 'back_picture = "cassé.png"', "damaged-picture"),
        ("phonics", 'back_picture = "../dos.png"', "picture-outside-deck"),
        ("phonics", 'legal = "Merci 漢"', "missing-glyph"),
        ("riddles", f'publisher = "{"Les Presses " * 6}"', "text-left-out"),
        ("riddles", f'edition = "{"W" * 30}"', "text-overflow"),
        ("phonics", f'legal = "{"w" * 290}"', "text-overflow"),
        ("phonics", 'credits = "' + "Un nom\\n" * 21 + '"', "text-left-out"),
        ("phonics", 'legal = "' + "a\\n" * 90 + '"', "text-overflow"),
    ],
)
def test_a_fault_is_found_at_its_setting(kind, settings, code):
    assert set(faults(deck(kind, f"format = 1\n{settings}"))) == {(code, 2)}


def test_only_what_shows_on_a_card_changes_its_digest():
    plain = digests(deck("phonics"))
    assert digests(deck("phonics", IMPRINT.removeprefix(MARK))) == plain
    marked, folder = digests(deck("phonics", MARK)), deck("phonics", BACK)
    backed = digests(folder)
    quarters((420, 571)).save(folder / "images/dos.png")
    assert len({*plain, *marked, *backed, *digests(folder)}) == 4 * len(set(plain))
    assert digests(deck("riddles", BACK)) == digests(deck("riddles"))
    assert digests(deck("one level", BACK)) != digests(deck("one level"))


def test_pictures_in_the_rules_are_stored_once_and_survive_a_copy_and_a_zip(run):
    rules = 'Avant\n![Le **dos** de [[titre]]](images/dos.png "Dos")\n![](dos.png)\n![sic](rires) et ![a]'
    deck("phonics", f'title = "Zoo"\n{IMPRINT}', rules)
    assert run("new", "./copie", "--from", "./jeu").exit_code == 0
    pdf = printed(Path(shutil.make_archive("copie", "zip", ".", "copie")), "rulebook")
    text = " ".join(pdf.text.split())
    assert "Le dos de Zoo" in text and "![sic](rires) et ![a]" in text and "dos.png" not in text
    assert pictures_in(pdf) == 2


def test_a_faulty_picture_in_the_rules_is_found_at_its_line():
    lines = [
        "![a](absent.png)",
        "![a](petit%20(1).png)",
        "![漢](dos.png)",
        "Voyez ![a](dos.png) ici.",
        "![a](cassé.png)",
        "![ [[si sans chance]] ](absent2.png)",
    ]
    codes = ["missing-picture", "coarse-picture", "missing-glyph", "misplaced-picture", "damaged-picture"]
    assert faults(deck("phonics", rules="\n".join(lines))) == list(zip(codes, range(1, 6), strict=True))
