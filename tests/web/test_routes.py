import html
import re
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

import openpyxl
import pytest
from PIL import Image, ImageChops, ImageStat

import cardgen
from cardgen.sheets.formats import limits
from cardgen.web import open_decks
from tests.support.decks import (
    PHONICS_HEADER,
    RIDDLE_HEADER,
    many_riddle_rows,
    phonics_rows,
    write_csv,
    write_deck,
)
from tests.support.pdf import Pdf, Rect


def pictures(text):
    return [html.unescape(source) for source in re.findall(r'src="([^"]*/pictures/[^"]*)"', text)]


def card(text, anchor):
    return re.search(rf'<li id="card-{anchor}-1".*?(?=<li id="card-|</section>)', text, re.DOTALL)[0]


def version(text):
    return re.search(r'data-version="(\w+)"', text)[1]


def fetched(client, address):
    with client.get(address) as response:
        assert response.status_code == 200, response.text
        return response.headers["Content-Disposition"].partition("filename=")[2], response.data


def with_a_fault(folder):
    rows = phonics_rows()
    rows[2][1] = "va[che"
    return write_csv(folder / "cartes.csv", PHONICS_HEADER, rows)


def upload(client, path, name):
    return client.post("/upload", query_string={"name": name}, data=path.read_bytes())


def test_the_home_page_lists_the_decks_with_their_state(client, deck):
    assert 'href="/decks/sons"' in client.get("/").text
    assert "Ready to print" in client.get("/decks/sons?brief").text
    with_a_fault(deck)
    assert "Draft · 1 error" in client.get("/decks/sons?brief").text


def test_a_picture_is_what_prints(client):
    shown = Image.open(BytesIO(client.get(pictures(client.get("/decks/sons").text)[0]).data))
    [file] = (f for f in cardgen.build("sons", cards="1").files if f.suffix == ".pdf")
    sheet = Pdf(file).pages[0]
    width, height = 63, 88
    columns, rows = (3, 3) if sheet.height > sheet.width else (4, 2)
    left, top = (sheet.width - columns * width) / 2, (sheet.height - rows * height) / 2
    printed = sheet.picture(Rect(left, top, left + width, top + height))
    difference = ImageChops.difference(*(image.resize((63, 88)) for image in (shown, printed)))
    assert max(ImageStat.Stat(difference).mean) < 3


def test_an_edit_changes_the_address_of_its_own_picture_only(client, deck):
    before = client.get("/decks/sons").text
    assert client.get(f"/decks/sons?since={version(before)}").status_code == 204
    rows = phonics_rows()
    rows[0][0] = "b[ou]le"
    write_csv(deck / "cartes.csv", PHONICS_HEADER, rows)
    after = client.get(f"/decks/sons?since={version(before)}").text
    changed = [old != new for old, new in zip(pictures(before), pictures(after), strict=True)]
    assert changed[:26] == [True] + [False] * 25


def test_a_finding_stands_by_its_card_and_the_others_on_top(client, deck):
    with_a_fault(deck)
    (deck / "deck.toml").write_text('titel = "Sons"')
    text = client.get("/decks/sons").text
    assert "cartes.csv › B4" in card(text, 3)
    assert text.count("cartes.csv › B4") == 1
    assert text.index("deck.toml › row 1") < text.index('id="card-1-1"')


def test_the_riddle_games_whole_box_shows(client):
    write_deck("content/ronde", RIDDLE_HEADER, many_riddle_rows(2))
    text = client.get("/decks/ronde").text
    assert {"board", "letters", "rulebook"} <= set(re.findall(r'id="piece-([\w-]+)"', text))
    assert "c2b6" in card(text, "p2")
    name, content = fetched(client, "/decks/ronde/download?what=board")
    assert (name, len(Pdf(content).pages)) == ("ronde-board.pdf", 1)


def test_a_lasting_failure_shows_above_the_last_good_view(client, deck):
    before = pictures(client.get("/decks/sons").text)
    (deck / "deck.toml").write_text("title = ")
    text = client.get("/decks/sons").text
    assert "settings-syntax" in text
    assert pictures(text) == before
    assert client.get("/decks/sons/download").status_code == 422


def test_many_pictures_at_once(address):
    def fetch(path):
        with build_opener(ProxyHandler({})).open(address + path) as response:
            return response.read()

    paths = sorted(set(pictures(fetch("/decks/sons").decode())))
    alone = list(map(fetch, paths))
    with ThreadPoolExecutor(24) as pool:
        assert list(pool.map(fetch, paths * 4)) == alone * 4
    assert len(set(alone)) == len(paths) > 12


def test_a_download_is_the_file_that_build_writes(client):
    name, content = fetched(client, "/decks/sons/download?layout=fold&paper=letter&size=mini&cards=2,3")
    files = cardgen.build("sons", layout="fold", paper="letter", size="mini", cards="2,3").files
    assert (name, content) == ("sons-cards-selection.pdf", files[0].read_bytes())


def test_the_box_and_a_shops_images_come_as_a_zip(client):
    with ZipFile(BytesIO(fetched(client, "/decks/sons/download?what=box")[1])) as box:
        assert {name: box.read(name) for name in box.namelist()} == {
            file.name: file.read_bytes() for file in cardgen.build("sons").files
        }
    with ZipFile(
        BytesIO(fetched(client, "/decks/sons/download?layout=gamecrafter&size=mini&cards=1")[1])
    ) as shop:
        assert [Image.open(BytesIO(shop.read(name))).size for name in shop.namelist()] == [(825, 1125)] * 2


def test_a_deck_with_errors_downloads_only_as_a_draft(client, deck):
    with_a_fault(deck)
    for what in ("cards", "rulebook"):
        name, content = fetched(client, f"/decks/sons/download?what={what}")
        assert name == f"sons-{what}-BROUILLON.pdf"
        assert all("BROUILLON" in page.text for page in Pdf(content).pages)


def test_an_upload_is_known_by_the_editors_name(client, scratch):
    response = upload(client, with_a_fault(Path("elsewhere")), "Période 2.csv")
    text = client.get(response.location).text
    assert "Période 2.csv › B4" in text
    assert scratch.name not in text
    workbook = openpyxl.load_workbook(
        BytesIO(fetched(client, f"{response.location}/download?what=annotated")[1])
    )
    assert workbook["Période 2"]["B4"].comment


def test_a_message_that_names_another_worksheet_hides_the_temporary_folder(client, scratch):
    workbook = openpyxl.Workbook()
    for tab, rows in (
        (workbook.active, many_riddle_rows(1)),
        (workbook.create_sheet(), many_riddle_rows(2)[12:]),
    ):
        for row in (RIDDLE_HEADER, *rows):
            tab.append(row)
    workbook.save("deux.xlsx")
    text = client.get(upload(client, Path("deux.xlsx"), "deux.xlsx").location).text
    assert "deux.xlsx:Sheet!" in text
    assert scratch.name not in text


@pytest.mark.parametrize(
    "name", ["../../x.csv", "C:\\a\\x.csv", "", "..", "nul.csv", "deck.toml", "é" * 300, "a\0"]
)
def test_any_name_stays_in_the_temporary_folder(client, deck, scratch, name):
    assert upload(client, deck / "cartes.csv", name).status_code == 201
    assert [path.is_file() for path in scratch.glob("*/*")] == [True]


def test_an_upload_that_is_too_large_or_unreadable_is_refused(client, deck, scratch, monkeypatch):
    response = client.post("/upload?name=photo.xlsx", data=b"%PDF-1.7")
    assert (response.status_code, "photo.xlsx" in response.text) == (422, True)
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 10)
    body = BytesIO(b"x" * 11)
    assert "file-too-large" in client.post("/upload?name=a.csv", input_stream=body).text
    assert body.tell() == 0
    assert list(scratch.iterdir()) == []


def test_only_the_latest_temporary_decks_are_kept(client, deck, scratch, monkeypatch):
    monkeypatch.setattr(open_decks, "MOST_TEMPORARY", 2)
    places = [upload(client, deck / "cartes.csv", "a.csv").location for _ in range(3)]
    assert [client.get(place).status_code for place in places] == [404, 200, 200]
    assert len(list(scratch.iterdir())) == 2


def test_a_composed_deck_can_be_kept_and_nothing_is_written_among_the_editors_files(client):
    before = sorted(Path().rglob("*"))
    form = {"name": "CP", "graphemes": ["ou", "on", "oi"], "cards": 12}
    place = client.post("/compose", data=form).location
    content = fetched(client, f"{place}/download?what=sources")[1]
    assert sorted(Path().rglob("*")) == before
    again = client.post("/upload?name=CP.zip", data=content).location
    assert fetched(client, f"{again}/download")[1] == fetched(client, f"{place}/download")[1]
    with ZipFile(BytesIO(content)) as archive:
        assert {"CP/CP.xlsx", "CP/deck.toml"} <= set(archive.namelist())
        archive.extractall()
    assert cardgen.validate("CP").passes()
    assert "too-few-graphemes" in client.post("/compose", data=form | {"graphemes": "ou"}).text


@pytest.mark.parametrize("kind", ["phonics", "riddles"])
def test_a_template_can_be_dropped_back(client, kind):
    name, content = fetched(client, f"/templates/{kind}.xlsx")
    place = client.post(f"/upload?name={name}", data=content).location
    assert "Ready to print" in client.get(place).text


def test_the_language_switch_holds(client):
    assert '<html lang="en">' in client.get("/").text
    client.get("/?lang=fr")
    assert "16 cartes" in client.get("/decks/sons").text
