from collections.abc import Iterator
from contextlib import contextmanager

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
