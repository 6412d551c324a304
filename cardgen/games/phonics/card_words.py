"""Fits the two words of a phonics card to their halves of it."""

from collections.abc import Iterator

from cardgen.core.findings import Finding, warning
from cardgen.games.phonics.measurements import WordSizes
from cardgen.games.phonics.model import Word, WordCard
from cardgen.games.phonics.word import Lettering
from cardgen.render.faces import Region
from cardgen.render.shapes import MM, Box, Shape
from cardgen.render.text.fitting import TEXT_TOO_WIDE, check_glyphs, size_to_fit

SMALL_WORD = warning(
    "small-word",
    "“{word}” is long, so it is printed small ({size} pt). Choose a shorter word, or larger cards.",
)

# A long word of a list may shrink to this share of the smallest size, so that it does not stop the deck.
_LEAST_SHARE = 0.6


def card_words(
    card: WordCard, lettering: Lettering, area: Box
) -> tuple[list[Shape], list[Region], list[Finding]]:
    """Draw one word in each half of `area`, which lies between the card's bands."""
    style = lettering.style
    written = [lettering.write(word) for word in card.words]
    size = size_to_fit(
        max(each.width for each in written), area.width, style.type_sizes["word"] * style.stretch
    )
    smallest = min(style.type_sizes["smallest_word"], style.type_sizes["word"])
    shapes, regions, findings = list[Shape](), list[Region](), list[Finding]()
    for word, each, side in zip(card.words, written, (-1, 1), strict=True):
        centre = style.height / 2 + side * area.height / 4
        own_size = min(max(size, smallest), area.width / each.width)
        baseline = centre + WordSizes.baseline_drop * own_size
        shapes += each.shapes((style.width - each.width * own_size) / 2, baseline, own_size)
        height = WordSizes.height * MM * style.scale
        box = Box(style.safe, centre - height / 2, style.width - 2 * style.safe, height)
        regions.append(Region("word", box, word.cells, (word.field, word.field.replace("word", "grapheme"))))
        if not word.faulty:
            in_bold = list(check_glyphs(word.grapheme, style.title_bold, word.location))
            findings += list(check_glyphs(word.text, style.title, word.location)) or in_bold
            findings += _check_size(word, own_size, smallest, SMALL_WORD.code in card.excused)
    return shapes, regions, findings


def _check_size(word: Word, size: float, smallest: float, may_shrink: bool) -> Iterator[Finding]:
    if may_shrink and _LEAST_SHARE * smallest <= size < smallest:
        yield SMALL_WORD.at(word.location, word=word.text, size=round(size))
    elif size < smallest:
        yield TEXT_TOO_WIDE.at(word.location, text=word.text, size=round(smallest, 1))
