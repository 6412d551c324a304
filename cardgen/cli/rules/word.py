import click

from cardgen.cli.base import FAULTY, Command
from cardgen.cli.options import format_option
from cardgen.cli.output import print_json, print_line
from cardgen.cli.rules.refusals import names_given_by
from cardgen.core.i18n import N_, Phrase


@click.command(cls=Command, help=N_("Tell whether letter cards spell a word, and which are missing."))
@click.argument("secret", metavar="WORD")
@click.option("--cards", metavar="A,B,NO", help=N_("The letter cards that are held, with commas."))
@click.option(
    "--stock",
    type=click.Choice(["16", "32", "48"]),
    help=N_("A whole stock, in place of --cards. By default, 48."),
)
@format_option
def word(secret: str, cards: str | None, stock: str | None, output_format: str) -> None:
    from cardgen.pipeline.rule_questions import spell

    if cards is not None and stock:
        raise click.UsageError(str(Phrase("Give --cards or --stock, not both.")))
    with names_given_by("--cards"):
        needed, missing, rule, sentence = spell(secret, cards, int(stock) if stock else None)

    if output_format == "json":
        verdict = {"word": secret, "spells": rule is None, "needed": needed, "missing": missing}
        print_json({**verdict, "rule": rule, "message": str(sentence)})
    else:
        print_line(f"{sentence} ({rule})" if rule else sentence)
    if rule:
        raise SystemExit(FAULTY)
