from pathlib import Path

import click

from cardgen.cli.base import Command
from cardgen.cli.options import parent_option
from cardgen.cli.output import announce_deck
from cardgen.core.i18n import N_, Phrase
from cardgen.pipeline.games import KINDS


@click.command(cls=Command, help=N_("Start a deck: a folder with its settings and a workbook to fill in."))
@click.argument("name")
@click.option("--kind", type=click.Choice(KINDS), help=N_("The game."))
@click.option(
    "--from", "model", metavar="DECK", help=N_("Start from a copy of this deck, not from examples.")
)
@parent_option
def new(name: str, kind: str | None, model: str | None, parent: Path) -> None:
    from cardgen.editing.new_deck import new_folder, start_deck

    if kind is None and model is None:
        kinds = ", ".join(f"--kind {known}" for known in KINDS)
        raise click.UsageError(str(Phrase("Name the game ({kinds}), or use --from.", kinds=kinds)))
    announce_deck(start_deck(new_folder(name, parent), kind, model))
