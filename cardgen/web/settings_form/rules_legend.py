"""The legend explains the signs of the rules' text to someone who rewrites it in the app."""

from cardgen.core.i18n import N_, _
from cardgen.web.settings_form.controls import PHONICS, RIDDLES

_COMMON = {
    "# Titre": N_("A heading"),
    "- texte": N_("An item of a list"),
    "1. texte": N_("A numbered step"),
    "> texte": N_("A framed note"),
    "**mot**": N_("Words in bold"),
    "[[si …]]": N_("This paragraph, or this whole section, is printed only if that is true of your deck"),
    "[[figure …]]": N_("An illustration, on a line of its own"),
    "[[titre]]": N_("The title of your deck"),
}
_OF_GAME = {
    PHONICS: {
        "[[cartes mots]]": N_("The number of word cards"),
        "[[cartes chance]]": N_("The number of chance cards"),
        "[[main]]": N_("The number of cards dealt to each player"),
        "[[graphies]]": N_("The graphemes of your deck"),
        "[[graphies égales]]": N_("Those that count as one sound"),
        "[[contrastes]]": N_("Those that are easily confused, such as b and d"),
        "[[graphie longue]]": N_("A word whose grapheme holds a shorter one"),
        "[[paquets]]": N_("The symbols of the class sets"),
    },
    RIDDLES: {
        "[[cartes énigmes]]": N_("The number of riddle cards"),
        "[[carrefour]]": N_("The name of the board’s junctions"),
    },
}


def rules_legend(kind: str) -> list[tuple[str, str]]:
    return [(sign, _(meaning)) for sign, meaning in (_COMMON | _OF_GAME.get(kind, {})).items()]
