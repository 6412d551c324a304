"""These operations show a deck: its cards with their findings, their pictures, and the parts of a picture."""

from typing import Any

from cardgen.core.findings import CardgenError, Location, error
from cardgen.web.calls import BAD_REQUEST, Download, operation
from cardgen.web.deck_view.choices import FaceChoices
from cardgen.web.deck_view.pictures import PIXELS, png_of
from cardgen.web.state import AppState

CARD_HAS_CHANGED = error("card-changed", "This card has changed since it was shown. Reload the page.")


@operation
def deck(
    app: AppState,
    key: str,
    since: str | None = None,
    layout: str | None = None,
    size: str | None = None,
    style: str | None = None,
) -> dict[str, Any]:
    """Return a DeckReply of static/types.js. `since` is the stamp of the deck that the page holds."""
    opened = app.open(key)
    return app.views.of(opened, FaceChoices(layout or None, size or None, style or None)).reply(opened, since)


@operation
def picture(app: AppState, key: str, digest: str, size: str = "small") -> Download:
    """Draw the face that a card names as its `front` or its `back`."""
    if size not in PIXELS:
        raise CardgenError(BAD_REQUEST.at(Location(size)))
    shown, name = app.views.of(app.open(key), FaceChoices.of_picture(digest)).shown, digest.partition("~")[0]
    if not shown or not (face := shown.face_named(name)):
        raise CardgenError(CARD_HAS_CHANGED.at(Location(key)))
    return Download(f"{name}.png", "image/png", png_of(shown.page(face), shown.checked.style.text, size))


@operation
def regions(
    app: AppState,
    key: str,
    card: str,
    layout: str | None = None,
    size: str | None = None,
    style: str | None = None,
) -> dict[str, Any]:
    """Return the Regions of each face of the card that has this id. Finding them draws the card again."""
    shown = app.views.of(app.open(key), FaceChoices(layout or None, size or None, style or None)).shown
    if not shown or not (found := next((each for each in shown.cards if each.id == card), None)):
        raise CardgenError(CARD_HAS_CHANGED.at(Location(key)))
    front, back = found.printed.front, found.printed.back
    return {"front": list(shown.regions(front)), "back": list(shown.regions(back)) if back else []}
