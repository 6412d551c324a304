"""Writes a game as the lines of a log."""

from collections.abc import Iterable, Mapping, Sequence

from cardgen.games.phonics.rules.actions import Draw, Keep, Lay, PhonicsAction, Shuffle
from cardgen.games.phonics.rules.cards import PlayingCard
from cardgen.games.phonics.rules.engine import PhonicsState
from cardgen.games.referee.interface import LogLine
from cardgen.games.referee.logs import FORMAT


def written(cards: Iterable[PlayingCard]) -> list[str]:
    return list(map(str, cards))


def table_fields(state: PhonicsState) -> LogLine:
    hands = dict(zip(state.players, map(written, state.hands), strict=True))
    return {"hands": hands, "top": str(state.top), "pile": written(state.pile)}


def setup_line(
    state: PhonicsState, same_graphemes: Sequence[Sequence[str]], sounds: Mapping[str, str] | None = None
) -> LogLine:
    """Return a log's first line.

    It holds all that the rules need from the deck and the lexicon, so the log stays valid if they change.
    """
    cards = (*(card for hand in state.hands for card in hand), state.top, *state.pile)
    holds = {word.marked: sorted(word.holds - {word.mark}) for card in cards for word in card.words}
    optional = {
        "same_graphemes": same_graphemes,
        "sounds": sounds,
        "holds": {word: others for word, others in sorted(holds.items()) if others},
    }
    return {
        "format": FORMAT,
        "game": "phonics",
        "players": list(state.players),
        **table_fields(state),
        **{name: value for name, value in optional.items() if value},
    }


def event_line(action: PhonicsAction, players: Sequence[str]) -> LogLine:
    if isinstance(action, Shuffle):
        return {"event": "shuffle", "pile": written(action.pile)}
    player = players[action.seat]
    if isinstance(action, Lay):
        read = {"word": action.word.text} if action.word else {}
        return {"event": "play", "player": player, "card": str(action.card), **read}
    if isinstance(action, Draw):
        return {"event": "draw", "player": player, **({"card": str(action.card)} if action.card else {})}
    return {"event": "keep" if isinstance(action, Keep) else "pass", "player": player}
