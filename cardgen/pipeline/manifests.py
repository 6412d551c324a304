"""A deck is described as a print manifest, and compared with the manifest of an earlier print."""

import hashlib
from collections.abc import Collection, Sequence
from contextlib import suppress

from cardgen.core.fileset import FileSet
from cardgen.core.findings import CardgenError
from cardgen.core.pictures import Bitmap
from cardgen.pipeline.checking import CheckedDeck
from cardgen.pipeline.loading import LoadedDeck
from cardgen.render.identity import PICTURE_SETTINGS, TEXT_SETTINGS
from cardgen.render.reprints.manifest import (
    Manifest,
    ManifestEntry,
    PieceDigests,
    digest_of,
)
from cardgen.render.reprints.selection import Selection
from cardgen.render.rulebook.rules_file import RulesText, read_rules
from cardgen.render.shapes import MM
from cardgen.render.style import Style

_IMPRINT = (*TEXT_SETTINGS, "logo")
_IDENTITY_ON_CARDS = ("publisher", "edition", "back_picture")
_IDENTITY_ON_PIECES = {"rulebook": _IMPRINT, "box": _IMPRINT}
_LARGEST_FILE = 50_000_000


def manifest_of(checked: CheckedDeck, selection: Selection) -> Manifest:
    """Describe what a deck prints.

    A lone spreadsheet has no other pieces than those that are printed with its cards.
    """
    loaded, style = checked.loaded, checked.style
    size = round(style.width / MM, 2), round(style.height / MM, 2)
    has_all = loaded.source.is_folder or selection.changed_since
    pieces = piece_digests(loaded, loaded.game.box.keys() if has_all else checked.wanted, style)
    cards = with_identity(loaded, [card.entry for card in checked.cards])
    return Manifest(checked.name, loaded.kind, 0, size, cards, pieces)


def with_identity(loaded: LoadedDeck, cards: Sequence[ManifestEntry]) -> Sequence[ManifestEntry]:
    shown = _identity(loaded, _IDENTITY_ON_CARDS)
    if not shown:
        return cards
    mark = {key: value for key, value in shown.items() if key != "back_picture"}
    backless = loaded.game.without_plain_back(loaded.reading.deck)
    return [_showing(card, mark if card.name in backless else shown) for card in cards]


def _showing(card: ManifestEntry, shown: dict[str, str]) -> ManifestEntry:
    """Add the edition's identity to a card's entry.

    A card that shows no identity keeps the digest of stored manifests.
    """
    if not shown:
        return card
    look = {**(card.look or {}), **shown}
    return card._replace(digest=digest_of(card.digest, shown), look=look, plain=card)


def _identity(loaded: LoadedDeck, settings: Sequence[str]) -> dict[str, str]:
    """Return the values of these settings.

    A picture counts by its bytes, so a file that is only renamed reprints nothing.
    """
    return {
        key: picture_digest(loaded.source, value) or value if key in PICTURE_SETTINGS else str(value)
        for key in settings
        if (value := loaded.settings.get(key))
    }


def piece_digests(loaded: LoadedDeck, names: Collection[str], style: Style) -> PieceDigests:
    if not any(name in loaded.game.box for name in names):
        return {}
    rules = RulesText()
    with suppress(CardgenError):  # A text that cannot be read stops only the printing of the rulebook.
        rules = read_rules(loaded.source, loaded.game.starter)
    facts = {
        name: {**shown, **_identity(loaded, _IDENTITY_ON_PIECES.get(name, ()))}
        for name, shown in loaded.game.piece_facts(loaded.reading.deck, rules, style).items()
    }
    if "rulebook" in facts:
        pictures = [each.digest for each in rules.pictures.values() if isinstance(each, Bitmap)]
        facts["rulebook"]["rules-pictures"] = pictures or None
    return {
        name: {key: digest_of(value) for key, value in shown.items() if value is not None}
        for name, shown in facts.items()
        if name in names
    }


def picture_digest(files: FileSet, name: str) -> str | None:
    from cardgen.render.pictures.loading import find_picture

    file = find_picture(files, name)
    return file_digest(files, file.name) if file and not file.leads_outside() else None


def file_digest(files: FileSet, name: str) -> str | None:
    """Return a digest of one of a deck's files, or None if it cannot be read."""
    try:
        return hashlib.sha256(files.file(name).read(_LARGEST_FILE)).hexdigest()[:16]
    except OSError:
        return None
