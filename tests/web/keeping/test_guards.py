import io
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.web.keeping.support import RefusedError, files_under, typing


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "cards.example"}, 403),
        ({"Host": "localhost.example:8440"}, 403),
        ({"Origin": "http://cards.example"}, 403),
        ({"Origin": "http://localhost:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Content-Type": "text/plain"}, 415),
        ({"Transfer-Encoding": "chunked"}, 411),
    ],
)
def test_no_other_origin_can_change_a_deck(server, headers, status):
    key = server.create()
    headers = {"Content-Type": "application/json", **headers}
    assert (
        server.client.post("/api/delete_deck", data='{"key": "sons"}', headers=headers).status_code == status
    )
    assert server.client.get("/api/delete_deck?key=sons").status_code == 405
    assert list(server.own_decks()) == [key]


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/", 200),
        ("/?lang=fr", 200),
        ("/decks/sons?lang=en", 200),
        ("/decks/enigmes", 200),
        ("/decks/absent", 404),
        ("/decks/..", 404),
        ("/decks/content%2Fsons", 404),
        ("/static/../state.py", 404),
        ("/fonts/..%2Ffonts%2FAndika-Bold.ttf", 404),
    ],
)
def test_the_public_addresses_hold_and_no_other_names_a_file(server, path, status):
    server.create()
    with server.client.get(path) as response:
        assert response.status_code == status
        assert response.headers["Content-Security-Policy"].startswith("default-src 'none';")
    assert server.client.get(path, headers={"Host": "cards.example"}).status_code == 403


def test_a_request_over_the_limit_is_refused_unread(server):
    response = server.client.post(
        "/api/bring_back", json={}, environ_overrides={"CONTENT_LENGTH": "90000000"}
    )
    assert (response.status_code, response.json["findings"][0]["code"]) == (413, "file-too-large")


def test_a_fault_of_our_own_is_a_calm_error(server, monkeypatch, capsys):
    monkeypatch.setattr(server.app, "places", lambda: 1 / 0)
    response = server.client.post("/api/decks?lang=fr", json={})
    assert (response.status_code, response.json["findings"][0]["code"]) == (500, "internal-error")
    assert "ZeroDivisionError" not in response.text
    assert "ZeroDivisionError" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["", ".", "..", "../dehors", "sons/..", ".cardgen", "a\0b", "\ud800"])
def test_no_name_reaches_outside_the_decks(server, name):
    server.create()
    for operation in ("tables", "delete_deck", "deck_zip", "copy_deck"):
        with pytest.raises(RefusedError, match="unknown-deck"):
            server(operation, key=name)
    with pytest.raises(RefusedError, match="unknown-deck"):
        server("restore_deck", binId=name)


def test_no_link_leads_a_write_or_a_zip_outside(server):
    key, linked = server.create(), server.create("Lien")
    Path("content/lien").rename("dehors")
    for link, target in (("lien", ""), ("sons/images", ""), ("sons/a.md", "deck.toml"), (".cardgen", "")):
        Path("content", link).symlink_to(Path("dehors", target).absolute())
    server.restart()
    outside = files_under("dehors")
    with pytest.raises(RefusedError, match="not-editable"):
        server.edit(linked, typing(server.ids(linked)[0], "x"))
    with pytest.raises(RefusedError, match="cannot-write"):
        server.edit(key, {"do": "file", "name": "images/a.md", "text": "x"})
    with pytest.raises(RefusedError, match="cannot-write"):
        server("delete_deck", key=key)
    assert files_under("dehors") == outside
    names = ZipFile(io.BytesIO(server("deck_zip", key=key))).namelist()
    assert sorted(names) == ["sons/.cardgen.json", "sons/cartes.csv", "sons/deck.toml"]
