"""A whole phonics deck is composed for a week, for some graphemes, or around a teacher's words."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.core.fileset import File, FileSet
from cardgen.core.findings import CardgenError, Location, error, errors_among
from cardgen.core.i18n import Phrase
from cardgen.core.schema import load_schema
from cardgen.core.settings import Settings
from cardgen.french.notation import NotationError, group_name, parse_group, spoken_names
from cardgen.french.typography import respell
from cardgen.games.phonics.composer.cards import (
    NO_DECK,
    ONE_GRAPHEME,
    compose_cards,
)
from cardgen.games.phonics.composer.own_words import readable_words
from cardgen.games.phonics.composer.planning import plan_lesson
from cardgen.games.phonics.lists.entries import read_entries
from cardgen.games.phonics.lists.marking import in_order, mark_words
from cardgen.games.phonics.lists.roles import WORD
from cardgen.games.phonics.model import PhonicsDeck, Word, with_grey
from cardgen.games.phonics.progression.files import class_taught, progression_file
from cardgen.games.phonics.progression.taught import Taught
from cardgen.games.phonics.writing import card_sheet
from cardgen.pipeline.loading import LoadedDeck, load, with_options
from cardgen.pipeline.options import DeckOptions
from cardgen.render.layout import load_layout
from cardgen.render.style import Style, load_style
from cardgen.sheets.formats import spreadsheet_bytes
from cardgen.sheets.tables import WAIVERS
from cardgen.sheets.writing import Sheet

BAD_GRAPHEME = error(
    "invalid-grapheme",
    "“{grapheme}” is not a grapheme. Write letters only, with commas between, as in ou,on.",
)
BAD_SOUND = error(
    "invalid-grapheme",
    "“{grapheme}” names no sound that these letters have. Write the sound or a word, as in s=z or s=rose.",
)
NO_WORDS = error("too-few-words", "No word was found in this list. Write one word a row.")
TOO_EARLY = error(
    "too-few-words",
    "By week {week}, the class can read too few words to make a game. Choose a later week, or add your own "
    "words.",
)


@dataclass(frozen=True)
class Request:
    """This is what a teacher asks of the composer. Her files may be on a disk, or only bytes."""

    graphemes: str | Iterable[str] = ()
    known: str | Iterable[str] | None = None
    progression: File | None = None
    week: int | None = None
    words: FileSet | None = None
    cards: int | None = None  # None asks for as many as the words allow.
    seed: int = 0


class ComposedCards(NamedTuple):
    sheet: Sheet
    settings: dict[str, object]  # They lack the progression, whose file is named by whoever copies it.
    unlisted: list[str]  # Children may not know these words, so the teacher should judge them.
    remarks: list[Phrase]
    left_out: list[str]  # These words of the teacher's are on no card.


def read_graphemes(typed: str | Iterable[str], where: Location) -> list[str]:
    """Return each grapheme or group once, from a text such as "ou, o/au/eau, s=z", or from a list."""
    text = typed if isinstance(typed, str) else ",".join(typed)
    text = respell(text).lower().replace("oeu", "œu").replace("oeil", "œil")
    pattern = load_schema("deck")["properties"]["graphemes"]["items"]["pattern"]
    names, faults = [], []
    for typed_piece in dict.fromkeys(re.findall(r"[^\s,;]+", re.sub(r"\s*([=/])\s*", r"\1", text))):
        # Teachers write a sound as [ou] or /ou/, but brackets after = show the letters of an example.
        piece = typed_piece if "=" in typed_piece else "/".join(re.findall(r"[^/\[\]]+", typed_piece))
        if not re.match(pattern, piece):
            faults += [BAD_GRAPHEME.at(where, grapheme=piece)] if piece else []
            continue
        try:
            names.append(group_name(parse_group(piece)))
        except NotationError as failure:
            faults.append(BAD_SOUND.at(where, grapheme=failure.text))
    if faults:
        raise CardgenError(*faults)
    # A grapheme that a group already holds, or that was named in another way, is not named twice.
    groups = {frozenset(parse_group(name)): name for name in reversed(names)}
    kept = {name for group, name in groups.items() if not any(group < other for other in groups)}
    return [name for name in dict.fromkeys(names) if name in kept]


def usual_style() -> Style:
    """Return the style of a deck that names none."""
    layout, _findings = load_layout("home", {})
    return load_style(layout.style)[0]


def list_on_disk(path: Path) -> FileSet:
    return FileSet(path.stem, {path.name: spreadsheet_bytes(File.on_disk(path))}, path, is_folder=False)


def own_progression(loaded: LoadedDeck) -> File | None:
    """Return the progression file that a deck follows, if it has one."""
    return progression_file(loaded.source, loaded.settings) if loaded.settings.get("week") else None


def progression_copy(file: File, deck: str) -> tuple[str, bytes]:
    """Return the name and bytes of a progression's copy, which must not replace the deck's workbook."""
    stem = "ma-progression" if deck.lower() == "progression" else "progression"
    return stem + file.path.suffix.lower(), spreadsheet_bytes(file)


def taught_or_fail(files: FileSet, settings: Settings, graphemes: Sequence[str]) -> Taught | None:
    """Return what the class can read, with the `graphemes` that it is about to learn."""
    taught, findings = class_taught(files, settings, graphemes)
    if errors := errors_among(findings):
        raise CardgenError(*errors)
    return taught and taught.with_graphemes(taught.lacking(graphemes))


def compose_phonics(request: Request, where: Location) -> ComposedCards:
    """Compose the cards of a deck. Raise CardgenError, located at `where`, if it cannot be made."""
    named = read_graphemes(request.graphemes, where)
    known = None if request.known is None else read_graphemes(request.known, where)
    options = DeckOptions(week=request.week, known=known)
    settings = with_options(Settings(where.file), options)
    files = FileSet("", {})
    if request.progression:
        files, settings = request.progression.files, settings.overridden(progression=request.progression.name)
    remembered: dict[str, Any] = options.as_settings()

    taught, remarks = taught_or_fail(files, settings, named if request.week is None else ()), []
    if taught and (ahead := taught.lacking(named)):
        taught, remembered["known"] = taught.with_graphemes(ahead), [*(known or ()), *ahead]
        remarks.append(
            Phrase(
                "These graphemes are not taught yet, and are taken as known: {names}.",
                names=spoken_names(ahead),
            )
        )
    words: list[Word] = []
    suited: list[str] = []
    given: list[str] = []
    if request.words:
        words, suited, unread = _read_words(request.words)
        given = [word.text for word in words]
        if taught and not named and request.week is None:
            taught = taught_or_fail(files, settings, suited)
            remembered["known"] = [*dict.fromkeys([*(known or ()), *suited])]
        words, unreadable = readable_words(words, taught)
        remarks += (*unread, *unreadable)

    texts = [word.text for word in words]
    lesson, planned = plan_lesson(named or (suited if request.week is None else ()), taught, texts, not named)
    style, evenly = usual_style(), bool(named) and not words
    try:
        cards, composed = compose_cards(
            lesson, request.cards, style, request.seed, where, own_words=words, evenly=evenly
        )
    except CardgenError as failure:
        # The composer's advice is to change the graphemes, which the teacher did not choose here.
        is_short = failure.findings[0].phrase.template in (NO_DECK.template, ONE_GRAPHEME.template)
        if is_short and request.week is not None and not named:
            raise CardgenError(TOO_EARLY.at(where, week=request.week)) from failure
        raise
    sheet = card_sheet(
        [
            [
                *(with_grey(each.word) for each in card),
                *(each.word.grapheme for each in card),
                1,
                " ".join(sorted({code for each in card for code in each.waivers})),
            ]
            for card in cards
        ]
    )
    placed = {each.word.text for card in cards for each in card}
    return ComposedCards(
        sheet.without_empty(WAIVERS.header),
        {"graphemes": lesson.graphemes, **remembered},
        sorted(each.word.text for card in cards for each in card if each.origin == "doubtful"),
        [*planned, *remarks, *composed],
        [text for text in given if text not in placed],
    )


def _read_words(files: FileSet) -> tuple[list[Word], list[str], list[Phrase]]:
    """Return a list's words, the graphemes that suit them best, and what could not be read.

    A word has a mark only if the teacher made one, or named its sound.
    """
    loaded = load(files, DeckOptions(kind="phonics"))
    read = read_entries([table for table in loaded.tables if WORD in table.columns])
    deck: PhonicsDeck = loaded.reading.deck
    paired = [word for card in deck.cards if not card.from_list for word in card.words if not word.faulty]
    if not read.entries and not paired:
        raise CardgenError(*errors_among(read.findings) or [NO_WORDS.at(files.location)])
    marking = mark_words(read.entries, replace(deck, rows=()))
    marks = {word.text: word for word in marking.words}
    listed = (
        marks.get(entry.word.text, entry.word) if entry.sounds else entry.word for entry in read.entries
    )
    words = {word.text.lower(): word for word in (*listed, *paired)}
    groups = {member: "/".join(group) for group in marking.alike for member in group}
    spellings = in_order({word.grapheme for word in (*marking.words, *paired)})
    suited = read_graphemes([groups.get(each, each) for each in spellings if len(each) <= 8], files.location)
    return list(words.values()), suited, [found.phrase for found in read.findings]
