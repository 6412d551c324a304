"""A few cards show what a deck looks like. They are drawn without being checked."""

from cardgen.core.fileset import FileSet
from cardgen.pipeline.checking import CARDS, MOST_CARDS
from cardgen.pipeline.contents import spreadsheets
from cardgen.pipeline.loading import load
from cardgen.pipeline.options import NO_PRINT_OPTIONS
from cardgen.pipeline.print_setup import load_setup
from cardgen.pipeline.uploads import LARGEST_UPLOAD
from cardgen.render.faces import PrintedCard
from cardgen.render.style import Style

_MOST_SPREADSHEETS = 8


def sample_cards(files: FileSet, count: int) -> tuple[str, list[PrintedCard], Style]:
    """Return the game's title, up to `count` cards from all through the deck, and their style."""
    if len(tables := spreadsheets(files)) > _MOST_SPREADSHEETS:  # The first of so many is enough.
        later = {file.name for file in tables[1:]}
        kept = {file.name: file.read(LARGEST_UPLOAD) for file in files.files_in() if file.name not in later}
        files = FileSet(files.name, kept, surroundings=files)
    loaded = load(files)
    style = load_setup(loaded, NO_PRINT_OPTIONS, [CARDS]).style
    cards = loaded.game.draw(loaded.reading.deck, style)[0] if loaded.reading.size <= MOST_CARDS else []
    return loaded.game.title, list(cards[:: max(1, len(cards) // count)][:count]), style
