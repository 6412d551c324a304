from pathlib import Path

import click

from cardgen.cli.base import Command
from cardgen.cli.options import known_option, parent_option, seed_option
from cardgen.cli.output import announce_deck, warn_of_unlisted
from cardgen.core.i18n import N_


@click.command(cls=Command, help=N_("Compose a whole phonics deck, as a workbook that you can edit."))
@click.argument("name")
@click.option(
    "--graphemes", required=True, metavar="LIST", help=N_("What the deck teaches, as in ou,on,oi,ch.")
)
@known_option
@click.option("--cards", type=int, default=48, metavar="N", help=N_("How many word cards. By default, 48."))
@seed_option
@parent_option
def compose(name: str, graphemes: str, known: str | None, cards: int, seed: int, parent: Path) -> None:
    from cardgen.editing.compose import compose_deck
    from cardgen.editing.new_deck import new_folder

    composed = compose_deck(new_folder(name, parent), graphemes, known=known, cards=cards, seed=seed)
    warn_of_unlisted(composed.unlisted)
    announce_deck(composed.files)
