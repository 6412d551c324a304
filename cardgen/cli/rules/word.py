from collections import Counter

import click

from cardgen.cli.base import FAULTY, Command
from cardgen.cli.options import format_option
from cardgen.cli.output import print_json, print_line
from cardgen.core.i18n import N_, Phrase


@click.command(cls=Command, help=N_("Tell whether letter cards spell a word, and which are missing."))
@click.argument("secret", metavar="WORD")
@click.option("--cards", metavar="A,B,NO", help=N_("The letter cards that are held, with commas."))
@click.option(
    "--stock",
    type=click.Choice(["16", "32", "48"]),
    help=N_("A whole stock, in place of --cards. By default, 48."),
)
@format_option
def word(secret: str, cards: str | None, stock: str | None, output_format: str) -> None:
    from cardgen.games.referee.rulings import Illegal
    from cardgen.games.riddles import letter_cards
    from cardgen.games.riddles.rules.engine.setup import check_word

    if cards is not None and stock:
        raise click.UsageError(str(Phrase("Give --cards or --stock, not both.")))
    held = letter_cards.stock(int(stock or max(letter_cards.STOCKS))) if cards is None else _held(cards)
    needed, missing = list(letter_cards.cards_for(secret).elements()), []
    rule, sentence = None, Phrase("Yes: {word} takes {cards}.", word=secret, cards=" ".join(needed))
    try:
        check_word(secret)
    except Illegal as refusal:
        rule, sentence, needed = refusal.rule, refusal.reason, []
    else:
        if missing := list(letter_cards.missing_cards(secret, held).elements()):
            rule = "vq-secret-infeasible" if cards is None else "v-win-first"
            sentence = Phrase("No: {word} still needs {cards}.", word=secret, cards=" ".join(missing))

    if output_format == "json":
        verdict = {"word": secret, "spells": rule is None, "needed": needed, "missing": missing}
        print_json({**verdict, "rule": rule, "message": str(sentence)})
    else:
        print_line(f"{sentence} ({rule})" if rule else sentence)
    if rule:
        raise SystemExit(FAULTY)


def _held(cards: str) -> Counter[str]:
    """A card goes by its group's name, or by any one of its letters."""
    from cardgen.french.letters import unaccented
    from cardgen.games.riddles.series import SERIES, SERIES_OF

    held: Counter[str] = Counter()
    for name in unaccented(cards).upper().replace(",", " ").split():
        if (group := SERIES_OF.get(name, name)) not in SERIES:
            message = Phrase(
                "There is no letter card “{name}”. The cards are: {known}.",
                name=name,
                known=", ".join(SERIES),
            )
            raise click.BadParameter(str(message), param_hint="--cards")
        held[group] += 1
    return held
