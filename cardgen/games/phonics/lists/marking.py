"""Chooses the grapheme to mark in each word of a list."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from cardgen.core.findings import Finding, warning
from cardgen.core.i18n import N_
from cardgen.french.alignment import divisions
from cardgen.french.graphemes import SOUNDS, TEACHING_ORDER, Span, merged, places_among, sound_of, units_at
from cardgen.french.notation import letters_in_name
from cardgen.french.regular_reading import may_be_silent
from cardgen.games.phonics.lists.entries import ListedWord
from cardgen.games.phonics.lists.sounds import likely_places, places_of_phonemes, places_of_sound
from cardgen.games.phonics.marking_cures import listing
from cardgen.games.phonics.model import PhonicsDeck, Word

LACKS_SOUND = warning(
    "unused-word", "“{word}” is left out, as “{sound}” is not heard in it. Correct the word, or its sound."
)
LACKS_GRAPHEME = warning(
    "unused-word",
    "“{word}” is left out, as it has none of this deck’s graphemes ({graphemes}). "
    "To print it, mark one of its sounds, as in p[ou]le.",
    in_form=N_(
        "“{word}” is left out, as it has none of this deck’s graphemes ({graphemes}). To print it, mark "
        "one of its sounds."
    ),
)
NOT_LISTED = warning(
    "unused-word",
    "“{word}” is left out, as “{sound}” is not among the graphemes in deck.toml. Add it there to print it.",
    in_app=N_(
        "“{word}” is left out, as “{sound}” is not one of this game’s graphemes. Add that grapheme to "
        "print it."
    ),
)

_STUDIED = tuple(dict.fromkeys((*TEACHING_ORDER, *SOUNDS)))
_VOWELS, _CONSONANTS = tuple("aioué"), tuple("lrmsfvjnptbdz")
# Of two graphemes that cover as many words, the one that is taught first is chosen.
_RANKS = {grapheme: rank for rank, grapheme in enumerate((*_STUDIED, *_VOWELS, *_CONSONANTS))}
# Words are taken to be about a grapheme when this share of them hold it.
_SHARE_OF_A_THEME = 0.75
# Nearly every word holds a given letter, which makes for a poor game. So letters are marked only once
# this share of the words have no studied grapheme, and a long list can spare more words than a short one.
_MANY_IF_SHORT, _MANY_IF_LONG = 0.2, 0.5
# In a list no longer than this, a grapheme is chosen even for one word, which is then printed twice.
_SHORT_LIST = 40

Options = dict[str, Word]  # This gives the ways to mark one word, by grapheme.


class Marking(NamedTuple):
    words: list[Word]
    findings: list[Finding]
    chosen: list[str]  # The teacher named none of these graphemes.
    alike: list[tuple[str, ...]]  # Each group holds spellings of one sound, which match each other.


def mark_words(entries: Sequence[ListedWord], deck: PhonicsDeck) -> Marking:
    """Mark one grapheme in each listed word. `deck` gives the settings, and has no card from a list yet."""
    findings: list[Finding] = []
    options = _named_options(entries, deck, findings)
    named = {grapheme for ways in options.values() for grapheme in ways}
    free = {i: entry for i, entry in enumerate(entries) if not entry.sounds and not entry.word.grapheme}
    graphemes = set(deck.graphemes) if deck.listed else _choose(free, named, deck)
    given = {*named, *deck.graphemes}
    for index, entry in free.items():
        ways = _ways_to_mark(entry.word, graphemes, deck)
        # A letter that cardgen chose is marked only in the words that have nothing better.
        better = {each: way for each, way in ways.items() if len(each) > 1 or each in given}
        options[index] = better or ways
        if not options[index]:
            shown = ", ".join(in_order(graphemes)) or "ou, on, ch…"
            findings.append(LACKS_GRAPHEME.at(entry.word.location, word=entry.word.text, graphemes=shown))
    for members, grapheme in _shared_graphemes(free, options):
        options |= {i: {grapheme: options[i][grapheme]} for i in members if grapheme in options[i]}
    marked = _share_out(options)
    movable = [i for i in marked if i in free]
    if len(set(map(deck.identity, marked.values()))) == 1:
        _find_second_graphemes(marked, movable, deck)
    words = [marked[index] for index in sorted(marked)]
    alike = _alike([(entries[index].sounds, marked[index]) for index in sorted(marked)])
    return Marking(words, findings, in_order({word.grapheme for word in words} - named), alike)


def counts_as_marked(entry: ListedWord, deck: PhonicsDeck) -> bool:
    """Tell whether a word adds a mark whatever else is listed, unless it is alone to hold its grapheme."""
    word = entry.word
    if word.grapheme:
        return True
    if not entry.sounds:
        return bool(_ways_to_mark(word, deck.graphemes if deck.listed else _STUDIED, deck))
    # Words are read by ear instead only where that marks at least as many, so the count still holds.
    return not deck.listed and bool(places_of_sound(word.text, entry.sounds, deck.sounds))


def _alike(marks: Sequence[tuple[tuple[str, ...], Word]]) -> list[tuple[str, ...]]:
    """Return the groups of spellings of one sound that stand under one heading, as o, au and eau do."""
    groups: dict[tuple[tuple[str, ...], str], dict[str, None]] = defaultdict(dict)
    heard: dict[str, set[str]] = defaultdict(set)
    named = {sound for heading, _word in marks for sound in heading}
    for heading, word in marks:
        # A spelling that has a heading of its own is taught apart.
        if not heading or (word.grapheme in named and word.grapheme not in heading):
            continue
        for division in divisions(word.text)[:1]:
            if sound := merged(sound_of(units_at(division, (word.start, word.end)))):
                groups[heading, sound][word.grapheme] = None
                heard[word.grapheme].add(sound)
    # The c of both café and citron would otherwise make k match s.
    kept = (tuple(each for each in group if len(heard[each]) == 1) for group in groups.values())
    alike = list(dict.fromkeys(group for group in kept if len(group) > 1))
    # In a list of one sound, telling its spellings apart is the game.
    spellings = {word.grapheme for _heading, word in marks}
    return [] if any(spellings <= set(group) for group in alike) else alike


def in_order(graphemes: Iterable[str]) -> list[str]:
    return sorted(graphemes, key=_rank)


def _rank(grapheme: str) -> tuple[int, str]:
    return _RANKS.get(grapheme, len(_RANKS)), grapheme


def _options(word: Word, spans: Iterable[Span]) -> Options:
    options: Options = {}
    for start, end in spans:
        options.setdefault(word.text[start:end].lower(), word._replace(start=start, end=end))
    return options


def _ways_to_mark(word: Word, graphemes: Iterable[str], deck: PhonicsDeck) -> Options:
    small = word.text.lower()
    present = [grapheme for grapheme in graphemes if grapheme in small]
    if divisions(word.text):
        spans = places_among(word.text, present, deck.sounds)
    else:
        spans = [span for span in likely_places(word.text, present) if not may_be_silent(word.text, span)]
    return _options(
        word, (span for span in spans if _is_allowed(word._replace(start=span[0], end=span[1]), deck))
    )


def _is_allowed(word: Word, deck: PhonicsDeck) -> bool:
    """A deck that lists its graphemes takes no others, and one that lists s=z does not take the s of sac."""
    return not deck.listed or deck.name_of(word) in deck.names


def _named_options(
    entries: Sequence[ListedWord], deck: PhonicsDeck, findings: list[Finding]
) -> dict[int, Options]:
    options = {i: {entry.word.grapheme: entry.word} for i, entry in enumerate(entries) if entry.word.grapheme}
    by_sounds: dict[tuple[str, ...], dict[int, Word]] = defaultdict(dict)
    for index, entry in enumerate(entries):
        if entry.sounds and index not in options:
            by_sounds[entry.sounds][index] = entry.word
    for sounds, words in by_sounds.items():
        # Only the words tell whether “u” is the letter of lune or the sound of poule.
        by_letters, by_ear = (
            {index: find(word.text, sounds, deck.sounds) for index, word in words.items()}
            for find in (places_of_sound, places_of_phonemes)
        )
        spans = by_letters
        heard, seen = ({words[i].text for i in words if found[i]} for found in (by_ear, by_letters))
        if len(heard) >= len(seen):
            # The s of cerise is not what a column of [s] means.
            spans = {i: [span for span in by_letters[i] if span in by_ear[i]] or by_ear[i] for i in words}
        for index, word in words.items():
            ways = _options(word, spans[index])
            allowed = [each for each, way in ways.items() if _is_allowed(way, deck)]
            if allowed:
                options[index] = {allowed[0]: ways[allowed[0]]}
            elif ways:
                found = NOT_LISTED.at(word.location, word=word.text, sound=min(ways))
                findings.append(found.cured_by(listing(min(ways), deck)))
            else:
                findings.append(LACKS_SOUND.at(word.location, word=word.text, sound=", ".join(sounds)))
    return options


def _choose(free: Mapping[int, ListedWord], named: Collection[str], deck: PhonicsDeck) -> set[str]:
    """Choose few graphemes that cover the words. Single letters serve only if many have nothing else."""
    chosen = set(named)
    uncovered = {index for index, entry in free.items() if not _ways_to_mark(entry.word, chosen, deck)}
    for candidates in (_STUDIED, _VOWELS, _CONSONANTS):
        holders: dict[str, set[int]] = defaultdict(set)
        for index in free if candidates is _STUDIED else uncovered:
            entry = free[index]
            for grapheme in candidates:
                if grapheme in entry.word.text.lower() and _ways_to_mark(entry.word, [grapheme], deck):
                    holders[grapheme].add(index)
        for members, grapheme in _shared_graphemes(
            free, {i: [g for g in holders if i in holders[g]] for i in free}
        ):
            chosen.add(grapheme)
            uncovered -= holders[grapheme].intersection(members)
        uncovered.difference_update(*(holders[grapheme] for grapheme in chosen))
        fewest = 1 if candidates is not _CONSONANTS and len(free) <= _SHORT_LIST else 2
        shared = in_order(grapheme for grapheme in holders if len(holders[grapheme]) >= fewest)
        while best := max(shared, key=lambda grapheme: len(holders[grapheme] & uncovered), default=None):
            if holders[best].isdisjoint(uncovered):
                break
            chosen.add(best)
            uncovered -= holders[best]
        if len(uncovered) <= (_MANY_IF_SHORT if len(free) <= _SHORT_LIST else _MANY_IF_LONG) * len(free):
            break
    return chosen


def _shared_graphemes(
    free: Mapping[int, ListedWord], held: Mapping[int, Collection[str]]
) -> list[tuple[list[int], str]]:
    """Find each week or column whose words mostly share a grapheme, and return them with that grapheme."""
    groups: dict[tuple[int, str], list[int]] = defaultdict(list)
    for index, entry in free.items():
        groups[entry.group].append(index)
    themes = []
    for members in groups.values():
        counts = Counter(grapheme for index in members for grapheme in held[index])
        best = max(in_order(counts), key=counts.__getitem__, default="")
        if len(groups) > 1 and counts[best] >= max(3, _SHARE_OF_A_THEME * len(members)):
            themes.append((members, best))
    return themes


def _share_out(options: Mapping[int, Options]) -> dict[int, Word]:
    """Pick each word's mark. Words that have a choice come last, and take the least used grapheme."""
    counts: Counter[str] = Counter()
    marked = {}
    for index in sorted(options, key=lambda index: (len(options[index]), index)):
        if ways := options[index]:
            grapheme = min(ways, key=lambda each: (counts[each], _rank(each)))
            counts[grapheme] += 1
            marked[index] = ways[grapheme]
    return marked


def _find_second_graphemes(marked: dict[int, Word], movable: Sequence[int], deck: PhonicsDeck) -> None:
    """Mark other graphemes in a list of one sound, if enough of its words hold one, as mouton holds on."""
    only = deck.identity(next(iter(marked.values())))
    allowed = deck.names if deck.listed else _STUDIED
    others = [letters_in_name(name) for name in allowed if deck.matching(name) != only]
    ways = {
        index: {
            each: way
            for each, way in _ways_to_mark(marked[index], others, deck).items()
            if deck.identity(way) != only
        }
        for index in movable
    }
    counts = Counter(grapheme for each in ways.values() for grapheme in each)
    moved: dict[int, Word] = {}
    for grapheme in sorted(in_order(counts), key=lambda each: -counts[each]):
        holders = [index for index in movable if grapheme in ways[index] and index not in moved]
        if len(holders := holders[: len(marked) // 2 - len(moved)]) > 1:
            moved |= {index: ways[index][grapheme] for index in holders}
    if 4 * len(moved) >= len(marked):
        marked |= moved
