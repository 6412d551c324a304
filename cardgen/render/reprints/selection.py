"""A selection keeps some of a deck's cards: those that are named, or those that changed."""

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cardgen.core.fileset import File
from cardgen.core.findings import CardgenError, Location, error
from cardgen.core.i18n import N_
from cardgen.render.reprints.changes import Changes, changed_pieces, surplus
from cardgen.render.reprints.manifest import Manifest, ManifestEntry, read_manifest

UNKNOWN_CARD = error(
    "unknown-card",
    "This deck has no card “{name}”. Name cards as {first}, {last}, or a run of them as {first}-{last}.",
)
UNKNOWN_SERIES = error("unknown-series", "This deck has no series “{name}”. Choose among: {known}.")
OTHER_DECK = error(
    "wrong-manifest",
    "This manifest is of another deck, {deck}. Give the one that was written for this deck.",
    in_app=N_("The record of the last print is of another game, {deck}. Print the whole game."),
)
OTHER_SIZE = error(
    "wrong-manifest",
    "The cards in this manifest are {width:g} × {height:g} mm, and the new ones would not match them. "
    "Choose that size, or print the whole deck.",
    in_app=N_(
        "The cards that were last printed are {width:g} × {height:g} mm, and the new ones would not "
        "match them. Choose that size, or print the whole game."
    ),
)


@dataclass(frozen=True)
class Selection:
    """Cards and series add up. With a manifest, only those of them that changed are kept."""

    cards: Sequence[str] = ()
    series: Sequence[str] = ()
    changed_since: Path | File | Manifest | None = None

    def __bool__(self) -> bool:
        return bool(self.cards or self.series or self.changed_since)


class Selected(NamedTuple):
    suffix: str  # File names end with this, so that a part never replaces the whole.
    places: Sequence[int]  # The cards to print stand at these places in the deck.
    box: Manifest  # The box holds this once those cards are in and the outdated ones are out.
    changes: Changes | None = None  # These are known if there is an earlier manifest.


def select(deck: Manifest, selection: Selection, printed_pieces: Collection[str] = ()) -> Selected:
    """Choose the cards to print. A changed piece stays outdated unless it is one of `printed_pieces`."""
    earlier = _earlier(deck, selection.changed_since) if selection.changed_since else None
    is_chosen = _chooser(deck, selection, earlier.cards if earlier else ())
    if earlier is None:
        places = [place for place, card in enumerate(deck.cards) if is_chosen(card)]
        box = deck._replace(cards=[deck.cards[place] for place in places])
        return Selected("-selection" if selection else "", places, box)

    new = [place for place in surplus(deck.cards, earlier.cards) if is_chosen(deck.cards[place])]
    gone = {place for place in surplus(earlier.cards, deck.cards) if is_chosen(earlier.cards[place])}
    kept = [card for place, card in enumerate(earlier.cards) if place not in gone]
    printed, outdated = [deck.cards[place] for place in new], [earlier.cards[place] for place in sorted(gone)]
    now, then = deck.pieces or {}, earlier.pieces
    changes = Changes(printed, outdated, None if then is None else changed_pieces(then, now))
    pieces = {**(then or {}), **{name: now[name] for name in now if then is None or name in printed_pieces}}
    box = deck._replace(update=earlier.update + 1, cards=[*kept, *printed], pieces=pieces)
    return Selected(f"-update-{box.update}", new, box, changes)


def _earlier(deck: Manifest, given: Path | File | Manifest) -> Manifest:
    earlier = given if isinstance(given, Manifest) else read_manifest(given)
    where = Location(given.deck if isinstance(given, Manifest) else str(given))
    current = {each.digest: each for card in deck.cards for each in (card, card.plain) if each}
    # A deck may have been renamed since.
    shares_a_card = any(card.digest in current for card in earlier.cards)
    if earlier.kind != deck.kind or (earlier.deck != deck.deck and not shares_a_card):
        raise CardgenError(OTHER_DECK.at(where, deck=earlier.deck))
    if earlier.card_size != deck.card_size:
        raise CardgenError(OTHER_SIZE.at(where, width=earlier.card_size[0], height=earlier.card_size[1]))
    # An older manifest has digests alone, so its unchanged cards take their details from the deck.
    cards = [
        card._replace(items=same.items, look=same.look)
        if card.look is None and (same := current.get(card.digest))
        else card
        for card in earlier.cards
    ]
    return earlier._replace(cards=cards)


def name_key(name: str) -> str:
    """Return the form in which names are compared. B01, b1 and B · 01 are one name, as are cœur and coeur."""
    small = unicodedata.normalize("NFC", name).lower().replace("œ", "oe")
    return re.sub(r"(?<!\d)0+(?=\d)|[\W_]", "", small)


def _series_key(name: str) -> str:
    """Return the form in which series are compared.

    The signs of a grapheme's name count, since s=s is not ss.
    """
    return re.sub("[^=/]+", lambda part: name_key(part[0]), name)


def _items(options: Sequence[str]) -> list[str]:
    return [item.strip() for option in options for item in re.split("[,;]", option)]


def _chooser(
    deck: Manifest, selection: Selection, earlier: Sequence[ManifestEntry]
) -> Callable[[ManifestEntry], bool]:
    if not selection.cards and not selection.series:
        return lambda _card: True
    cards, where = [*deck.cards, *earlier], Location(deck.deck)
    known = {_series_key(series): series for card in cards for series in card.series}
    series = set()
    for item in _items(selection.series):
        # Graphemes that the deck does not group may be asked for together, as in au/eau.
        for name in [item] if _series_key(item) in known else item.split("/"):
            if _series_key(name) not in known:
                raise CardgenError(UNKNOWN_SERIES.at(where, name=name, known=", ".join(known.values())))
            series.add(_series_key(name))

    order, names = list(dict.fromkeys(name_key(card.name) for card in cards)), set[str]()
    # A series before a name, as in “lune 3”, picks one class set's copy of a card.
    copies = {name_key(each + card.name) for card in cards for each in card.series}
    chosen_copies = set[str]()
    for name in _items(selection.cards):
        if run := _run(name, order):
            names.update(run)
        elif name_key(name) in copies and not re.search(r"\d\W+\d", name):
            chosen_copies.add(name_key(name))
        else:
            last = deck.cards[:3][-1].name
            raise CardgenError(UNKNOWN_CARD.at(where, name=name, first=deck.cards[0].name, last=last))
    return lambda card: (
        name_key(card.name) in names
        or not series.isdisjoint(map(_series_key, card.series))
        or any(name_key(each + card.name) in chosen_copies for each in card.series)
    )


def _run(text: str, order: list[str]) -> list[str]:
    """Return the cards from one name to another, in the deck's order. A name may hold a dash itself."""
    for dash in re.finditer("[-–]", text):
        ends = name_key(text[: dash.start()]), name_key(text[dash.end() :])
        if all(end in order for end in ends):
            first, last = sorted(map(order.index, ends))
            return order[first : last + 1]
    # A run such as 1-2 must not be taken for card 12.
    return [name_key(text)] if name_key(text) in order and not re.fullmatch(r"\d+\W+\d+", text) else []
