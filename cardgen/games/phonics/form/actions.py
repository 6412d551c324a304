"""Adds, moves and removes phonics cards, and suggests their words."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from cardgen.core.i18n import Counted, _
from cardgen.games.forms import (
    ActionRequest,
    ActionResult,
    EditedDeck,
    FormRow,
    adding,
    moving,
    pasted_lines,
    removing,
    writing,
)
from cardgen.games.phonics.composer.lesson import lesson_in
from cardgen.games.phonics.composer.proposals import Proposer
from cardgen.games.phonics.form.fields import WORD_1, WORD_2, WordCell, word_cells
from cardgen.games.phonics.form.marking import Marker, cell_of
from cardgen.games.phonics.model import PhonicsDeck, Word

_SUGGESTIONS = 8
_FIRST_GRAPHEMES = ("ou", "on", "oi", "ch")  # These are suggested to a deck that has none yet.


def act(deck: EditedDeck, request: ActionRequest) -> ActionResult | list[ActionResult] | None:
    row = request.row
    if request.action == "add-card":
        return _new_card(deck, request)
    if not row:
        return None
    rows, index = list(deck.rows([row.table])), row.table.indexes[row.id]
    cells = word_cells(deck, row.table)
    cell = next((each for each in cells if each.name == request.field), None)
    match request.action:
        case "remove-card":
            return ActionResult(
                [removing([row])], done=_("The card is removed.") if cells[1:] else _("Removed.")
            )
        case "duplicate-card":
            new = next(request.new_ids)
            return ActionResult([adding({new: row.by_header()}, row)], new, _("The card is duplicated."))
        case "card-earlier" if index > 0:
            return ActionResult(moving([row], rows[index - 1]), row.id)
        case "card-later" if index + 1 < len(rows):
            return ActionResult(moving([row], rows[index + 1], after=True), row.id)
        case "suggest" if cell:
            return _suggestions(deck, row, cell, request.seed)
        case "paste" if cell:
            return _pasted(deck, row, cells, request)
    return None


def _new_card(deck: EditedDeck, request: ActionRequest) -> ActionResult:
    """Add a blank row, or go to one that was added earlier and left blank."""
    tables = [table for table in deck.tables if word_cells(deck, table)]
    if blank := next((row for row in deck.rows(tables) if not any(row.cells)), None):
        return ActionResult([], blank.id)
    new = next(request.new_ids)
    if tables:
        return ActionResult([adding({new: {}}, tables[-1].name)], new)
    return ActionResult([adding({new: {WORD_1.header: "", WORD_2.header: ""}}, "cartes de mots")], new)


def _suggestions(deck: EditedDeck, row: FormRow, cell: WordCell, seed: int) -> list[ActionResult]:
    """Suggest words for the same grapheme, or else for those that the deck uses least."""
    if not deck.style:
        return []
    model: PhonicsDeck = deck.model or PhonicsDeck("", deck.settings, ())
    word = cell.word(row)
    if word.grapheme:
        names = [model.name_of(word)]
    else:
        beside = {each.word(row).grapheme for each in word_cells(deck, row.table)}
        uses = Counter(map(model.name_of, model.words()))
        names = sorted(model.names - beside, key=lambda name: (uses[name], name))[:4]
        names = names or [name for name in _FIRST_GRAPHEMES if name not in beside]
    used = [each.word(r).text for r in deck.rows() for each in word_cells(deck, r.table)]
    outcomes = []
    for name in names:
        taught = model.taught and model.taught.with_graphemes([name])
        lesson = replace(lesson_in(model, name), can_read=taught.can_read if taught else None)
        proposer = Proposer(lesson, deck.style, Random(seed), filter(None, used))
        for proposal in proposer.others(name, _SUGGESTIONS // len(names)):
            # The picture was that of the former word.
            cells = cell.cells(proposal.word) | {cell.picture_header: ""}
            hint = proposal.word.grapheme if len(names) > 1 else ""
            outcomes.append(ActionResult([writing(row, cells)], row.id, label=proposal.word.text, hint=hint))
            used.append(proposal.word.text)
    return outcomes


def _pasted(
    deck: EditedDeck, row: FormRow, cells: Sequence[WordCell], request: ActionRequest
) -> ActionResult | None:
    """Put pasted words in the empty cells of this row, and then in new rows."""
    marker = Marker(deck)
    lines = [
        [marker.typed(Word("", 0, 0), part.strip()) for part in re.split(r"[\t;,]", line) if part.strip()]
        for line in pasted_lines(request.text)
    ]
    words = [word for line in lines for word in line]
    if len(words) < 2:
        return None
    count, is_paired = len(words), all(len(line) == 2 for line in lines)
    held = [cell.word(row) for cell in cells]

    def next_word(beside: Sequence[Word]) -> Word:
        """Two words of one grapheme make a poor card, so the first of another grapheme is taken."""
        marks = set() if is_paired else {word.grapheme for word in beside if word.grapheme}
        return words.pop(next((i for i, word in enumerate(words) if word.grapheme not in marks), 0))

    filled: dict[str, str] = {}
    for cell, word in zip(cells, list(held), strict=True):
        if words and not word.text and not (is_paired and any(each.text for each in held[: len(cells)])):
            held.append(next_word(held))
            filled |= cell.cells(held[-1])
    added = {}
    while words:
        card: list[Word] = []
        while words and len(card) < len(cells):
            card.append(next_word(card))
        added[next(request.new_ids)] = {c.header: cell_of(w) for c, w in zip(cells, card, strict=False)}
    changes = [writing(row, filled), *([adding(added, row)] if added else [])]
    done = Counted("{count} word is added.", "{count} words are added.", count)
    return ActionResult(changes, row.id if filled else next(iter(added)), str(done))
