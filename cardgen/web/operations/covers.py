"""The home page shows each deck by a few of its cards. The deck is not opened for that, nor checked."""

from cardgen.core.findings import CardgenError, Location
from cardgen.web.calls import Download, operation
from cardgen.web.state import NO_SUCH_DECK, AppState, Cover

_CARDS = 3


@operation
def cover(app: AppState, key: str) -> dict[str, object]:
    """Return the digests of a few pictures, and their size. A deck that cannot be read has none."""
    pages = _cover_of(app, key).pages
    return {"pictures": [{"digest": digest, "size": [p.width, p.height]} for digest, p in pages.items()]}


@operation
def cover_picture(app: AppState, key: str, digest: str) -> Download:
    from cardgen.web.deck_view.pictures import png_of

    _stamps, pages, font = _cover_of(app, key)
    if digest not in pages or font is None:
        raise CardgenError(NO_SUCH_DECK.at(Location(key)))
    return Download(f"{digest}.png", "image/png", png_of(pages[digest], font, "small"))


def _cover_of(app: AppState, key: str) -> Cover:
    from cardgen.pipeline.samples import sample_cards
    from cardgen.render.pdf.painter import Page
    from cardgen.web.deck_view.pictures import digest_of

    if (place := app.place(key)) is None:
        raise CardgenError(NO_SUCH_DECK.at(Location(key)))
    stamps = place.stamps()
    if key not in app.covers or app.covers[key].stamps != stamps:
        try:
            cards, style = sample_cards(place.files(), _CARDS)
        except (CardgenError, OSError):
            return Cover(stamps, {}, None)
        pages = [Page(style.width, style.height, card.front.shapes) for card in cards]
        app.covers[key] = Cover(stamps, {digest_of(page): page for page in pages}, style.title)
    return app.covers[key]
