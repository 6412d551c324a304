"""The listing is a compact proof for a colleague: every riddle or word, with its card, cell and findings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath

from cardgen.core.findings import Finding, Location, Report, one_line
from cardgen.core.i18n import Phrase, _
from cardgen.games.base import ListedItem
from cardgen.render.colour import BLACK
from cardgen.render.imposition.margins import printable
from cardgen.render.layout import reading_page
from cardgen.render.pages import Page, PagedDocument
from cardgen.render.pieces import Printout
from cardgen.render.rulebook.flow import Strip, paginate, stacked
from cardgen.render.shapes import MM, Shape, Stroke, Text, aligned, line
from cardgen.render.text.fitting import size_to_fit, wrap
from cardgen.render.text.fonts import Font, caption_fonts

LISTING = "listing"

_SIZE, _LEADING = 7.5, 9.8
_LEFT, _TOP, _FOOT, _WRITING_MARGIN = 10 * MM, 17 * MM, 13 * MM, 36 * MM
# The columns start this far from the left margin.
_CARD, _CELL, _WORD, _DETAILS, _TEXT = 0, 50, 104, 180, 206
_GUTTER = 3
_GREY = "#595959"
_RULE = Stroke("#B0B0B0", 0.3)
_LONGEST_MESSAGE = 600


def draw_listing(title: str, items: Iterable[ListedItem], report: Report, paper: str) -> Printout:
    width, height = reading_page(paper)
    layout = _Listing(width - _LEFT - _WRITING_MARGIN)
    contents = paginate(layout.strips(list(items), report), height - _TOP - _FOOT)
    edge, pages = width - _WRITING_MARGIN + _GUTTER, []
    for number, strips in enumerate(contents, 1):
        heading = layout.line(title, _LEFT, layout.bold, width / 2, size=10)._replace(y=_TOP - 8)
        folio = f"{number} / {len(contents)}"
        shapes = [
            heading,
            aligned(width - _LEFT, heading.y, folio, layout.regular, _SIZE, BLACK, "right"),
            line((edge, _TOP), (edge, height - _FOOT), _RULE),
            *stacked(strips, _LEFT, _TOP),
        ]
        pages.append(Page(width, height, shapes))
    return Printout(LISTING, PagedDocument(title, pages, layout.regular))


class _Listing:
    def __init__(self, width: float) -> None:
        self.width = width
        self.regular, self.bold = caption_fonts()

    def strips(self, items: Sequence[ListedItem], report: Report) -> Iterator[Strip]:
        """Yield the lines of the listing.

        A finding stands under the item of its cell, or else the first of its row. Others come first.
        """
        by_place = {item.cell.whole_row: index for index, item in reversed(list(enumerate(items)))}
        by_place |= {item.cell: index for index, item in reversed(list(enumerate(items)))}
        findings: dict[int | None, list[Finding]] = defaultdict(list)
        for finding in report.findings:
            findings[by_place.get(finding.location, by_place.get(finding.location.whole_row))].append(finding)
        summary = Phrase(
            "Entries: {items}. Errors: {errors}. Warnings: {warnings}.",
            items=len(items),
            errors=len(report.errors),
            warnings=len(report.warnings),
        )
        yield Strip(1.5 * _LEADING, [self.line(str(summary), 0, self.bold, self.width)])
        for finding in findings[None]:
            yield from self._finding(finding)
        group = None
        for index, item in enumerate(items):
            is_new, group = item.card.split()[:1] != group, item.card.split()[:1]
            yield self._item(item, starts_a_card=is_new)
            for finding in findings[index]:
                yield from self._finding(finding)

    def _item(self, item: ListedItem, *, starts_a_card: bool) -> Strip:
        shapes: list[Shape] = [
            self.line(item.card, _CARD, self.regular, _CELL - _GUTTER),
            self.line(_place(item.cell), _CELL, self.regular, _WORD - _CELL - _GUTTER)._replace(colour=_GREY),
            self.line(item.details, _DETAILS, self.regular, _TEXT - _DETAILS - _GUTTER),
        ]
        word = self._wrapped(item.word, _WORD, _DETAILS - _GUTTER, self.bold)
        text = self._wrapped(item.text, _TEXT, self.width, self.regular)
        if starts_a_card:
            shapes.append(line((0, 0), (self.width + _WRITING_MARGIN - _LEFT, 0), _RULE))
        return Strip(max(len(word), len(text)) * _LEADING, [*shapes, *word, *text])

    def _finding(self, finding: Finding) -> Iterator[Strip]:
        severity = _("error") if finding.severity == "error" else _("warning")
        message = (
            f"{_place(finding.location)} · {severity} {finding.code} · {finding.message[:_LONGEST_MESSAGE]}"
        )
        for text in self._wrapped(message, _WORD, self.width, self.regular):
            bar = line((_WORD - _GUTTER, 0), (_WORD - _GUTTER, _LEADING), Stroke(BLACK, 1.5))
            yield Strip(_LEADING, [bar, text._replace(y=_SIZE)])

    def _wrapped(self, text: str, left: float, right: float, font: Font) -> list[Text]:
        lines, _too_wide = wrap(
            printable(one_line(text.replace("\n", " / ")), font), font, _SIZE, right - left
        )
        return [
            self.line(each, left, font, right - left)._replace(y=_SIZE + index * _LEADING)
            for index, each in enumerate(lines)
        ]

    def line(self, text: str, x: float, font: Font, room: float, size: float = _SIZE) -> Text:
        text = printable(text, font)
        return Text(x, _SIZE, text, font, size_to_fit(font.widths[text], room, size), BLACK)


def _place(where: Location) -> str:
    """Name a cell briefly, by its worksheet or else by its file."""
    sheet = where.sheet or PurePath(where.file).name
    return f"{sheet[:18]} {where.cell or where.row or ''}".strip()
