from collections.abc import Sequence

import click

from cardgen.cli.base import FAULTY, Command
from cardgen.cli.options import format_option
from cardgen.cli.output import print_json, print_line
from cardgen.cli.rules.refusals import names_given_by, refusing_in
from cardgen.core.i18n import N_, Phrase


@click.command(cls=Command, help=N_("List the squares that a pawn can reach with a roll."))
@click.option(
    "--from", "origin", required=True, metavar="SQUARE", help=N_("Its square, such as bleu-5 or depart.")
)
@click.option("--roll", type=click.IntRange(1, 6), required=True, help=N_("What the die shows."))
@click.option("--first", is_flag=True, help=N_("It is this pawn’s first move."))
@click.option(
    "--occupied", multiple=True, metavar="SQUARES", help=N_("The other pawns’ squares, with commas.")
)
@click.option("--deck", metavar="DECK", help=N_("Use this deck’s board. By default, the classic one."))
@format_option
def moves(
    origin: str, roll: int, first: bool, occupied: Sequence[str], deck: str | None, output_format: str
) -> None:
    from cardgen.pipeline.rule_questions import START_SQUARE, pawn_moves, riddle_board, square_named

    with refusing_in(output_format):
        board = riddle_board(deck)
    with names_given_by("--from"):
        origin = square_named(board, origin)
    if first and origin != START_SQUARE:
        raise click.UsageError(str(Phrase("A first move starts from depart.")))
    with names_given_by("--occupied"):
        taken = [square_named(board, name) for names in occupied for name in names.replace(",", " ").split()]
    ends, routes, blocked = pawn_moves(board, origin, roll, first, taken)

    if output_format == "json":
        reached = [
            {"square": end.id, "kind": end.kind, "group": end.group, "route": routes[end.id]} for end in ends
        ]
        print_json({"from": origin, "roll": roll, "first": first, "moves": reached, "blocked": blocked})
    else:
        for end in ends:
            offer = end.group or (Phrase("junction") if end.kind == "junction" else "Départ")
            print_line(f"{end.id:<10} {offer!s:<10} {' > '.join(routes[end.id])}")
        if blocked:
            print_line(
                Phrase("Taken by another pawn: {squares} (v-move-no-sharing).", squares=", ".join(blocked))
            )
        if not ends:
            print_line(Phrase("The pawn stays where it is, and the turn ends (vq-no-destination)."))
    if not ends:
        raise SystemExit(FAULTY)
