"""The `cardgen` command holds the others."""

import click

from cardgen.cli.base import RootCommand
from cardgen.cli.build import build
from cardgen.cli.calibrate import calibrate
from cardgen.cli.compose import compose
from cardgen.cli.diff import diff
from cardgen.cli.export import export
from cardgen.cli.list import list_all
from cardgen.cli.new import new
from cardgen.cli.preview import preview
from cardgen.cli.progression import progression
from cardgen.cli.rules import rules
from cardgen.cli.simulate import simulate
from cardgen.cli.stats import stats
from cardgen.cli.suggest import suggest
from cardgen.cli.validate import validate
from cardgen.core.i18n import N_


@click.group(
    cls=RootCommand,
    commands=[
        build,
        validate,
        diff,
        preview,
        list_all,
        new,
        export,
        stats,
        suggest,
        compose,
        progression,
        calibrate,
        rules,
        simulate,
    ],
    help=N_("Turn spreadsheets of word-game content into checked, print-ready games."),
    epilog=N_("To begin: cardgen build --deck graphies-ou"),
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="cardgen", message="cardgen %(version)s", help=N_("Show the version."))
def cardgen() -> None:
    pass
