"""Decks are listed by their titles, which are read without opening their spreadsheets."""

from collections.abc import Mapping
from itertools import count
from typing import Any

from cardgen.core.findings import CardgenError
from cardgen.core.i18n import Phrase
from cardgen.editing.names import LONGEST_TITLE
from cardgen.pipeline.contents import deck_settings
from cardgen.web.opening import DeckPlace, listed_origin
from cardgen.web.state import AppState


def listed_settings(place: DeckPlace) -> Mapping[str, Any]:
    """Return a deck's settings, with its key as the title if it has none or cannot be read."""
    try:
        return {"title": place.key, **deck_settings(place.files()).values}
    except CardgenError:
        return {"title": place.key}


def free_title(app: AppState, title: str) -> str:
    """Number a new deck's title if one of the user's own decks has it already."""
    taken = _own_titles(app)
    numbered = (f"{title[: LONGEST_TITLE - 6]} ({number})" for number in count(2))
    return title if title not in taken else next(each for each in numbered if each not in taken)


def _own_titles(app: AppState) -> set[str]:
    return {listed_settings(place)["title"] for place in app.places().values() if listed_origin(place)[1]}


def copy_title(app: AppState, title: str) -> str:
    """Keep a title, which is printed, unless another deck that the app made has it already."""
    taken = _own_titles(app)
    short = title[: LONGEST_TITLE - 12]
    numbered = (str(Phrase("{title} (copy {number})", title=short, number=number)) for number in count(2))
    titles = (title, str(Phrase("{title} (copy)", title=short)))
    return next((each for each in titles if each not in taken), "") or next(
        t for t in numbered if t not in taken
    )
