"""Reads and writes game logs, which are JSON Lines: the setup first, and then one event a line."""

import json
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from jsonschema.exceptions import best_match

from cardgen.core.findings import CardgenError, Finding, Location, error
from cardgen.core.schema import Schema, expectation, load_schema, validator_for
from cardgen.core.settings import NEWER_FORMAT, read_text
from cardgen.games.referee.interface import LogLine

FORMAT = 1
LARGEST_FILE = 10_000_000

NOT_JSON = error(
    "malformed-log",
    'This line cannot be read. Write one JSON object a line, with straight quotes: {{"event": "roll"}}.',
)
NO_SETUP = error(
    "malformed-log", 'The first line is the setup. It needs "format": 1, and "game": one of {known}.'
)
UNKNOWN_EVENT = error("malformed-log", 'This line needs "event", with one of: {known}.')
MISSING_FIELD = error("malformed-log", 'This line lacks "{name}".')
UNKNOWN_FIELD = error("malformed-log", 'There is no field "{name}" here. The fields are: {known}.')
REPEATED_FIELD = error("malformed-log", 'This line has "{name}" twice. Keep one.')
BAD_FIELD = error("malformed-log", '"{name}" cannot be {value}. Write {expected}.')


class Log(NamedTuple):
    game: str
    setup: tuple[LogLine, Location]
    events: list[tuple[LogLine, Location]]


def read_log(path: Path, games: Collection[str]) -> Log:
    """Read a log, and check each line against its game's schema, which defines the setup and each event."""
    texts = enumerate(read_text(path, LARGEST_FILE).split("\n"), 1)
    lines = [_parsed(text, Location(str(path), row=row)) for row, text in texts if text.strip()]
    setup, where = lines[0] if lines else ({}, Location(str(path), row=1))
    version, game = setup.get("format"), setup.get("game")
    if type(version) is int and version > FORMAT:
        raise CardgenError(NEWER_FORMAT.at(where, format=version))
    if version is None or not isinstance(game, str) or game not in games:
        raise CardgenError(NO_SETUP.at(where, known=", ".join(games)))

    schema = load_schema(f"{game}-log")
    _check(setup, where, schema, "setup")
    known = [name for name, part in schema["$defs"].items() if "event" in part.get("properties", ())]
    for event, where in lines[1:]:
        if event.get("event") not in known:
            raise CardgenError(UNKNOWN_EVENT.at(where, known=", ".join(known)))
        _check(event, where, schema, event["event"])
    return Log(game, lines[0], lines[1:])


def _parsed(text: str, where: Location) -> tuple[LogLine, Location]:
    def fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        seen: dict[str, Any] = {}
        for name, value in pairs:
            if name in seen:
                raise CardgenError(REPEATED_FIELD.at(where, name=name))
            seen[name] = value
        return seen

    try:
        line = json.loads(text, object_pairs_hook=fields)
        log_line(line).encode()  # JSON can encode a lone surrogate, which cannot be printed.
    except (ValueError, RecursionError) as failure:
        raise CardgenError(NOT_JSON.at(where)) from failure
    if not isinstance(line, dict):
        raise CardgenError(NOT_JSON.at(where))
    return line, where


def _check(line: LogLine, where: Location, schema: Schema, part: str) -> None:
    try:
        failure = best_match(validator_for(schema).evolve(schema=schema["$defs"][part]).iter_errors(line))
    except RecursionError as too_deep:
        raise CardgenError(NOT_JSON.at(where)) from too_deep
    if failure:
        raise CardgenError(_explained(failure, where))


def _explained(failure: Any, where: Location) -> Finding:
    schema, value = failure.schema, failure.instance
    if failure.validator == "required":
        return MISSING_FIELD.at(where, name=next(name for name in schema["required"] if name not in value))
    if failure.validator == "additionalProperties":
        name = next(name for name in value if name not in schema["properties"])
        return UNKNOWN_FIELD.at(where, name=name, known=", ".join(schema["properties"]))
    name = ".".join(key for key in failure.absolute_path if isinstance(key, str))
    return BAD_FIELD.at(where, name=name, value=log_line(value)[:60], expected=expectation(schema))


def log_line(line: object) -> str:
    return json.dumps(line, ensure_ascii=False)


def log_bytes(lines: Iterable[LogLine]) -> bytes:
    return "".join(f"{log_line(line)}\n" for line in lines).encode()
