"""A deck that is being edited is checked again after each change."""

from dataclasses import replace

from cardgen.core.fileset import FileSet
from cardgen.core.memo import Memo
from cardgen.pipeline.api import load_and_check
from cardgen.pipeline.checking import CARDS, CheckedDeck
from cardgen.pipeline.options import DeckOptions, PrintOptions


def recheck(files: FileSet, deck_options: DeckOptions, options: PrintOptions, memo: Memo) -> CheckedDeck:
    """Return what a full check of the cards would, and leave the rest of the box undrawn.

    Pass the same `memo` each time that a deck is checked: only the work that an edit touches is done again.
    """
    with memo.in_use():
        return load_and_check(files, deck_options, replace(options, only=(CARDS,)))
