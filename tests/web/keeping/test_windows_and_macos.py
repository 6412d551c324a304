"""Windows and macOS add files to a deck's folder, take others away, and give them wrong types."""

import base64
import io
import mimetypes
from pathlib import Path
from zipfile import ZipFile

import pytest

from cardgen.web.flask_host import STATIC
from tests.web.keeping.support import RefusedError, Server, files_under, typing

TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def test_the_files_of_the_system_stay_out_of_a_zip(server):
    key = server.create()
    for name in ("Thumbs.db", "desktop.ini", ".DS_Store", "._cartes.csv"):
        Path("content", key, name).write_bytes(b"\0")
    zipped = server("deck_zip", key=key)
    assert len(ZipFile(io.BytesIO(zipped)).namelist()) == 3
    assert server("bring_back", name="sons.zip", content=zipped)[0]["existed"]


@pytest.mark.parametrize("name", ["cartes.csv", "deck.toml", ".cardgen.json"])
def test_a_deck_waits_whole_for_a_file_that_is_only_in_icloud(server, name):
    key = server.create()
    ids = server.ids(key)
    real, stand_in = Path("content", key, name), Path("content", key, f".{name}.icloud")
    real.rename("in the cloud")
    stand_in.write_bytes(b"bplist00")
    before = files_under("content")
    server.version(key)
    assert "iCloud" in server.app.open(key).failure[0].message
    assert key in server.own_decks()
    with pytest.raises(RefusedError, match="unreadable-file"):
        server("deck_zip", key=key)
    with pytest.raises(RefusedError, match="unreadable-file"):
        server.edit(key, typing(ids[0], "x"))
    assert files_under("content") == before
    stand_in.unlink()
    Path("in the cloud").rename(real)
    assert server.ids(key) == ids


def test_a_zip_that_lacks_a_file_of_icloud_is_not_brought_back(server):
    with ZipFile(zipped := io.BytesIO(), "w") as archive:
        archive.writestr("jeu/a.csv", "mot 1;mot 2")
        archive.writestr("jeu/.b.csv.icloud", "bplist00")
    with pytest.raises(RefusedError, match="unreadable-file"):
        server("bring_back", name="jeu.zip", content=zipped.getvalue())
    assert not server.own_decks()


def test_the_page_s_files_have_their_types_whatever_the_registry_says():
    examples = {path.suffix: path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.*")}
    for suffix in TYPES:
        mimetypes.add_type("text/plain", suffix)
    client = Server().client
    for suffix, media_type in TYPES.items():
        with client.get(f"/static/{examples[suffix]}") as response:
            assert response.mimetype == media_type


def dropped_folder(files):
    contents = {name: base64.b64encode(text.encode()).decode() for name, text in files.items()}
    return {"source": {"name": "Jeu", "isFolder": True, "files": contents}, "choices": {}, "title": ""}


@pytest.mark.parametrize("name", ["Qui suis-je ?.csv", "CP:CE1.csv", "aux.csv"])
def test_a_file_whose_name_only_a_mac_allows_keeps_its_cards(server, name):
    files = {"a.csv": "mot 1;mot 2\np[ou]le;r[oi]", name: "mot 1;mot 2\nl[ou]p;n[oi]x", "Thumbs.db": "x"}
    made = server("make_from_list", **dropped_folder(files))["key"]
    with ZipFile(zipped := io.BytesIO(), "w") as archive:
        for path, text in files.items():
            archive.writestr(f"sauvegarde/{path}", text)
    [brought] = server("bring_back", name="jeu.zip", content=zipped.getvalue())
    assert len(server.rows(made)) == len(server.rows(brought["key"])) == 2
    assert not list(Path("content").rglob("Thumbs.db"))


def test_a_dropped_folder_that_lacks_a_file_of_icloud_is_refused(server):
    files = {"a.csv": "mot 1;mot 2\np[ou]le;r[oi]", ".b.csv.icloud": "bplist00"}
    with pytest.raises(RefusedError, match="unreadable-file"):
        server("make_from_list", **dropped_folder(files))
