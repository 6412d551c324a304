import click

from cardgen.cli.base import Command
from cardgen.cli.options import progression_options, seed_option
from cardgen.cli.output import print_data, say, warn_of_unlisted
from cardgen.core.i18n import N_, Counted, _


@click.command(
    cls=Command, help=N_("Suggest answers for a series, or words for a grapheme, as rows to paste.")
)
@click.option("--deck", metavar="DECK", help=N_("Leave out this deck’s words, and follow its columns."))
@click.option(
    "--series", metavar="SERIES", help=N_("Riddles: a series, such as B or GH, or one of its letters.")
)
@click.option(
    "--level",
    type=click.Choice(["rouge", "bleu"], case_sensitive=False),
    help=N_("Riddles: the side of the card."),
)
@click.option("--grapheme", metavar="GRAPHEME", help=N_("Phonics: the grapheme, such as ou."))
@progression_options
@click.option(
    "--count", type=click.IntRange(min=1), default=24, metavar="N", help=N_("How many rows. By default, 24.")
)
@seed_option
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["tsv", "csv"]),
    default="tsv",
    help=N_("Tabs, to paste into a spreadsheet, or commas. By default, tabs."),
)
def suggest(
    deck: str | None,
    series: str | None,
    level: str | None,
    grapheme: str | None,
    progression: str | None,
    week: int | None,
    known: str | None,
    count: int,
    seed: int,
    output_format: str,
) -> None:
    from cardgen.pipeline.suggesting import suggest_answers, suggest_words
    from cardgen.sheets.writing import csv_text

    if series is not None and level is not None and {grapheme, progression, week, known} == {None}:
        sheet, unlisted = suggest_answers(series, level, deck, count=count, seed=seed)
    elif grapheme is not None and series is None and level is None:
        sheet, unlisted = suggest_words(
            grapheme, deck, known=known, progression=progression, week=week, count=count, seed=seed
        )
    else:
        raise click.UsageError(_("Use --series and --level for riddles, or else --grapheme for phonics."))
    print_data(csv_text(sheet, "," if output_format == "csv" else "\t"))
    warn_of_unlisted(unlisted)
    if len(sheet.rows) < count:
        say(Counted("{count} word suits, and no more.", "{count} words suit, and no more.", len(sheet.rows)))
