"""Reports what simulated games show of a riddle deck: which series are drawn most, and which words win."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cardgen.core.figures import Bar, TitledTable
from cardgen.core.i18n import N_, Phrase
from cardgen.games.referee.rulings import Outcome
from cardgen.games.referee.simulation import wilson_interval
from cardgen.games.riddles.rules.engine.setup import PILE
from cardgen.games.riddles.series import SERIES

WORDS_SHOWN = 10


@dataclass
class Counts:
    cards: Mapping[str, int]  # This counts the cards of each series. It is empty in a game without riddles.
    games: int = 0
    repeating: int = 0  # This many games went through the whole pile, and read a card again.
    draws: Counter[str] = field(default_factory=Counter)
    played: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)

    def add_game(self, words: Sequence[str], outcome: Outcome | None, draws: Counter[str]) -> None:
        self.games += 1
        self.draws += draws
        self.repeating += draws[PILE] > self.cards.get(PILE, 0)
        self.played.update(words)
        if outcome:
            self.won.update(words[seat] for seat in outcome.winners)

    def tables(self) -> list[TitledTable]:
        # Words are ranked by the cautious end of their interval, so that none leads by luck.
        bounds = {word: wilson_interval(self.won[word], count) for word, count in sorted(self.played.items())}
        shown = min(WORDS_SHOWN, (len(bounds) + 1) // 2)
        hardest = sorted(bounds, key=lambda word: bounds[word][1])[:shown]
        easiest = sorted(bounds, key=lambda word: -bounds[word][0])[:shown]
        return [
            *([self._pile() if PILE in self.cards else self._series()] if self.cards else []),
            self._words("hardest_words", Phrase("Hardest secret words"), hardest),
            self._words("easiest_words", Phrase("Easiest secret words"), easiest),
        ]

    def _pile(self) -> TitledTable:
        import pandas as pd  # pandas is slow to import.

        games, draws = max(1, self.games), self.draws[PILE]
        headings = {
            "cards": N_("Cards"),
            "draws": N_("Draws"),
            "per_game": N_("Per game"),
            "repeating": N_("Repeats (%)"),
        }
        row = [self.cards[PILE], draws, round(draws / games, 2), round(100 * self.repeating / games, 1)]
        return TitledTable(
            "pile",
            Phrase("How fast the pile is used"),
            {"pile": N_("Pile"), **headings},
            pd.DataFrame([row], ["1"], list(headings)),
            notes=[Phrase("Repeats are the games that go through the whole pile, and read a card again.")],
        )

    def _series(self) -> TitledTable:
        import pandas as pd  # pandas is slow to import.

        frame = pd.DataFrame({"cards": self.cards}).reindex(list(SERIES), fill_value=0)
        frame["draws"] = [self.draws[series] for series in SERIES]
        frame["per_game"] = (frame["draws"] / max(1, self.games)).round(2)
        frame["percent"] = (100 * frame["draws"] / max(1, self.draws.total())).round(1)
        return TitledTable(
            "series",
            Phrase("How often each series is drawn"),
            {
                "series": N_("Series"),
                "cards": N_("Cards"),
                "draws": N_("Draws"),
                "per_game": N_("Per game"),
                "percent": N_("Share (%)"),
            },
            frame,
            Bar("draws"),
            summed=["cards", "draws"],
        )

    def _words(self, name: str, title: Phrase, words: Sequence[str]) -> TitledTable:
        import pandas as pd  # pandas is slow to import.

        def figures(won: int, played: int) -> list[float]:
            return [
                played,
                won,
                *(round(100.0 * share, 1) for share in (won / played, *wilson_interval(won, played))),
            ]

        headings = {
            "word": N_("Word"),
            "games": N_("Games"),
            "wins": N_("Wins"),
            "percent": N_("Share (%)"),
            "low": N_("From (%)"),
            "high": N_("To (%)"),
        }
        rows = [figures(self.won[word], self.played[word]) for word in words]
        return TitledTable(name, title, headings, pd.DataFrame(rows, list(words), list(headings)[1:]))
