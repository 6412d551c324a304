"""Both kinds of preview end with the same account of the deck that would be made."""

from collections.abc import Iterable
from typing import Any

from cardgen.core.fileset import FileSet
from cardgen.core.findings import CardgenError, errors_among, one_line
from cardgen.editing.document import Document
from cardgen.editing.record import new_deck_files
from cardgen.pipeline.checking import MOST_CARDS
from cardgen.pipeline.composing import usual_style
from cardgen.pipeline.list_tables import LooseText
from cardgen.pipeline.loading import LoadedDeck, load

_MOST_CARDS_SHOWN = 60


def outcome(document: Document, loose: Iterable[LooseText], remarks: Iterable[str]) -> dict[str, Any]:
    """The figures come from reading the new deck itself, so they are those that its page will show."""
    told = {
        "remarks": list(map(one_line, remarks)),
        "loose": [each.text for each in loose],
        **{"cards": 0, "items": 0, "faultyRows": 0, "pairs": []},
    }
    try:
        loaded = load(FileSet("jeu", new_deck_files(document)))
    except CardgenError:
        return told
    items = list(loaded.game.items(loaded.reading.deck))
    pairs: dict[str, list[str]] = {}
    for item in items[: 2 * _MOST_CARDS_SHOWN] if loaded.kind == "phonics" else ():
        pairs.setdefault(item.card, []).append(item.word)
    faulty = {(found.location.file, found.location.row) for found in errors_among(loaded.findings)}
    return told | {
        "cards": _card_count(loaded),
        "items": len({item.word for item in items}) if pairs else len(items),
        "faultyRows": sum((row or 0) > 1 for _file, row in faulty),
        "pairs": list(pairs.values()),
    }


def _card_count(loaded: LoadedDeck) -> int:
    """Count the cards that the game adds too, such as those of chance."""
    size, entries = loaded.reading.size, loaded.game.entries
    return len(entries(loaded.reading.deck, usual_style())) if entries and 0 < size <= MOST_CARDS else size
