from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardgen.cli.base import FAULTY, Command
from cardgen.cli.options import format_option
from cardgen.cli.output import print_findings, print_json, print_line
from cardgen.cli.rules.refusals import refusing_in
from cardgen.core.i18n import N_, Counted, Phrase

if TYPE_CHECKING:
    from cardgen.games.referee.referee import Verdict

MOST_EVENTS_SHOWN = 12


@click.command(cls=Command, help=N_("Replay a game’s log, and name its first illegal event."))
@click.argument("log", type=click.Path(path_type=Path))
@click.option("--deck", metavar="DECK", help=N_("Also check the log’s cards against this deck."))
@format_option
def check(log: Path, deck: str | None, output_format: str) -> None:
    from cardgen.pipeline.refereeing import check_log

    with refusing_in(output_format):
        verdict = check_log(log, deck)
    if output_format == "json":
        print_json(verdict.as_json())
    else:
        _print_verdict(verdict)
    if verdict.foul:
        raise SystemExit(FAULTY)


def _print_verdict(verdict: "Verdict") -> None:
    from cardgen.games.referee.logs import log_line

    _game, events, replay, foul = verdict
    if foul:
        print_line(f"{foul.location}: illegal {foul.refusal}")
        print_line(f"  {log_line(foul.event)}")
    else:
        print_line(Counted("{count} event, legal.", "{count} events, all legal.", events))
    if not replay:
        return
    print_findings(replay.warnings())
    if not (outcome := replay.outcome):
        for sentence in replay.described():
            print_line(sentence)
        legal = replay.legal()
        print_line(Phrase("Legal instead:") if foul else Phrase("The game is not over. It may go on with:"))
        for event in legal[:MOST_EVENTS_SHOWN]:
            print_line(f"  {log_line(event)}")
        if len(legal) > MOST_EVENTS_SHOWN:
            print_line(Phrase("… and {count} more: see --format json.", count=len(legal) - MOST_EVENTS_SHOWN))
    elif outcome.winners:
        names = ", ".join(replay.players[seat] for seat in outcome.winners)
        print_line(Phrase("The game is over, won by {names}.", names=names))
    else:
        print_line(Phrase("The game is over: it is blocked, and nobody wins."))
