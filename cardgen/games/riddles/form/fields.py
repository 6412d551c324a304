"""Describes the fields of a riddle card, and writes what is typed in them."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from cardgen.core.i18n import N_, Counted, _
from cardgen.french.answers import read_answer
from cardgen.french.categories import PROPER_NOUN, canonical_category
from cardgen.french.grammar import categories_of
from cardgen.french.letters import letters_of
from cardgen.games.forms import (
    EditedDeck,
    Field,
    Form,
    FormAction,
    FormItem,
    FormRow,
    FormSection,
    Room,
    card_actions,
    count_waivers,
)
from cardgen.games.pictures import picture_header
from cardgen.games.riddles.columns import (
    ANSWER,
    CARD,
    CATEGORY,
    CORRECTED_CATEGORY,
    DEFINITION,
    DIE,
    INITIAL,
    LENGTH,
    LEVEL,
    SECRET_WORD,
    capitals,
)
from cardgen.games.riddles.form.rows import CardRows, free_labels, secret_column, shape_of, tables_of
from cardgen.games.riddles.model import BLUE, DICE, LEVELS, RED, headword
from cardgen.games.riddles.series import SERIES_OF
from cardgen.games.riddles.side import DrawnSide
from cardgen.games.riddles.side_design import SideDesign
from cardgen.games.riddles.single_faces import SingleFace

_SIDE_TITLES = {RED: N_("Red side"), BLUE: N_("Blue side")}
_CATEGORY_NAMES = {
    "n.m.": N_("masculine noun"),
    "n.f.": N_("feminine noun"),
    "n.": N_("noun of either gender"),
    "adj.": N_("adjective"),
    "v.": N_("verb"),
    "v.pr.": N_("pronominal verb"),
    "adv.": N_("adverb"),
    "interj.": N_("interjection"),
    "n.m.pl.": N_("masculine plural noun"),
    "n.f.pl.": N_("feminine plural noun"),
    "n.pl.": N_("plural noun"),
    "adj.pl.": N_("plural adjective"),
    "pl.": N_("plural"),
    PROPER_NOUN: N_("proper noun"),
}


def describe(deck: EditedDeck, row: FormRow) -> Form | None:
    shape = shape_of(deck, row.table)
    if shape in ("secret", ""):
        return _secret_words(deck) if shape else None
    card, secret = CardRows(deck, row), FormAction("secret-words", _("Secret words"), "lock")
    is_alone = card.is_single or not (card.card or card.is_placed)
    levels = LEVELS if card.has_levels and not is_alone else [lv for lv in LEVELS if card.sides[lv]]
    actions = card_actions(earlier=bool(card.card_beside(-1)), later=bool(card.card_beside(1)))
    is_written = not row.is_blank(ANSWER)
    is_left_over = is_written and shape == "pool" and not card.card
    return Form(
        _("Riddle on no card") if is_left_over else _("New card") if card.is_placed else _("New riddle"),
        [_section(card, level, is_alone) for level in levels],
        [secret, *actions] if card.card or card.is_placed else [secret],
        faces=2 if card.is_single or (card.has_levels and card.sides[BLUE]) else 1,
        note="" if card.is_placed or card.is_single else _("Riddles fill the cards in their order."),
        columns=row.headers(CARD),
    )


def _section(card: CardRows, level: str, is_alone: bool) -> FormSection:
    rows = card.sides[level]
    items = [_item(card, row, level, index, is_alone) for index, row in enumerate(rows)]
    has_room = not is_alone and (len(rows) < len(DICE) or not card.is_placed)
    title = _(_SIDE_TITLES[level]) if card.has_levels else ""
    add = FormAction(f"add-{level}", _("Add a riddle"), "add") if has_room else None
    return FormSection(
        level if card.has_levels else "", title, items, add, _room(card, level) if rows else None
    )


def _room(card: CardRows, level: str) -> Room | None:
    style, read = card.deck.style, card.card
    if not style or not read:
        return None
    typography, level = card.deck.model.typography, RED if read.one_level else level
    if card.is_single:
        side = card.deck.model.picture_side
        used, room = SingleFace(read, SideDesign(RED, style), typography, "", side, back=False).lines_used()
    else:
        design = partial(SideDesign, level, style=style, badge=not read.one_level, initials=read.mixed)
        used, room = DrawnSide(read, design, typography, "").lines_used()
    if used > room:
        words = str(Counted("{count} line too many", "{count} lines too many", used - room))
    else:
        words = str(Counted("{count} line left", "{count} lines left", room - used))
    return Room(round(used / max(room, 1), 2), _("No line left") if used == room else words)


def _item(card: CardRows, row: FormRow, level: str, index: int, is_alone: bool) -> FormItem:
    riddle, answer, clue = card.riddles.get(row.id), row.text(ANSWER), row.text(DEFINITION)
    length = ""
    if riddle and riddle.letters and riddle.is_counted:
        length = str(Counted("{count} letter", "{count} letters", riddle.length))
    fields = [
        Field(
            ANSWER.field,
            "line",
            _("Answer"),
            answer,
            row.headers(ANSWER, INITIAL, LENGTH),
            length,
            suggests=_("Another answer") if answer else _("Suggest an answer"),
        ),
        Field(DEFINITION.field, "prose", _("Clue"), clue, row.headers(DEFINITION)),
        _category(row, card.shape, riddle.category if riddle else ""),
    ]
    if card.is_single:
        header = picture_header(row.table.headers)
        fields.append(Field("picture", "picture", _("Answer"), row.by_header().get(header, ""), [header]))
    die = row.text(DIE).strip() if card.is_placed else str(index + 1)
    label = _("Riddle") if is_alone else _("Riddle {number}").format(number=die or "?")
    summary = () if is_alone else (riddle.printed_answer if riddle else answer, clue)
    actions = list(_riddle_actions(card, level, index, is_alone))
    return FormItem(
        row.id, label, fields, actions, "" if is_alone else die or "?", summary, count_waivers(row)
    )


def _riddle_actions(card: CardRows, level: str, index: int, is_alone: bool) -> Iterator[FormAction]:
    if not is_alone and (index > 0 or not card.is_placed):
        yield FormAction("up", _("Move up"), "up")
    if not is_alone and (index + 1 < len(card.sides[level]) or not card.is_placed):
        yield FormAction("down", _("Move down"), "down")
    if card.has_levels:
        label = _("Move to the blue side") if level == RED else _("Move to the red side")
        yield FormAction("other-side", label, "swap")
    if not card.is_single:
        yield FormAction("other-card", _("Move to another card…"), "cards")
        if not card.is_placed or len(card.sides[level]) < len(DICE):
            yield FormAction("duplicate", _("Duplicate the riddle"), "copy")
    if not card.is_single or not card.card:
        yield FormAction("remove", _("Remove the riddle"), "bin")


def _category(row: FormRow, shape: str, printed: str) -> Field:
    typed = canonical_category(row.text(CATEGORY).strip())
    options = {code: f"{_(name)} ({code})" for code, name in _CATEGORY_NAMES.items()}
    # Where the dictionary leaves a doubt, the categories that it allows come first.
    likely = categories_of(row.text(ANSWER).strip().lower()[:100])
    options = {code: options[code] for code in likely if code in options} | options
    unstated = _("To be chosen")
    if shape == "list":
        found = options.get(printed) if not typed else None
        unstated = _("Automatic: {category}").format(category=found) if found else _("Automatic")
    options = {"": unstated, **options}
    options.setdefault(typed, typed)
    columns = row.headers(CATEGORY)
    return Field(CATEGORY.field, "choice", _("Category"), typed, columns, options=list(options.items()))


def _secret_words(deck: EditedDeck) -> Form:
    remove, label = [FormAction("remove", _("Remove the word"), "bin")], _("Secret word")
    items = [
        FormItem(
            row.id,
            "",
            [Field("secret", "line", label, row.text(column), row.headers(column))],
            remove,
            waivers=count_waivers(row),
        )
        for row in deck.rows(tables_of(deck, "secret"))
        for column in [secret_column(row)]
    ]
    title = str(Counted("{count} word", "{count} words", sum(bool(item.fields[0].value) for item in items)))
    section = FormSection("words", title, items, FormAction("add-secret", _("Add a word"), "add"))
    note = _("The rulebook lists these words for players who need an idea.")
    return Form(_("Secret words"), [section], faces=0, note=note)


def fill(deck: EditedDeck, row: FormRow, name: str, given: Mapping[str, Any]) -> Mapping[str, str] | None:
    if not isinstance(text := given.get("text"), str):
        return None
    if name == ANSWER.field:
        return answer_cells(deck, row, text)
    headers = {
        DEFINITION.field: DEFINITION.header,
        # Under its usual header, a category would turn a list with levels into a pool.
        CATEGORY.field: CORRECTED_CATEGORY if row.has(LEVEL) and not row.has(CATEGORY) else CATEGORY.header,
        "picture": picture_header(row.table.headers),
        "secret": (row.headers(secret_column(row)) or [SECRET_WORD.header])[0],
    }
    return {headers[name]: text} if name in headers else None


def worked_out_category(answer: str) -> str:
    """An answer is most often typed in capitals, which then say nothing of it."""
    answer = answer.strip()[:100]
    return read_answer(answer.lower() if answer.isupper() else answer).category if answer else ""


def answer_cells(deck: EditedDeck, row: FormRow, answer: str) -> dict[str, str]:
    """The cells that follow from an answer change with it, but not a category that was chosen by hand."""
    cells = {ANSWER.header: answer} | dict.fromkeys(row.headers(INITIAL, LENGTH), "")
    shape, stated = shape_of(deck, row.table), canonical_category(row.text(CATEGORY).strip())
    if row.has(CATEGORY) and stated in ("", worked_out_category(row.text(ANSWER))):
        cells[CATEGORY.header] = "" if shape == "list" else worked_out_category(answer)
    if shape == "placed" and (series := _series(answer)) and series != _series(row.text(ANSWER)):
        cells |= _label_in(series, deck, row)
    return cells


def _series(answer: str) -> str:
    return SERIES_OF.get(letters_of(headword(capitals(answer.strip()), "v."))[:1], "")


def _label_in(series: str, deck: EditedDeck, row: FormRow) -> dict[str, str]:
    """A new card takes the name of its first answer's series, if the deck names its cards that way."""
    labels = [each.text(CARD) for each in deck.rows(tables_of(deck, "placed")) if each.id != row.id]
    own = row.text(CARD)
    if own in labels or deck.settings.get("mixed_initials") or not re.fullmatch(r"[A-Z]{0,5}[0-9]+", own):
        return {}
    if own.rstrip("0123456789") == series or (labels and all(map(str.isdigit, labels))):
        return {}
    return {CARD.header: next(free_labels(deck, series))}
