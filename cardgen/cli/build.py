from collections.abc import Sequence
from pathlib import Path

import click

from cardgen.cli.base import FAULTY, Command
from cardgen.cli.options import chosen_decks, decks_options, layout_options
from cardgen.cli.output import print_findings, say, summary
from cardgen.i18n import N_, _


@click.command(cls=Command, help=N_("Check a deck, then write it as PDF, ready to print."))
@decks_options
@layout_options
@click.option(
    "--flip",
    type=click.Choice(["long", "short"]),
    help=N_("The edge on which the printer turns the sheet. By default, the long one."),
)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="output",
    metavar="DIR",
    help=N_("Where each deck’s folder goes. By default, output."),
)
@click.option("--draft", is_flag=True, help=N_("Print in spite of errors, with the faulty places marked."))
def build(
    decks: Sequence[str], every: bool, layout: str | None, out: Path, draft: bool, **choices: object
) -> None:
    from cardgen import pipeline

    proofs = [pipeline.proof(pipeline.load(path), layout, **choices) for path in chosen_decks(decks, every)]
    # Written before anything is printed, so that a closed pipe cannot stop a build.
    files = pipeline.write(proofs, out, draft=draft)
    for proof in proofs:
        print_findings(proof.report.findings)
        say(summary(proof.name, len(proof.cards), proof.report))
    for path in files:
        click.echo(str(path))
    if not all(proof.report.passes() for proof in proofs):
        if not draft:
            say(_("Nothing was written. Mend the errors, or see them on the cards with --draft."))
        elif files:
            say(_("This is a draft: its errors are marked on the cards."))
        raise SystemExit(FAULTY)
