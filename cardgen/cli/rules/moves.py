from collections.abc import Collection, Sequence

import click

from cardgen.cli.base import FAULTY, Command
from cardgen.cli.options import format_option
from cardgen.cli.output import print_json, print_line
from cardgen.cli.rules.refusals import refusing_in
from cardgen.core.findings import CardgenError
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
    from cardgen.games.riddles.board.graph import START
    from cardgen.games.riddles.board.reading import board_of, load_board
    from cardgen.games.riddles.rules.engine.moving import free_moves
    from cardgen.pipeline.refereeing import playable

    with refusing_in(output_format):
        board, faults = board_of(playable(deck, "riddles").reading.deck) if deck else load_board()
        if faults:
            raise CardgenError(*faults)
    origin = _square(origin, board.by_id, "--from")
    if first and origin != START:
        raise click.UsageError(str(Phrase("A first move starts from depart.")))
    taken = [
        _square(name, board.by_id, "--occupied")
        for names in occupied
        for name in names.replace(",", " ").split()
    ]
    routes = free_moves(board, origin, roll, first, taken)
    blocked = [square for square in board.moves(origin, roll, first) if square not in routes]
    ends = [square for square in board.squares if square.id in routes]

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


def _square(name: str, squares: Collection[str], option: str) -> str:
    from cardgen.french.letters import unaccented

    if (square := unaccented(name).strip().lower()) not in squares:
        message = Phrase(
            "The board has no square “{name}”. Write an id such as bleu-5, or depart.", name=name
        )
        raise click.BadParameter(str(message), param_hint=option)
    return square
