import math
from collections.abc import Sequence
from pathlib import Path

import click

from cardgen.cli.base import Command
from cardgen.cli.options import deck_option, figures_format_option
from cardgen.cli.output import print_data, print_findings, print_json
from cardgen.core.i18n import N_, Phrase, _


def _skills(_context: click.Context, _option: click.Parameter, texts: Sequence[str]) -> list[float]:
    try:
        skills = [float(text.replace(",", ".")) for text in texts]
    except ValueError:
        skills = [math.nan]
    if not all(0 <= skill <= 1 for skill in skills):
        raise click.BadParameter(_("give a number from 0 to 1, such as 0.7."))
    return skills


@click.command(cls=Command, help=N_("Play a deck many times, and report on its length and balance."))
@deck_option
@click.option("--games", type=click.IntRange(1), default=1000, help=N_("How many games. By default, 1000."))
@click.option("--seed", type=int, default=0, metavar="S", help=N_("The same seed gives the same games."))
@click.option("--players", type=click.IntRange(2, 12), help=N_("How many players."))
@click.option(
    "--skill",
    "skills",
    multiple=True,
    callback=_skills,
    metavar="0..1",
    help=N_("How well they play. Give it once for all, or once for each seat."),
)
@click.option(
    "--variant",
    "variants",
    multiple=True,
    metavar="NAME",
    help=N_(
        "Riddles: words-6, words-7, handicap, reduced-stock, no-riddles, one-pile. Phonics: hand-5, hand-8."
    ),
)
@click.option("--max-turns", type=click.IntRange(1, 10_000), help=N_("A longer game counts as unfinished."))
@click.option(
    "--log-dir",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help=N_("Write each game’s log in this folder."),
)
@figures_format_option
def simulate(
    deck: str,
    games: int,
    seed: int,
    players: int | None,
    skills: Sequence[float],
    variants: Sequence[str],
    max_turns: int | None,
    log_dir: Path | None,
    output_format: str,
) -> None:
    from cardgen.cli.tables import as_json, long_csv, print_tables
    from cardgen.games.referee.simulation import Tally, play_games
    from cardgen.pipeline.refereeing import playable, seat_players

    loaded = playable(deck)
    table = seat_players(loaded, players, skills, variants, max_turns)
    play = loaded.game.play()
    simulator, tally = play.simulator(loaded.reading.deck, table), Tally(len(table.skills))
    print_findings(play.cautions(loaded.reading.deck, table), err=True)
    for remark in play.remarks(loaded.reading.deck, table):
        click.echo(remark, err=output_format in ("json", "csv"))
    for played in play_games(simulator, games, seed, log_dir):
        tally.add(played)
    tables = [*tally.tables(), *simulator.tables()]

    about = {"deck": loaded.source.name, "games": games, "seed": seed, "players": len(table.skills)}
    if output_format == "json":
        chosen = {"skills": table.skills, "variants": sorted(table.variants), "max_turns": table.max_turns}
        print_json({**about, "kind": loaded.kind, **chosen, "tables": as_json(tables)})
    elif output_format == "csv":
        print_data(long_csv(tables))
    else:
        click.echo(Phrase("{deck}: {games} games of {players} players, seed {seed}.", **about))
        click.echo()
        print_tables(tables)
