"""The home page shows each deck by a few of its cards. The deck is not opened for that, nor checked."""

from typing import NamedTuple

from cardgen.pipeline.samples import sample_cards
from cardgen.render.pages import Page
from cardgen.render.text.fonts import Font
from cardgen.web.deck_view.pictures import digest_of
from cardgen.web.opening import DeckPlace
from cardgen.web.stores.base import Stamps

_CARDS = 3


class Cover(NamedTuple):
    stamps: Stamps  # These tell which version of the deck's files it shows.
    game: str  # This is the game's title, in English.
    pages: dict[str, Page]  # These are by digest.
    font: Font


def cover_of(place: DeckPlace, earlier: Cover | None) -> Cover:
    stamps = place.stamps()
    if earlier and earlier.stamps == stamps:
        return earlier
    game, cards, style = sample_cards(place.files(), _CARDS)
    pages = [Page(style.width, style.height, card.front.shapes) for card in cards]
    return Cover(stamps, game, {digest_of(page): page for page in pages}, style.text)
