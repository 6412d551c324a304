"""Draws the cards of one class set, in the set's colour and with its symbol."""

from collections.abc import Iterator

from cardgen.core.findings import Finding
from cardgen.games.phonics.card_words import SMALL_WORD as SMALL_WORD
from cardgen.games.phonics.class_sets import ClassSet, SetSizes
from cardgen.games.phonics.faces import DeckDesign
from cardgen.games.phonics.measurements import BackSizes
from cardgen.games.phonics.model import PhonicsDeck, WordCard
from cardgen.render.colour import WHITE, Colour, deepened
from cardgen.render.faces import Face
from cardgen.render.pictures.backs import picture_back
from cardgen.render.reprints.manifest import ManifestEntry
from cardgen.render.shapes import MM, Box, Shape, Text, circle, rectangle
from cardgen.render.style import Style


class SetDesign(DeckDesign):
    """The cards of a class set have white edges.

    Two sets can then share a sheet, and neither a cut that is off nor a printer's drift puts one set's
    colour on the other's cards.
    """

    def __init__(self, deck: PhonicsDeck, style: Style, class_set: ClassSet) -> None:
        self.class_set = class_set
        super().__init__(class_set.applied_to(deck), style)

    def entry(self, plain: ManifestEntry) -> ManifestEntry:
        return self.class_set.entry(plain)

    def _symbol(self, x: float, y: float, radius: float, colour: Colour) -> Shape:
        """A symbol stays solid in little ink, since it is then all that tells the sets apart."""
        return self.class_set.symbol((x, y), radius * self.mm, self.style.palette.ink(colour))

    def _frame(self) -> Iterator[Shape]:
        style, edge = self.style, SetSizes.front_edge * MM
        depth = self.band - edge
        for top in (edge, style.height - self.band):
            bar = Box(edge, top, style.width - 2 * edge, depth)
            yield style.palette.filled(rectangle(bar, self.colour, radius=0.3 * depth), 0.7)
        yield self._corner_symbol(1)

    def _corner_symbol(self, side: int) -> Shape:
        middle, edge = self.style.width / 2, SetSizes.front_edge * MM
        x = middle + side * (middle - self.style.safe - SetSizes.band_symbol_inset * self.mm)
        radius = min(SetSizes.band_symbol_radius, 0.38 * (self.band - edge) / self.mm)
        return self._symbol(x, (edge + self.band) / 2, radius, self.on_colour)

    def _header(self, card: WordCard) -> Iterator[Shape]:
        if self.deck.settings.get("header_graphemes"):
            yield from super()._header(card)
        else:
            # The left corner is the one that shows when the cards are fanned in a hand.
            yield self._corner_symbol(-1)

    def _divider(self) -> Iterator[Shape]:
        if self.style.calm:
            yield self._plain_rule()
        else:
            yield self._symbol(*self.style.card.centre, SetSizes.divider_symbol_radius, deepened(self.colour))
            yield from self._rules()

    def _footer(self, label: str) -> Iterator[Text]:
        return super()._footer(f"{self.class_set.name} {label}")

    def back(self) -> tuple[Face, list[Finding]]:
        style, mm, sizes = self.style, self.mm, BackSizes
        panel = style.card.grown(-SetSizes.back_edge * MM)
        (x, y), disc = panel.centre, sizes.disc_radius * mm
        artwork = style.palette.decoration([rectangle(panel, self.colour, radius=SetSizes.back_corner * mm)])
        if style.identity.back_picture:
            window = panel.grown(-SetSizes.picture_frame * mm)
            return picture_back(style, window, artwork, self._badges(panel))
        artwork.append(style.palette.filled(circle((x, y), disc, WHITE), 0.8))
        # A large symbol lies above the title and another below it, if the card is tall enough.
        free = panel.height / 2 - disc
        radius = min(SetSizes.back_symbol_radius, 0.36 * free / mm)
        if radius >= SetSizes.corner_symbol_radius:
            places = [(x, y + side * (disc + free / 2)) for side in (-1, 1)]
        else:
            radius, inner = (
                SetSizes.corner_symbol_radius,
                panel.grown(-1.4 * SetSizes.corner_symbol_radius * mm),
            )
            places = [(across, down) for across in (inner.x, inner.right) for down in (inner.y, inner.bottom)]
        artwork += (self._symbol(*place, radius, self.on_colour) for place in places)
        ink = deepened(self.colour)
        for side in (-1, 1):
            artwork.append(
                self._symbol(x, y + side * SetSizes.disc_symbol_drop * mm, SetSizes.disc_symbol_radius, ink)
            )
        title, where = self.deck.typeset(self.deck.title), self.deck.settings.at("title")
        return sizes.medallion.back(artwork, title, ink, where, style)

    def _badges(self, panel: Box) -> Iterator[Shape]:
        """Draw the symbol in two corners of a picture, so that one shows whichever way a card is held."""
        side, palette = SetSizes.badge_side * self.mm, self.style.palette
        for x, y in ((panel.x, panel.y), (panel.right - side, panel.bottom - side)):
            badge = Box(x, y, side, side)
            yield from palette.decoration(
                [rectangle(badge, self.colour, radius=SetSizes.back_corner * self.mm)]
            )
            yield self._symbol(*badge.centre, SetSizes.badge_symbol_radius, self.on_colour)
