"""A sheet that is handed out in class has a line for the pupil's name and the date, which is not content."""

import re
from collections.abc import Iterable

from cardgen.sheets.cell_text import tidy

_LABEL = r"(?:(?:mon|ton|la) )?(?:pr[ée]nom|nom|date|classe|[ée]l[èe]ve|groupe|note|score)s?\b"
_LINE = re.compile(rf"\W*+(?:{_LABEL}(?: et| de l['’])?[\W\d]*+)+", re.IGNORECASE)
_BLANK = re.compile(r"__|\.\.|…|--")
_DATE = re.compile(r"\bdate\b", re.IGNORECASE)
_LONGEST = 400


def is_pupil_line(cells: Iterable[str]) -> bool:
    """Recognise “Prénom : ……” and “Nom / Date”. Names of columns, such as “Prénom :”, are not one."""
    texts = [text for text in cells if text.strip()]
    line = " ".join(texts)
    if len(line) > _LONGEST or not _LINE.fullmatch(tidy(line.replace("_", " "))):
        return False
    if _BLANK.search(line):
        return True
    is_divided = line.count(":") > 1 or (len(texts) == 1 and re.search(r"\w ?[/:–-] ?[^\W\d]", line))
    return bool(is_divided and _DATE.search(line))
