"""A log is checked against the rules, and a deck is made ready to be played."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cardgen.core.findings import CardgenError, error, errors_among
from cardgen.games.referee.interface import Rules, Seating
from cardgen.games.referee.logs import read_log
from cardgen.games.referee.referee import Verdict, referee
from cardgen.games.registry import KINDS, game_of
from cardgen.pipeline.loading import DeckName, LoadedDeck, load

OTHER_GAME = error("wrong-game", "This deck is of another game. Give a deck of the kind “{kind}”.")
UNKNOWN_VARIANT = error("unknown-variant", "This game has no variant “{name}”. Choose among: {known}.")
SKILLS_AND_SEATS = error(
    "invalid-table",
    "There are {players} players and {skills} skills. Give one skill for all, or one for each.",
)


def playable(deck: DeckName, kind: str | None = None) -> LoadedDeck:
    """Load a deck whose every cell could be read. Faults of its printing do not matter here."""
    loaded = load(deck)
    if kind and loaded.kind != kind:
        raise CardgenError(OTHER_GAME.at(loaded.source.location, kind=kind))
    if errors := errors_among(loaded.findings):
        raise CardgenError(*errors)
    return loaded


def check_log(path: Path, deck: DeckName | None = None) -> Verdict:
    log = read_log(path, KINDS)
    return referee(log, game_of(log.game).play(), playable(deck, log.game).reading.deck if deck else None)


def seat_players(
    loaded: LoadedDeck,
    players: int | None,
    skills: Sequence[float],
    variants: Sequence[str],
    max_turns: int | None,
) -> Seating:
    """Seat the players, with the game's usual value for whatever is not given."""
    play: Rules[Any] = loaded.game.play()
    where = loaded.source.location
    for name in variants:
        if name not in play.variants:
            raise CardgenError(UNKNOWN_VARIANT.at(where, name=name, known=", ".join(play.variants)))
    players = players or (len(skills) if len(skills) > 1 else play.usual_players(loaded.reading.deck))
    if len(skills) <= 1:
        skills = [*(skills or [play.usual_skill])] * players
    if len(skills) != players:
        raise CardgenError(SKILLS_AND_SEATS.at(where, players=players, skills=len(skills)))
    chosen = frozenset((*variants, *play.own_variants(loaded.reading.deck)))
    return Seating(tuple(skills), chosen, max_turns or play.max_turns)
