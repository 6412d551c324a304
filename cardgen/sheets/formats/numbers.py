"""The text of a number cell: its exact value, with the zeros and words that its format shows around it."""

import math
import re
from typing import NamedTuple

_BUILT_IN_DATES = frozenset((*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59), *range(71, 82)))
_BUILT_IN_PERCENTAGES = (9, 10)
_BOOLEAN_CODE = re.compile(r'boolean|("[^"]+");\1;"[^"]+"', re.IGNORECASE)
_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|standard|e[+-]|.', re.IGNORECASE | re.DOTALL)
_DATE_TOKEN = re.compile(r"[dmyhs]|\[(?:h+|m+|s+)\]", re.IGNORECASE)
_DIGIT_TOKEN = re.compile("[0#?@]|general|standard", re.IGNORECASE)
_DISPLAYED_NUMBER = re.compile(r"(\d+)(?:(?:[\s.,'’/]|E[+-]?)\d+)*")


class NumberFormat(NamedTuple):
    is_date: bool = False
    is_boolean: bool = False
    prefix: str = ""
    digits: int = 0
    suffix: str = ""
    is_percentage: bool = False

    def text(self, value: float) -> str:
        if not math.isfinite(value):
            raise ValueError(value)
        if self.is_boolean:
            return boolean_text(bool(value))
        # Spreadsheets keep 15 digits; the rest is binary noise.
        size = abs(value) * 100 if self.is_percentage else abs(value)
        whole, point, fraction = f"{size:.15g}".partition(".")
        sign = "-" if value < 0 else ""
        return f"{sign}{self.prefix}{whole.zfill(self.digits)}{point}{fraction}{self.suffix}"


def boolean_text(value: bool) -> str:
    """A French spreadsheet turns the words VRAI and FAUX into booleans: this turns them back."""
    return "VRAI" if value else "FAUX"


def excel_format(identifier: int, code: str | None) -> NumberFormat:
    """The meaning of an Excel number format. Built-in ones come without their code."""
    if code is None:
        if identifier in _BUILT_IN_PERCENTAGES:
            return NumberFormat(suffix="%", is_percentage=True)
        return NumberFormat(is_date=identifier in _BUILT_IN_DATES)
    if _BOOLEAN_CODE.fullmatch(code):
        return NumberFormat(is_boolean=True)
    tokens: list[str] = _TOKEN.findall(code)
    tokens = tokens[: tokens.index(";")] if ";" in tokens else tokens
    if any(map(_DATE_TOKEN.fullmatch, tokens)):
        return NumberFormat(is_date=True)
    places = [index for index, token in enumerate(tokens) if _DIGIT_TOKEN.fullmatch(token)]
    # A section under a condition, such as [>99], may not be the one that applies.
    if not places or any(token.startswith(("[<", "[>", "[=")) for token in tokens):
        return NumberFormat()
    number = "".join(tokens[places[0] : places[-1] + 1])
    return NumberFormat(
        prefix="".join(map(_literal, tokens[: places[0]])).lstrip(),
        digits=re.split("[.eE/]", number)[0].count("0"),
        suffix="".join(map(_literal, tokens[places[-1] + 1 :])).rstrip(),
        is_percentage="%" in tokens,
    )


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if token[0] in "_*[.,":
        return ""
    return token[1:] if token[0] == "\\" else token.strip('"')


def displayed_format(value: float, displayed: str, *, is_percentage: bool) -> NumberFormat:
    """The format that shows `value` as `displayed`, which OpenDocument stores beside it."""
    displayed = displayed.strip()
    # LibreOffice may store the result of a logical formula as a number.
    if displayed in ("TRUE", "FALSE", "VRAI", "FAUX"):
        return NumberFormat(is_boolean=True)
    numbers = list(_DISPLAYED_NUMBER.finditer(displayed))
    if len(numbers) > 1:
        # The words of the format hold digits too, as in "Série 2 - 05".
        numbers = [number for number in numbers if number[0].isdigit() and int(number[0]) == abs(value)]
    if not numbers:
        return NumberFormat(suffix="%" * is_percentage, is_percentage=is_percentage)
    number = numbers[-1]
    prefix, whole = displayed[: number.start()], number[1]
    is_fraction = prefix.endswith((".", ",")) and abs(value) < 1
    return NumberFormat(
        prefix=(prefix[:-1] if is_fraction else prefix).lstrip("-−" if value < 0 else ""),
        digits=len(whole) if whole.startswith("0") and not is_fraction else 0,
        suffix=displayed[number.end() :],
        is_percentage=is_percentage,
    )
