"""Two decks are compared as they were read. Nothing is proofread, and nothing is drawn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.core.findings import CardgenError, Finding, Location, Report
from cardgen.core.schema import load_schema
from cardgen.pipeline.contents import FILE_SETTINGS
from cardgen.pipeline.loading import LoadedDeck
from cardgen.pipeline.manifests import (
    file_digest,
    picture_digest,
    piece_digests,
    with_identity,
)
from cardgen.pipeline.options import NO_PRINT_OPTIONS
from cardgen.pipeline.print_setup import load_setup
from cardgen.render.identity import PICTURE_SETTINGS
from cardgen.render.packaging.boxes import card_thickness
from cardgen.render.presets import STYLES
from cardgen.render.reprints.changes import Changes, changed_pieces, surplus
from cardgen.render.reprints.items import ItemChange, compare_items, differing_keys
from cardgen.render.reprints.manifest import ManifestEntry, PieceDigests, digest_of
from cardgen.render.style import Style, load_style

# Writing one of these values is the same as leaving its setting out.
_USUAL = {name: rule.get("default") for name, rule in load_schema("deck")["properties"].items()}
# The size of the cards does not show on these pieces.
_OF_ANY_SIZE = ("board", "rulebook", "take-home")


class SettingChange(NamedTuple):
    """This is a setting that differs between two decks.

    A value is None where the setting is left out. Both are the same if the file that they name changed.
    """

    name: str
    before: object
    after: object
    old_place: Location | None
    new_place: Location | None


@dataclass(frozen=True)
class Comparison:
    old: LoadedDeck
    new: LoadedDeck
    items: Sequence[ItemChange]
    redealt: int  # This many riddles or words are dealt to other places, as the order of the rows decides.
    settings: Sequence[SettingChange]
    reprints: Changes
    errors: Sequence[Finding]  # These were met in reading, so the comparison may lack their rows.

    @property
    def differs(self) -> bool:
        return bool(self.items or self.settings or any(self.reprints))


class _Box(NamedTuple):
    cards: Sequence[ManifestEntry]
    pieces: PieceDigests
    errors: Sequence[Finding]


def compare(old: LoadedDeck, new: LoadedDeck) -> Comparison:
    """Say what changed, and what to print again. Decks that were loaded from bytes need no disk."""
    items = compare_items(*(list(each.game.compared_items(each.reading.deck)) for each in (old, new)))
    before, after = _box(old), _box(new)
    pieces = changed_pieces(before.pieces, after.pieces)
    if old.kind != new.kind:
        pieces = {name: ["kind"] for name in after.pieces}
    reprints = Changes(
        [after.cards[place] for place in surplus(after.cards, before.cards)],
        [before.cards[place] for place in surplus(before.cards, after.cards)],
        pieces,
    )
    settings = list(_setting_changes(old, new))
    if items.redealt and not items.changes and not settings:
        # Only the order of the rows changed, so the cards that were printed are still right.
        reprints = Changes([], [], pieces)
    errors = [*before.errors, *(after.errors if old.source.path != new.source.path else ())]
    return Comparison(old, new, *items, settings, reprints, errors)


def _box(loaded: LoadedDeck) -> _Box:
    """Describe the cards and the pieces that a deck prints.

    Unlike the options of one print, the deck's own style and layout are part of the edition, so they count.
    """
    findings = list(loaded.findings)
    try:
        setup = load_setup(loaded, NO_PRINT_OPTIONS, ())
        style, thickness = setup.style, card_thickness(loaded.settings, setup.layout)
    except CardgenError as failure:
        style, thickness = load_style(STYLES.default)[0], None
        findings += failure.findings
    look = _look(loaded, style)
    game, deck = loaded.game, loaded.reading.deck
    entries = game.entries(deck, style) if game.entries else [c.entry for c in game.draw(deck, style)[0]]
    cards = with_identity(loaded, entries)
    pieces = {
        name: {**shown, **({"style": look["style"]} if name in _OF_ANY_SIZE else look)}
        for name, shown in piece_digests(loaded, loaded.game.box, style).items()
    }
    if "box" in pieces:  # Cards that are folded, or made by a shop, have another thickness.
        pieces["box"]["card_thickness"] = digest_of(thickness)
    styled = [card._replace(look={**(card.look or {}), **look}) for card in cards]
    return _Box(styled, pieces, Report.of(findings).errors)


def _look(loaded: LoadedDeck, style: Style) -> dict[str, str]:
    fonts = [font.name for font in (style.text, style.text_bold, style.title, style.title_bold)]
    own_font = (name := loaded.settings.get("font")) and file_digest(loaded.source, name)
    return {
        "style": digest_of(fonts, own_font, dict(style.colours), style.letter_spacing, style.calm),
        "size": digest_of(style.width, style.height, style.safe, dict(style.type_sizes)),
    }


def _setting_changes(old: LoadedDeck, new: LoadedDeck) -> Iterator[SettingChange]:
    before, after = _settings(old), _settings(new)
    changed = set(differing_keys(before, after))
    for name in sorted({*before, *after}):
        if name in changed or _named_file(old, name) != _named_file(new, name):
            values = (each.kind if name == "kind" else each.settings.get(name) for each in (old, new))
            places = (each.settings.at(name) if name in each.settings.values else None for each in (old, new))
            yield SettingChange(name, next(values), next(values), next(places), next(places))


def _named_file(loaded: LoadedDeck, setting: str) -> str | None:
    """Return a digest of the deck's file that a setting names, if it names one."""
    if not (name := loaded.settings.get(setting)):
        return None
    if setting in PICTURE_SETTINGS:
        return picture_digest(loaded.source, name)
    return file_digest(loaded.source, name) if setting in FILE_SETTINGS else None


def _settings(loaded: LoadedDeck) -> dict[str, object]:
    """Return the settings that say something, with the game even if it was worked out from the rows."""
    values = {**loaded.settings.values, "kind": loaded.kind}
    return {
        name: value
        for name, value in values.items()
        if name != "format" and value is not False and value not in (_USUAL.get(name), "", [], {})
    }
