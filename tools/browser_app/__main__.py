"""python -m tools.browser_app: writes output/cardgen.html."""

from pathlib import Path

import click

from cardgen.core.files import write_file
from tools.browser_app.page import LARGEST, page
from tools.browser_app.sources import ROOT


@click.command(help="Write the whole app as one HTML file. This needs Node.js, npm and pip.")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    default=ROOT / "output" / "cardgen.html",
    help="The file to write, in place of output/cardgen.html.",
)
@click.option(
    "--cache",
    type=click.Path(file_okay=False, path_type=Path),
    default=ROOT / ".browser_app_cache",
    envvar="CARDGEN_BUILD_CACHE",
    help="The folder that keeps downloads and compiled code between builds.",
)
def build(out: Path, cache: Path) -> None:
    content = page(cache.resolve()).encode()
    if len(content) > LARGEST:
        raise click.ClickException(f"The file would take {len(content):,} bytes, which is over {LARGEST:,}.")
    write_file(out, content)
    click.echo(f"{out} ({len(content) / 1e6:.1f} MB)")


if __name__ == "__main__":
    build()
