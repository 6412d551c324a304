"""The pages of a piece are paired into sheets, fronts beside backs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cardgen.pipeline.output import PrintJob
from cardgen.render.faces import any_has_back
from cardgen.render.imposition.routes import document_of, is_turned_by_hand
from cardgen.render.pages import Page
from cardgen.render.pieces import CardSet, Piece
from cardgen.render.text.fonts import Font


@dataclass(frozen=True)
class Sheets:
    sides: Sequence[Sequence[Page]]  # Each sheet has its front, then its back if it is printed.
    font: Font
    # This is "duplex", "by-hand", "fold", "one-side" or "shop".
    printing: str
    flip: str | None


def sheets_of(piece: Piece, job: PrintJob) -> Sheets:
    layout, is_by_hand = job.checked.layout, is_turned_by_hand(piece, job.checked.layout)
    if is_by_hand:
        layout = replace(layout, sides="fronts-then-backs")
    document = document_of(piece, layout, job.checked.style, job.caption, lambda _share: None)
    pages = list(document.pages)
    if is_by_hand:
        half = len(pages) // 2
        return Sheets(
            list(zip(pages[:half], pages[half:], strict=True)), document.font, "by-hand", layout.flip
        )

    has_backs = isinstance(piece, CardSet) and any_has_back(piece.cards)
    is_for_a_shop = layout.for_a_shop and (isinstance(piece, CardSet) or layout.route == "pages")
    step = 2 if document.flip or (has_backs and is_for_a_shop) else 1
    sides = [pages[start : start + step] for start in range(0, len(pages), step)]
    if has_backs and is_for_a_shop and layout.back_first:
        sides = [pair[::-1] for pair in sides]
    printing = "duplex" if document.flip else "fold" if has_backs else "one-side"
    return Sheets(sides, document.font, "shop" if is_for_a_shop else printing, document.flip)
