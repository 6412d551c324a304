from typing import Any

import click

from cardgen.cli.base import Command
from cardgen.cli.options import deck_option, figures_format_option, kind_option, progression_options
from cardgen.cli.output import print_data, print_json, say
from cardgen.core.findings import CardgenError, errors_among
from cardgen.core.i18n import N_, _


@click.command(cls=Command, help=N_("Count what a deck holds, and what is left to write."))
@deck_option
@kind_option
@progression_options
@figures_format_option
@click.option(
    "--table",
    metavar="NAME",
    help=N_(
        "One table only. Riddles: series, remaining, categories, lengths. "
        "Phonics: graphemes, pairs, decodable."
    ),
)
def stats(deck: str, output_format: str, table: str | None, **options: Any) -> None:
    from cardgen.cli.tables import as_json, long_csv, named, print_tables, wide_csv
    from cardgen.pipeline.loading import load
    from cardgen.pipeline.options import split_options
    from cardgen.pipeline.progressions import progression_errors

    loaded = load(deck, split_options(options)[0])
    if faults := progression_errors(loaded):
        raise CardgenError(*faults)
    tables = loaded.game.stats(loaded.reading.deck)
    if table is not None:
        tables = [named(tables, table)]
    complete = loaded.complete and not errors_among(loaded.findings)

    if output_format == "json":
        about = {"deck": loaded.source.name, "kind": loaded.kind, "complete": complete}
        print_json({**about, "tables": as_json(tables)})
    elif output_format == "csv":
        print_data(wide_csv(tables[0]) if table else long_csv(tables))
    else:
        print_tables(tables)
    if not complete:
        say(
            _("Some cells could not be read, so these figures are incomplete. “cardgen validate” names them.")
        )
