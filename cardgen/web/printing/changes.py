"""Says what has changed since the last print, with the text before and after."""

from collections.abc import Sequence
from typing import Any

from cardgen.core.i18n import N_, _
from cardgen.editing.filling import OWN_PICTURES
from cardgen.pipeline.change_wording import REASONS, card_differences
from cardgen.render.reprints.changes import CardChange
from cardgen.render.reprints.manifest import ManifestEntry
from cardgen.web.printing.jobs import Printing

# The app shows no settings file, so a setting is described and not named.
_SETTINGS = {
    "title": N_("the title"),
    "colour": N_("the colour"),
    "pattern": N_("the pattern of the backs"),
    "script": N_("the script"),
    "silent_letters": N_("the silent letters"),
    "syllables": N_("the syllables"),
    "word_font": N_("the font of the words"),
    "header_graphemes": N_("the graphemes at the top of the cards"),
    "sets": N_("the class sets"),
    "publisher": N_("the publisher"),
    "edition": N_("the edition"),
    "credits": N_("the credits"),
    "legal": N_("the legal notice"),
    "logo": N_("the logo"),
    "back_picture": N_("the picture on the backs"),
    "picture_side": N_("the side that shows the pictures"),
    "junction_label": N_("the name of the board’s junctions"),
    "card_thickness": N_("the thickness of the cards"),
    "chance_cards": N_("the number of chance cards"),
    "players": N_("the number of players"),
    "hand": N_("the number of cards in a hand"),
    "graphemes": N_("the graphemes"),
    "same_graphemes": N_("the graphemes that count as one"),
    "typography": N_("the typography"),
    "per_card": N_("the number of riddles on a card"),
}


def describe_changes(printing: Printing) -> dict[str, Any]:
    """Return a LastPrint of static/print/types.js."""
    record = printing.record
    changes = record.changes()
    cards = changes.cards() if changes else []
    # A card whose row is left out is still part of the game.
    gone = [] if printing.skipped_rows else [card for card in cards if not card.after]
    return {
        "at": record.facts.get("at") if changes else None,
        "canUndo": bool(changes and record.facts.get("can_undo")),
        "isRepeated": record.is_repeated,
        "cardCount": len(changes.printed) if changes else 0,
        "cards": [_changed(card, card.after) for card in cards if card.after],
        "gone": [_card(card.before) | {"copies": card.copies} for card in gone if card.before],
        "pieces": {name: _in_words(keys) for name, keys in record.changed_pieces().items()},
    }


def _changed(change: CardChange, after: ManifestEntry) -> dict[str, Any]:
    return _card(after) | {
        "copies": change.copies,
        "replaces": _card(change.before) if change.before else None,
        "differences": [_difference(*each) for each in card_differences(change)],
        "settings": _in_words(change.settings),
    }


def _difference(label: str, before: str, after: str) -> list[str]:
    """A label needs no mark, and the user has never seen the name that the app gave to her picture."""
    before = _("the former picture") if before.startswith(OWN_PICTURES) else before
    after = _("a new picture") if after.startswith(OWN_PICTURES) else after
    return [label.replace("[", "").replace("]", ""), before, after]


def _card(card: ManifestEntry) -> dict[str, Any]:
    return {"name": card.name, "words": card.words.replace("[", "").replace("]", "")}


def _in_words(keys: Sequence[str]) -> list[str]:
    return [_(REASONS.get(key) or _SETTINGS.get(key) or N_("a setting")) for key in keys]
