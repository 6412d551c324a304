from pathlib import Path

import click

from cardgen.cli.base import Command
from cardgen.cli.options import flip_option, layout_option, paper_option
from cardgen.cli.output import say
from cardgen.core.findings import CardgenError, errors_among
from cardgen.core.i18n import N_, Phrase, _


def _millimetres(_context: click.Context, _option: click.Parameter, texts: tuple[str, str] | None) -> object:
    """Accept numbers as they are read on the sheet, with a comma or a point, and any kind of minus sign."""
    if not texts:
        return None
    try:
        lengths = [float(text.replace(",", ".").replace("−", "-")) for text in texts]
    except ValueError:
        lengths = []
    if not lengths or not all(abs(length) <= 10 for length in lengths):
        raise click.BadParameter(_("give two numbers from -10 to 10, such as 0.5 -1.2."))
    return lengths


@click.command(
    cls=Command, help=N_("Measure how far off the printer puts the backs, and correct it for good.")
)
@paper_option
@flip_option
@layout_option
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="output",
    metavar="DIR",
    help=N_("Where the sheet goes. By default, output."),
)
@click.option(
    "--save",
    nargs=2,
    callback=_millimetres,
    metavar="A B",
    help=N_("Save the two numbers read on the sheet. 0 0 puts the backs where they were."),
)
def calibrate(
    paper: str | None, flip: str | None, layout: str | None, out: Path, save: list[float] | None
) -> None:
    from cardgen.core.files import write_file
    from cardgen.render.imposition.calibration import calibration_sheet
    from cardgen.render.imposition.grid import plan_grid
    from cardgen.render.imposition.printer import printer_file, save_offset
    from cardgen.render.layout import load_layout
    from cardgen.render.pdf.painter import render_pdf
    from cardgen.render.presets import LAYOUTS
    from cardgen.render.style import load_style

    chosen = {name: value for name, value in (("paper", paper), ("flip", flip)) if value}
    sheets, in_layout = load_layout(layout or LAYOUTS.default, chosen)
    if sheets.route != "duplex":
        raise click.UsageError(
            _("This layout is not printed on both sides at home, so it has nothing to line up.")
        )
    style, in_style = load_style(sheets.style, sheets)
    if faults := errors_among([*in_layout, *in_style]):
        raise CardgenError(*faults)
    grid = plan_grid(sheets, style.width, style.height)
    if save:
        save_offset(save[0], save[1], grid.landscape, sheets.flip)
        say(Phrase("Saved in {file}. Build your decks again: their backs will move.", file=printer_file()))
        return
    options = "".join(f" --{name} {value}" for name, value in {**chosen, "layout": layout}.items() if value)
    command = f"cardgen calibrate{options} --save A B"
    write_file(path := out / "calibration.pdf", render_pdf(calibration_sheet(grid, sheets, style, command)))
    click.echo(str(path))
    say(Phrase("Print it on both sides, read A and B on its back, then run: {command}", command=command))
