"""Moves a riddle on its side, to the other side, or to another card. The die numbers follow."""

from collections.abc import Iterator

from cardgen.core.i18n import _
from cardgen.games.forms import ActionResult, Change, FormRow, moving, writing
from cardgen.games.riddles.columns import ANSWER, CARD, LEVEL
from cardgen.games.riddles.form.rows import (
    CardRows,
    Sides,
    arranging,
    free_labels,
    in_order,
    level_of,
    shape_of,
)
from cardgen.games.riddles.model import DICE, LEVELS, other_level

_MOST_CARDS = 60  # The nearest cards are offered, up to this many.


def rearranged(card: CardRows, sides: Sides) -> list[Change]:
    own = {row.id for row in card.rows}
    staying = in_order([row for rows in sides.values() for row in rows if row.id in own])
    label = card.row.text(CARD).strip() or next(free_labels(card.deck))
    return arranging(label, sides, staying[0] if staying else None)


def without_row(card: CardRows) -> Sides:
    return {level: [row for row in rows if row.id != card.row.id] for level, rows in card.sides.items()}


def _swapped(sides: Sides, one: FormRow, another: FormRow) -> Sides:
    swap = {one.id: another, another.id: one}
    return {level: [swap.get(row.id, row) for row in rows] for level, rows in sides.items()}


def _facing(card: CardRows, side: list[FormRow]) -> FormRow:
    """Return the riddle that has the same die on a full side, and so gives up its place."""
    return side[min([row.id for row in card.side].index(card.row.id), len(side) - 1)]


def _swap_words(row: FormRow) -> str:
    return _("It changes places with {answer}.").format(answer=row.text(ANSWER).upper() or "…")


def stepped(card: CardRows, step: int) -> ActionResult | None:
    if not (beside := card.riddle_beside(step)):
        return None
    if card.is_placed:
        return ActionResult(rearranged(card, _swapped(card.sides, card.row, beside)), card.row.id)
    return ActionResult(moving([card.row], beside, after=step > 0), card.row.id)


def to_other_side(card: CardRows) -> ActionResult:
    row, level, done = card.row, other_level(card.level), _("The riddle is moved.")
    if not card.is_placed:
        return ActionResult([writing(row, {LEVEL.header: level})], row.id, done)
    if len(side := card.sides[level]) >= len(DICE):
        facing = _facing(card, side)
        changes = rearranged(card, _swapped(card.sides, row, facing))
        return ActionResult(changes, row.id, f"{done} {_swap_words(facing)}")
    return ActionResult(rearranged(card, without_row(card) | {level: [*side, row]}), row.id, done)


def to_other_cards(card: CardRows) -> Iterator[ActionResult]:
    """Yield a way to move the riddle to each card that could take it."""
    deck, row, done = card.deck, card.row, _("The riddle is moved.")
    here = next((index for index, each in enumerate(card.alike) if each is card.card), 0)
    first = max(0, min(here - _MOST_CARDS // 2, len(card.alike) - _MOST_CARDS))
    for target in card.alike[first : first + _MOST_CARDS]:
        rows = deck.rows_of(riddle.cells for riddle in target.riddles)
        if target is card.card or not rows or shape_of(deck, rows[0].table) != card.shape:
            continue
        label = _("Card {label}").format(label=target.printed_label)
        pile = [each for each in rows if level_of(each) == card.level]
        if not pile and card.is_placed and target.one_level:
            continue  # This is the other level's half of a card.
        pile = pile or rows
        if card.is_placed:
            changes, hint = _placed_on(card, CardRows(deck, pile[0], target))
            yield ActionResult(changes, row.id, done, label, hint)
        else:
            # The riddles between the two cards close the gap, so a later card is entered after its first.
            is_later = in_order([row, pile[0]])[0].id == row.id
            hint = ", ".join(riddle.printed_answer for riddle in target.riddles[:3]) + "…"
            yield ActionResult(moving([row], pile[0], after=is_later), row.id, done, label, hint)
    if card.is_placed and card.rows[1:]:
        label = next(free_labels(deck, card.row.text(CARD).strip().upper().rstrip("0123456789")))
        alone = {level: [row] if level == card.level else [] for level in LEVELS}
        changes = [*arranging(label, alone, None), *rearranged(card, without_row(card))]
        yield ActionResult(changes, row.id, done, _("A new card"))


def _placed_on(card: CardRows, target: CardRows) -> tuple[list[Change], str]:
    row, side = card.row, target.sides[card.level]
    if len(side) < len(DICE):
        there = target.sides | {card.level: [*side, row]}
        return [*rearranged(target, there), *rearranged(card, without_row(card))], _("It has a free place.")
    facing = _facing(card, side)
    changes = [rearranged(each, _swapped(each.sides, row, facing)) for each in (target, card)]
    return [*changes[0], *changes[1]], _swap_words(facing)
