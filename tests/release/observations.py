"""What can be seen of cardgen from outside. made.json holds what release 0.1.0 showed of it."""

import inspect
import json
from pathlib import Path

import click

import cardgen
from cardgen.cli.root import cardgen as root
from tests.support.pdf import Pdf

DECKS = ["labelled", "side-by-side", "pool", "pairs", "named"]
WORKBOOKS = ["mots.ods", "mots.xls"]
JSON_CALLS = [
    "list",
    "validate --deck pool",
    "stats --deck labelled",
    "stats --deck pairs",
    "simulate --deck labelled --games 2",
    "simulate --deck pairs --games 2",
    "rules match p[ou]le/mel[on] r[ou]e/v[oi]le",
    "rules moves --from depart --roll 3",
    "rules word CHIEN",
]


def commands(command=root, name="cardgen"):
    """Each command with each of its options, and with each value that an option lists."""
    for parameter in command.params:
        for flag in parameter.opts if isinstance(parameter, click.Option) else ():
            yield f"{name} {flag}"
            yield from (f"{name} {flag} {choice}" for choice in getattr(parameter.type, "choices", ()))
    for subname, subcommand in getattr(command, "commands", {}).items():
        yield from commands(subcommand, f"{name} {subname}")


def api():
    yield from cardgen.__all__
    for function in (cardgen.build, cardgen.validate, cardgen.language, cardgen.Report.passes):
        for parameter in inspect.signature(function).parameters.values():
            yield f"{function.__name__} {parameter.name} {parameter.kind.name} {parameter.default!r}"


def fields(document, path=""):
    """The path and the type of each value of a JSON document."""
    if isinstance(document, dict):
        return {field for key, value in document.items() for field in fields(value, f"{path}.{key}")}
    if isinstance(document, list):
        return {field for item in document for field in fields(item, f"{path}[]")}
    return {f"{path}: {'text' if isinstance(document, str) else 'figure'}"}


def json_fields(run, call):
    return sorted(fields(json.loads(run(*call.split(), "--format", "json").stdout)))


def printed(deck):
    """Each page's size, and where each piece of text on the cards starts, to the millimetre."""
    built = cardgen.build(deck)
    pages = Pdf(built.files[0]).pages
    return {
        "files": [path.name for path in built.files],
        "sizes": [[round(page.width), round(page.height)] for page in pages],
        "text": [
            f"{number} {run.origin[0]:.0f} {run.origin[1]:.0f} {run.text}"
            for number, page in enumerate(pages, 1)
            for run in page.runs
            # The margins' advice and the heading of a phonics card may be reworded.
            if " · " not in run.text and run.size > 6.5 and run.up == (0, -1)
        ],
    }


def exported(run, deck):
    result = run("export", "--deck", deck)
    return [result.exit_code, *result.stdout.splitlines()]


def verdict(run, log):
    result = run("rules", "check", Path("logs", log), "--format", "json")
    document = json.loads(result.stdout)
    return {"status": result.exit_code, "rule": (document["illegal"] or {}).get("rule"), **document}
