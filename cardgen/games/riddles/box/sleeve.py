"""Draws the reader's sleeve. It hides a card's other side, and its answers until the card is slid up."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from cardgen.core.findings import warning
from cardgen.core.i18n import N_
from cardgen.games.base import DrawContext, Drawn
from cardgen.games.riddles.box.storage import deck_look
from cardgen.games.riddles.model import RiddleDeck
from cardgen.render.faces import Face, PrintedCard
from cardgen.render.packaging import models
from cardgen.render.packaging.artwork import Look, centred_text, cover, plaque, wall
from cardgen.render.packaging.nets import TAB_DEPTH, Net
from cardgen.render.packaging.sheets import Cutout, cutouts, glue_mark, room_on, sheets
from cardgen.render.packaging.sizing import fits
from cardgen.render.pages import PagedDocument
from cardgen.render.pieces import Printout
from cardgen.render.shapes import MM, Box, Shape, polygon
from cardgen.render.style import Style

_PLAY = 1.5 * MM  # The sleeve is this much wider than a card.
_CLEARANCE = 0.6 * MM  # The pocket's edge is this far from the nearest text.
_MOST_NAMED = 8
_STEPS = (
    "Rabattez les deux bords étroits sur le côté blanc, puis collez la poche sur leurs languettes. "
    "Glissez la carte sous les bords, les énigmes vers vous."
)

NO_SLEEVE = warning(
    "no-sleeve",
    "No sleeve for cards of this size fits on this paper, so none is printed. "
    "Choose larger paper (--paper a3) or smaller cards, or leave out the sleeve with --only.",
    in_app=N_(
        "No sleeve for cards of this size fits on this paper, so none is printed. Choose larger paper "
        "or smaller cards."
    ),
)


class _Fit(NamedTuple):
    """These are the measurements of a sleeve that suits one side of a card."""

    pocket: float  # The pocket covers this much of the card's foot.
    lip: float  # Each lip covers this much of the card's edge.
    hides_answers: bool


def _fit(face: Face, style: Style) -> _Fit | None:
    """Measure the sleeve for one side, or return None if the side has no clue to read."""
    regions = list(face.regions)
    clues = [region.box for region in regions if region.name == "clue"]
    if not clues:
        return None
    lip = round(min(min(box.x, style.width - box.right) for box in clues), 1)
    if answers := [region.box.y for region in regions if region.name == "answer"]:
        return _Fit(round(style.height - min(answers) + _CLEARANCE, 1), lip, hides_answers=True)
    # The answer is on the other side, so the pocket only holds the card, under its lowest text.
    return _Fit(style.safe + 2 * MM * style.scale, lip, hides_answers=False)


def _needed_fits(deck: RiddleDeck, cards: Sequence[PrintedCard], style: Style) -> dict[_Fit, list[str]]:
    """Map each sleeve that is needed to its cards' labels. Long answers take a deeper pocket."""
    # Finding a card's regions draws it again, so one card stands for all where their answers are alike.
    all_alike = deck.per_card == 1 or not any(card.may_be_part_filled for card in deck.cards)
    found: dict[_Fit, list[str]] = {}
    for card in cards:
        for fit in {_fit(face, style) for face in card.faces}:
            if fit:
                found.setdefault(fit, []).append(card.label)
        if found and all_alike:
            break
    return dict(sorted(found.items()))


def _net(fit: _Fit, style: Style) -> Net:
    """The back is taller than a card, so that the other side stays hidden when the card is slid up."""
    height = style.height + (fit.pocket if fit.hides_answers else _PLAY)
    return models.sleeve(style.width + _PLAY, height, fit.pocket, fit.lip)


def draw_sleeves(deck: RiddleDeck, context: DrawContext) -> Drawn:
    style, look = context.style, deck_look(deck, context.style)
    needed = _needed_fits(deck, context.cards, style)
    nets = {fit: _net(fit, style) for fit in needed}
    if not all(fits(net, room_on(context.paper)) for net in nets.values()):
        return [], [NO_SLEEVE.at(deck.settings.at("size"))]
    if not nets:
        return [], []
    parts: list[Cutout] = []
    for index, (fit, net) in enumerate(nets.items()):
        labels = needed[fit]
        note = "Étui de lecture"
        if index:
            named = ", ".join(labels[:_MOST_NAMED]) + ("…" if len(labels) > _MOST_NAMED else "")
            note = f"Étui pour les longues réponses : {named}"
        parts += cutouts(net, look, dict(_artwork(net, fit, look, note)))
    heading = f"Étui de lecture · {look.title}"
    pages = sheets(parts, context.paper, heading, _STEPS)
    return [Printout("sleeve", PagedDocument(heading, pages, style.text))], []


def _artwork(net: Net, fit: _Fit, look: Look, note: str) -> Iterator[tuple[str, Iterable[Shape]]]:
    def advice(box: Box) -> list[Shape]:
        text = "Fais monter la carte pour lire la réponse." if fit.hides_answers else "La réponse est au dos."
        frame = box.grown(-min(3.5 * MM, 0.16 * box.height))
        words = centred_text(text, look.style.text_bold, 9, frame.grown(-0.3 * MM), look.accent)
        return [plaque(frame, look), *words]

    yield "back", wall(net.panels["back"], look, partial(cover, look=look, note=note))
    yield "pocket", wall(net.panels["pocket"], look, advice, 180)
    for name in ("left lip", "right lip"):
        lip = net.panels[name]
        foot = Box(lip.box.x, lip.box.bottom - fit.pocket, TAB_DEPTH, fit.pocket)
        edge = polygon([*lip.outline[:3], (lip.outline[0][0], foot.y)], look.colour)
        yield name, [*look.style.palette.decoration([edge]), glue_mark(foot, look)]
