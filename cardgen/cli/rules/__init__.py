import click

from cardgen.cli.base import Subgroup
from cardgen.cli.rules.check import check
from cardgen.cli.rules.match import match
from cardgen.cli.rules.moves import moves
from cardgen.cli.rules.word import word
from cardgen.core.i18n import N_


@click.group(
    cls=Subgroup,
    commands=[check, moves, word, match],
    help=N_("Referee a recorded game, or settle one point of the rules."),
)
def rules() -> None:
    pass
