"""Changes are put into words for an editor, one line at a time, in the current language."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from cardgen.core.i18n import N_, Counted, Phrase, _
from cardgen.core.pictures import IMAGE
from cardgen.render.reprints.changes import CardChange, Changes, in_copies
from cardgen.render.reprints.items import IMAGE_DIGEST, PAIR, RIDDLE, SECRET_WORD, Item, ItemChange
from cardgen.render.reprints.manifest import ManifestEntry

if TYPE_CHECKING:
    from cardgen.pipeline.comparing import Comparison, SettingChange

_HEADINGS = {
    "added": N_("Added ({count})"),
    "removed": N_("Removed ({count})"),
    "moved": N_("Moved ({count})"),
    "reworded": N_("Reworded ({count})"),
}
_FIELDS = {
    "answer": N_("answer"),
    "definition": N_("definition"),
    "category": N_("category"),
    "word": N_("word"),
    "mark": N_("mark"),
    "grey": N_("grey letters"),
    "image": N_("picture"),
    IMAGE_DIGEST: N_("picture"),
    "quantity": N_("quantity"),
}
_LEVELS = {"rouge": N_("red side"), "bleu": N_("blue side")}
# Any other reason is the name of a setting.
REASONS = {
    "rules": N_("the text of the rules"),
    "rules-pictures": N_("the pictures of the rules"),
    "secret-words": N_("the secret words"),
    "play": N_("the way the deck is played"),
    "board": N_("the board’s squares"),
    "answer-rows": N_("the room that the answers take"),
    "card-count": N_("the number of cards"),
    "words": N_("the words"),
}
_PIECES = {
    "board": N_("the board"),
    "letters": N_("the letter cards"),
    "rulebook": N_("the rulebook"),
    "extras": N_("the dividers, pawns and slips"),
    "take-home": N_("the sheet to take home"),
    "box": N_("the box"),
    "sleeve": N_("the sleeve"),
}


def comparison_sections(comparison: "Comparison") -> Iterator[tuple[str, list[str]]]:
    """Yield each heading that has something under it, with its lines."""
    for kind, heading in _HEADINGS.items():
        if changes := [change for change in comparison.items if change.change == kind]:
            lines = [line for change in changes for line in _item_lines(change)]
            yield _(heading).format(count=len(changes)), lines
    if settings := comparison.settings:
        yield str(Phrase("Settings ({count})", count=len(settings))), list(map(_setting_line, settings))
    reprints = comparison.reprints
    if cards := reprints.printed:
        yield str(Phrase("Cards to print ({count})", count=len(cards))), _card_lines(cards)
    if cards := reprints.outdated:
        yield str(Phrase("Cards to take out of the box ({count})", count=len(cards))), _card_lines(cards)
    if pieces := reprints.pieces:
        yield str(Phrase("Other pieces to print again ({count})", count=len(pieces))), piece_lines(pieces)


def verdict(comparison: "Comparison") -> Iterator[str]:
    """Yield the sentences that come before the details."""
    if not comparison.differs:
        yield _("No change: both decks have the same content and the same settings.")
    if comparison.redealt and not comparison.reprints.printed:
        yield _(
            "The rows are in another order, so a new print may deal them differently. "
            "The cards that you have are still right."
        )
    elif comparison.redealt:
        yield str(
            Counted(
                "The order of the rows decides the dealing: {count} other entry changes place on the cards.",
                "The order of the rows decides the dealing: {count} other entries change place on the cards.",
                comparison.redealt,
            )
        )


def card_change_lines(changes: Changes) -> Iterator[str]:
    """Say what is new on each card to print. Cards that changed only by the same settings share a line."""
    by_settings: dict[tuple[str, ...], list[CardChange]] = {}
    for change in changes.cards():
        if change.after and change.settings and not change.items:
            by_settings.setdefault(tuple(change.settings), []).append(change)
        elif change.after:
            yield _card_line(change.after, change.copies)
            yield from (f"  {line}" for line in _on_card(change))
    for settings, cards in by_settings.items():
        names = ", ".join(dict.fromkeys(each.after.name for each in cards if each.after))
        yield _labelled(names, _reasons(settings))


def piece_lines(pieces: Mapping[str, Sequence[str]]) -> list[str]:
    return [_labelled(_(_PIECES.get(name, name)), _reasons(keys)) for name, keys in pieces.items()]


def _on_card(card: CardChange) -> Iterator[str]:
    if card.before is None:
        yield _("a new card, or one more copy")
    elif card.before.look is None:
        yield str(Phrase("replaces {words}; this older manifest says no more", words=card.before.words))
    elif not card.items:
        yield _("the same content, arranged or written in another way")
    for label, *values in card_differences(card):
        yield _labelled(label, " → ".join(filter(None, values)))
    if card.settings:
        yield _reasons(card.settings)


def card_differences(card: CardChange) -> Iterator[tuple[str, str, str]]:
    """Yield what changed on a card, with its text before and after. What came or went has only one."""
    for change in card.items:
        before, after = change.before, change.after
        if not before or not after:
            whole = _whole(change.item)
            yield (_("added"), "", whole) if after else (_("removed"), whole, "")
            continue
        for field in _shown_fields(change):
            yield f"{_title(after)}, {_(_FIELDS.get(field, field))}", *_values(before, after, field)
        if change.is_moved:
            yield _title(after), _slot(before), _slot(after)


def _item_lines(change: ItemChange) -> Iterator[str]:
    before, after = change.before, change.after
    yield " · ".join(filter(None, (_title(change.item), _place(change.item))))
    if not before or not after:
        clue = f"{_clue(change.item)}  " if change.item.kind == RIDDLE else ""
        yield f"  {clue}({change.item.cell()})"
        return
    rows = [
        (_(_FIELDS.get(field, field)), field, *_values(before, after, field))
        for field in _shown_fields(change)
    ]
    if change.is_moved:
        rows.append((_("place"), "", _place(before), _place(after)))
    for label, field, old, new in rows:
        yield "  " + str(
            Phrase("{what}, before: {text}  ({cell})", what=label, text=old, cell=before.cell(field))
        )
        yield "  " + str(
            Phrase("{what}, after:  {text}  ({cell})", what=label, text=new, cell=after.cell(field))
        )


def _shown_fields(change: ItemChange) -> list[str]:
    """Return the changed fields that deserve a line.

    A new word needs no second line for its mark, nor a new picture for its bytes.
    """
    shown_with = {"mark": "word", IMAGE_DIGEST: IMAGE}
    return [field for field in change.fields if shown_with.get(field) not in change.fields]


def _values(before: Item, after: Item, field: str) -> tuple[str, str]:
    if field == IMAGE_DIGEST:
        name = _value(after, IMAGE)
        return name, str(Phrase("the file {name} was edited", name=name))
    return _value(before, field), _value(after, field)


def _value(item: Item, field: str) -> str:
    text = _title(item) if field == "word" else item.fields.get(field)
    return " / ".join(text.splitlines()) if text else _("(none)")


def _title(item: Item) -> str:
    return item.fields.get("mark", item.name)


def _clue(item: Item) -> str:
    category = item.fields.get("category")
    return f"{_value(item, 'definition')} [{category}]" if category else _value(item, "definition")


def _whole(item: Item) -> str:
    return f"{_title(item)} · {_clue(item)}" if item.kind == RIDDLE else _title(item)


def _place(item: Item) -> str:
    if item.kind == SECRET_WORD:
        return _("secret word")
    card = str(Phrase("card {card}", card=item.card)) if item.card else _("on no card")
    return ", ".join(filter(None, (card, _slot(item))))


def _slot(item: Item) -> str:
    if item.kind == PAIR:
        return ""
    if item.kind != RIDDLE:
        return _("top word") if item.position == 1 else _("bottom word")
    die = str(Phrase("die {die}", die=item.position)) if item.position else ""
    return ", ".join(filter(None, (_(_LEVELS.get(item.level)), die)))


def _setting_line(change: "SettingChange") -> str:
    before, after = (
        _("(none)") if value is None else json.dumps(value, ensure_ascii=False)
        for value in (change.before, change.after)
    )
    text = str(Phrase("the file {name} was edited", name=after)) if before == after else f"{before} → {after}"
    place = change.new_place or change.old_place
    return _labelled(change.name, f"{text}  ({place})" if place else text)


def _card_lines(cards: Sequence[ManifestEntry]) -> list[str]:
    return [_card_line(*each) for each in in_copies(cards)]


def _card_line(card: ManifestEntry, copies: int) -> str:
    return "  ".join(filter(None, (card.name, card.words, f"× {copies}" if copies > 1 else "")))


def _reasons(keys: Sequence[str]) -> str:
    named = (_(REASONS.get(key)) or str(Phrase("the setting “{name}”", name=key)) for key in keys)
    return str(Phrase("a change in {what}", what=", ".join(named)))


def _labelled(label: str, text: str) -> str:
    """Join a label and a text with a colon, before which French puts a space."""
    return str(Phrase("{label}: {text}", label=label, text=text))
