"""This writes a number cell as its format shows it in French, but never rounds it to a whole number."""

import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from typing import NamedTuple

_BUILT_IN_DATES = frozenset((*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59), *range(71, 82)))
_BUILT_IN_CODES = {2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 12: "# ?/?", 13: "# ??/??"}
_BUILT_IN_CODES |= dict.fromkeys((39, 40, 43), "#,##0.00") | dict.fromkeys((37, 38, 41), "#,##0")
# A built-in currency format shows the symbol of the computer that opens the file, so we take that of France.
_BUILT_IN_CODES |= dict.fromkeys((7, 8, 44), '#,##0.00" €"') | dict.fromkeys((5, 6, 42), '#,##0" €"')
_MOST_DECIMALS = 12
_DIGIT_GROUPS = re.compile(r"0[0#]*(?:[ -][0#]+)+")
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
    decimals: int = 0
    grouped: bool = False  # This says whether a space separates the thousands.
    # This is the largest denominator allowed, or 0 if the number is not shown as a fraction.
    denominator: int = 0
    improper: bool = False  # An improper fraction is written 3/2 rather than 1 1/2.
    unreduced: bool = False  # An unreduced fraction keeps its denominator, as 4/8 does.
    mask: str = ""  # A mask has a 0 for each digit, so that of a telephone number is 00 00 00 00 00.

    def text(self, value: float) -> str:
        if self.is_boolean:
            return boolean_text(bool(value))
        # Spreadsheets keep 15 digits; the rest is binary noise.
        size = abs(value) * 100 if self.is_percentage else abs(value)
        digits = self._fraction(size) if self.denominator else self._decimal(size)
        return f"{'-' if value < 0 else ''}{self.prefix}{digits}{self.suffix}"

    def _fraction(self, size: float) -> str:
        if self.unreduced:
            above, below = round(Fraction(size) * self.denominator), self.denominator
        else:
            above, below = Fraction(size).limit_denominator(self.denominator).as_integer_ratio()
        whole, rest = divmod(above, below)
        if self.improper or not whole:
            return f"{above}/{below}" if above and below > 1 else str(above)
        return f"{whole} {rest}/{below}" if rest else str(whole)

    def _decimal(self, size: float) -> str:
        written = f"{size:.15g}"
        if self.mask and written.isdigit() and len(written) <= self.mask.count("0"):
            digits = iter(written.zfill(self.mask.count("0")))
            return re.sub("0", lambda _place: next(digits), self.mask)
        if self.decimals and size < 1e15:
            written = f"{Decimal(written).quantize(Decimal(10) ** -self.decimals, ROUND_HALF_UP):f}"
        whole, point, fraction = written.partition(".")
        if self.grouped and whole.isdigit():
            whole = f"{int(whole):,}".replace(",", " ")
        if point and (self.decimals or self.suffix):
            point = ","
        return f"{whole.zfill(self.digits)}{point}{fraction}"


def boolean_text(value: bool) -> str:
    """Return VRAI or FAUX, which a French spreadsheet turns into booleans when they are typed."""
    return "VRAI" if value else "FAUX"


def excel_format(identifier: int, code: str | None) -> NumberFormat:
    """Interpret an Excel number format. A built-in one may come without its code."""
    code = _BUILT_IN_CODES.get(identifier) if code is None else code
    if code is None:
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
    prefix = "".join(map(_literal, tokens[: places[0]])).lstrip()
    if fraction := re.search(r"[?#0]/(?:([?#0]{1,4})|([1-9]\d{0,3}))", "".join(tokens)):
        return NumberFormat(
            prefix=prefix,
            suffix="".join(map(_literal, _TOKEN.findall(fraction.string[fraction.end() :]))).rstrip(),
            denominator=int(fraction[2] or "9" * len(fraction[1])),
            improper=" " not in number,
            unreduced=bool(fraction[2]),
        )
    shape = re.sub(r'["\\]', "", number)
    decimals = re.search(r"\.(0+)$", number)
    return NumberFormat(
        decimals=min(len(decimals[1]), _MOST_DECIMALS) if decimals else 0,
        grouped=re.search(r"#[,\s]#", shape) is not None,
        mask=shape.replace("#", "0") if _DIGIT_GROUPS.fullmatch(shape) else "",
        prefix=prefix,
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
    """Work out the format that shows `value` as `displayed`, which OpenDocument stores beside it."""
    displayed = displayed.strip()
    # LibreOffice may store the result of a logical formula as a number.
    if displayed in ("TRUE", "FALSE", "VRAI", "FAUX"):
        return NumberFormat(is_boolean=True)
    if fraction := re.fullmatch(r"-?(\D*)(\d+ +)?\d+/([1-9]\d{0,3})(\D*)", displayed):
        prefix, whole, below, suffix = fraction.groups()
        return NumberFormat(
            prefix=prefix.lstrip(), suffix=suffix, denominator=int(below), improper=not whole, unreduced=True
        )
    mask = re.sub(r"\d", "0", displayed)
    if _DIGIT_GROUPS.fullmatch(mask) and re.sub(r"\D", "", displayed).lstrip("0") == f"{value:.15g}":
        return NumberFormat(mask=mask)
    numbers = list(_DISPLAYED_NUMBER.finditer(displayed))
    if len(numbers) > 1:
        # The words of the format hold digits too, as in "Série 2 - 05".
        numbers = [number for number in numbers if number[0].isdigit() and int(number[0]) == abs(value)]
    if not numbers:
        return NumberFormat(suffix="%" * is_percentage, is_percentage=is_percentage)
    number = numbers[-1]
    prefix, whole = displayed[: number.start()], number[1]
    is_fraction = prefix.endswith((".", ",")) and abs(value) < 1
    # The mark before the last digits is a decimal one if that reading gives the value.
    marked = re.fullmatch(r"(.*)[.,](\d{1,12})", number[0])
    size = abs(value) * (100 if is_percentage else 1)
    is_decimal = marked and abs(float(re.sub(r"\D", "", marked[1]) + "." + marked[2]) - size) < 0.1
    is_general = number[0] == f"{size:.15g}"
    return NumberFormat(
        decimals=len(marked[2]) if marked and is_decimal and not is_general else len(whole) * is_fraction,
        grouped=size >= 1000 and not number[0][:4].isdigit() and "E" not in number[0],
        prefix=(prefix[:-1] if is_fraction else prefix).lstrip("-−" if value < 0 else ""),
        digits=len(whole) if whole.startswith("0") and not is_fraction else 0,
        suffix=displayed[number.end() :],
        is_percentage=is_percentage,
    )
