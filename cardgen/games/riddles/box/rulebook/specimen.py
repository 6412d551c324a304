"""Makes up a card for the rulebook, which must not give away the answers of a real one."""

from dataclasses import replace

from cardgen.core.findings import Cells
from cardgen.french.letters import letters_of
from cardgen.games.riddles.model import DICE, RED, Riddle, RiddleCard, RiddleDeck

# These riddles are model-written. The spare ones serve when a deck has the answer of another.
_RIDDLES = (
    ("n.f.", "Ce gant ne laisse que le pouce à part.", "MOUFLE"),
    ("n.m.", "Dans son moulin, il change le blé en farine.", "MEUNIER"),
    ("v.", "Mordiller longtemps le bout de son crayon.", "MÂCHOUILLER"),
    ("n.m.", "Le plus jeune marin du bateau.", "MOUSSAILLON"),
    ("n.f.", "Cette petite baie des montagnes rend la langue bleue.", "MYRTILLE"),
    ("n.f.", "Petite prune jaune et sucrée de Lorraine.", "MIRABELLE"),
    ("n.m.", "Ce tout petit insecte tourne autour des fruits.", "MOUCHERON"),
    ("n.m.", "Le pêcheur le tourne pour ramener son fil.", "MOULINET"),
    ("n.f.", "Elle sort un lapin de son chapeau.", "MAGICIENNE"),
    ("n.m.", "Cet arbuste fleurit en pompons jaunes dès l’hiver.", "MIMOSA"),
    ("n.f.", "Toute petite habitation.", "MAISONNETTE"),
)


def specimen_card(deck: RiddleDeck) -> RiddleCard:
    """Make a card of the same kind as the deck's own, with answers that the deck does not have."""
    used = {riddle.letters for riddle in deck.riddles()}
    unused = sorted(_RIDDLES, key=lambda riddle: letters_of(riddle[2]) in used)
    model = deck.cards[0]
    level = model.riddles[0].stated_level
    riddles = [
        Riddle(
            level=RED,
            die=die,
            category=category,
            definition=clue,
            answer=answer,
            headword=answer,
            letters=letters_of(answer),
            stated_length=None,
            stated_initial=None,
            cells=Cells("", None, die, {}, {}),
            stated_level=level,
        )
        for die, (category, clue, answer) in zip(DICE[: deck.per_card], unused, strict=False)
    ]
    return replace(
        model, label="00" if model.mixed else "M00", initial="" if model.mixed else "M", riddles=riddles
    )
