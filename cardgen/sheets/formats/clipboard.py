"""The HTML of a clipboard keeps the tables and the marked letters that its plain text loses."""

import csv
import io
import re
from html.parser import HTMLParser

from cardgen.sheets.cell_text import with_brackets
from cardgen.sheets.formats.emphasis import CellRun, TextLook, formatted_cell, rgb_colour

_BLOCKS = frozenset({"p", "div", "li", "br", "h1", "h2", "h3", "h4", "h5", "h6", "dt", "dd"})
_UNSEEN = frozenset({"style", "script", "title", "xml"})
_NEVER_CLOSED = frozenset({"br", "meta", "link", "col", "img", "hr", "input", "wbr"})
_CLASS_RULE = re.compile(r"\.([\w-]{1,40})\s{0,9}\{([^{}]{0,2000})\}")
_WORD = re.compile(r"([^\W\d_]+)")
_BLACKS = ("black", "windowtext", "auto", "inherit", "initial", "currentcolor")
_GREYS = {"gray": "808080", "grey": "808080", "silver": "C0C0C0", "darkgray": "A9A9A9", "lightgray": "D3D3D3"}
_ANY_OTHER_COLOUR = "FF0000"
_WIDEST_SPAN = 60

Letters = list[tuple[str, TextLook]]


def clipboard_text(html: str, plain: str) -> str:
    """Return what was copied, with tabs between cells and brackets around the letters that stand out."""
    reader = _ClipboardParser()
    try:
        reader.feed(html)
        reader.close()
    except (AssertionError, ValueError):  # The parser refuses an unknown declaration, or a huge number.
        return plain
    bare = [["".join(letter for letter, _look in cell) for cell in row] for row in reader.rows]
    marked = [list(map(_with_marks, row)) for row in reader.rows]
    lines = [line for row in bare for line in " ".join(row).splitlines() if line.strip()]
    if 2 * sum(bool(re.search(r"[?!…]|\w \w+ \w+\.", line)) for line in lines) >= len(lines):
        marked = bare  # In sentences, a bold letter is no grapheme.
    if marked == bare and not (reader.has_table and lines):
        return plain
    output = io.StringIO()
    writer = csv.writer(output, delimiter="\t", lineterminator="\n")
    for row in marked:
        cells = ["\n".join(filter(None, map(str.strip, cell.split("\n")))) for cell in row]
        if len(cells) > 1:
            writer.writerow(cells)
        elif any(cells):
            output.write(f"{cells[0]}\n")
    return output.getvalue()


def _with_marks(letters: Letters) -> str:
    """Return a cell's text with its marks.

    Each word is judged alone, since a whole word in bold marks no grapheme.
    """
    parts, start = [], 0
    for part in _WORD.split("".join(letter for letter, _look in letters)):
        runs = [CellRun(letter, look) for letter, look in letters[start : start + len(part)]]
        start += len(part)
        if part.isalpha() and len({run.look for run in runs}) > 1:
            cell = formatted_cell(runs, TextLook())
            parts.append(with_brackets(part, cell.emphasis, cell.grey))
        else:
            parts.append(part)
    return "".join(parts)


class _ClipboardParser(HTMLParser):
    """This gathers rows of cells. All that stands between two tables is one cell of several lines."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[Letters]] = [[[]]]
        self.has_table = False
        self._open: list[tuple[str, TextLook]] = [("", TextLook())]
        self._classes: dict[str, str] = {}
        self._spanned = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if tag == "tr":
            self.has_table, self._spanned = True, 0
            self.rows.append([])
        elif tag in ("td", "th"):
            self.rows[-1] += ([] for _cell in range(self._spanned + 1))
            span = given.get("colspan", "")
            self._spanned = min(int(span), _WIDEST_SPAN) - 1 if re.fullmatch("[1-9][0-9]?", span) else 0
        elif tag in _BLOCKS:
            self._write("\n")
        if tag not in _NEVER_CLOSED:
            rules = [self._classes.get(name, "") for name in given.get("class", "").split()]
            style = ";".join([f"color:{given.get('color', '')}", *rules, given.get("style", "")])
            self._open.append((tag, _styled(self._open[-1][1], tag, style)))

    def handle_endtag(self, tag: str) -> None:
        for depth in range(len(self._open) - 1, max(0, len(self._open) - 50), -1):
            if self._open[depth][0] == tag:
                del self._open[depth:]
                break
        if tag == "table":
            self.rows.append([[]])
        elif tag in _BLOCKS:
            self._write("\n")

    def handle_data(self, data: str) -> None:
        if self._open[-1][0] == "style":
            self._classes |= dict(_CLASS_RULE.findall(data))
        elif self._open[-1][0] not in _UNSEEN:
            self._write(re.sub(r"\s+", " ", data))

    def _write(self, text: str) -> None:
        if self.rows[-1]:
            self.rows[-1][-1] += ((letter, self._open[-1][1]) for letter in text)


def _styled(look: TextLook, tag: str, style: str) -> TextLook:
    look = look._replace(bold=look.bold or tag in ("b", "strong"), underlined=look.underlined or tag == "u")
    for declaration in style.lower().split(";"):
        name, _colon, value = map(str.strip, declaration.partition(":"))
        if name == "font-weight":
            look = look._replace(bold=value.startswith(("bold", "6", "7", "8", "9")))
        elif name in ("text-decoration", "text-decoration-line"):
            look = look._replace(underlined="underline" in value)
        elif name == "color" and value:
            look = look._replace(colour=_colour(value))
    return look


def _colour(value: str) -> str | None:
    if channels := re.match(r"rgba?\((\d{1,3}),? *(\d{1,3}),? *(\d{1,3})", value):
        return rgb_colour(bytes(min(int(each), 255) for each in channels.groups()).hex())
    if value.startswith("#"):
        return rgb_colour("".join(2 * digit for digit in value[1:]) if len(value) == 4 else value[:7])
    return None if value in _BLACKS else _GREYS.get(value, _ANY_OTHER_COLOUR)
