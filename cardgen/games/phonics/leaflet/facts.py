"""Lists what each piece of the phonics box shows, so that a change is known without drawing the piece."""

from cardgen.games.base import PieceFacts
from cardgen.games.phonics.model import PhonicsDeck
from cardgen.render.reprints.rules_facts import asked_for, printed_text
from cardgen.render.rulebook.rules_file import RulesText
from cardgen.render.style import Style

_SHOWN_SETTINGS = ("title", "colour", "silent_letters", "syllables", "word_font")


def piece_facts(deck: PhonicsDeck, rules: RulesText, _style: Style) -> PieceFacts:
    """The leaflet's example is left out, since it follows the order of the rows and any other will do."""
    settings = deck.settings
    on_both = {
        **{key: settings.get(key) or None for key in _SHOWN_SETTINGS},
        "pattern": deck.pattern,
        "script": settings.get("script", "print"),
        "typography": settings.get("typography", "france"),
        "words": sorted({(word.marked, *sorted(word.grey or ())) for word in deck.words()}),
        "graphemes": deck.listed,
    }
    leaflet = {
        **on_both,
        "subtitle": settings.get("subtitle"),
        "rules": printed_text(rules),
        "card-count": asked_for(rules, {"cartes mots": deck.word_cards}),
        "chance_cards": deck.chance_cards,
        "hand": deck.hand,
        "sets": settings.get("sets", 1),
        "same_graphemes": sorted(map(sorted, deck.same_graphemes)),
    }
    box = {
        **{key: settings.get(key) for key in ("title", "colour", "card_thickness")},
        **{key: leaflet[key] for key in ("pattern", "chance_cards", "sets")},
        "card-count": deck.word_cards,
    }
    return {"rulebook": leaflet, "take-home": on_both, "box": box}
