import click

from cardgen.cli.base import FAULTY, Command
from cardgen.cli.options import format_option
from cardgen.cli.output import print_json, print_line, say
from cardgen.cli.rules.refusals import refusing_in
from cardgen.core.findings import one_line
from cardgen.core.i18n import N_, Phrase


@click.command(
    cls=Command,
    help=N_("Say whether a phonics card may go on another, and by which word."),
    epilog=N_('A card is two marked words, as in "p[ou]le / mel[on]", or chance, or its number in the deck.'),
)
@click.argument("card")
@click.argument("top")
@click.option("--deck", metavar="DECK", help=N_("The deck that gives the cards’ numbers and graphemes."))
@format_option
def match(card: str, top: str, deck: str | None, output_format: str) -> None:
    from cardgen.pipeline.rule_questions import match_phonics_cards

    with refusing_in(output_format):
        ruling = match_phonics_cards(card, top, deck)
    for doubt in ruling.doubts:
        say(one_line(str(doubt)))
    if output_format == "json":
        print_json(ruling.as_json())
    else:
        cards = {"card": ruling.card, "top": ruling.top}
        if ruling.legal:
            print_line(Phrase("Yes: {card} goes on {top}.", **cards))
        else:
            print_line(Phrase("No: {card} does not go on {top}.", **cards))
        print_line(f"{ruling.rule}: {ruling.reason}")
    if not ruling.legal:
        raise SystemExit(FAULTY)
