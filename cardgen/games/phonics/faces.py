"""Draws the faces of the phonics game: word cards, chance cards, and the back that they share."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from cardgen.core.findings import Finding
from cardgen.games.phonics.card_words import SMALL_WORD as SMALL_WORD
from cardgen.games.phonics.measurements import BackSizes, BandSizes, ChanceSizes, MotifSizes, WordSizes
from cardgen.games.phonics.model import PhonicsDeck, WordCard
from cardgen.games.phonics.word import Lettering
from cardgen.render.colour import WHITE, Colour, deepened, mix, tint
from cardgen.render.faces import OVERRUN, Face, Region
from cardgen.render.imprint import fit_mark
from cardgen.render.ornament import MOTIFS, band
from cardgen.render.pictures.backs import picture_back
from cardgen.render.reprints.manifest import ManifestEntry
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
from cardgen.render.text.fitting import size_to_fit

_RULE = 0.6  # The rule between a card's words is this many points thick.


class DeckDesign:
    """Holds what all the cards of a deck have in common, and draws each of them."""

    def __init__(self, deck: PhonicsDeck, style: Style) -> None:
        self.deck, self.style = deck, style
        self.lettering = Lettering(deck, style)
        self.colour = style.palette.ink(deck.settings.get("colour", style.colours["phonics"]))
        self.on_colour = style.palette.ink_on(self.colour)
        self.pale = style.palette.ink(mix(self.colour, WHITE, 0.55))
        self.mm = MM * style.scale
        self.band = style.safe + BandSizes.depth * self.mm * style.stretch**2
        self.room = style.width - 2 * style.safe - 2 * WordSizes.inset * self.mm
        self.word_area = Box(
            (style.width - self.room) / 2, self.band, self.room, style.height - 2 * self.band
        )
        self.mark = fit_mark(style, self.room)
        self.frame = Artwork(list(self._frame()), style.card.grown(OVERRUN))

    def entry(self, plain: ManifestEntry) -> ManifestEntry:
        return plain

    def _frame(self) -> Iterator[Shape]:
        """Chance cards have the same bands, so that no card's edge differs from its neighbour's."""
        style, mm = self.style, self.mm
        for outer, inner in ((-OVERRUN, self.band), (style.height + OVERRUN, style.height - self.band)):
            filled = band(style.width, outer, inner, "scallops", BandSizes.scallop * mm, self.colour)
            yield style.palette.band(filled, 0.7)

    @cached_property
    def footer_name(self) -> str:
        """A title is whole on the back, so a long one is cut short here."""
        deck, font = self.deck, self.style.text
        title = " ".join(deck.typeset(deck.title).split("\n"))
        if not deck.settings.get("title_in_footer") or font.lacks(f"{title}…"):
            return deck.name
        size = BandSizes.footer_type * self.style.scale
        ways = (title, *(f"{title[:end].rstrip()}…" for end in range(len(title) - 1, 0, -1)))
        return next((way for way in ways if font.width(f"{way} · chance", size) <= self.room), "…")

    def _footer(self, label: str) -> Iterator[Text]:
        """Name the card, above the edition's mark if it has one."""
        style, text = self.style, f"{self.footer_name} · {label}"
        size = size_to_fit(style.text.widths[text], self.room, style.label_size(BandSizes.footer_type))
        baseline = style.height - style.safe - BandSizes.footer_baseline * self.mm
        x, (mark, mark_size, _findings) = style.width / 2, self.mark
        if mark:
            size = min(size, mark_size)
            baseline = style.height - style.safe - BandSizes.descent * mark_size
            yield aligned(x, baseline, mark, style.text, mark_size, self.on_colour, "centre")
            baseline -= BandSizes.ascent * mark_size + BandSizes.descent * size
        yield aligned(x, baseline, text, style.text, size, self.on_colour, "centre")

    def _ornament(self, y: float, colour: Colour, radius: float) -> Iterator[Shape]:
        for offset in (-1, 0, 1):
            centre = (self.style.width / 2 + offset * MotifSizes.step * radius, y)
            motif = MOTIFS[self.deck.pattern](
                centre, radius * (MotifSizes.outer_radius if offset else 1), colour
            )
            yield self.style.palette.filled(motif, 0.5)

    @cached_property
    def _divider_shapes(self) -> list[Shape]:
        return list(self._divider())

    def _divider(self) -> Iterator[Shape]:
        if self.style.calm:
            yield self._plain_rule()
        else:
            yield from self._ornament(self.style.height / 2, self.pale, WordSizes.motif_radius * self.mm)
            yield from self._rules()

    def _plain_rule(self) -> Shape:
        style, left = self.style, self.style.safe + WordSizes.rule_inset * self.mm
        return rectangle(Box(left, (style.height - _RULE) / 2, style.width - 2 * left, _RULE), self.pale)

    def _rules(self) -> Iterator[Shape]:
        style, mm, middle = self.style, self.mm, self.style.height / 2
        length = style.width / 2 - style.safe - (WordSizes.rule_inset + WordSizes.rule_from_centre) * mm
        for x in (style.safe + WordSizes.rule_inset * mm, style.width / 2 + WordSizes.rule_from_centre * mm):
            yield rectangle(Box(x, middle - _RULE / 2, length, _RULE), self.pale)

    def _header(self, card: WordCard) -> Iterator[Shape]:
        """The graphemes let a child play without reading the words, so they show only on request."""
        if self.deck.settings.get("header_graphemes"):
            yield self._index(card)
        elif not self.style.calm:
            yield from self._header_ornament

    @cached_property
    def _header_ornament(self) -> list[Shape]:
        y = self.style.safe + BandSizes.motif_drop * self.mm * self.style.stretch**2
        return list(self._ornament(y, self.on_colour, BandSizes.motif_radius * self.mm))

    def _index(self, card: WordCard) -> Text:
        """Write the graphemes in the corner that shows when the cards are fanned in a hand."""
        style, font = self.style, self.style.title_bold
        text = " · ".join(word.grapheme for word in card.words if word.grapheme)
        text = text.upper() if self.deck.settings.get("script") == "capitals" else text
        size = size_to_fit(font.widths[text], self.room, BandSizes.index_type * style.scale * style.stretch)
        baseline = style.safe + BandSizes.index_baseline * self.mm * style.stretch
        return Text(style.safe + BandSizes.index_inset * self.mm, baseline, text, font, size, self.on_colour)

    def around_words(self, card: WordCard, words: Sequence[Shape], regions: Sequence[Region]) -> Face:
        style = self.style
        shapes: list[Shape] = [Stamp(self.frame), *self._divider_shapes, *self._header(card), *words]
        shapes += self._footer(str(card.number))
        foot = Box(style.safe, style.height - self.band, style.width - 2 * style.safe, self.band - style.safe)
        return Face(shapes, [*regions, Region("footer", foot, card.words[0].cells, ("quantity",))])

    def chance_card(self) -> Face:
        style, mm, sizes, font = self.style, self.mm, ChanceSizes, self.style.title_bold
        x, y = centre = style.width / 2, style.height / 2 - sizes.rise * mm
        corner = style.safe + sizes.corner_x * mm, style.safe + sizes.corner_y * mm
        accent, gold = deepened(self.colour), style.colours["highlight"]
        size = size_to_fit(font.widths["chance"], self.room, sizes.word_type * style.scale)
        halo = star(centre, sizes.halo_radius * mm, tint(self.colour, 0.9), points=20, waist=0.88)
        # A small star lies between each two points of the large one.
        orbit = [polar(centre, sizes.orbit_radius * mm, degrees) for degrees in range(36, 360, 72)]
        stars = [
            *(star(place, sizes.orbiting_star_radius * mm, self.colour) for place in orbit),
            star(centre, sizes.star_radius * mm, gold, Stroke(accent, sizes.star_outline * mm)),
            star(centre, sizes.inner_star_radius * mm, mix(gold, WHITE, 0.55)),
        ]
        return Face(
            [
                Stamp(self.frame),
                star(corner, sizes.corner_star_radius * mm, self.on_colour),
                *style.palette.decoration([halo]),
                *(style.palette.filled(shape, 0.9) for shape in stars),
                aligned(x, y + sizes.word_drop * mm, "chance", font, size, accent, "centre"),
                *self._footer("chance"),
            ]
        )

    def back(self) -> tuple[Face, list[Finding]]:
        deck, style, mm, sizes = self.deck, self.style, self.mm, BackSizes
        if style.identity.back_picture:
            return picture_back(style)
        middle, reach = style.height / 2, sizes.motifs_from_centre * mm
        artwork = [
            *sizes.medallion.ground(deck.pattern, self.colour, style),
            *style.palette.decoration([circle(style.card.centre, sizes.disc_radius * mm, WHITE)]),
            *self._ornament(middle - reach, self.colour, sizes.motif_radius * mm),
            *self._ornament(middle + reach, self.colour, sizes.motif_radius * mm),
        ]
        title, where = deck.typeset(deck.title), deck.settings.at("title")
        return sizes.medallion.back(artwork, title, deepened(self.colour), where, style)
