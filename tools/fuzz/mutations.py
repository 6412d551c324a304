"""Ways to damage a file: blindly, or knowing enough of its format to get past the parser."""

import csv
import io
import json
import re
import zipfile
from collections.abc import Sequence
from random import Random
from typing import Any

# fmt: off
TEXTS = (
    "", " ", "\t", "\n", "\r", "\0", "\x1b", "\x85", "\xa0", "\xad", "\u200b", "\u202e", "\u2028", "\ufeff",
    "\uffff", "\u0301", "e\u0301", "İ", "ß", "ŉ", "ﬁ", "ǅ", "œ", "Œ", "oe", "æ", "ø", "Ω", "字", "🐺",
    "²", "½",
    "٣", "Ⅷ", "[", "]", "[]", "][", "[[", "[ou]", "[e]", "[œ]", "(", ")", "{", "}", "{0}", "%s", "\\", "/",
    "..", '"', "'", "’", "«", "»", "-", "--", "_", "…", ".", ",", ";", ":", "?", "!", "*", "**", "#", "# ",
    "=1+1", "#N/A", "<b>", "&amp;", "|", "se ", "s’", "l’", "le ", "X", "idem", "Total", "Côté bleu", "rouge",
    "v.pr.", "n.m.pl.", "VRAI", "0", "1", "6", "7", "99", "100", "-1", "5,0", "1e9", "9" * 5000, "a" * 61,
    "ou" * 900, "a-" * 900, "a " * 900, "é" * 2001,
)
HEADERS = (
    "carte", "niveau", "dé", "initiale", "lettres", "catégorie", "définition", "réponse", "définition rouge",
    "définition bleue", "réponse rouge", "réponse bleue", "mot", "mot secret", "mot 1", "mot 2", "mot 3",
    "graphie 1", "graphie 2", "quantité", "ignorer", "notes",
)
LIST_TEXTS = (
    "Le son ", "son", "[on]", "[ɔ̃]", "/", "=", "s=z", "a/", "=z", "Semaine 3", "S0", "P9 S99", "P1",
    "semaine 2-1", "Période 2", "1 à 3", "vacances", "prénom", "image", "a.png", "Indice 1", "Réponse : ",
    " : ", " - ", " = ", "→", "(e)", "(", "()", "1. ", "A", "a) ", "D", "(5)", " ou ", " comme ", ", ",
    "...", "___", "e muet", "*",
)
VALUES: Sequence[object] = (
    0, 1, -1, 2, 5, 12, 13, 99, 100, 0.001, 1.0, 2.0, 5.0, 2.5, 30, 300, 1e308, 10**30, 10**400, float("nan"),
    float("inf"), True, False, None, [], {}, [[]], [0, 0], [""], ["ou", "ou"], [["ou", "on"]], {"ou": "u"},
    {"": ""}, "#FFFFFF", "#000000", "a.toml", "a\0.toml", "a" * 300, "a" * 300 + ".toml", "depart", "chance",
)
# fmt: on
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850")
_NUMBERS = (
    b"",
    b"0",
    b"-1",
    b"1e999",
    b"nan",
    b"16385",
    b"1048577",
    b"4294967296",
    b"XFD1048576",
    b"A1:XFD9",
)


def in_bytes(data: bytes, random: Random) -> bytes:
    start = random.randrange(len(data) + 1)
    end = start + random.choice((1, 1, 2, 4, 50, len(data)))
    middle = random.choice((b"", data[start:end] * 2, random.randbytes(len(data[start:end][:50])), b"\xff"))
    return data[:start] + middle + data[end:]


def in_text(text: str, random: Random, pieces: Sequence[str] = TEXTS) -> str:
    piece = random.choice(pieces)
    if random.random() < 0.2:
        return piece
    start = random.choice((0, len(text), random.randint(0, len(text))))
    return text[:start] + piece + text[start + random.choice((0, 0, 1, 3)) :]


def in_list(items: list[Any], random: Random) -> None:
    """Drop, repeat or move one item."""
    if items:
        item = items.pop(random.randrange(len(items)))
        for _ in range(random.choice((0, 1, 2))):
            items.insert(random.randint(0, len(items)), item)


def in_lines(data: bytes, random: Random) -> bytes:
    lines = data.decode(errors="replace").split("\n")
    index = random.randrange(len(lines))
    markup = ("# ", "## ", "- ", "1. ", "> ", "{{", "}}", "![", "---", "\n\n", "mot " * 3000, "- a\n" * 300)
    lines[index] = in_text(lines[index], random, random.choice((TEXTS, markup)))
    if random.random() < 0.3:
        in_list(lines, random)
    return "\n".join(lines).encode()


def in_encoding(data: bytes, random: Random) -> bytes:
    text = data.decode(errors="replace").replace(",", random.choice(",;\t"))
    text = text.replace("\n", random.choice(("\n", "\r\n", "\r")))
    cut = random.choice((0, 0, random.randint(0, len(text))))
    parts = (part.encode(random.choice(ENCODINGS), "replace") for part in (text[:cut], text[cut:]) if part)
    return random.choice((in_bytes, lambda same, _random: same))(b"".join(parts), random)


def _rows(data: bytes) -> list[list[str]]:
    return list(csv.reader(io.StringIO(data.decode(), newline="")))


def _csv(rows: list[list[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue().encode()


def in_headers(data: bytes, random: Random) -> bytes:
    rows = _rows(data)
    column = random.randrange(len(rows[0]))
    rows[0][column] = random.choice((random.choice(HEADERS), in_text(rows[0][column], random)))
    if random.random() < 0.4:
        header = random.sample(HEADERS, random.randint(1, 8))
        rows.insert(random.randint(0, len(rows)), random.choice((header, list(rows[0]))))
    return _csv(rows)


def in_cells(data: bytes, random: Random) -> bytes:
    header, *rows = _rows(data)
    column = random.randrange(len(header))
    for row in rows if random.random() < 0.1 else [random.choice(rows)]:
        row[column] = random.choice((in_text(row[column], random),) * 3 + (random.choice(rows)[column],))
    if random.random() < 0.2:
        in_list(rows, random)
    return _csv([header, *rows])


def in_any_cell(data: bytes, random: Random) -> bytes:
    """Damage a list, whose rows may differ in length and have no header."""
    rows = _rows(data)
    row = random.choice(rows)
    column = random.randrange(len(row))
    if random.random() < 0.15:
        row.insert(random.choice((0, len(row))), random.choice((*HEADERS, *LIST_TEXTS)))
    else:
        row[column] = in_text(row[column], random, random.choice((TEXTS, LIST_TEXTS)))
    if random.random() < 0.3:
        in_list(rows, random)
    return _csv(rows[: random.choice((1, 2, 3, *[len(rows)] * 12))])


def in_marks(data: bytes, random: Random) -> bytes:
    header, *rows = _rows(data)
    row, column = random.choice(rows), header.index(random.choice(("mot 1", "mot 2")))
    word = re.sub(r"[\[\]]", "", row[column])
    word = in_text(word, random) if random.random() < 0.5 else word
    start = random.randint(0, len(word))
    end = start + random.randint(1, 4)
    row[column] = f"{word[:start]}[{word[start:end]}]{word[end:]}"
    return _csv([header, *rows])


def altered(value: Any, random: Random) -> Any:
    """Return a copy in which one thing differs, at any depth."""
    if isinstance(value, dict | list) and value and random.random() < 0.9:
        key: Any = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy = value.copy()
        if random.random() < 0.15:
            del copy[key]
        else:
            copy[key] = altered(random.choice((value[key],) * 5 + (value,)), random)
        return copy
    if isinstance(value, str) and random.random() < 0.6:
        return in_text(value, random, (*TEXTS, "\ud800"))
    if type(value) is int and value < 1000 and random.random() < 0.6:
        return random.choice((value - 1, value + 1, float(value), value * 3))
    return random.choice(VALUES)


def in_json(data: bytes, random: Random) -> bytes:
    return json.dumps(altered(json.loads(data), random)).encode()


def in_json_lines(data: bytes, random: Random) -> bytes:
    lines = data.splitlines()
    index = random.choice((0, random.randrange(len(lines))))
    if random.random() < 0.2 and len(lines) > 1:
        in_list(lines, random)
    else:
        lines[index] = in_json(lines[index], random)
    return b"\n".join(lines)


def in_settings(data: bytes, random: Random) -> bytes:
    """Give a setting another value, or one that is close to its own."""
    lines = data.decode().split("\n")
    index = random.choice([i for i, line in enumerate(lines) if re.match(r"\S+ = ", line)])
    name, _equals, old = lines[index].partition(" = ")
    try:
        value = json.JSONDecoder().raw_decode(old)[0]
    except ValueError:
        value = None
    new = json.dumps(altered(value, random), ensure_ascii=False, separators=(", ", " = "))
    for json_word, toml_word in {"NaN": "nan", "Infinity": "inf", "null": "2024-03-01"}.items():
        new = new.replace(json_word, toml_word)
    lines[index] = f"{name} = {new}"
    return "\n".join(lines).encode(errors="replace")


def in_xml(data: bytes, random: Random) -> bytes:
    """Return a sound archive with one damaged part."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    name = random.choices(list(parts), [8 if re.search("sheet|String|content", n) else 1 for n in parts])[0]
    pattern, replacements = random.choice(
        (
            (rb'(?<==")[^"]*', _NUMBERS),
            (rb"(?<=>)[^<]+", (*_NUMBERS, b"_xD800_", b"_x0000_", random.choice(TEXTS).encode())),
            (rb"<[^<>]*/>|<([\w:]+)[^<>]*>[^<]*</\1>", (b"",)),
        )
    )
    if found := list(re.finditer(pattern, parts[name])):
        spot = random.choice(found)
        new = random.choice((*replacements, *(random.choice(found)[0] for _ in replacements)))
        parts[name] = parts[name][: spot.start()] + new + parts[name][spot.end() :]
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return stream.getvalue()
