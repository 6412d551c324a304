"""A lesson is the graphemes that words are proposed for, with what the child can read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from cardgen.core.settings import Settings
from cardgen.french.alignment import divisions
from cardgen.french.graphemes import Sounds, places_among
from cardgen.french.notation import parse_group
from cardgen.french.regular_reading import sure_places
from cardgen.games.phonics.model import PhonicsDeck, Word, deck_sounds


@dataclass(frozen=True)
class Lesson:
    graphemes: Sequence[str]  # These are the deck's, each as deck.toml writes it: ou, o/au/eau or s=z.
    can_read: Callable[[str], bool] | None = None  # None means that the child can read anything.
    own_sounds: Sounds | None = None  # An existing deck may give its graphemes other sounds.

    @cached_property
    def sounds(self) -> Sounds:
        return self.own_sounds or deck_sounds(Settings("", {"graphemes": list(self.graphemes)}))

    @cached_property
    def letters(self) -> list[str]:
        return list(dict.fromkeys(each.letters for name in self.graphemes for each in parse_group(name)))

    def marks(self, text: str) -> list[Word]:
        """Return each way to mark a grapheme of the lesson. An unknown word has only the sure ones."""
        present = [letters for letters in self.letters if letters in text.lower()]
        if divisions(text):
            spans = places_among(text, present, self.sounds)
        else:
            spans = sorted(span for letters in present for span in sure_places(text, letters))
        return [word for span in spans if self.group_of(word := Word(text, *span))]

    def group_of(self, word: Word) -> str | None:
        """Return which of the lesson's graphemes a word's mark is."""
        span = word.start, word.end
        for name in sorted(self.graphemes, key=lambda name: "=" not in name):
            for each in parse_group(name):
                if each.letters == word.grapheme and (not each.sounds or each.is_at(word.text, span)):
                    return name
        return None


def lesson_in(deck: PhonicsDeck, grapheme: str) -> Lesson:
    """Return the lesson of a deck, with one more grapheme that it may lack."""
    names = [grapheme, *sorted(deck.names)]
    return Lesson(names, own_sounds={**Lesson(names).sounds, **_own_sounds(deck, grapheme)})


def _own_sounds(deck: PhonicsDeck, grapheme: str) -> dict[str, Sequence[str]]:
    """Return the sounds that a deck gives its graphemes, unless `grapheme` names a sound itself."""
    named = {each.letters for each in parse_group(grapheme) if each.sounds}
    return {letters: sounds for letters, sounds in deck.sounds.items() if letters not in named}
