"""Reads a board from a file of layouts/boards/, and checks that it can be drawn and played on."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from cardgen.core.fileset import FileSet
from cardgen.core.findings import CardgenError, Finding, Location, error
from cardgen.core.resources import named_file, packaged, packaged_files, presets
from cardgen.core.settings import Settings, read_settings
from cardgen.games.riddles.board.graph import BLUE, CIRCLES, ORANGE, RED, START, Board, Link, Square
from cardgen.games.riddles.model import RiddleDeck
from cardgen.games.riddles.series import SERIES

FOLDER = "layouts/boards"
DEFAULT = "classic"
FEWEST_SQUARES = 8
# With more squares than this, each would be too narrow for a pawn.
MOST_SQUARES = {BLUE: 40, ORANGE: 30, RED: 20}

UNKNOWN_BOARD = error("unknown-board", "There is no board “{name}”. Choose one of: {known}.")
CIRCLE_SIZE = error(
    "circle-size", "The circle [{circle}] has room for {least} to {most} squares, and this one has {count}."
)
SKIPPED_PLACE = error(
    "missing-square", "The circle [{circle}] has no square {place}. Number its squares from 1, without a gap."
)
STRAY_ARROW = error(
    "stray-arrow",
    "An arrow from {origin} cannot lead to “{target}”. Name a square that faces it: {known}.",
)
MISSING_GROUP = error("missing-group", "No square bears {groups}. Give each of the 16 groups a square.")
NO_WAY_IN = error(
    "unreachable-circle",
    "No pawn can reach the circle [{circle}]. Give the circle [{outer}] a junction with an arrow into it.",
)
NO_WAY_OUT = error(
    "trap-circle",
    "A pawn in the circle [{circle}] is trapped. Give it a junction with an arrow to the circle [{outer}].",
)


def read_deck_board(settings: Settings, files: FileSet) -> tuple[Board | None, list[Finding]]:
    """Read the board that deck.toml names. If it cannot be read there is none, and the findings say why."""
    try:
        return load_board(settings.get("board", DEFAULT), files)
    except CardgenError as failure:
        first = failure.findings[0]
        if first.code == UNKNOWN_BOARD.code:
            return None, [replace(first, location=settings.at("board"))]
        return None, list(failure.findings)


def board_of(deck: RiddleDeck) -> tuple[Board, list[Finding]]:
    """Return the deck's board and its faults. Only what needs a board is stopped by an unreadable one."""
    if deck.board is None and deck.board_faults:
        raise CardgenError(*deck.board_faults)
    return deck.board or classic_board(), list(deck.board_faults)


def load_board(name: str = DEFAULT, deck: FileSet | None = None) -> tuple[Board, list[Finding]]:
    """Return a board and its errors. If it cannot be drawn, the packaged one replaces it in a draft."""
    file = named_file(name, deck) if name.endswith(".toml") else presets(FOLDER).get(name)
    if file is None:
        known = ", ".join(sorted(presets(FOLDER)))
        raise CardgenError(UNKNOWN_BOARD.at(Location(name), name=name, known=known))
    return checked_board(read_settings(file, "board"))


def classic_board() -> Board:
    """Return the packaged board, whatever an editor's folder holds."""
    return _board(read_settings(packaged_files(packaged(FOLDER)).file(f"{DEFAULT}.toml"), "board"))


def checked_board(settings: Settings) -> tuple[Board, list[Finding]]:
    if faults := list(settings.findings or _check_numbering(settings)):
        return classic_board(), faults
    board = _board(settings)
    strays = dict(_stray_arrows(board, settings))
    board = replace(board, links=tuple(link for link in board.links if link not in strays))
    return board, [*(strays.values() or _check_ways(board, settings)), *_check_groups(board, settings)]


def _check_numbering(settings: Settings) -> Iterator[Finding]:
    for circle in CIRCLES:
        places = sorted(map(int, settings.get(circle)))
        count = len(places) + (circle == BLUE)  # The blue circle also holds Départ.
        gaps = [(due, place) for due, place in enumerate(places, 1) if place != due]
        if gaps:
            due, place = gaps[0]
            yield SKIPPED_PLACE.at(settings.at(circle, place), circle=circle, place=due)
        elif not FEWEST_SQUARES <= count <= MOST_SQUARES[circle]:
            yield CIRCLE_SIZE.at(
                settings.at(circle),
                circle=circle,
                least=FEWEST_SQUARES,
                most=MOST_SQUARES[circle],
                count=count,
            )


def _board(settings: Settings) -> Board:
    squares, links = [Square(BLUE, 0, "start")], list[Link]()
    for circle in CIRCLES:
        for place, content in sorted((int(key), value) for key, value in settings.get(circle).items()):
            if isinstance(content, str):
                squares.append(Square(circle, place, "letter", content))
            else:
                squares.append(junction := Square(circle, place, "junction"))
                links += (Link(junction.id, target) for target in dict.fromkeys(content))
    return Board(tuple(squares), tuple(links), settings.get("arrow", "clockwise") == "clockwise")


def _stray_arrows(board: Board, settings: Settings) -> Iterator[tuple[Link, Finding]]:
    for link in board.links:
        origin = board.by_id[link.origin]
        facing = [square.id for square in board.squares if board.crossing(origin, square) is not None]
        if link.target not in facing:
            where = settings.at(origin.circle, origin.place)
            yield link, STRAY_ARROW.at(where, origin=origin.id, target=link.target, known=", ".join(facing))


def _check_groups(board: Board, settings: Settings) -> Iterator[Finding]:
    present = {square.group for square in board.squares}
    if missing := [group for group in SERIES if group not in present]:
        yield MISSING_GROUP.at(settings.at(BLUE), groups=", ".join(missing))


def _check_ways(board: Board, settings: Settings) -> Iterator[Finding]:
    """Check that a pawn can enter and leave each circle, by trying one of its squares.

    Only the outermost fault is reported, because those of the inner circles follow from it.
    """
    for outer, circle in pairwise(CIRCLES):
        square = board.circles[circle][0].id
        if square not in _within_reach(board, START):
            yield NO_WAY_IN.at(settings.at(circle), circle=circle, outer=outer)
            return
        if START not in _within_reach(board, square):
            yield NO_WAY_OUT.at(settings.at(circle), circle=circle, outer=outer)
            return


def _within_reach(board: Board, origin: str) -> set[str]:
    """Return every square that a pawn can reach. Single steps are enough, since a die can show 1."""
    reached, ahead = {origin}, [origin]
    while ahead:
        new = set(board.steps[ahead.pop()]) - reached
        reached |= new
        ahead += new
    return reached
