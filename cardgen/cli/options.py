"""Several commands take these options."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import click

from cardgen.core.findings import CardgenError, Finding
from cardgen.core.i18n import N_, _
from cardgen.pipeline.games import KINDS

Function = TypeVar("Function", bound=Callable[..., object])

_DECK_HELP = N_("A deck’s name, its folder, a spreadsheet or a zip.")

deck_option = click.option("--deck", required=True, metavar="DECK", help=_DECK_HELP)
format_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "json"]),
    default="text",
    help=N_("Text for people, or JSON for programs."),
)
figures_format_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "csv", "json"]),
    default="text",
    help=N_("Text for people, CSV for a spreadsheet, or JSON for programs."),
)
flip_option = click.option(
    "--flip",
    type=click.Choice(["long", "short"]),
    help=N_("The edge on which the printer turns the sheet. By default, the long one."),
)
kind_option = click.option(
    "--kind",
    type=click.Choice(KINDS),
    help=N_("The game, for a list that could be for either."),
)
known_option = click.option(
    "--known",
    metavar="LIST",
    help=N_("Other graphemes that the class has learnt, as in ou,on,ch."),
)
layout_option = click.option(
    "--layout", metavar="LAYOUT", help=N_("How cards go on paper: a name or a file.")
)
paper_option = click.option(
    "--paper",
    type=click.Choice(["a4", "letter", "a3"], case_sensitive=False),
    help=N_("The paper. By default, A4."),
)
parent_option = click.option(
    "--out",
    "parent",
    type=click.Path(path_type=Path),
    default="content",
    metavar="DIR",
    help=N_("Where the deck’s folder goes. By default, content."),
)
seed_option = click.option(
    "--seed", type=int, default=0, metavar="S", help=N_("Another number gives other words. By default, 0.")
)


def decks_options(command: Function) -> Function:
    several = click.option("--deck", "decks", multiple=True, metavar="DECK", help=_DECK_HELP)
    every = click.option("--all", "every", is_flag=True, help=N_("Every deck that “cardgen list” shows."))
    return several(every(command))


def _millimetres(text: str) -> float:
    """Accept a decimal point, or the French comma."""
    try:
        return float(text.replace(",", "."))
    except ValueError:
        raise click.BadParameter(_("give a number of millimetres, such as 3 or 1.5.")) from None


def progression_options(command: Function) -> Function:
    progression = click.option(
        "--progression",
        metavar="FILE",
        help=N_("Your class’s weeks and graphemes. By default, a usual order."),
    )
    week = click.option("--week", type=int, metavar="N", help=N_("The week that the class has reached."))
    return progression(week(known_option(command)))


def _reading_aid_options(command: Function) -> Function:
    for option in (
        click.option(
            "--header-graphemes/--no-header-graphemes",
            default=None,
            help=N_("Repeat the two graphemes at the top of a phonics card."),
        ),
        click.option(
            "--word-font", metavar="FILE", help=N_("A .ttf or .otf font for the phonics words alone.")
        ),
        click.option("--syllables/--no-syllables", default=None, help=N_("Show the syllables of each word.")),
        click.option(
            "--silent-letters/--no-silent-letters", default=None, help=N_("Grey the silent letters.")
        ),
        click.option(
            "--script",
            type=click.Choice(["print", "cursive", "capitals", "both"]),
            help=N_("How phonics words are written. “both” is print and cursive."),
        ),
    ):
        command = option(command)
    return command


def check_options(command: Function) -> Function:
    command = progression_options(_reading_aid_options(command))
    for option in (
        click.option(
            "--bleed",
            type=_millimetres,
            metavar="MM",
            help=N_("Colour past the cut, around each card: 0 to 5 millimetres."),
        ),
        click.option(
            "--font",
            type=click.Path(path_type=Path),
            metavar="FILE",
            help=N_("A .ttf or .otf font of your own, in place of the style’s."),
        ),
        click.option(
            "--size",
            type=click.Choice(["mini", "bridge", "standard", "poker", "tarot"], case_sensitive=False),
            help=N_("The size of the cards. By default, standard: 63 × 88 mm."),
        ),
        paper_option,
        click.option("--style", metavar="STYLE", help=N_("What the cards look like: a name or a file.")),
        layout_option,
        click.option(
            "--per-card",
            type=click.Choice([1, 6]),
            help=N_("Six riddles on a card, or one with its answer on the back."),
        ),
        kind_option,
    ):
        command = option(command)
    return command


def chosen_decks(decks: Sequence[str], every: bool) -> tuple[list[Path], list[Finding]]:
    """Return each deck once, however it was named, and a finding for each name that leads to none."""
    from cardgen.pipeline.sources import find_deck, known_decks

    if not decks and not every:
        raise click.UsageError(_("Name a deck with --deck, or use --all. “cardgen list” shows the decks."))
    sources, unknown = [], list[Finding]()
    for deck in dict.fromkeys(decks):
        try:
            sources.append(find_deck(deck))
        except CardgenError as failure:
            unknown += failure.findings
    sources += known_decks().values() if every else ()
    return list({source.path.resolve(): source.path for source in sources}.values()), unknown
