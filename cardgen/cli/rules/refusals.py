from collections.abc import Iterator
from contextlib import contextmanager

import click

from cardgen.cli.output import print_json
from cardgen.core.findings import CardgenError, Report


@contextmanager
def refusing_in(output_format: str) -> Iterator[None]:
    """Print the findings of unusable input as JSON too, if JSON was asked for."""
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
