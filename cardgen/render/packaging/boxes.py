"""This module makes the piece “box” of either game: tuck boxes, or trays and their lids."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from cardgen.core.findings import Finding, Location, warning
from cardgen.core.i18n import N_
from cardgen.core.settings import Settings
from cardgen.render.layout import Layout
from cardgen.render.packaging.artwork import Artist, Look, cover, label, wall
from cardgen.render.packaging.contents import contents_wall
from cardgen.render.packaging.models import WALLS
from cardgen.render.packaging.nets import Net
from cardgen.render.packaging.sheets import Cutout, cutouts, room_on, sheets
from cardgen.render.packaging.sizing import Container, Pile, Section, plan_boxes
from cardgen.render.pages import Page, PagedDocument
from cardgen.render.pieces import Printout
from cardgen.render.shapes import MM, Box, Shape

# These are in millimetres: card of 250 g/m² for a home printer, and a shop's playing-card stock.
_HOME_THICKNESS, _SHOP_THICKNESS = 0.3, 0.33

_TUCK_STEPS = (
    "Collez la longue languette à l’intérieur pour former un tube, puis collez le fond sur les trois "
    "autres languettes. Le dessus ne se colle pas : rentrez ses deux petits rabats, puis glissez le grand "
    "dans la boîte."
)
_TRAY_STEPS = (
    "Collez chaque languette à l’intérieur de la paroi voisine. Si les parois sont séparées du fond, "
    "collez-les d’abord en anneau, grandes et petites en alternance, puis collez le fond dedans. "
    "Faites de même pour le couvercle, qui est moins haut. Les cartes se rangent debout."
)

NO_BOX = warning(
    "no-box",
    "No box for cards of {width:g} × {height:g} mm fits on this paper, so none is printed. "
    "Choose larger paper (--paper a3) or smaller cards, or leave out the box with --only.",
    in_app=N_(
        "No box for cards of {width:g} × {height:g} mm fits on this paper, so none is printed. Choose "
        "larger paper or smaller cards."
    ),
)


class Pack(NamedTuple):
    """A pack is a deck or one class set, with all that is stored with it."""

    look: Look
    game: str  # This names the kind of game, in French.
    sections: Sequence[Section]
    name: str = ""  # A class set has a name.
    also: Sequence[str] = ()  # These lines of the list of contents follow the number of cards.


def card_thickness(settings: Settings, layout: Layout) -> float:
    """Return the thickness of a finished card in points. A folded one is two sheets glued together."""
    usual = _SHOP_THICKNESS if layout.for_a_shop else _HOME_THICKNESS * (2 if layout.route == "fold" else 1)
    return float(settings.get("card_thickness", usual)) * MM


def draw_boxes(
    packs: Sequence[Pack], pile: Pile, paper: str, where: Location
) -> tuple[list[Printout], list[Finding]]:
    """Draw the boxes of each pack.

    All the packs hold the same number of cards, so one plan serves them all.
    """
    style = packs[0].look.style
    plan = plan_boxes(packs[0].sections, pile, room_on(paper))
    if not plan:
        return [], [NO_BOX.at(where, width=round(style.width / MM, 1), height=round(style.height / MM, 1))]
    container, shares = plan
    pages, findings = list[Page](), list[Finding]()
    for pack in packs:
        for index in range(len(shares)):
            of_one_box, faults = _pages(pack, container, shares, index, paper)
            pages += of_one_box
            findings += faults
    return [Printout("box", PagedDocument(f"{packs[0].look.title} · boîte", pages, style.text))], findings


def _cards(sections: Iterable[Section]) -> str:
    count = sum(section.cards for section in sections)
    return f"{count} carte{'s' if count > 1 else ''}"


def _pages(
    pack: Pack, container: Container, shares: Sequence[Sequence[Section]], index: int, paper: str
) -> tuple[list[Page], list[Finding]]:
    look, held = pack.look, shares[index]
    names = [section.name for section in held if section.name]
    which = [pack.name] if pack.name else []
    if len(shares) > 1:
        which += [f"boîte {index + 1} sur {len(shares)}"]
        which += [" à ".join(dict.fromkeys((names[0], names[-1])))] if names else []
    count = [_cards(held)] if any(section.cards for section in held) else []
    note = " · ".join([*count, *which])
    whole = "Dans le jeu complet :" if len(shares) > 1 else "Dans la boîte :"
    findings: list[Finding] = []

    def contents(box: Box) -> list[Shape]:
        shapes, faults = contents_wall(box, look, pack.game, [whole, _cards(pack.sections), *pack.also])
        findings.extend(faults)
        return shapes

    parts: list[Cutout] = []
    if container.lid:
        body, lid = container.body, container.lid
        titled, front = partial(label, look=look, note=note), partial(cover, look=look, note=note)
        on_tray: dict[str, Artist] = {"front": titled, "right": front, "back": titled, "left": contents}
        artwork: dict[str, Iterable[Shape]] = {
            name: wall(body.panels[name], look, on_tray[name], _upright(body, name)) for name in WALLS
        }
        parts += cutouts(body, look, artwork)
        artwork = {name: wall(lid.panels[name], look, titled, _upright(lid, name) + 180) for name in WALLS}
        top = lid.panels["base"]
        artwork["base"] = wall(top, look, front if top.box.width < 1.6 * top.box.height else titled)
        parts += cutouts(lid, look, artwork)
    else:
        titled = partial(label, look=look, note=note)
        on_tuck: dict[str, tuple[Artist | None, int]] = {
            "front": (partial(cover, look=look, note=note), 0),
            "back": (contents, 0),
            "left": (titled, -90),
            "right": (titled, 90),
            "top": (titled, 180),
            "bottom": (None, 0),
        }
        panels = container.body.panels
        artwork = {name: wall(panels[name], look, *drawing) for name, drawing in on_tuck.items()}
        parts += cutouts(container.body, look, artwork)
    inside = " × ".join(f"{length / MM:.0f}" for length in container.size)
    kind = "Boîte et couvercle" if container.lid else "Boîte"
    heading = " · ".join([kind, look.title, *which, f"intérieur : {inside} mm"])
    return sheets(parts, paper, heading, _TRAY_STEPS if container.lid else _TUCK_STEPS), findings


def _upright(net: Net, name: str) -> int:
    """Return the angle at which a wall of an open box stands upright on its base."""
    return 90 * WALLS[name] if len(net.parts) == 1 else 0
