"""Fits the two words of a phonics card to their halves of it."""

from collections.abc import Iterator, Sequence

from cardgen.core.findings import Finding, warning
from cardgen.games.phonics.measurements import WordSizes
from cardgen.games.phonics.model import Word, WordCard
from cardgen.games.phonics.word import Lettering, WrittenWord
from cardgen.games.pictures import draw_picture
from cardgen.render.faces import Region
from cardgen.render.shapes import MM, Box, Shape
from cardgen.render.text.fitting import TEXT_TOO_WIDE, size_to_fit

SMALL_WORD = warning(
    "small-word",
    "“{word}” is long, so it is printed small ({size} pt). Choose a shorter word, or larger cards.",
)

# A long word may shrink to this share of the smallest size, if a list gave it or if aids take its room.
_LEAST_SHARE = 0.7
# Two words take one size, unless the short one would then fall below this share of its own.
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
    sizes = [size_to_fit(w.ascent + w.descent, room, fits) for w, fits in zip(written, fitting, strict=True)]
    shared = min(sizes) if min(sizes) >= _PARTNER_SHARE * max(sizes) else max(sizes)
    may_shrink = SMALL_WORD.code in card.excused or not lettering.plain
    shapes, regions, findings = list[Shape](), list[Region](), list[Finding]()
    half = Box(area.x, 0, area.width, area.height / 2 - 2 * WordSizes.picture_margin * mm)
    pictured = [
        each for word, each in zip(card.words, written, strict=True) if word.image and word.image.takes_room
    ]
    if pictured:
        shared, for_picture, for_word = _shared_with_picture(pictured, half, shared, smallest, mm)
    for word, each, fits, own, side in zip(card.words, written, fitting, sizes, (-1, 1), strict=True):
        centre, size, middle = style.height / 2 + side * area.height / 4, min(shared, own), style.width / 2
        drop = WordSizes.baseline_drop if lettering.plain else (each.ascent - each.descent) / 2
        height = max(WordSizes.height * mm, 0 if lettering.plain else (each.ascent + each.descent) * size)
        box = Box(style.safe, centre - height / 2, style.width - 2 * style.safe, height)
        if word.image and word.image.takes_room:
            top = centre - half.height / 2
            picture, region, coarse = draw_picture(word.image, for_picture._replace(y=top), style)
            shapes += picture
            regions.append(region)
            findings += coarse
            box = for_word._replace(y=top + for_word.y)
            (middle, centre), drop = box.centre, (each.ascent - each.descent) / 2
        if word.image and word.image.fault:
            findings.append(word.image.fault)
        shapes += each.shapes(middle - each.width * size / 2, centre + drop * size, size, centred=True)
        regions.append(Region("word", box, word.cells, (word.field, word.field.replace("word", "grapheme"))))
        if not word.faulty:
            findings += (*lettering.check_glyphs(word), *_check_size(word, fits, smallest, may_shrink))
    return shapes, regions, findings


def _shared_with_picture(
    words: Sequence[WrittenWord], half: Box, largest: float, smallest: float, mm: float
) -> tuple[float, Box, Box]:
    """Return the words' size, a picture's box and its word's. A word goes wherever it can be the larger."""
    width, height = max(word.width for word in words), max(word.ascent + word.descent for word in words)
    gap = WordSizes.picture_gap * mm
    wanted = max(WordSizes.least_under_picture * half.height, smallest * height)
    under = min(largest, min(wanted, WordSizes.most_under_picture * half.height) / height)
    square = half._replace(width=WordSizes.picture_width * half.width)
    rest = half._replace(x=square.right + 2 * gap, width=half.width - square.width - 2 * gap)
    if (beside := min(largest, rest.width / width)) >= under:
        return beside, square, rest
    line = half._replace(y=half.height - under * height, height=under * height)
    return under, half._replace(height=line.y - gap), line


def _check_size(word: Word, size: float, smallest: float, may_shrink: bool) -> Iterator[Finding]:
    if may_shrink and _LEAST_SHARE * smallest <= size < smallest:
        yield SMALL_WORD.at(word.location, word=word.text, size=round(size))
    elif size < smallest:
        yield TEXT_TOO_WIDE.at(word.location, text=word.text, size=round(smallest, 1))
