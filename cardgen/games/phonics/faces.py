"""The faces of the phonics game: word cards, chance cards, and the back that they share."""

from collections.abc import Iterator

from cardgen.core.findings import Finding, Location, warning
from cardgen.games.phonics.entries import chance_card_entry, word_card_entry
from cardgen.games.phonics.model import PhonicsDeck, WordCard
from cardgen.games.phonics.word import word_shapes, word_width
from cardgen.render.colour import BLACK, WHITE, Colour, deepened, ink_on, mix, tint
from cardgen.render.faces import OVERRUN, Face, PrintedCard, Region
from cardgen.render.ornament import MOTIFS, band, edge_of, outlined, wallpaper
from cardgen.render.shapes import (
    MM,
    Artwork,
    Box,
    Shape,
    Stamp,
    Stroke,
    Text,
    aligned,
    circle,
    polar,
    rectangle,
    star,
)
from cardgen.render.style import Style
from cardgen.render.text.fitting import TEXT_TOO_WIDE, check_glyphs, fit_line, size_to_fit, sizes_down, wrap

SMALL_WORD = warning(
    "small-word",
    "“{word}” is long, so it is printed small ({size} pt). Choose a shorter word, or larger cards.",
)

# A long word of a list may shrink to this share of the smallest size, so that it does not stop the deck.
_LEAST_SHARE = 0.6


class DeckDesign:
    """What all the cards of a deck have in common."""

    def __init__(self, deck: PhonicsDeck, style: Style) -> None:
        self.deck, self.style = deck, style
        self.colour: Colour = deck.settings.get("colour", style.colours["phonics"])
        self.on_colour = ink_on(self.colour)
        if style.little_ink:
            self.colour = self.on_colour = BLACK
        self.mm = MM * style.scale
        self.band = style.safe + 5.5 * self.mm * style.stretch**2
        self.room = style.width - 2 * style.safe - 2 * self.mm
        self.title = deck.typeset(deck.title)
        self.title_at: Location = deck.settings.at("title")
        self.frame = Artwork(list(self._frame()), style.card.grown(OVERRUN))

    def _frame(self) -> Iterator[Shape]:
        """Chance cards have the same bands, so that no card's edge differs from its neighbour's."""
        style, mm = self.style, self.mm
        for outer, inner in ((-OVERRUN, self.band), (style.height + OVERRUN, style.height - self.band)):
            filled = band(style.width, outer, inner, "scallops", 1.1 * mm, self.colour)
            yield edge_of(filled, 0.7) if style.little_ink else filled

    def _footer(self, label: str) -> Text:
        style, text = self.style, f"{self.deck.name} · {label}"
        size = size_to_fit(style.text.widths[text], self.room, style.label_size(7))
        baseline = style.height - style.safe - 1.2 * self.mm
        return aligned(style.width / 2, baseline, text, style.text, size, self.on_colour, "centre")

    def _ornament(self, y: float, colour: Colour, radius: float) -> Iterator[Shape]:
        for offset in (-1, 0, 1):
            centre = (self.style.width / 2 + offset * 3.4 * radius, y)
            motif = MOTIFS[self.deck.pattern](centre, radius * (0.7 if offset else 1), colour)
            yield outlined(motif, 0.5) if self.style.little_ink else motif

    def _divider(self) -> Iterator[Shape]:
        style, mm = self.style, self.mm
        middle, pale = style.height / 2, BLACK if style.little_ink else mix(self.colour, WHITE, 0.55)
        yield from self._ornament(middle, pale, 1.5 * mm)
        for x in (style.safe + 5 * mm, style.width / 2 + 8.5 * mm):
            yield rectangle(Box(x, middle - 0.3, style.width / 2 - style.safe - 13.5 * mm, 0.6), pale)

    def _index(self, card: WordCard) -> Text:
        """The graphemes, in the corner that shows when the cards are fanned in a hand."""
        style, font = self.style, self.style.title_bold
        text = " · ".join(word.grapheme for word in card.words if word.grapheme)
        size = size_to_fit(font.widths[text], self.room, 12 * style.scale * style.stretch)
        baseline = style.safe + 3.7 * self.mm * style.stretch
        return Text(style.safe + self.mm, baseline, text, font, size, self.on_colour)

    def word_card(self, card: WordCard) -> tuple[Face, list[Finding]]:
        style, mm, middle = self.style, self.mm, self.style.height / 2
        shapes: list[Shape] = [Stamp(self.frame), *self._divider(), self._index(card)]
        widths = [word_width(word, style) for word in card.words]
        size = size_to_fit(max(widths), self.room, style.type_sizes["word"] * style.stretch)
        smallest = min(style.type_sizes["smallest_word"], style.type_sizes["word"])
        reach, regions, findings = (middle - self.band) / 2, [], list[Finding]()
        for word, width, centre in zip(card.words, widths, (middle - reach, middle + reach), strict=True):
            own_size = min(max(size, smallest), self.room / width)
            shapes += word_shapes(
                word, (style.width - width * own_size) / 2, centre + 0.24 * own_size, own_size, style
            )
            box = Box(style.safe, centre - 10 * mm, style.width - 2 * style.safe, 20 * mm)
            regions.append(Region(box, word.cells, (word.field, word.field.replace("word", "grapheme"))))
            if not word.faulty:
                in_bold = list(check_glyphs(word.grapheme, style.title_bold, word.location))
                findings += list(check_glyphs(word.text, style.title, word.location)) or in_bold
                if SMALL_WORD.code in card.excused and _LEAST_SHARE * smallest <= own_size < smallest:
                    findings.append(SMALL_WORD.at(word.location, word=word.text, size=round(own_size)))
                elif own_size < smallest:
                    findings.append(TEXT_TOO_WIDE.at(word.location, text=word.text, size=round(smallest, 1)))
        shapes.append(self._footer(str(card.number)))
        foot = Box(style.safe, style.height - self.band, style.width - 2 * style.safe, self.band - style.safe)
        return Face(shapes, [*regions, Region(foot, card.words[0].cells, ("quantity",))]), findings

    def chance_card(self) -> Face:
        style, mm = self.style, self.mm
        centre, accent = (style.width / 2, style.height / 2 - 7 * mm), deepened(self.colour)
        gold, corner = style.colours["highlight"], (style.safe + 3.2 * mm, style.safe + 2.6 * mm)
        size = size_to_fit(style.title_bold.widths["chance"], self.room, 30 * style.scale)
        halo = star(centre, 24 * mm, tint(self.colour, 0.9), points=20, waist=0.88)
        stars = [
            *(star(polar(centre, 17 * mm, 36 + 72 * i), 2.2 * mm, self.colour) for i in range(5)),
            star(centre, 18 * mm, gold, Stroke(accent, 0.9 * mm)),
            star(centre, 11 * mm, mix(gold, WHITE, 0.55)),
        ]
        return Face(
            [
                Stamp(self.frame),
                star(corner, 2.4 * mm, self.on_colour),
                *([outlined(shape, 0.9) for shape in stars] if style.little_ink else [halo, *stars]),
                aligned(centre[0], centre[1] + 35 * mm, "chance", style.title_bold, size, accent, "centre"),
                self._footer("chance"),
            ]
        )

    def back(self) -> tuple[Face, list[Finding]]:
        """The medallion stays far from the cut, where a drift would show."""
        style, mm, font = self.style, self.mm, self.style.title_bold
        centre, accent = style.card.centre, deepened(self.colour)
        rays = star(centre, 23 * mm, style.colours["highlight"], points=24, waist=0.91)
        paper = wallpaper(style.card, self.deck.pattern, self.colour, mix(self.colour, WHITE, 0.24))
        shapes = [
            *(
                [outlined(rays, 0.8)]
                if style.little_ink
                else [*paper, rays, circle(centre, 19.3 * mm, WHITE)]
            ),
            *self._ornament(centre[1] - 13.2 * mm, self.colour, 1.7 * mm),
            *self._ornament(centre[1] + 13.2 * mm, self.colour, 1.7 * mm),
        ]
        findings = list(check_glyphs(self.title, font, self.title_at))
        for size in sizes_down(20 * style.scale, 7 * style.scale):
            lines, too_wide = wrap(self.title, font, size, 31 * mm)
            if not too_wide and len(lines) * size * 1.15 <= 20 * mm:
                break
        else:
            findings.append(TEXT_TOO_WIDE.at(self.title_at, text=self.title, size=round(size, 1)))
        top = centre[1] - (len(lines) - 1) * size * 1.15 / 2 + 0.3 * size
        for index, text in enumerate(lines):
            shapes.append(aligned(centre[0], top + index * size * 1.15, text, font, size, accent, "centre"))
        return Face([Stamp(Artwork(shapes, style.card.grown(OVERRUN)))]), findings


def draw_cards(deck: PhonicsDeck, style: Style) -> tuple[list[PrintedCard], list[Finding]]:
    design = DeckDesign(deck, style)
    back, findings = design.back()
    if not findings or deck.title != deck.name:
        footer, where = f"{deck.name} · chance", Location(deck.settings.file)
        findings += fit_line(footer, style.text, design.room, 7 * style.scale, 4 * style.scale, where)[1]
    cards = []
    for card in deck.cards:
        front, faults = design.word_card(card)
        rows = tuple(word.cells for word in card.words)
        cards += [
            PrintedCard(str(card.number), word_card_entry(card, deck), rows, front, back)
        ] * card.quantity
        findings += faults
    if cards:
        chance = PrintedCard("chance", chance_card_entry(deck), (), design.chance_card(), back)
        cards += [chance] * deck.chance_cards
    return cards, findings
