"""Reports what simulated games show of a phonics deck: draws, reading, and graphemes that get stuck."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from cardgen.core.figures import Bar, TitledTable
from cardgen.core.i18n import N_, Phrase
from cardgen.french.letters import dictionary_order
from cardgen.french.notation import spoken_names
from cardgen.games.phonics.rules.cards import CHANCE, PlayingCard
from cardgen.games.phonics.rules.engine import PhonicsState

# A grapheme is a dead end when its cards wait this many times as long as the deck's other cards.
DEAD_END = 1.5
# With fewer turns in hand than this, a long wait may be luck.
_FEWEST_TURNS = 500


class Figures:
    """Keeps the counts of all the games of a simulation. `shown` gives a grapheme's name in a table."""

    def __init__(self, cards: Sequence[PlayingCard], seats: int, shown: Callable[[str], str] = str) -> None:
        self._shown = shown
        self.games = 0
        self.turns, self.draws, self.words = [0] * seats, [0] * seats, [0] * seats
        self._copies = Counter(card for card in cards if card is not CHANCE)
        # For each card, these count the turns on which it was in the current hand, could be laid, was on top,
        # and was on top while the player had nothing to lay.
        self._held, self._fitting, self._top, self._blocking = (dict.fromkeys(cards, 0) for _ in range(4))
        self._left = dict.fromkeys(cards, 0)

    def turn(self, state: PhonicsState, playable: Sequence[PlayingCard]) -> None:
        """Count a turn. Call this when the turn begins."""
        seat, top, held, fitting = state.seat, state.top, self._held, self._fitting
        self.turns[seat] += 1
        self.words[seat] += len(top.words)
        self._top[top] += 1
        for card in state.hands[seat]:
            held[card] += 1
        for card in playable:
            fitting[card] += 1
        if not playable:
            self._blocking[top] += 1
            self.draws[seat] += bool(state.pile) or len(state.discards) > 1

    def end(self, state: PhonicsState) -> None:
        self.games += 1
        for hand in state.hands:
            for card in hand:
                self._left[card] += 1

    def tables(self) -> list[TitledTable]:
        import pandas as pd  # pandas is slow to import.

        def by_seat(name: str, counts: list[int], share: str, scale: int) -> pd.DataFrame:
            rows = {
                str(seat): {name: _ratio(count, self.games), share: _ratio(scale * count, turns)}
                for seat, (count, turns) in enumerate(zip(counts, self.turns, strict=True), 1)
            }
            return pd.DataFrame.from_dict(rows, orient="index").round(1)

        graphemes = sorted({mark for card in self._copies for mark in card.marks}, key=dictionary_order)
        rows = {grapheme: self._row(grapheme) for grapheme in graphemes}
        headings = {
            "grapheme": N_("Grapheme"),
            "cards": N_("Cards"),
            "stuck": N_("Stuck (%)"),
            "left": N_("Left (%)"),
            "blocking": N_("Blocks (%)"),
            "wait": N_("Wait"),
        }
        frame = pd.DataFrame(
            list(rows.values()), index=list(map(self._shown, graphemes)), columns=list(headings)[1:]
        )
        return [
            TitledTable(
                "draws",
                Phrase("Forced draws"),
                {"seat": N_("Seat"), "per_game": N_("In a game"), "percent": N_("Of turns (%)")},
                by_seat("per_game", self.draws, "percent", 100),
            ),
            TitledTable(
                "words",
                Phrase("Words read aloud"),
                {"seat": N_("Seat"), "per_game": N_("In a game"), "per_turn": N_("In a turn")},
                by_seat("per_game", self.words, "per_turn", 1),
            ),
            TitledTable(
                "graphemes",
                Phrase("Graphemes that get stuck in hands"),
                headings,
                frame.sort_values("wait", ascending=False, kind="stable"),
                Bar("wait"),
                notes=[
                    Phrase(
                        "Stuck: turns on which such a card is in hand and does not fit. Left: such cards "
                        "that end the game in a hand. Blocks: turns with it on top and nothing to lay."
                    ),
                    Phrase(
                        "Wait: how long such a card waits to fit, compared with the other cards. 2 means "
                        "twice as long."
                    ),
                    self._advice(rows),
                ],
            ),
        ]

    def _sum(self, counts: Mapping[PlayingCard, int], grapheme: str, *, marked: bool = True) -> int:
        return sum(counts[card] for card in self._copies if (grapheme in card.marks) == marked)

    def _row(self, grapheme: str) -> dict[str, float]:
        copies, held, fitting, left, top, blocking = (
            self._sum(counts, grapheme)
            for counts in (self._copies, self._held, self._fitting, self._left, self._top, self._blocking)
        )
        others = [self._sum(counts, grapheme, marked=False) for counts in (self._held, self._fitting)]
        # A card that never fitted has waited at least as long as it was held.
        wait, usual = _ratio(held, fitting or 1), _ratio(others[0], others[1] or 1)
        return {
            "cards": copies,
            "stuck": round(100 * _ratio(held - fitting, held), 1),
            "left": round(100 * _ratio(left, copies * self.games), 1),
            "blocking": round(100 * _ratio(blocking, top), 1),
            "wait": round(wait / usual, 2) if usual else 1.0,
        }

    def _advice(self, rows: Mapping[str, Mapping[str, float]]) -> Phrase:
        if any(self._sum(self._held, grapheme) < _FEWEST_TURNS for grapheme in rows):
            return Phrase("These are too few games to tell a dead end. Play more.")
        if dead := [grapheme for grapheme, row in rows.items() if row["wait"] >= DEAD_END]:
            return Phrase(
                "Dead ends: {graphemes}. Put them on more cards, paired with common graphemes.",
                graphemes=spoken_names(map(self._shown, dead)),
            )
        return Phrase("No dead end: no grapheme waits half as long again as the others.")


def _ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0
