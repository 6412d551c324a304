"""Fits the two words of a phonics card to their halves of it."""

from collections.abc import Iterator

from cardgen.core.findings import Finding, warning
from cardgen.games.phonics.measurements import WordSizes
from cardgen.games.phonics.model import Word, WordCard
from cardgen.games.phonics.word import Lettering
from cardgen.render.faces import Region
from cardgen.render.shapes import MM, Box, Shape
from cardgen.render.text.fitting import TEXT_TOO_WIDE, size_to_fit

SMALL_WORD = warning(
    "small-word",
    "“{word}” is long, so it is printed small ({size} pt). Choose a shorter word, or larger cards.",
)

# A long word may shrink to this share of the smallest size, if a list gave it or if aids take its room.
_LEAST_SHARE = 0.7
# With aids, a short word does not follow a long one below this share of the largest size.
_PARTNER_SHARE = 0.8


def card_words(
    card: WordCard, lettering: Lettering, area: Box
) -> tuple[list[Shape], list[Region], list[Finding]]:
    """Draw one word in each half of `area`, which lies between the card's bands."""
    style, mm = lettering.style, MM * lettering.style.scale
    largest = style.type_sizes["word"] * style.stretch
    smallest = min(style.type_sizes["smallest_word"], style.type_sizes["word"])
    written = [lettering.write(word, alone=True) for word in card.words]
    room = area.height / 2 - 2 * WordSizes.margin * mm
    fitting = [size_to_fit(each.width, area.width, largest) for each in written]
    shared = max(min(fitting), smallest if lettering.plain else _PARTNER_SHARE * largest)
    shared = size_to_fit(max(each.ascent + each.descent for each in written), room, shared)
    may_shrink = SMALL_WORD.code in card.excused or not lettering.plain
    shapes, regions, findings = list[Shape](), list[Region](), list[Finding]()
    for word, each, fits, side in zip(card.words, written, fitting, (-1, 1), strict=True):
        centre, size = style.height / 2 + side * area.height / 4, min(shared, fits)
        drop = WordSizes.baseline_drop if lettering.plain else (each.ascent - each.descent) / 2
        shapes += each.shapes((style.width - each.width * size) / 2, centre + drop * size, size, centred=True)
        height = max(WordSizes.height * mm, 0 if lettering.plain else (each.ascent + each.descent) * size)
        box = Box(style.safe, centre - height / 2, style.width - 2 * style.safe, height)
        regions.append(Region("word", box, word.cells, (word.field, word.field.replace("word", "grapheme"))))
        if not word.faulty:
            findings += (*lettering.check_glyphs(word), *_check_size(word, fits, smallest, may_shrink))
    return shapes, regions, findings


def _check_size(word: Word, size: float, smallest: float, may_shrink: bool) -> Iterator[Finding]:
    if may_shrink and _LEAST_SHARE * smallest <= size < smallest:
        yield SMALL_WORD.at(word.location, word=word.text, size=round(size))
    elif size < smallest:
        yield TEXT_TOO_WIDE.at(word.location, text=word.text, size=round(smallest, 1))
