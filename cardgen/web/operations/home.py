"""These operations draw the few cards that stand for a deck on the home page."""

from typing import TYPE_CHECKING

from cardgen.core.findings import CardgenError, Location
from cardgen.core.i18n import _
from cardgen.web.calls import BAD_REQUEST, Download, operation
from cardgen.web.state import NO_SUCH_DECK, AppState

if TYPE_CHECKING:
    from cardgen.web.covers import Cover


@operation
def cover(app: AppState, key: str) -> dict[str, object]:
    found = _cover(app, key)
    pictures = [{"digest": digest, "size": [page.width, page.height]} for digest, page in found.pages.items()]
    return {"game": _(found.game), "pictures": pictures}


@operation
def cover_picture(app: AppState, key: str, digest: str) -> Download:
    from cardgen.web.deck_view.pictures import png_of

    found = _cover(app, key)
    if digest not in found.pages:
        raise CardgenError(BAD_REQUEST.at(Location(digest)))
    return Download(f"{digest}.png", "image/png", png_of(found.pages[digest], found.font, "small"))


def _cover(app: AppState, key: str) -> "Cover":
    from cardgen.web.covers import cover_of

    if (place := app.place(key)) is None:
        raise CardgenError(NO_SUCH_DECK.at(Location(key)))
    app.covers[key] = cover_of(place, app.covers.get(key))
    return app.covers[key]
