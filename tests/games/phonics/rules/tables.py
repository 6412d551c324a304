"""Cards and positions for the tests of the rules."""

from pathlib import Path

import pytest

from cardgen.games.phonics.rules.engine import PhonicsState
from cardgen.games.phonics.rules.notation import CardMaker, bare_deck, parse_card
from cardgen.games.referee.logs import log_bytes
from cardgen.games.referee.rulings import Illegal

PLAYERS = ("enfant", "cadet", "adulte")
_PACK = CardMaker(bare_deck(), lambda word: {"mouton": ["on"]}.get(word.text, []))


def card(text):
    return _PACK.card(parse_card(text))


def cards(text):
    return tuple(map(card, filter(None, text.split(","))))


TOP = card("n[ou]velle r[ien]")
OU, IEN, OI, AN, IN = cards("p[ou]belle mel[on],l[oi] ch[ien],r[oi] ni[ch]e,b[an]c p[on]t,l[in] f[eu]")


def table(hand, pile=(AN, IN), discards=(TOP,), others=((IN, OI), (IN, AN))):
    """The first seat is to play."""
    hands = (tuple(hand), *others)
    return PhonicsState(PLAYERS[: len(hands)], hands, tuple(pile), tuple(discards), 0)


def after(state, *actions):
    for action in actions:
        state = state.apply(action)
    return state


def refused(state, *actions):
    """The rule that the last action breaks."""
    state = after(state, *actions[:-1])
    with pytest.raises(Illegal) as refusal:
        state.apply(actions[-1])
    assert str(refusal.value.reason).endswith(".")
    return refusal.value.rule


def write_log(lines, name="game.jsonl"):
    Path(name).write_bytes(log_bytes(lines))
    return Path(name)
