"""Reports how a phonics deck's cards are shared among its graphemes."""

from itertools import combinations

from cardgen.core.figures import Bar, TitledTable
from cardgen.core.i18n import N_, Phrase
from cardgen.french.letters import dictionary_order
from cardgen.games.phonics.model import PhonicsDeck


def deck_tables(deck: PhonicsDeck) -> list[TitledTable]:
    import pandas as pd  # pandas is slow to import, and a build does not need it.

    marked = sorted(set(map(deck.name_of, deck.words())), key=dictionary_order)
    graphemes = dict.fromkeys(deck.shown(deck.matching(name)) for name in (*deck.listed, *marked))
    rank = {grapheme: index for index, grapheme in enumerate(graphemes)}

    singles, doubles = [], []
    for card in deck.cards:
        read = (deck.shown(deck.identity(word)) for word in card.words if not word.faulty)
        ends = sorted(read, key=rank.__getitem__)
        singles += [(grapheme, card.quantity) for grapheme in set(ends)]
        if len(ends) == len(card.words):
            doubles.append((" + ".join(ends), card.quantity))
    # Pairing a grapheme with itself is a fault, so such a pair is listed only if a card has it.
    pairs = dict.fromkeys([*map(" + ".join, combinations(graphemes, 2)), *(pair for pair, _ in doubles)])

    def tally(copies: list[tuple[str, int]], labels: list[str]) -> pd.DataFrame:
        sums = pd.DataFrame(copies, columns=["label", "cards"]).groupby("label")["cards"].sum()
        cards = sums.reindex(labels, fill_value=0).astype(int).sort_values(ascending=False, kind="stable")
        return pd.DataFrame({"cards": cards, "percent": (100 * cards / (deck.word_cards or 1)).round(1)})

    figures = {"cards": N_("Cards"), "percent": N_("Share (%)")}
    return [
        TitledTable(
            "graphemes",
            Phrase("Cards by grapheme"),
            {"grapheme": N_("Grapheme"), **figures},
            tally(singles, list(graphemes)),
            Bar("cards"),
            notes=[Phrase("A card counts for both of its graphemes. Chance cards are left out.")],
        ),
        TitledTable(
            "pairs",
            Phrase("Cards by pair"),
            {"pair": N_("Pair"), **figures},
            tally(doubles, list(pairs)),
            Bar("cards"),
            summed=["cards"],
        ),
    ]
