"""Explains why an action is not allowed at this moment, by the most specific rule that it breaks."""

from cardgen.core.i18n import N_, Phrase
from cardgen.games.referee.rulings import Illegal
from cardgen.games.riddles.rules.engine.position import Action, Phase, Position

_IN_CHALLENGE = ("challenged", "drawn", "rolled", "heard", "claimed", "doubted")
_OF_RIDDLES = ("read", "guess", "time-up", "help", "spell", "challenge")

_READ_FIRST = N_("The riddle is read out first.")
_PICK_OR_PASS = N_("After a refusal, {mover} names a card of the tray, or passes.")
_NO_RIDDLE_UNMOVED = N_("{mover} rolls and moves first: a riddle comes from landing on a square.")
_ONE_HELPER = N_("{other} has been called on, and gives one answer. Silence is a wrong one.")

# For each phase, this gives the rule that an unexpected action breaks, and says what is expected.
_DUE: dict[Phase, tuple[str, str]] = {
    "opening": ("v-first-player", N_("Everybody rolls first, to see who starts. That roll is no move.")),
    "turn": ("v-move-roll", N_("{mover} begins the turn with a roll, or with a challenge.")),
    "move": ("vq-exact-move", N_("{mover} has rolled, and has to move.")),
    "square": ("v-square-prize", N_("{mover} hears this square’s riddle, or passes.")),
    "junction": ("v-vocab-options", N_("{mover} names a card of the tray, offers a swap, or passes.")),
    "offered": ("vq-swap-terms", N_("{other} has to accept or refuse the swap.")),
    "refused": ("v-vocab-swap-refused", _PICK_OR_PASS),
    "picked": ("v-vocab-riddle", _READ_FIRST),
    "guessing": (
        "v-riddle-guesses",
        N_("The riddle is not solved: {mover} guesses, asks for help, or passes."),
    ),
    "late": ("vq-timer", N_("Time is up: {mover} asks for help, or passes.")),
    "helping": ("vq-help-timing", _ONE_HELPER),
    "giving-back": (
        "v-help-wrong",
        N_("The helper was wrong: each of the two gives back a card, if they have one."),
    ),
    "challenged": ("v-challenge-draw", N_("{other} draws a riddle card first.")),
    "drawn": ("v-challenge-roll", N_("{mover} rolls to choose the riddle.")),
    "rolled": ("vq-challenge-reader", _READ_FIRST),
    "heard": ("v-challenge-claim", N_("{mover} claims to know, without saying the word, or passes.")),
    "claimed": ("v-challenge-claim", N_("{other} has to believe or to doubt.")),
    "doubted": ("v-challenge-doubted", N_("{mover} is doubted, and has to say the word.")),
    "over": ("v-win-first", N_("The game is over.")),
}
# Some actions break a more precise rule in some phases.
_IN_PARTICULAR: dict[tuple[Phase, str], tuple[str, str]] = {
    ("opening", "move"): ("vq-opening-roll", _DUE["opening"][1]),
    ("turn", "read"): ("vq-stay-retry", _NO_RIDDLE_UNMOVED),
    ("turn", "pick"): ("vq-stay-retry", _NO_RIDDLE_UNMOVED),
    ("turn", "pass"): ("vq-exact-move", _DUE["turn"][1]),
    ("square", "guess"): ("v-riddle-clues-first", _READ_FIRST),
    ("square", "time-up"): ("v-riddle-clues-first", _READ_FIRST),
    ("square", "help"): ("v-riddle-clues-first", _READ_FIRST),
    ("picked", "guess"): ("v-riddle-clues-first", _READ_FIRST),
    ("picked", "time-up"): ("v-riddle-clues-first", _READ_FIRST),
    ("picked", "help"): ("v-riddle-clues-first", _READ_FIRST),
    ("square", "roll"): ("vq-die-reuse", _DUE["square"][1]),
    ("picked", "roll"): ("vq-die-reuse", _READ_FIRST),
    ("guessing", "take"): ("v-riddle-right", _DUE["guessing"][1]),
    ("helping", "pass"): ("vq-help-refuse", _ONE_HELPER),
    ("helping", "refuse"): ("vq-help-refuse", _ONE_HELPER),
    ("helping", "read"): ("vq-help-level", _ONE_HELPER),
}
# These messages are for a player who goes on playing after the turn has ended.
_ENDED = {
    "vq-no-destination": N_("Every square within reach was taken, so the turn is over."),
    "vq-start-square": N_("Départ gives nothing, so the turn is over."),
    "vq-empty-stock": N_("That square’s card has run out, so the turn is over."),
    "vq-spelling-penalty": N_("A misspelling cancels the gain, and the turn is over."),
    "v-variant-no-riddles": N_("Without riddles the card is taken at once, so the turn is over."),
}


def misplaced(position: Position, action: Action) -> Illegal:
    rule, sentence = _reason(position, action)
    return Illegal(
        rule, Phrase(sentence, mover=position.name(position.mover), other=position.name(position.other))
    )


def _reason(position: Position, action: Action) -> tuple[str, str]:
    phase, event = position.phase, action.event
    if phase == "over":
        return _DUE[phase]
    if not position.setup.riddles and event in _OF_RIDDLES:
        rule = "v-variant-no-riddles" if event in ("read", "guess", "time-up") else "vq-no-riddles-rest"
        return rule, N_("This game is played without riddles: no help, no spelling and no challenge either.")
    if event == "draw" and position.setup.one_pile:
        return "vq-pile-challenge", N_(
            "With one pile, no card is drawn for a challenge: the top one is read."
        )
    if phase == "turn" and event == "move" and not position.turns and position.setup.first is None:
        return "vq-opening-roll", N_("The opening roll is no move: {mover} rolls again.")
    helped_in_vain = phase == "giving-back" or (phase == "turn" and position.ended_by == "v-help-wrong")
    if helped_in_vain and event in ("help", "guess"):
        return "vq-help-timing", N_("A riddle has one helper, whose one answer is the last.")
    if phase == "turn" and position.ended_by and _plays_on(position, action):
        return position.ended_by, _ENDED.get(
            position.ended_by, N_("That turn is over: it is now for {mover} to play.")
        )
    if phase in _IN_CHALLENGE and event in ("help", "time-up"):
        rule = "vq-help-scope" if event == "help" else "vq-challenge-reader"
        return rule, N_("A challenge has no help and no timer.")
    if phase != "opening" and (event == "challenge" or (phase in _IN_CHALLENGE and event == "move")):
        return "vq-challenge-replaces-move", N_(
            "A challenge is declared before rolling, in place of the move."
        )
    if event == "swap" and phase not in ("offered", "refused"):
        return "vq-swap-place", N_("A swap is offered on landing on a junction, and at no other time.")
    if phase == "taking":
        return position.gains[0].rule, N_("The cards that were won are taken first.")
    rule, sentence = _IN_PARTICULAR.get((phase, event), _DUE[phase])
    if sentence == _DUE["turn"][1] and not position.setup.riddles:
        return rule, N_("{mover} begins the turn with a roll.")
    return rule, sentence


def _plays_on(position: Position, action: Action) -> bool:
    """Check whether an action belongs to the turn that has just ended."""
    if action.event == "read":
        return position.ended_by in _ENDED and action.player != position.reader
    return action.player == position.reader or action.event in ("take", "give-back")
