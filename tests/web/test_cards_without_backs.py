"""The page shows a card that has no back."""

import re

from cardgen.games.phonics.faces import DeckDesign


def test_a_card_without_a_back_shows_its_front_alone(client, monkeypatch):
    monkeypatch.setattr(DeckDesign, "back", lambda _design: (None, []))
    page = client.get("/decks/sons", follow_redirects=True)
    assert page.status_code == 200
    sides = re.findall(r'<div class="sides">(.*?)</div>', page.text, re.DOTALL)
    assert {card.count("<img") for card in sides} == {1}
