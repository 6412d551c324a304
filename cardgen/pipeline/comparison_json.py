"""A comparison is written as JSON for programs. docs/reference/commands.md describes it."""

from cardgen.core.findings import Location
from cardgen.pipeline.comparing import Comparison
from cardgen.render.reprints.changes import in_copies
from cardgen.render.reprints.items import Item, ItemChange

FORMAT = 1


def as_json(comparison: Comparison) -> dict[str, object]:
    reprints = comparison.reprints
    decks = {"old": comparison.old, "new": comparison.new}
    cards = {"reprint": reprints.printed, "take_out": reprints.outdated}
    return {
        "format": FORMAT,
        **{
            key: {"deck": deck.source.name, "path": str(deck.source.path), "kind": deck.kind}
            for key, deck in decks.items()
        },
        "differs": comparison.differs,
        "changes": list(map(_change, comparison.items)),
        "redealt": comparison.redealt,
        "settings": [
            {"name": name, "before": before, "after": after, "row": place.row if place else None}
            for name, before, after, _old_place, place in comparison.settings
        ],
        **{
            key: [{"card": card.name, "words": card.words, "copies": n} for card, n in in_copies(entries)]
            for key, entries in cards.items()
        },
        "pieces": [{"piece": name, "changed": keys} for name, keys in (reprints.pieces or {}).items()],
        "findings": [finding.as_json() for finding in comparison.errors],
    }


def _change(change: ItemChange) -> dict[str, object]:
    field = change.fields[0] if change.fields else ""
    return {
        "change": change.change,
        "kind": change.item.kind,
        "fields": change.fields,
        "moved": change.is_moved,
        "before": change.before and _item(change.before, field),
        "after": change.after and _item(change.after, field),
    }


def _item(item: Item, field: str) -> dict[str, object]:
    where = item.cell(field) or Location("")
    return {
        **item.fields,
        "card": item.card or None,
        "level": item.level or None,
        "position": item.position or None,
        "file": where.file,
        "sheet": where.sheet,
        "row": where.row,
        "cell": where.cell,
        "cells": {name: (item.cell(name) or where).cell for name in item.fields},
    }
