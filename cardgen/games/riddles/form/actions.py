"""Adds, removes and duplicates riddles, cards and secret words, and suggests answers."""

import re
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from cardgen.core.i18n import Counted, _
from cardgen.french.letters import letters_of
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
from cardgen.games.riddles.columns import (
    ANSWER,
    CARD,
    CATEGORY,
    DEFINITION,
    DIE,
    LEVEL,
    SECRET_WORD,
    capitals,
)
from cardgen.games.riddles.form import moves
from cardgen.games.riddles.form.fields import answer_cells, worked_out_category
from cardgen.games.riddles.form.rows import (
    CardRows,
    free_labels,
    in_order,
    secret_column,
    shape_of,
    tables_of,
)
from cardgen.games.riddles.model import DICE, LEVELS, RED, headword, other_level
from cardgen.games.riddles.proposals import propose_answers
from cardgen.games.riddles.series import CARD_INITIALS

_SUGGESTIONS = 8
_COMMON_INITIALS = "ABCDEFGLMPRSTV"
# A pasted line is split at the first of these that it holds, where that comes last.
_SEPARATORS = (r"\t+", r"\s*(?:=>|->|→|=|\|)\s*", r"\s*;\s*", r"\s*:\s+", r"\s+[-–—]\s+", r"(?<=\?)\s+")


def act(deck: EditedDeck, request: ActionRequest) -> ActionResult | list[ActionResult] | None:
    row, action = request.row, request.action
    if action == "add-card":
        return _new_card(deck, request)
    if action in ("secret-words", "add-secret") or (row and shape_of(deck, row.table) == "secret"):
        return _on_secret_words(deck, request)
    if not row:
        return None
    card = CardRows(deck, row)
    match action.split("-", 1):
        case ["up" | "down"]:
            return moves.stepped(card, -1 if action == "up" else 1)
        case ["other", "side"]:
            return moves.to_other_side(card)
        case ["other", "card"]:
            return list(moves.to_other_cards(card))
        case ["add", level] if level in LEVELS:
            return _added(card, level, [{}], request.new_ids)
        case ["duplicate"]:
            copy = _added(card, card.level, [row.by_header()], request.new_ids)
            return copy._replace(done=_("The riddle is duplicated."))
        case ["remove"]:
            renumbering = moves.rearranged(card, moves.without_row(card)) if card.is_placed else []
            beside = card.riddle_beside(1) or card.riddle_beside(-1)
            return ActionResult(
                [removing([row]), *renumbering], beside and beside.id, _("The riddle is removed.")
            )
        case ["remove", "card"]:
            return ActionResult([removing(card.rows)], done=_("The card is removed."))
        case ["duplicate", "card"]:
            return _duplicated(card, request.new_ids)
        case ["card", "earlier" | "later" as way] if rows := card.card_beside(1 if way == "later" else -1):
            beside = rows[-1] if way == "later" else rows[0]
            return ActionResult(moving(in_order(card.rows), beside, after=way == "later"), row.id)
        case ["suggest"]:
            return _suggestions(card, request.seed)
        case ["paste"]:
            return _pasted(card, request)
    return None


def _new_card(deck: EditedDeck, request: ActionRequest) -> ActionResult:
    """Add a first riddle, written like those of the deck. One that was left blank is used again."""
    tables, new = tables_of(deck, "placed", "pool", "list"), next(request.new_ids)
    if not tables:
        return ActionResult(
            [adding({new: {DEFINITION.header: "", ANSWER.header: ""}}, "liste de devinettes")], new
        )
    table = request.row.table if request.row and request.row.table in tables else tables[-1]
    rows = list(deck.rows([table]))
    if rows and rows[-1].is_blank(DEFINITION, ANSWER) and rows[-1].text(DIE) in ("", "1"):
        return ActionResult([], rows[-1].id)
    cells = {LEVEL.header: RED} if LEVEL.field in deck.columns(table) else {}
    if shape_of(deck, table) == "placed":
        cells |= {CARD.header: next(free_labels(deck)), DIE.header: "1"}
    return ActionResult([adding({new: cells}, table.name)], new)


def _free_places(card: CardRows, level: str, series: str) -> Iterator[dict[str, str]]:
    """Yield the free dice of a side, then of the other side, then of new cards."""
    levels = (level, other_level(level)) if card.has_levels else (level,)
    for side in levels if card.is_placed and card.row.text(CARD).strip() else ():
        taken = {row.text(DIE).strip() for row in card.sides[side]}
        for die in (str(die) for die in DICE if str(die) not in taken):
            yield {CARD.header: card.row.text(CARD), LEVEL.header: side, DIE.header: die}
    for label in free_labels(card.deck, series):
        for side, number in ((side, number) for side in levels for number in DICE):
            yield {CARD.header: label, LEVEL.header: side, DIE.header: str(number)}


def _series_of(card: CardRows) -> str:
    return card.row.text(CARD).strip().upper().rstrip("0123456789")


def _added(
    card: CardRows, level: str, riddles: Sequence[Mapping[str, str]], ids: Iterator[str]
) -> ActionResult:
    places = _free_places(card, level, _series_of(card))
    fixed = {LEVEL.header: level} if card.row.has(LEVEL) else {}
    rows = {next(ids): {**cells, **(next(places) if card.shape == "placed" else fixed)} for cells in riddles}
    after = in_order(card.sides[level] or card.rows)[-1]
    return ActionResult([adding(rows, after)], next(iter(rows)))


def _duplicated(card: CardRows, ids: Iterator[str]) -> ActionResult:
    label = {CARD.header: next(free_labels(card.deck, _series_of(card)))} if card.shape == "placed" else {}
    rows = in_order(card.rows)
    copies = {next(ids): row.by_header() | label for row in rows}
    return ActionResult([adding(copies, rows[-1])], next(iter(copies)), _("The card is duplicated."))


def _suggestions(card: CardRows, seed: int) -> list[ActionResult]:
    """Suggest answers that the deck lacks, in the card's initial or else in that of what is typed."""
    deck, row, chance = card.deck, card.row, Random(seed)
    initial = (card.card.initial if card.card else "") or letters_of(row.text(ANSWER).upper())[:1]
    letters = initial if initial and initial in CARD_INITIALS else "".join(chance.sample(_COMMON_INITIALS, 3))
    used = [headword(capitals(each.text(ANSWER).strip()), "n.") for each in deck.rows()]
    used = [headword(word, "v.") for word in used if word]
    # Finding a word's family is slow, and a relative nearly always has the same initial.
    used = [word for word in used if letters_of(word)[:1] in letters]
    outcomes = []
    for answer in propose_answers(letters, card.level, _SUGGESTIONS, chance, used):
        text = answer.text.lower() if card.shape == "list" else answer.text
        cells = answer_cells(deck, row, text)
        if row.has(CATEGORY):
            cells[CATEGORY.header] = answer.category
        outcomes.append(ActionResult([writing(row, cells)], row.id, label=text, hint=answer.category))
    return outcomes


def _split(line: str) -> tuple[str, str] | None:
    """Return a line's clue and its answer, which is the shorter part."""
    for separator in _SEPARATORS:
        if len(parts := [part for part in re.split(separator, line) if part.strip()]) > 1:
            if len(parts) > 2 and "\t" in line:
                clue = max(parts, key=len)
                return clue, parts[-1] if parts[-1] != clue else parts[0]
            last = [found for found in re.finditer(separator, line) if found.end() < len(line)][-1]
            one, another = line[: last.start()].strip(), line[last.end() :].strip()
            return (another, one) if len(one) < len(another) and not one.endswith("?") else (one, another)
    return None


def _pasted(card: CardRows, request: ActionRequest) -> ActionResult | None:
    """Lines that are pasted in a clue are its verses, unless they come with answers."""
    lines = pasted_lines(request.text)
    pairs = list(map(_split, lines))
    if not lines or (request.field == DEFINITION.field and not all(pairs)):
        return None
    riddles = []
    for line, pair in zip(lines, pairs, strict=True):
        clue, answer = pair or (("", line) if len(line.split()) < 4 else (line, ""))
        category = {} if card.shape == "list" else {CATEGORY.header: worked_out_category(answer)}
        riddles.append({DEFINITION.header: clue, ANSWER.header: answer, **category})
    done = str(Counted("{count} riddle is added.", "{count} riddles are added.", len(riddles)))
    here = [writing(card.row, riddles.pop(0))] if card.row.is_blank(DEFINITION, ANSWER) else []
    added = _added(card, card.level, riddles, request.new_ids) if riddles else ActionResult([])
    return ActionResult([*here, *added.changes], card.row.id if here else added.row, done)


def _on_secret_words(deck: EditedDeck, request: ActionRequest) -> ActionResult | None:
    rows: list[FormRow] = list(deck.rows(tables := tables_of(deck, "secret")))
    row, new = request.row, next(request.new_ids)
    blank = next((each for each in reversed(rows) if not any(each.cells)), None)
    match request.action:
        case "secret-words" if rows:
            return ActionResult([], rows[0].id)
        case "add-secret" if blank:
            return ActionResult([], blank.id)
        case "secret-words" | "add-secret":
            cells = {} if tables else {SECRET_WORD.header: ""}
            return ActionResult([adding({new: cells}, tables[-1].name if tables else "mots secrets")], new)
        case "remove" if row:
            index = [each.id for each in rows].index(row.id)
            beside = [*rows[index + 1 :], *reversed(rows[:index])]
            return ActionResult([removing([row])], beside[0].id if beside else None, _("Removed."))
        case "paste" if row and (words := re.findall(r"[^\s,;]+", " ".join(pasted_lines(request.text)))):
            header = row.headers(secret_column(row))[0]
            added = {next(request.new_ids): {header: word} for word in words}
            done = str(Counted("{count} word is added.", "{count} words are added.", len(words)))
            changes = [adding(added, row), *([] if any(row.cells) else [removing([row])])]
            return ActionResult(changes, list(added)[-1], done)
    return None
