"""Makes cards from lists of words, and reports what was worked out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from cardgen.core.findings import Finding, error, errors_among, warning
from cardgen.core.i18n import N_, Phrase
from cardgen.french.notation import spoken_name
from cardgen.games.base import Reading
from cardgen.games.phonics import checks
from cardgen.games.phonics.faces import SMALL_WORD
from cardgen.games.phonics.lists.entries import Entries, read_entries
from cardgen.games.phonics.lists.limit import refuse_huge_list
from cardgen.games.phonics.lists.marking import Marking, in_order, mark_words
from cardgen.games.phonics.lists.pairing import pair_words
from cardgen.games.phonics.lists.roles import WORD
from cardgen.games.phonics.model import PhonicsDeck, Word, WordCard
from cardgen.games.phonics.proofreading import UNMARKED_GRAPHEME, check_words, held_graphemes, is_unknown_name
from cardgen.games.phonics.variety import is_lopsided
from cardgen.sheets.tables import Table

TOO_FEW_WORDS = error(
    "too-few-words",
    "Cards take at least {fewest} words, and this list has {count}. Add {missing} or more, so that two "
    "sounds have two words each, as in chien, vache, lapin, sapin. A whole game takes {whole} words.",
)
TOO_FEW_USABLE = error(
    "too-few-words",
    "Cards take at least {fewest} words, and only {count} of this list can be used. Add {missing} or more, "
    "so that two sounds have two words each, or mark the words yourself, as in p[ou]le.",
    in_form=N_(
        "Cards take at least {fewest} words, and only {count} of this list can be used. Add {missing} "
        "or more, so that two sounds have two words each, or mark the words yourself."
    ),
)
ONE_SOUND = warning(
    "one-sound",
    "Every word marks “{grapheme}”, so any card fits any other. "
    "For a real game, add about {missing} words with other sounds.",
)
MOSTLY_ONE_SOUND = warning(
    "one-sound",
    "“{grapheme}” has {count} of the {total} words, so nearly any card fits any other. "
    "For a real game, add about {missing} words with other sounds.",
)
UNCHECKED_NAMES = warning(
    "unchecked-word",
    "The lexicon lacks these names, so their marks are unchecked: {words}. Check them by ear.",
)
MORE_UNUSED = warning("unused-word", "These are left out for the same reason as “{last}”: {words}.")
FEWEST_WORDS = 4
_LONG_WORD = 9  # A word of this many letters may have to be printed small.
_MOST_WARNINGS = 10  # Further words that are left out for one reason share a warning.
_MOST_NAMED = 8


def with_lists(reading: Reading[PhonicsDeck], tables: Sequence[Table]) -> Reading[PhonicsDeck]:
    """Add cards made of the lists to those that the teacher paired herself, if there are any."""
    refuse_huge_list(tables, reading.deck)
    deck, read = reading.deck, read_entries(tables)
    marking = mark_words(read.entries, deck)
    deck = replace(deck, alike=[*deck.alike, *marking.alike])
    piles: dict[str, list[Word]] = defaultdict(list)
    seen, twice = set(), []
    for word in marking.words:
        if (word.text, word.grapheme) in seen:
            twice.append(word.text)
        else:
            seen.add((word.text, word.grapheme))
            piles[deck.identity(word)].append(word)
    records = [*reading.records, *read.records]
    findings = [*reading.findings, *read.findings]
    if len(seen) < FEWEST_WORDS and not deck.cards:
        # Faulty cells may hold the words that are missing.
        findings += () if errors_among(findings) else _too_few(tables[0], read, marking, len(seen), deck)
        return replace(reading, records=records, findings=findings)

    findings = [*_merged_warnings([*findings, *marking.findings]), *_unchecked_names(marking.words)]
    if not piles:
        return replace(reading, records=records, findings=findings)
    if is_lopsided([len(pile) for pile in piles.values()]) and not deck.cards:
        findings.append(_lopsided(piles))
    # A short list prints its words twice, to come nearer to a deck that can be dealt.
    pairs = pair_words(piles, min(len(seen), checks.cards_for_a_game(deck) - deck.word_cards))
    cards = [
        WordCard(number, pair, 1, from_list=True) for number, pair in enumerate(pairs, len(deck.rows) + 1)
    ]
    by_hand = {entry.word.marked for entry in read.entries if entry.word.grapheme}
    cards, doubtful = _excused(replace(deck, rows=[*deck.rows, *cards]), cards, by_hand)
    deck = replace(deck, rows=[*deck.rows, *cards])
    unused = [found for found in (*read.findings, *marking.findings) if found.code == "unused-word"]
    remarks = [
        *reading.remarks,
        *_remarks_on_cards(deck, cards, marking),
        *_remarks_on_words(read, unused, twice, doubtful),
    ]
    return Reading(deck, records, findings, deck.word_cards, remarks=remarks)


def _too_few(table: Table, read: Entries, marking: Marking, usable: int, deck: PhonicsDeck) -> list[Finding]:
    where = table.worksheet.at(table.header.number or table.rows[0].number, table.columns[WORD])
    listed = len({entry.word.text for entry in read.entries})
    fault, count = (TOO_FEW_WORDS, listed) if listed < FEWEST_WORDS else (TOO_FEW_USABLE, usable)
    whole = max(checks.cards_for_a_game(deck), FEWEST_WORDS)
    shortage = fault.at(where, fewest=FEWEST_WORDS, count=count, missing=FEWEST_WORDS - count, whole=whole)
    return [shortage] if fault is TOO_FEW_WORDS else [shortage, *_merged_warnings(marking.findings)]


def _lopsided(piles: dict[str, list[Word]]) -> Finding:
    grapheme = max(piles, key=lambda each: len(piles[each]))
    count, total = len(piles[grapheme]), sum(map(len, piles.values()))
    fault = MOSTLY_ONE_SOUND if len(piles) > 1 else ONE_SOUND
    where = piles[grapheme][0].location
    return fault.at(
        where, grapheme=spoken_name(grapheme), count=count, total=total, missing=2 * count - total
    )


def _left_out(finding: Finding) -> str:
    return str(finding.phrase.details.get("word") or finding.phrase.details["text"])


def _merged_warnings(findings: Iterable[Finding]) -> Iterator[Finding]:
    """Merge the warnings when many words are left out for one reason. Every word is still named."""
    by_reason: dict[str, list[Finding]] = defaultdict(list)
    for found in findings:
        if found.code == MORE_UNUSED.code:
            by_reason[found.phrase.template].append(found)
        else:
            yield found
    for alike in by_reason.values():
        shown = _MOST_WARNINGS if len(alike) > 2 * _MOST_WARNINGS else len(alike)
        yield from alike[:shown]
        if rest := alike[shown:]:
            words = ", ".join(dict.fromkeys(map(_left_out, rest)))
            yield MORE_UNUSED.at(rest[0].location, last=_left_out(alike[shown - 1]), words=words)


def _unchecked_names(words: Sequence[Word]) -> Iterator[Finding]:
    if names := list(filter(is_unknown_name, words)):
        yield UNCHECKED_NAMES.at(names[0].location, words=", ".join(word.marked for word in names))


def _excused(
    deck: PhonicsDeck, cards: Sequence[WordCard], by_hand: set[str]
) -> tuple[list[WordCard], list[str]]:
    """Excuse the flaws of cardgen's own pairs and marks, which are not the teacher's to correct.

    Return the cards, and the words that hold a second grapheme, which a remark names instead of a warning.
    """
    codes = defaultdict(set)
    doubts = {found.location for found in check_words(deck) if found.code == UNMARKED_GRAPHEME.code}
    flaws = (*checks.check_duplicates(deck), *checks.check_two_graphemes(deck))
    for found in flaws:
        codes[found.location].add(found.code)
    words = (word for card in cards for word in card.words if word.location in doubts)
    doubtful = [word for word in words if word.marked not in by_hand]
    for word in doubtful:
        codes[word.location].add(UNMARKED_GRAPHEME.code)
    for word in (word for card in cards for word in card.words if len(word.text) >= _LONG_WORD):
        codes[word.location].add(SMALL_WORD.code)
    excused = [
        card._replace(excused=frozenset().union(*(codes[word.location] for word in card.words)))
        for card in cards
    ]
    return excused, [word.marked for word in doubtful if len(held_graphemes(word, deck)) > 1]


def _short_listing(words: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(words))
    rest = len(distinct) - _MOST_NAMED
    return ", ".join(distinct[:_MOST_NAMED]) + (f"… (+{rest})" if rest > 0 else "")


def _remarks_on_cards(deck: PhonicsDeck, cards: Sequence[WordCard], marking: Marking) -> Iterator[Phrase]:
    uses = Counter((word.text, deck.name_of(word)) for card in cards for word in card.words)
    counts = Counter(grapheme for _text, grapheme in uses)
    groups: dict[str, list[str]] = defaultdict(list)
    for grapheme in in_order(counts):
        groups[deck.matching(grapheme)].append(grapheme)
    yield Phrase(
        "{words} words of a list were marked by their pronunciation and paired into {cards} cards: {shares}.",
        words=len(uses),
        cards=len(cards),
        shares=", ".join(
            f"{spoken_name('/'.join(group))} ({sum(counts[each] for each in group)})"
            for group in groups.values()
        ),
    )
    if marking.chosen and not deck.listed:
        yield Phrase(
            "These graphemes were chosen to suit the words: {graphemes}. "
            "To choose others, write a sound beside each word.",
            graphemes=", ".join(marking.chosen),
        )
    if repeated := [text for (text, _grapheme), count in uses.items() if count > 1]:
        yield Phrase(
            "To make a deck that can be played, these words are on several cards: {words}. "
            "Add words to avoid it.",
            words=_short_listing(repeated),
        )
    if marking.alike:
        alike = ", ".join("/".join(group) for group in marking.alike)
        yield Phrase("Spellings that are listed under one sound match each other: {groups}.", groups=alike)


def _remarks_on_words(
    read: Entries, unused: Sequence[Finding], twice: Sequence[str], doubtful: Sequence[str]
) -> Iterator[Phrase]:
    if unused:
        names = map(_left_out, unused)
        yield Phrase("Left out, each with a warning that says why: {words}.", words=_short_listing(names))
    if doubtful:
        yield Phrase(
            "These words also hold another of the deck’s graphemes, and may be played for it too: {words}.",
            words=_short_listing(doubtful),
        )
    if twice:
        yield Phrase("Listed more than once, and counted once: {words}.", words=_short_listing(twice))
    if read.accented:
        yield Phrase("Accents were added to words in capitals: {words}.", words=_short_listing(read.accented))
    if read.annotated:
        yield Phrase("Notes in parentheses are not printed: {words}.", words=_short_listing(read.annotated))
    if read.has_articles:
        yield Phrase("The articles are not printed.")
    if read.has_weeks:
        yield Phrase("The words of all the weeks are mixed in one deck.")
