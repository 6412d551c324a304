from collections import Counter
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.games.phonics.rules.actions import Draw, Keep, Lay, Pass, Shuffle
from cardgen.games.phonics.rules.cards import CHANCE
from cardgen.games.phonics.rules.engine import deal
from cardgen.games.phonics.rules.record import event_line, setup_line
from cardgen.games.referee.rulings import Illegal
from cardgen.pipeline.refereeing import check_log
from tests.games.phonics.rules.tables import AN, IEN, IN, OI, OU, PLAYERS, TOP, cards, write_log

KINDS = (CHANCE, TOP, OU, IEN, OI, AN, IN, *cards("m[ou]ton l[in],j[au]ne f[é]e,b[ain] [ph]are"))
seeds = st.integers(0, 10**6)


def random_game(seed):
    """Each state, and the action taken in it. Decks are small and ill-matched, so that piles run out."""
    random = Random(seed)
    players, hand = PLAYERS[: random.choice((2, 3))], random.choice((5, 8))
    kinds = random.sample(KINDS, random.randint(3, len(KINDS)))
    deck = random.choices(kinds, k=len(players) * hand + random.choice((1, 2, 6)))
    states, actions = [deal(players, tuple(deck), hand)], []
    while (legal := states[-1].legal()) and len(actions) < 60:
        action = random.choice(legal)
        if isinstance(action, Shuffle):
            action = Shuffle(tuple(random.sample(action.pile, len(action.pile))))
        actions.append(action)
        states.append(states[-1].apply(action))
    return states, actions


def log_of(states, actions):
    return [setup_line(states[0], ()), *(event_line(action, states[0].players) for action in actions)]


def every_action(state):
    for seat in range(len(state.players)):
        yield from (Draw(seat), Keep(seat), Pass(seat), *(Lay(seat, card) for card in KINDS))
    yield from (Shuffle(state.discards[:-1]), Shuffle(state.discards))


def applies(state, action):
    try:
        return bool(state.apply(action))
    except Illegal:
        return False


def test_random_games_meet_every_action_and_every_end():
    games = list(map(random_game, range(200)))
    assert {type(action) for _, actions in games for action in actions} == {Lay, Draw, Keep, Pass, Shuffle}
    ends = {states[-1].outcome and states[-1].outcome.result for states, _ in games}
    assert ends == {"won", "blocked", None}


@settings(max_examples=150)
@given(seeds)
def test_cards_are_conserved(seed):
    states, _ = random_game(seed)
    first, *others = (Counter(sum(state.hands, state.pile + state.discards)) for state in states)
    assert all(counts == first for counts in others)


@settings(max_examples=150)
@given(seeds)
def test_every_listed_action_applies_and_no_other(seed):
    for state in random_game(seed)[0]:
        assert {action for action in every_action(state) if applies(state, action)} == set(state.legal())
        assert bool(state.legal()) != bool(state.outcome)


@given(seeds)
def test_a_random_game_replays(seed):
    states, actions = random_game(seed)
    verdict = check_log(write_log(log_of(states, actions)))
    assert (verdict.foul, verdict.events, verdict.replay.outcome) == (None, len(actions), states[-1].outcome)


@given(seeds, seeds)
def test_an_altered_event_is_caught_on_its_line(seed, choice):
    states, actions = random_game(seed)
    random, dealt = Random(choice), sum(states[0].hands, states[0].pile + states[0].discards)
    index = random.randrange(len(actions))
    wrong = [
        action
        for action in every_action(states[index])
        if action not in states[index].legal() and not (isinstance(action, Lay) and action.card not in dealt)
    ]
    actions[index] = random.choice(wrong)
    assert check_log(write_log(log_of(states, actions))).foul.location.row == index + 2


@settings(max_examples=80)
@given(seeds, seeds)
def test_a_removed_event_is_caught(seed, choice):
    states, actions = random_game(seed)
    index = choice % len(actions)
    removed = actions.pop(index)
    verdict = check_log(write_log(log_of(states, actions)))
    if index == len(actions):
        assert (verdict.foul, verdict.replay.outcome) == (None, None)
    elif isinstance(removed, Lay) and removed.card is CHANCE and not verdict.foul:
        # What followed fitted anyway: this is another legal game, where the chance card is still in hand.
        assert CHANCE in verdict.replay.state.hands[removed.seat]
    else:
        assert verdict.foul.location.row >= index + 2
