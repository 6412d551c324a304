from pathlib import Path

import click

from cardgen.cli.base import FAULTY, Command
from cardgen.cli.options import deck_option, kind_option
from cardgen.cli.output import print_data, print_findings, say, say_remarks
from cardgen.core.i18n import N_, Counted, _

_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t"}
_FORMATS = {".xlsx": "xlsx", ".csv": "csv", ".tsv": "csv", ".txt": "csv"}


@click.command(cls=Command, help=N_("Write a deck in the canonical columns, as CSV or as a workbook."))
@deck_option
@kind_option
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["csv", "xlsx"]),
    help=N_("By default, what the name of the file says, or else CSV."),
)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help=N_("The file to write. By default, CSV goes to standard output, and a workbook under output."),
)
@click.option(
    "--separator",
    type=click.Choice(list(_SEPARATORS)),
    help=N_("For CSV. By default, commas on standard output, and semicolons in a file, for French Excel."),
)
def export(
    deck: str, kind: str | None, output_format: str | None, out: Path | None, separator: str | None
) -> None:
    from cardgen.editing.backups import write_spreadsheet
    from cardgen.editing.destination import check_outside
    from cardgen.editing.export import export, named_pictures
    from cardgen.pipeline.loading import load
    from cardgen.pipeline.options import DeckOptions
    from cardgen.sheets.writing import csv_file, csv_text

    output_format = _format_of(out, output_format)
    loaded = load(deck, DeckOptions(kind=kind))
    report, sheets = export(loaded)
    print_findings(report.findings, err=True)
    say_remarks(loaded.remarks)
    if not sheets:
        say(_("Nothing was exported, because some cells could not be read."))
        raise SystemExit(FAULTY)
    if pictures := named_pictures(sheets if output_format == "xlsx" else sheets[:1]):
        say(
            Counted(
                "The export names {count} picture, {name}, but does not hold it. Copy it beside the export, "
                "or copy the whole deck with “cardgen new --from”.",
                "The export names {count} pictures, such as {name}, but does not hold them. Copy them beside "
                "the export, or copy the whole deck with “cardgen new --from”.",
                len(pictures),
                name=pictures[0],
            )
        )

    if output_format == "xlsx":
        from cardgen.sheets.workbooks import xlsx_file

        content = xlsx_file(sheets)
        out = out or Path("output", loaded.source.name, f"{loaded.source.name}.xlsx")
    else:
        for sheet in sheets[1:]:
            say(
                Counted(
                    "A CSV holds one table, so “{name}” ({count} row) is left out. --format xlsx keeps it.",
                    "A CSV holds one table, so “{name}” ({count} rows) is left out. --format xlsx keeps it.",
                    len(sheet.rows),
                    name=sheet.name,
                )
            )
        if out is None or str(out) == "-":
            print_data(csv_text(sheets[0], _SEPARATORS[separator or "comma"]))
            return
        usual = "tab" if out.suffix.lower() == ".tsv" else "semicolon"
        content = csv_file(sheets[0], _SEPARATORS[separator or usual])
    check_outside(loaded.source, out)
    say_remarks(write_spreadsheet(out, content))
    click.echo(str(out))


def _format_of(out: Path | None, asked: str | None) -> str:
    """Return the format to write.

    It must match the file's name, or a spreadsheet program refuses the file.
    """
    if out is None:
        return asked or "csv"
    named = "csv" if str(out) == "-" else _FORMATS.get(out.suffix.lower())
    if named is None or asked not in (None, named):
        raise click.UsageError(
            _("Give --out a file name that ends in .xlsx for a workbook, or in .csv, .tsv or .txt for CSV.")
        )
    return named
