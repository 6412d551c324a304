"""The rules for a riddle: reading it, guessing, helping, spelling, and taking the cards that were won."""

from collections.abc import Callable

from cardgen.core.i18n import Phrase
from cardgen.games.referee.rulings import Illegal
from cardgen.games.riddles.rules.engine.answers import figures, initials, sounds_like, spelt_like
from cardgen.games.riddles.rules.engine.moving import check_held, check_in_tray, check_opponent
from cardgen.games.riddles.rules.engine.pile import top_card
from cardgen.games.riddles.rules.engine.position import Action, Gain, Position
from cardgen.games.riddles.rules.engine.setup import PILE
from cardgen.games.riddles.series import SERIES_OF


class Undecided(ValueError):
    """Raised when a guess is not marked right or wrong, and cannot be compared with the printed answer."""


def read(position: Position, action: Action) -> Position:
    if position.setup.one_pile:
        return read_from_pile(position, action, "v-level-fixed", "vq-die-reuse")._replace(phase="guessing")
    series = _series_read(position, action)
    card = position.order[series][0] if series in position.order else ""
    if action.card and action.card != card:
        raise Illegal(
            "v-riddle-front-card",
            Phrase("The front card of {series} is {card}.", series=series, card=card or "?"),
        )
    answer = printed_answer(position, action, series, card, "v-level-fixed", "vq-die-reuse")
    return position._replace(
        phase="guessing", card=card, answer=answer, order=position.recycled(series, card)
    )


def read_from_pile(position: Position, action: Action, level_rule: str, die_rule: str) -> Position:
    """Read the top card, and put it under the pile."""
    card = top_card(position, action)
    answer = printed_answer(position, action, PILE, card, level_rule, die_rule)
    return position._replace(card=card, answer=answer, order=position.recycled(PILE, card))


def _series_read(position: Position, action: Action) -> str:
    """Return the series of the letter card at stake, or the reader's choice if that series is empty."""
    due, stocked = position.series, position.setup.stocked
    rule = "v-vocab-riddle" if position.phase == "picked" else "v-riddle-selection"
    if due in stocked:
        if action.series not in ("", due):
            raise Illegal(rule, Phrase("The riddle comes from the series {series}.", series=due))
        return due
    if action.series not in stocked:
        reason = Phrase(
            "The series {series} has no card. The reader names one that has: {others}.",
            series=due,
            others=", ".join(stocked),
        )
        raise Illegal(rule, reason)
    return action.series


def printed_answer(
    position: Position, action: Action, series: str, card: str, level_rule: str, die_rule: str
) -> str:
    """Return the answer of the riddle that is read, or "" if neither the action nor the deck gives it."""
    level, die = position.setup.players[position.mover].level, position.die
    die = die or action.die or 1  # Nobody rolls in a challenge when each card has one riddle.
    if action.level and action.level != level:
        name = position.name(position.mover)
        raise Illegal(level_rule, Phrase("{player} plays at the level {level}.", player=name, level=level))
    if action.die and action.die != die:
        raise Illegal(die_rule, Phrase("The die showed {die}: that is the riddle to read.", die=die))
    if position.setup.answers is None:
        # Without the card's label, only the answer's initial can show that the wrong series was read.
        unlabelled = action.answer and not card and series != PILE
        if unlabelled and series not in map(SERIES_OF.get, initials(action.answer)):
            reason = Phrase(
                "{answer} is no answer of the series {series}.", answer=action.answer, series=series
            )
            raise Illegal("v-riddle-selection", reason)
        return action.answer
    cards = position.setup.answers[series]
    possible = [own[level, die] for own in ([cards[card]] if card else cards.values()) if (level, die) in own]
    if action.answer:
        possible = [answer for answer in possible if _matches(position, action.answer, answer)][:1]
    if not possible:
        raise Illegal(
            "v-riddle-selection",
            Phrase(
                "The deck has no such riddle in {card}, level {level}, number {die}.",
                card=card or series,
                level=level,
                die=die,
            ),
        )
    return possible[0] if len(possible) == 1 else ""


def _matches(
    position: Position, word: str, answer: str, same: Callable[[str, str], bool] = sounds_like
) -> bool | None:
    """Check whether a word is the answer.

    Return None if only one of the two is in digits: the players decide whether HUIT is 8.
    """
    if position.setup.one_pile:
        said, printed = figures(word), figures(answer)
        if said != printed:
            return False if said and printed else None
    return same(word, answer)


def is_right(position: Position, action: Action, same: Callable[[str, str], bool] = sounds_like) -> bool:
    right = (
        _matches(position, action.word, position.answer, same) if action.word and position.answer else None
    )
    if right is None:
        if action.right is None:
            raise Undecided
        return action.right
    if action.right not in (None, right):
        facts = {"word": action.word, "answer": position.answer}
        raise Illegal(
            "vq-pile-numbers" if position.setup.one_pile and figures(position.answer) else "vq-answer-match",
            Phrase("“{word}” is right: the card says {answer}.", **facts)
            if right
            else Phrase("“{word}” is wrong: the card says {answer}.", **facts),
        )
    return right


def guess(position: Position, action: Action) -> Position:
    if not is_right(position, action):
        return position
    gain = Gain("v-riddle-right", position.mover, letter=position.series)
    return position._replace(phase="taking", gains=(gain,), speller=position.mover)


def time_up(position: Position, _action: Action) -> Position:
    return position._replace(phase="late")


def give_up(position: Position, _action: Action) -> Position:
    return position.next_turn("v-riddle-unknown")


def ask_help(position: Position, action: Action) -> Position:
    check_opponent(position, action.helper, position.mover, "v-help-ask")
    if action.helper == position.reader and not position.setup.reader_helps:
        raise Illegal("vq-help-reader", Phrase("In this game, whoever reads the riddle may not help."))
    return position._replace(phase="helping", other=action.helper)


def helper_guess(position: Position, action: Action) -> Position:
    mover, helper = position.mover, position.other
    if not is_right(position, action):
        return _awaiting_cards(position, tuple(seat for seat in (mover, helper) if position.hands[seat]))
    gains = [Gain("v-help-right-asker", mover, letter=position.series)]
    if sum(position.tray.values()) > 1:
        gains.append(Gain("vq-help-reward", helper))
    return position._replace(phase="taking", gains=tuple(gains), speller=helper)


def _awaiting_cards(position: Position, seats: tuple[int, ...]) -> Position:
    return (
        position._replace(phase="giving-back", awaited=seats) if seats else position.next_turn("v-help-wrong")
    )


def give_back(position: Position, action: Action) -> Position:
    if action.player not in position.awaited:
        names = ", ".join(map(position.name, position.awaited))
        raise Illegal("v-help-wrong", Phrase("A card is still due from: {names}.", names=names))
    check_held(position, action.player, [action.letter], "vq-help-return")
    others = tuple(seat for seat in position.awaited if seat != action.player)
    return _awaiting_cards(position.passed_on([action.letter], action.player, None), others)


def spell(position: Position, action: Action) -> Position:
    if action.player != position.speller or position.speller < 0:
        raise Illegal(
            "vq-spelling-scope",
            Phrase("Only whoever has just said the right word spells it: once, before any card is taken."),
        )
    check_opponent(position, action.asked_by, action.player, "v-riddle-spelling")
    if is_right(position, action, spelt_like):
        return position._replace(speller=-1)
    return position.next_turn("vq-spelling-penalty")


def take(position: Position, action: Action) -> Position:
    gain, letters = position.gains[0], action.letters
    name = position.name(gain.taker)
    if action.player != gain.taker:
        in_help = len(position.gains) > 1
        raise Illegal(
            "vq-help-reward" if in_help else gain.rule, Phrase("It is for {player} to take.", player=name)
        )
    if len(letters) != gain.cards:
        too_few = gain.loser is not None and len(letters) < gain.cards
        raise Illegal(
            "vq-challenge-take" if too_few else gain.rule,
            Phrase("The number of cards that {player} takes is {count}.", player=name, count=gain.cards),
        )
    if gain.letter and letters[0] != gain.letter:
        raise Illegal(gain.rule, Phrase("The card that was won is {letter}.", letter=gain.letter))
    if gain.loser is None:
        check_in_tray(position, letters[0], gain.rule)
    else:
        check_held(position, gain.loser, letters, gain.rule)
    position = position.passed_on(letters, gain.loser, gain.taker)
    if position.gains[1:]:  # After a help, nobody wins until both players have taken their card.
        return position._replace(gains=position.gains[1:], speller=-1)
    return position.next_turn(
        "v-riddle-turn-ends" if gain.loser is None else "vq-challenge-replaces-move"
    ).with_winners()
