from pathlib import Path

import click

from cardgen.cli.base import Command
from cardgen.cli.options import parent_option, progression_options, seed_option
from cardgen.cli.output import announce_deck, say_remarks, warn_of_unlisted
from cardgen.core.i18n import N_, _


@click.command(cls=Command, help=N_("Compose a whole phonics deck, as a workbook that you can edit."))
@click.argument("name")
@click.option(
    "--graphemes", metavar="LIST", help=N_("What the deck teaches, as in ou,on or o/au/eau or s=s,s=z.")
)
@progression_options
@click.option(
    "--words",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help=N_("A list of your own words and first names, to build the deck around."),
)
@click.option(
    "--cards",
    type=int,
    metavar="N",
    help=N_("How many word cards. By default, as many as the words allow, up to 48."),
)
@seed_option
@parent_option
def compose(
    name: str,
    graphemes: str | None,
    progression: str | None,
    week: int | None,
    known: str | None,
    words: Path | None,
    cards: int | None,
    seed: int,
    parent: Path,
) -> None:
    from cardgen.editing.compose import compose_deck
    from cardgen.editing.new_deck import new_folder

    if graphemes is None and week is None and words is None:
        raise click.UsageError(_("Say what the deck teaches, with --week, --graphemes or --words."))
    composed = compose_deck(
        new_folder(name, parent),
        graphemes or (),
        known=known,
        progression=progression,
        week=week,
        words=words,
        cards=cards,
        seed=seed,
    )
    say_remarks(composed.remarks)
    warn_of_unlisted(composed.unlisted)
    announce_deck(composed.files)
