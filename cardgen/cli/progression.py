from pathlib import Path

import click

from cardgen.cli.base import Command
from cardgen.cli.output import as_argument, say
from cardgen.core.i18n import N_, _


@click.command(cls=Command, help=N_("Write the usual progression as a spreadsheet, to adapt to your class."))
@click.argument("file", type=click.Path(path_type=Path), default="progression.xlsx")
def progression(file: Path) -> None:
    from cardgen.pipeline.progressions import write_template

    if file.is_dir():
        file /= "progression.xlsx"
    if file.suffix.lower() not in (".xlsx", ".csv"):
        raise click.UsageError(_("Give a file name that ends in .xlsx or .csv."))
    write_template(file)
    click.echo(str(file))
    say(
        _("Adapt it to your class, then use it with: --progression {file} --week 9").format(
            file=as_argument(file)
        )
    )
