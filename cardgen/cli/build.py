from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli.base import FAULTY, Command
from cardgen.cli.options import check_options, chosen_decks, decks_options, flip_option
from cardgen.cli.output import print_findings, say, say_remarks, summary
from cardgen.cli.progress import progress_bar
from cardgen.core.findings import CardgenError, one_line
from cardgen.core.garbage import collector_paused
from cardgen.core.i18n import N_, Counted, Phrase, _

if TYPE_CHECKING:
    from cardgen.pipeline.output import PrintJob


@click.command(cls=Command, help=N_("Check a deck, then write it as PDF, ready to print."))
@decks_options
@check_options
@click.option(
    "--marks",
    type=click.Choice(["crop", "lines", "none"]),
    help=N_("Crop marks in the margins, lines along the whole cut, or neither."),
)
@flip_option
@click.option(
    "--sides",
    type=click.Choice(["both", "fronts", "backs", "fronts-then-backs"]),
    help=N_("For a printer that prints one side: the fronts, the backs, or one after the other."),
)
@click.option(
    "--icc-profile", metavar="FILE", help=N_("Your print shop’s colour profile, for a shop’s layout.")
)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="output",
    metavar="DIR",
    help=N_("Where each deck’s folder goes. By default, output."),
)
@click.option(
    "--sets", type=int, metavar="N", help=N_("Print several sets of a phonics deck, each with its own mark.")
)
@click.option("--draft", is_flag=True, help=N_("Print in spite of errors, with the faulty places marked."))
@click.option(
    "--skip-faulty", is_flag=True, help=N_("Print the sound rows, and list those that have errors.")
)
@click.option(
    "--only",
    multiple=True,
    metavar="PIECES",
    help=N_(
        "Some of the pieces: cards, letters, board, rulebook, take-home, extras, box, sleeve, listing, "
        "specification; or all."
    ),
)
@click.option(
    "--cards", multiple=True, metavar="CARDS", help=N_("Only these cards, such as B01,C03-C05 or 1-9.")
)
@click.option(
    "--series",
    multiple=True,
    metavar="SERIES",
    help=N_("Only these series or graphemes, such as B,GH or ou."),
)
@click.option(
    "--changed-since",
    type=click.Path(path_type=Path),
    metavar="MANIFEST",
    help=N_("Only the cards that changed since the print that wrote this manifest.json."),
)
@collector_paused()
def build(decks: Sequence[str], every: bool, out: Path, **arguments: Any) -> None:
    from cardgen.pipeline.api import build_decks
    from cardgen.pipeline.options import split_options
    from cardgen.pipeline.skipping import has_faulty_rows

    deck_options, options = split_options(arguments)
    paths, unknown = chosen_decks(decks, every)
    if unknown:
        raise CardgenError(*unknown)
    # The files are written before any message, so that a closed pipe cannot stop a build.
    with progress_bar() as progress:
        checked_decks, jobs, files = build_decks(paths, out, deck_options, options, progress)
    for checked in checked_decks:
        print_findings(checked.report.findings)
        say_remarks(checked.loaded.remarks)
        say(summary(checked.name, len(checked.cards), checked.report))
    for path in files:
        click.echo(str(path))
    if any(job.is_turned_by_hand for job in jobs):
        say(
            _(
                "Print the fronts, then put the pile back in the printer and print the backs. "
                "Both run from the first sheet to the last: if your printer now takes the last sheet first, "
                "choose “reverse order” when you print the backs. "
                "Try one sheet first, to see which way to turn it."
            )
        )
    if options.changed_since:
        for job in jobs:
            _say_changes(job)
    if not all(checked.report.passes() for checked in checked_decks):
        if not options.draft and not files:
            say(_("Nothing was written. Mend the errors, or see them on the cards with --draft."))
            if not options.skip_faulty and all(map(has_faulty_rows, checked_decks)):
                say(_("To print the sound rows now, add --skip-faulty."))
        elif files and options.draft:
            say(_("This is a draft: its errors are marked on the cards."))
        raise SystemExit(FAULTY)


def _say_changes(job: "PrintJob") -> None:
    from cardgen.pipeline.change_wording import card_change_lines, piece_lines

    if not (changes := job.changes):
        return
    _print_list(_("What is new on the cards to print:"), card_change_lines(changes))
    if pieces := changes.pieces:
        _print_list(_("These pieces have changed too:"), piece_lines(pieces))
        if waiting := ",".join(name for name in pieces if name not in job.checked.wanted):
            say(Phrase("To print them, run the same command with --only {pieces}.", pieces=waiting))
    elif pieces is None and job.checked.loaded.source.is_folder:
        say(_("This older manifest cannot tell whether the rulebook or another piece has changed."))
    heading = Counted(
        "Take this card out of the box:", "Take these {count} cards out of the box:", len(changes.outdated)
    )
    _print_list(str(heading), (f"{card.name}  {card.words}".rstrip() for card in changes.outdated))
    if not changes.printed and not changes.outdated:
        say(_("No card has changed since that manifest was written."))


def _print_list(heading: str, lines: Iterable[str]) -> None:
    if indented := [f"  {one_line(line)}" for line in lines]:
        click.echo("\n".join([heading, *indented]))
