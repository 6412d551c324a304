"""These are the controls of the Settings tab, in their order. Limits and defaults come from the schema."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cardgen.core.i18n import N_

PHONICS, RIDDLES = "phonics", "riddles"


class Control(NamedTuple):
    name: str  # This is its setting, if it has a single one.
    type: str  # This tells which of the controls of static/settings/ shows it.
    label: str
    hint: str = ""
    kind: str | None = None  # Only this game has it.
    choices: Mapping[Any, str] = {}  # These are the labels, by value. A switch has the value that it sets.
    only_with: Mapping[str, object] = {}  # It has an effect only while these settings have these values.
    also: Sequence[str] = ()  # It also sets these settings, and shows their findings.


class ControlGroup(NamedTuple):
    title: str
    controls: Sequence[Control]
    is_folded: bool = False


# A test fails if the schema gains a setting that is neither offered nor listed here with its reason.
LEFT_OUT = {
    **dict.fromkeys(("format", "title_in_footer"), "The app writes it."),
    "kind": "It is chosen when the deck is made.",
    "stage": "It orders the shipped decks, and a copy drops it.",
    "exclude": "The app's own decks hold no other spreadsheets.",
    "columns": "The app's own decks have the usual headers.",
    "board": "Only one board is shipped, and another is a file written by hand.",
    **dict.fromkeys(("layout", "paper", "size", "sets"), "It is a choice of the Print tab."),
}

_COLOURS = {
    "#1E7A62": N_("Green"),
    "#0B7285": N_("Turquoise"),
    "#22478A": N_("Navy blue"),
    "#6B3FA0": N_("Purple"),
    "#B83280": N_("Pink"),
    "#C0392B": N_("Brick red"),
    "#C75B12": N_("Orange"),
    "#74492B": N_("Brown"),
}
_PATTERNS = {
    "stars": N_("Stars"),
    "dots": N_("Dots"),
    "diamonds": N_("Diamonds"),
    "suns": N_("Suns"),
    "sparkles": N_("Sparkles"),
    "squares": N_("Small squares"),
    "hearts": N_("Hearts"),
    "moons": N_("Moons"),
    "triangles": N_("Triangles"),
    "rings": N_("Rings"),
}
_SCRIPTS = {
    "print": N_("Print letters"),
    "cursive": N_("Cursive"),
    "capitals": N_("Capitals"),
    "both": N_("Print and cursive"),
}

_LOOK = (
    Control("title", "text", N_("Title")),
    Control("subtitle", "text", N_("Subtitle"), N_("It stands under the title, at the top of the rulebook.")),
    Control("colour", "colour", N_("Colour"), kind=PHONICS, choices=_COLOURS),
    Control("pattern", "list", N_("Pattern on the back"), kind=PHONICS, choices=_PATTERNS),
    Control(
        "back_picture",
        "picture",
        N_("Picture on the back"),
        N_("It takes the place of the title on the back. A picture of 820 × 1120 pixels is ideal."),
    ),
)
_READING = (
    Control("script", "script", N_("Lettering"), kind=PHONICS, choices=_SCRIPTS),
    Control(
        "silent_letters",
        "switch",
        N_("Silent letters in grey"),
        N_("Such as the p of “loup”, or the e of “poule”."),
        PHONICS,
    ),
    Control("syllables", "switch", N_("Show the syllables"), N_("An arc is drawn under each one."), PHONICS),
    Control(
        "style",
        "switch",
        N_("Suited to dyslexic readers"),
        N_("Words are larger and widely spaced, with no ornament near them."),
        PHONICS,
        {"dys": ""},
    ),
    Control(
        "header_graphemes",
        "switch",
        N_("Graphemes at the top of the card"),
        N_("A child can then play without reading the words."),
        PHONICS,
    ),
    Control(
        "word_font",
        "font",
        N_("Your own font for the words"),
        N_("Choose the font that your class reads (a .ttf or .otf file)."),
        PHONICS,
    ),
)
_CLASS = (
    Control(
        "progression",
        "progression",
        N_("What the class has learnt"),
        N_("cardgen points out the words that your pupils cannot read yet."),
        PHONICS,
        also=("week", "known"),
    ),
)
_PLAY = (
    Control(
        "same_graphemes",
        "sounds",
        N_("Graphemes that count as one sound"),
        N_("A card with one of them can be laid on a card with another, as with o, au and eau."),
        PHONICS,
        also=("graphemes",),
    ),
    Control("chance_cards", "number", N_("Chance cards"), N_("They can be laid on any card."), PHONICS),
    Control(
        "players",
        "number",
        N_("Players"),
        N_("cardgen checks that there are enough cards for them."),
        PHONICS,
    ),
    Control(
        "hand",
        "choice",
        N_("Cards dealt to each player"),
        kind=PHONICS,
        choices={5: N_("5 cards"), 8: N_("8 cards")},
    ),
    Control(
        "per_card",
        "choice",
        N_("Riddles on a card"),
        kind=RIDDLES,
        choices={6: N_("Six, chosen by the die"), 1: N_("One, with its answer on the back")},
    ),
    Control(
        "picture_side",
        "choice",
        N_("If a riddle has a picture, show it"),
        kind=RIDDLES,
        choices={"answer": N_("With the answer"), "clue": N_("With the riddle"), "both": N_("On both sides")},
        only_with={"per_card": 1},
    ),
    Control(
        "mixed_initials",
        "switch",
        N_("Mix the initials"),
        N_("The cards make a single pile, instead of a series for each letter."),
        RIDDLES,
        only_with={"per_card": 6},
    ),
    Control(
        "single_level",
        "switch",
        N_("A single level"),
        N_("There is no red side for easy riddles and blue side for hard ones."),
        RIDDLES,
    ),
    Control(
        "full_edition",
        "switch",
        N_("Require a full edition"),
        N_("cardgen checks that there are 440 cards, in 16 series of 27 or 28."),
        RIDDLES,
    ),
    Control("junction_label", "text", N_("Name of the squares that lead to another circle"), kind=RIDDLES),
)
_ON_EVERYTHING = N_("It is printed small on the cards, and on the rulebook and the box.")
_ON_THE_BOX = N_("It is printed on the rulebook and the box.")
_CREDITS = (
    Control("publisher", "text", N_("School or publisher"), _ON_EVERYTHING),
    Control("edition", "text", N_("Edition"), N_("A short mark beside that name, such as the year.")),
    Control("credits", "lines", N_("Authors and illustrators"), _ON_THE_BOX),
    Control("legal", "lines", N_("Legal line"), N_("Such as “May be copied for use in class.”")),
    Control("logo", "picture", N_("Logo"), _ON_THE_BOX),
)
_RULES = (
    Control(
        "rules",
        "rules",
        N_("Text of the rules"),
        N_(
            "Rewrite the sentences freely. Leave what is between [[ and ]] as it is, or delete it whole: "
            "cardgen fills it in when it prints."
        ),
    ),
)
_RARE = (
    Control(
        "card_thickness",
        "number",
        N_("Thickness of a card, in millimetres"),
        N_("It sets the size of the box. Measure a pile of 10 cards, and divide by 10."),
    ),
    Control(
        "typography",
        "choice",
        N_("Space before ; ! and ?"),
        choices={"france": N_("Yes, as in France"), "quebec": N_("No, as in Quebec")},
    ),
    Control(
        "font", "font", N_("Font of the whole deck"), N_("It replaces the usual fonts on everything printed.")
    ),
)
_WAIVED = (
    Control(
        "ignorer",
        "waivers",
        N_("You said that these are right"),
        N_("Warnings of the same kind are no longer shown, anywhere in this deck."),
    ),
)

GROUPS = (
    ControlGroup(N_("Title and look"), _LOOK),
    ControlGroup(N_("Lettering and reading aids"), _READING),
    ControlGroup(N_("Your class’s progression"), _CLASS),
    ControlGroup(N_("How it is played"), _PLAY),
    ControlGroup(N_("Names and credits"), _CREDITS),
    ControlGroup(N_("Warnings set aside"), _WAIVED),
    ControlGroup(N_("Rewrite the rules"), _RULES, is_folded=True),
    ControlGroup(N_("Other settings"), _RARE, is_folded=True),
)


def controls_of(kind: str) -> list[Control]:
    return [control for group in GROUPS for control in group.controls if control.kind in (None, kind)]
