"""Applies French typography: apostrophes, ligatures, quotation marks and spacing."""

import re
from collections.abc import Sequence

NO_BREAK = "\N{NO-BREAK SPACE}"
NARROW_NO_BREAK = "\N{NARROW NO-BREAK SPACE}"

_APOSTROPHES = re.compile("['‘ʼ´`]")
# This matches the oe that is written œ, unlike that of moelle or coexister. A bracket may stand among the
# letters, where a grapheme is marked.
_LIGATURE = re.compile(
    r"oe(?=[\[\]]?(?:u(?!rop)|i[\[\]]?l))|(?<=\bf)oe(?=t)|(?<=\bc)oe(?=l[aeio]|nur|nes)"
    r"|\boe(?=[cdknrs]\w)|oe(?=sophag|d[èé]m|dip|strog[èé]n)|(?<=\bp)oe(?=cil)|(?<=\bst)oe(?=chio)"
    r"|(?<=bioc)oe(?=nos)",
    re.IGNORECASE,
)
# Text with neither of these needs no setting. Two searches are much quicker than one for both.
_MARKS = re.compile(r'[;:!?«»"“”\d–—]')
_SEQUENCES = re.compile(r"\.\.\.| [,.’]|M\. |Mme |Mlle |Dr ")
_ADDRESS = re.compile(
    r"(?:https?://|www\.|(?<![\w.-])[\w.-]+\.(?:fr|ca|be|ch|com|org|net)/)"
    r"[^\s«»\"]*[^\s«»\".,;:!?)]"
)
_MASK = "\ue000"  # This private character stands for a web address while the text around it is set.
# Dots that stand for missing letters keep their spaces. The first group finds those beside a lone letter.
_LETTER = r"(?<![\w’'-])(?!M\.)[b-xzB-XZ](?![\w’'-]|\.\S|\. [A-ZÉ])"
_SPACE_BEFORE_STOP = re.compile(
    rf"({_LETTER} (?=\. (?:[a-zà-ÿ]|[A-Z]+\b(?!’)))| (?=\. {_LETTER}))|(?<![._ ]) +(?=[,.](?: (?![._])|$))"
)
# This matches text in single quotes, which `respell` has already turned into apostrophes.
_SINGLE_QUOTED = re.compile(r"(?<![^\s(])’(\w[^«»]*?)’(?!\w)")


def respell(text: str) -> str:
    """Put in the characters that are hard to type on a keyboard: ’ and œ."""
    text = _APOSTROPHES.sub("’", text)
    if "oe" in text.lower():
        text = _LIGATURE.sub(lambda found: "Œ" if found[0][0] == "O" else "œ", text)
    return text


def typeset(text: str, region: str = "france") -> str:
    """Set quotation marks and spaces for print. A line may then break at any ordinary space."""
    if not (_MARKS.search(text) or _SEQUENCES.search(text) or text.startswith("’")):
        return text
    if _ADDRESS.search(text):
        addresses = iter(_ADDRESS.findall(text))
        masked = typeset(_ADDRESS.sub(_MASK, text.replace(_MASK, "")), region)
        return re.sub(_MASK, lambda _found: next(addresses), masked)
    text = re.sub(r"(?<!\.)\.\.\.(?!\.)", "…", text)
    text = re.sub(r'["“]([^"“”]+)["”]', r"«\1»", text)
    text = _SINGLE_QUOTED.sub(r"«\1»", text)
    text = re.sub(r"\b(MM?\.|Mme|Mlle|Dr) (?=[A-ZÉ])", rf"\1{NO_BREAK}", text)
    text = _SPACE_BEFORE_STOP.sub(lambda found: found[1] or "", text)
    text = re.sub(r"«\s*", f"«{NO_BREAK}", text)
    text = re.sub(r"\s*»", f"{NO_BREAK}»", text)
    text = re.sub(r"(?<=\S)\s*:(?![/\d])|(?<=\S) +:", f"{NO_BREAK}:", text)
    before_high_mark = NARROW_NO_BREAK if region == "france" else ""
    text = re.sub(r"(?<=[^\s;!?(«])\s*(?=[;!?])", before_high_mark, text)
    text = re.sub(r"(?<=\d) (?=\d{3}\b|[%€$°]|(?:[kcm]?[mgl]|h)\b(?!’))", NO_BREAK, text)
    return re.sub(r" (?=[–—])", NO_BREAK, text)


def enumerated(items: Sequence[str], last_link: str = "et") -> str:
    """Join items as a French sentence does: “a, b et c”."""
    return f" {last_link} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
