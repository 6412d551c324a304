"""Bring the French catalogue up to date with the code, and compile it: python -m tools.catalogue"""

import json
import re
import tomllib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from cardgen.core.i18n import DOMAIN, LOCALE_FOLDER

ROOT = Path(__file__).parent.parent
SOURCE = LOCALE_FOLDER / "fr" / "LC_MESSAGES" / f"{DOMAIN}.po"
COMPILED = SOURCE.with_suffix(".mo")

# click's own messages are in the catalogue under this comment, and no extraction finds them.
FROM_CLICK = "click"

MessageId = str | tuple[str, ...]


def messages() -> Iterator[tuple[MessageId, str]]:
    """Yield everything that an editor may read, with the file that says it."""
    keywords = {
        "_": None,
        "N_": None,
        "Phrase": (1,),
        "Counted": (1, 2),
        "counted": (1, 2),
        "error": (2,),
        "warning": (2,),
    }
    methods = [("**.py", "python"), ("**.js", "javascript")]
    options = {"**.js": {"parse_template_string": "true"}}
    for file, _line, message, *_rest in extract_from_dir(ROOT / "cardgen", methods, options, keywords):
        yield message, f"cardgen/{Path(file).as_posix()}"
    for path in sorted((ROOT / "schemas").glob("*.json")):
        for quoted in re.findall(r'"x-expected": ("(?:[^"\\]|\\.)*")', path.read_text("utf-8")):
            yield json.loads(quoted), f"schemas/{path.name}"
    for path in sorted((ROOT / "layouts").rglob("*.toml")):
        if description := tomllib.loads(path.read_text("utf-8")).get("description"):
            yield description, path.relative_to(ROOT).as_posix()


def updated() -> Catalog:
    """Return the messages of today's code, with the translations that the catalogue has for them."""
    with SOURCE.open("rb") as file:
        old = read_po(file)
    new = Catalog("fr", project=DOMAIN, header_comment="", fuzzy=False)
    new.mime_headers = old.mime_headers
    for message_id, place in messages():
        known = old.get(message_id if isinstance(message_id, str) else message_id[0])
        new.add(message_id, known.string if known else None, [(place, 0)]).flags.clear()
    for message in old:
        if FROM_CLICK in message.user_comments:
            new[message.id] = message
    return new


def compiled(catalogue: Catalog) -> bytes:
    output = BytesIO()
    write_mo(output, catalogue)
    return output.getvalue()


def untranslated(catalogue: Catalog) -> list[object]:
    strings = ((m.id, m.string if isinstance(m.string, tuple | list) else [m.string]) for m in catalogue)
    return [message_id for message_id, forms in strings if not all(forms)]


def with_no_break_spaces(french: str) -> str:
    """Keep a line from breaking after « or before » : ; ? ! and %.

    The space is always U+00A0, because some consoles cannot show the narrow one.
    """
    return re.sub(r"(?<=«)[ \u202f]|[ \u202f](?=[»:;?!%])", "\u00a0", french)


def save(catalogue: Catalog) -> None:
    for message in catalogue:
        if isinstance(message.string, tuple | list):
            message.string = tuple(map(with_no_break_spaces, message.string))
        elif message.id and message.string:
            message.string = with_no_break_spaces(message.string)
    with SOURCE.open("wb") as file:
        write_po(file, catalogue, width=110, include_lineno=False, sort_by_file=True)
    COMPILED.write_bytes(compiled(catalogue))


if __name__ == "__main__":
    latest = updated()
    save(latest)
    for missing in untranslated(latest):
        print(f"To translate in {SOURCE.name}: {missing}")
