from tests.support.decks import PHONICS_HEADER, phonics_rows, write_csv


def digests(client, key):
    return [
        each["digest"] for each in client.post("/api/cover", json={"key": key}).json["result"]["pictures"]
    ]


def test_a_cover_shows_three_cards_and_follows_the_deck(client, deck):
    before = digests(client, "sons")
    assert len(before) == len(digests(client, "enigmes")) == 3
    assert client.post("/api/cover_picture", json={"key": "sons", "digest": before[0]}).data[:4] == b"\x89PNG"

    write_csv(deck / "cartes.csv", PHONICS_HEADER, [["m[ou]che", "b[oi]s"], *phonics_rows()])
    assert digests(client, "sons")[0] != before[0]
    assert client.post("/api/cover_picture", json={"key": "sons", "digest": before[0]}).status_code == 422


def test_a_deck_that_cannot_be_read_has_no_cover(client, deck):
    (deck / "deck.toml").write_text("title = ", "utf-8")
    assert client.post("/api/cover", json={"key": "sons"}).status_code == 422
