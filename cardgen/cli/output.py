"""Findings are printed here, for people and for programs."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click

from cardgen.core.findings import Finding, Report, one_line
from cardgen.core.i18n import Counted, Phrase

# Past this many findings of one code, more of them would bury the others.
MOST_OF_A_KIND = 50

_COLOURS = {"error": "red", "warning": "yellow"}


def print_findings(findings: Sequence[Finding], *, err: bool = False) -> None:
    seen: Counter[str] = Counter()
    for finding in findings:
        seen[finding.code] += 1
        if seen[finding.code] <= MOST_OF_A_KIND:
            kind = f"{finding.severity} {finding.code}"
            coloured = click.style(kind, fg=_COLOURS[finding.severity], bold=True)
            click.echo(str(finding).replace(kind, coloured, 1), err=err)
    for code, count in seen.items():
        if count > MOST_OF_A_KIND:
            more = Phrase(
                "… and {count} more of {code}. “cardgen validate --format json” lists them all.",
                count=count - MOST_OF_A_KIND,
                code=code,
            )
            click.echo(str(more), err=err)


def print_line(words: object) -> None:
    click.echo(one_line(str(words)))


def print_json(document: object) -> None:
    # The JSON is ASCII, so that it is valid in any console's encoding.
    click.echo(json.dumps(document, indent=2))


def print_data(text: str) -> None:
    """Write UTF-8, whatever the console's encoding, since the data is meant for a file or a program."""
    click.echo(text.encode(errors="replace"), nl=False)


def as_argument(path: Path) -> str:
    """Write a path for a command that the user will copy. Double quotes suit every system's shell."""
    return f'"{path}"' if re.search(r"[\s'&();,]", str(path)) else str(path)


def announce_deck(files: Sequence[Path]) -> None:
    for path in files:
        click.echo(str(path))
    say(Phrase("Edit the workbook, then run: cardgen build --deck {deck}", deck=as_argument(files[0].parent)))


def warn_of_unlisted(words: Sequence[str]) -> None:
    if words:
        listed = ", ".join(words)
        say(
            Phrase("The children’s words ran out. Check that these suit your players: {words}.", words=listed)
        )


def say_remarks(remarks: Sequence[Phrase]) -> None:
    for remark in remarks:
        say(one_line(str(remark)))


def summary(name: str, cards: int, report: Report) -> str:
    return str(
        Phrase(
            "{name}: {cards}, {errors}, {warnings}.",
            name=name,
            cards=Counted("{count} card", "{count} cards", cards),
            errors=Counted("{count} error", "{count} errors", len(report.errors)),
            warnings=Counted("{count} warning", "{count} warnings", len(report.warnings)),
        )
    )


def say(message: object) -> None:
    """Print a message on standard error, where it cannot mix with a command's data."""
    click.echo(str(message), err=True)
