import pytest


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "cards.example"},
        {"Host": "localhost.example:8440"},
        {"Origin": "http://cards.example"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_strangers_are_refused(client, headers):
    for path in ("/", "/decks/sons", "/static/app.css"):
        assert client.get(path, headers=headers).status_code == 403
    assert client.post("/api/decks", headers=headers).status_code == 403


def test_the_pages_own_requests_pass_under_a_strict_policy(client):
    headers = {"Host": "127.0.0.1:8440", "Origin": "http://127.0.0.1:8440", "Sec-Fetch-Site": "same-origin"}
    response = client.get("/", headers=headers, buffered=True)
    assert response.status_code == 200
    assert response.headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")


@pytest.mark.parametrize(
    "path",
    [
        "/decks/content",
        "/decks/content%2Fsons",
        "/decks/..",
        "/decks/sons/pictures/cartes.png",
        "/static/../calls.py",
        "/fonts/..%2Ffonts%2FAndika-Bold.ttf",
        "/templates/sons.xlsx",
    ],
)
def test_no_address_names_a_file(client, path):
    assert client.get(path, buffered=True).status_code == 404


@pytest.mark.parametrize("choice", [{"layout": "content/sons/deck.toml"}, {"size": "a3"}])
def test_choices_are_listed_names(client, choice):
    assert "unknown-choice" in client.post("/api/deck", json={"key": "sons", **choice}).text
