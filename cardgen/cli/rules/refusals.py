from collections.abc import Iterator
from contextlib import contextmanager

import click

from cardgen.cli.output import print_json
from cardgen.core.findings import CardgenError, Report


@contextmanager
def refusing_in(output_format: str) -> Iterator[None]:
    """A program that asked for JSON gets JSON, even when its input cannot be used."""
    try:
        yield
    except CardgenError as failure:
        if output_format == "json":
            print_json(Report(failure.findings).as_json())
        raise


@contextmanager
def names_given_by(option: str) -> Iterator[None]:
    """Report an unknown square or letter card as a wrong value of this option."""
    from cardgen.pipeline.rule_questions import UnknownName

    try:
        yield
    except UnknownName as unknown:
        raise click.BadParameter(str(unknown), param_hint=option) from unknown
