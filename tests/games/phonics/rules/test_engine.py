import pytest

from cardgen.games.phonics.rules.actions import Draw, Keep, Lay, Pass, Shuffle
from cardgen.games.phonics.rules.cards import CHANCE
from cardgen.games.phonics.rules.engine import deal, start
from cardgen.games.referee.rulings import Illegal, Outcome
from tests.games.phonics.rules.tables import AN, IEN, IN, OI, OU, PLAYERS, TOP, after, card, refused, table
from tests.support.rule_ids import assert_rules_are_proved


def test_every_rule_of_the_manual_is_proved():
    assert_rules_are_proved("phonics-rules.md", "p", 59)


@pytest.mark.parametrize("size", [5, 8])
def test_the_deal(size):
    """p-deal-five, p-deal-eight, p-first-discard, p-draw-pile"""
    deck = tuple(card(f"{'z' * number}[ou] r[oi]") for number in range(30))
    state = deal(PLAYERS, deck, size)
    assert [len(hand) for hand in state.hands] == [size] * 3
    assert set().union(*state.hands) == set(deck[: 3 * size])
    assert (state.discards, state.pile) == ((deck[3 * size],), deck[3 * size + 1 :])


@pytest.mark.parametrize(
    ("sizes", "adult", "rule"),
    [
        ([5], None, "pq-player-count"),
        ([], None, "pq-player-count"),
        ([5, 8], None, "pq-hand-size"),
        ([4, 4], None, "p-deal-five"),
        ([6, 6], None, "p-deal-five"),
        ([9, 9], None, "p-deal-eight"),
        ([5, 5], 0, "pq-first-player"),
    ],
)
def test_illegal_deals(sizes, adult, rule):
    with pytest.raises(Illegal, match=f"^{rule}:"):
        start(PLAYERS[: len(sizes)], [(OU,) * size for size in sizes], TOP, (), adult=adult)


def test_turns_go_round_from_the_first_player_and_the_adult_can_win():
    state = start(PLAYERS, [(OU,) * 5] * 3, TOP, (), first=2, adult=1)
    assert refused(state, Lay(0, OU)) == "p-youngest-starts"
    assert refused(state, Lay(2, OU), Lay(1, OU)) == "p-clockwise"
    assert after(state, Lay(2, OU), Lay(0, OU), Lay(1, OU)).seat == 2
    last_card = table([OU, AN], others=[(OU,)])
    assert after(last_card, Lay(0, OU), Lay(1, OU)).outcome == Outcome("won", (1,))


def test_one_card_of_the_hand_goes_on_the_discards():
    """pq-example"""
    state = table([OU, OU, AN])
    laid = state.apply(Lay(0, OU))
    assert (laid.hands[0], laid.discards, laid.pile, laid.turns) == ((OU, AN), (TOP, OU), state.pile, 1)
    assert state.legal() == [Lay(0, OU)]
    assert refused(state, Lay(0, IEN)) == "p-play"
    assert refused(state, Lay(0, AN)) == "p-match"
    assert refused(state, Lay(0, OU), Lay(0, OU)) == "p-clockwise"


def test_both_graphemes_of_the_top_card_are_open():
    """pq-both-open"""
    state = table([OU, IN], others=[(TOP, AN, OI)]).apply(Lay(0, OU, OU.words[0]))
    assert state.legal() == [Lay(1, TOP), Lay(1, AN)]


def test_an_unmarked_grapheme_counts_in_the_hand_but_not_on_top():
    mouton = card("m[ou]ton l[in]")
    assert table([mouton, OI], discards=[AN]).legal() == [Lay(0, mouton)]
    assert table([AN], discards=[mouton]).legal() == [Draw(0)]
    assert refused(table([AN], discards=[mouton]), Lay(0, AN)) == "pq-match-scope"


@pytest.mark.parametrize(
    ("laid", "top", "rule"),
    [
        ("bonn[et] l[in]", "p[on]t r[oi]", "pq-not-substring"),
        ("bat[eau] l[in]", "j[au]ne r[oi]", "pq-not-substring"),
        ("j[au]ne l[in]", "bat[eau] r[oi]", "pq-spelling-not-sound"),
        ("g[oû]t l[in]", "p[ou]le r[oi]", "pq-accents"),
        ("f[é]e l[in]", "m[è]re r[oi]", "pq-accents"),
    ],
)
def test_near_misses(laid, top, rule):
    assert refused(table([card(laid)], discards=[card(top)]), Lay(0, card(laid))) == rule


def test_the_word_read_is_one_that_fits():
    assert refused(table([OU]), Lay(0, OU, OU.words[1])) == "p-read-played"
    assert refused(table([OU]), Lay(0, OU, TOP.words[0])) == "p-read-played"
    both = card("r[ou]e ch[ien]")
    for word in both.words:
        assert table([both]).apply(Lay(0, both, word)).outcome  # pq-both-words-fit
    for word in (None, *AN.words):
        assert after(table([CHANCE, AN]), Lay(0, CHANCE), Lay(0, AN, word)).outcome  # pq-read-after-chance


def test_a_refusal_costs_nothing():
    """pq-misread"""
    state = table([OU, AN])
    refused(state, Lay(0, AN))
    assert state == table([OU, AN])
    assert state.apply(Lay(0, OU)).hands[0] == (AN,)


@pytest.mark.parametrize("action", [Draw(0), Pass(0)])
def test_a_player_who_can_lay_must(action):
    assert refused(table([AN, CHANCE, OU]), action) == "pq-must-play"
    assert refused(table([AN, CHANCE]), action) == "pq-must-play-chance"
    assert table([AN, CHANCE, OU]).legal() == [Lay(0, CHANCE), Lay(0, OU)]


def test_a_drawn_card_that_does_not_fit_is_kept():
    state = table([OI], pile=[AN, OU])
    drawn = state.apply(Draw(0, AN))
    assert (drawn.hands[0], drawn.pile, drawn.seat) == ((OI, AN), (OU,), 1)
    assert refused(state, Draw(0, OU)) == refused(state, Pass(0)) == "p-draw-one"
    assert refused(drawn, Lay(0, AN)) == "p-keep-drawn"
    assert refused(drawn, Draw(0)) == "pq-draw-count"


def test_a_drawn_card_that_fits_is_laid_or_kept():
    drawn = table([OI], pile=[OU, IEN]).apply(Draw(0))
    assert drawn.legal() == [Lay(0, OU), Keep(0)]
    assert drawn.apply(Lay(0, OU)).top is OU
    kept = drawn.apply(Keep(0))
    assert (kept.hands[0], kept.seat, kept.top) == ((OI, OU), 1, TOP)
    assert refused(drawn, Lay(0, OI)) == "p-play-drawn"
    assert refused(drawn, Draw(0)) == refused(kept, Draw(0)) == "pq-draw-count"
    for state, action in ((kept, Lay(0, OU)), (drawn, Draw(1)), (drawn, Pass(0)), (table([OI]), Keep(0))):
        assert refused(state, action) == "pq-drawn-optional"


def test_a_drawn_chance_card_frees_any_card():
    """pq-draw-chance"""
    state = after(table([OI, AN], pile=[CHANCE]), Draw(0), Lay(0, CHANCE))
    assert state.legal() == [Lay(0, OI), Lay(0, AN)]


def test_the_discards_are_shuffled_when_a_draw_needs_them():
    state = table([OI], pile=[], discards=[CHANCE, AN, OU, TOP])
    order = (OU, CHANCE, AN)
    assert state.legal() == [Shuffle((CHANCE, AN, OU))]
    shuffled = state.apply(Shuffle(order))
    assert (shuffled.pile, shuffled.discards, shuffled.legal()) == (order, (TOP,), [Draw(0)])
    for action in (Draw(0), Pass(0), Shuffle((OU, AN)), Shuffle((*order, TOP)), Shuffle((*order, OU))):
        assert refused(state, action) == "p-reshuffle"
    for early in (state._replace(pile=(IN,)), table([IEN], pile=[], discards=state.discards)):
        assert refused(early, Shuffle(order)) == "pq-reshuffle-when"


def test_a_round_of_passes_blocks_the_game():
    state = table([OI], pile=[])
    assert refused(state, Draw(0)) == refused(state, Shuffle(())) == "pq-nothing-to-draw"
    assert after(state, Pass(0), Pass(1)).outcome is None
    blocked = after(state, Pass(0), Pass(1), Pass(2))
    assert (blocked.outcome, blocked.legal()) == (Outcome("blocked"), [])
    assert refused(blocked, Pass(0)) == "pq-nothing-to-draw"
    assert after(table([OI], pile=[], others=[(OU, IN)]), Pass(0), Lay(1, OU)).passes == 0


def test_an_empty_hand_wins():
    won = table([OU]).apply(Lay(0, OU))
    assert (won.outcome, won.legal()) == (Outcome("won", (0,)), [])
    assert refused(won, Draw(1)) == "p-win"


def test_a_chance_card_sheds_two_cards():
    """p-chance-wild, p-chance-follow"""
    state = table([CHANCE, AN, OI]).apply(Lay(0, CHANCE))
    assert state.legal() == [Lay(0, AN), Lay(0, OI)]
    for action in (Draw(0), Pass(0), Lay(1, IN)):
        assert refused(state, action) == "pq-chance-follow-required"
    assert refused(state, Lay(0, AN), Lay(0, OI)) == "pq-chance-chain"


@pytest.mark.parametrize("chances", [2, 3])
def test_chance_cards_chain(chances):
    """p-chance-double, pq-chance-chain, pq-pile-word"""
    run = [*[CHANCE] * chances, AN]
    actions = [Lay(0, laid) for laid in run]
    won = after(table(run), *actions)
    assert (won.outcome, won.discards, won.pile, won.turns) == (("won", (0,)), (TOP, *run), (AN, IN), 1)
    assert after(table([*run, OI, IN]), *actions).seat == 1


@pytest.mark.parametrize("chances", [1, 2])
def test_a_hand_of_chance_cards_wins(chances):
    """pq-chance-last"""
    won = after(table([CHANCE] * chances), *[Lay(0, CHANCE)] * chances)
    assert won.outcome == Outcome("won", (0,))
    assert refused(won, Lay(1, IN)) == "pq-chance-on-top"


def test_any_one_card_goes_on_an_opening_chance_card():
    """p-chance-opening"""
    state = table([AN, OI, CHANCE], discards=[CHANCE])
    assert state.legal() == [Lay(0, AN), Lay(0, OI), Lay(0, CHANCE)]
    assert refused(state, Draw(0)) == refused(state, Lay(0, AN), Lay(0, OI)) == "pq-opening-chance"
    assert after(state, Lay(0, CHANCE), Lay(0, AN)).hands[0] == (OI,)


def test_no_last_card_call_no_skip_and_no_hand_limit():
    """pq-no-uno-rules"""
    state = after(table([CHANCE, OU, AN]), Lay(0, CHANCE), Lay(0, OU))
    assert (state.hands, state.seat) == (((AN,), (IN, OI), (IN, AN)), 1)
    assert len(table([OI] * 40).apply(Draw(0)).hands[0]) == 41
