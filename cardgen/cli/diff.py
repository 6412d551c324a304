import click

from cardgen.cli.base import Command
from cardgen.cli.options import format_option, kind_option
from cardgen.cli.output import print_findings, print_json, print_line, say
from cardgen.core.findings import one_line
from cardgen.core.garbage import collector_paused
from cardgen.core.i18n import N_, _


@click.command(
    cls=Command,
    help=N_("Show what changed between two decks, and what to print again."),
    epilog=N_("OLD and NEW are each a deck’s name, a folder, a spreadsheet or a zip."),
)
@click.argument("old")
@click.argument("new")
@kind_option
@format_option
@collector_paused()
def diff(old: str, new: str, kind: str | None, output_format: str) -> None:
    from cardgen.pipeline.change_wording import comparison_sections, verdict
    from cardgen.pipeline.comparing import compare
    from cardgen.pipeline.comparison_json import as_json
    from cardgen.pipeline.loading import load
    from cardgen.pipeline.options import DeckOptions

    comparison = compare(*(load(deck, DeckOptions(kind=kind)) for deck in (old, new)))
    if output_format == "json":
        print_json(as_json(comparison))
        return
    gap = ""
    for sentence in verdict(comparison):
        print_line(sentence)
        gap = "\n"
    for heading, lines in comparison_sections(comparison):
        click.echo(gap + click.style(heading, bold=True))
        click.echo("\n".join(f"  {one_line(line)}" for line in lines))
        gap = "\n"
    if comparison.errors:
        print_findings(comparison.errors, err=True)
        say(
            _("Because of these errors, some rows may be missing from the comparison, or be misplaced in it.")
        )
