"""Lists what each piece of the riddle box shows, so that a change is known without drawing the piece."""

from collections import Counter

from cardgen.games.base import PieceFacts
from cardgen.games.riddles.answer_panel import AnswerPanel
from cardgen.games.riddles.box.board import JUNCTION_LABEL
from cardgen.games.riddles.box.rulebook.pages import deck_conditions
from cardgen.games.riddles.model import DICE, LEVELS, RiddleDeck
from cardgen.games.riddles.side_design import ANSWER_ROWS, SideDesign
from cardgen.render.reprints.rules_facts import asked_for, printed_text
from cardgen.render.rulebook.rules_file import RulesText
from cardgen.render.style import Style


def piece_facts(deck: RiddleDeck, rules: RulesText, style: Style) -> PieceFacts:
    title, label = deck.settings.get("title"), deck.settings.get("junction_label", JUNCTION_LABEL)
    board = deck.board and (deck.board.squares, deck.board.links, deck.board.clockwise)
    kind = deck.mixed, deck.one_level, deck.per_card
    rulebook = {
        "title": title,
        "subtitle": deck.settings.get("subtitle"),
        "typography": deck.typography,
        "rules": printed_text(rules),
        "secret-words": sorted({secret.word for secret in deck.secret_words}),
        "play": asked_for(rules, {**deck_conditions(deck), "si liste de mots": None, "figure carte": kind}),
        "junction_label": label if asked_for(rules, {"carrefour": 1, "figure déplacement": 1}) else None,
        "board": asked_for(rules, {"figure déplacement": board}),
        "card-count": asked_for(rules, {"cartes énigmes": len(deck.cards)}),
    }
    # The series are shared out among the trays by their sizes.
    counts = Counter("" if deck.mixed else str(card.series) for card in deck.cards)
    return {
        "board": {"title": title, "junction_label": label, "board": board},
        "letters": {},
        "rulebook": rulebook,
        "extras": {"play": kind},
        "box": {
            "title": title,
            "card-count": sorted(counts.items()),
            "card_thickness": deck.settings.get("card_thickness"),
        },
        "sleeve": {"title": title, "play": kind, "answer-rows": _pocket_depths(deck, style)},
    }


def _pocket_depths(deck: RiddleDeck, style: Style) -> list[int] | None:
    """Return the rows of answers that each sleeve must hide, or None if the usual sleeve suits every card."""
    cards = [card for card in deck.cards if card.may_be_part_filled]
    if deck.per_card == 1 or not cards:
        return None
    design = SideDesign(LEVELS[0], style)
    rows = {
        AnswerPanel(riddles, card.dice(level)[: len(DICE)], design, deck.typography, may_grow=True).rows
        for card in cards
        for level in LEVELS
        if (riddles := card.side(level)[: len(DICE)])
    }
    return sorted(rows) if rows - {ANSWER_ROWS} else None
