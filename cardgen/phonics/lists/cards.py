"""From lists of words to cards, with an account of what was worked out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from cardgen.findings import Finding, error
from cardgen.game import Reading
from cardgen.i18n import Phrase
from cardgen.phonics import checks
from cardgen.phonics.lists.entries import Entries, read_entries
from cardgen.phonics.lists.marking import Marking, in_order, mark_words
from cardgen.phonics.lists.pairing import pair_words
from cardgen.phonics.model import Card, PhonicsDeck, Word
from cardgen.phonics.proofreading import UNMARKED_GRAPHEME, check_words, held_graphemes
from cardgen.sheets.tables import Table

ONE_SOUND = error(
    "too-few-graphemes",
    "These words give one sound only, “{grapheme}”, and a card pairs two. "
    "Add about {count} words with another sound, such as “{other}”.",
)
NO_SOUND = error(
    "too-few-graphemes",
    "No card can be made of these words. Write six words for each of two sounds, with the sound beside each.",
)
_MOST_NAMED = 8


def with_lists(reading: Reading[PhonicsDeck], tables: Sequence[Table]) -> Reading[PhonicsDeck]:
    """Add cards made of the lists to those that the teacher paired herself, if there are any."""
    deck, read = reading.deck, read_entries(tables)
    marking = mark_words(read.entries, deck)
    piles: dict[str, list[Word]] = defaultdict(list)
    seen, twice = set(), []
    for word in marking.words:
        if (word.text, word.grapheme) in seen:
            twice.append(word.text)
        else:
            seen.add((word.text, word.grapheme))
            piles[deck.matching(word.grapheme)].append(word)
    findings = [*reading.findings, *read.findings, *marking.findings]
    records = [*reading.records, *read.records]
    if len(piles) < 2:
        findings.append(_no_game(piles, tables[0]))
        return replace(reading, records=records, findings=findings)

    pairs = pair_words(piles, _fewest_cards(deck, len(seen)))
    cards = [Card(number, pair, 1) for number, pair in enumerate(pairs, len(deck.rows) + 1)]
    by_hand = {entry.word.marked for entry in read.entries if entry.word.grapheme}
    cards, doubtful = _excused(replace(deck, rows=[*deck.rows, *cards]), cards, by_hand)
    deck = replace(deck, rows=[*deck.rows, *cards])
    unused = [found for found in (*read.findings, *marking.findings) if found.code == "unused-word"]
    remarks = [
        *reading.remarks,
        *_on_cards(deck, cards, marking),
        *_on_words(read, unused, twice, doubtful),
    ]
    return Reading(deck, records, findings, deck.word_cards, remarks=remarks)


def _no_game(piles: dict[str, list[Word]], table: Table) -> Finding:
    if not piles:
        return NO_SOUND.at(table.worksheet.at(table.rows[0].number))
    ((grapheme, words),) = piles.items()
    other = "on" if grapheme == "ou" else "ou"
    return ONE_SOUND.at(words[0].location, grapheme=grapheme, count=max(len(words), 6), other=other)


def _fewest_cards(deck: PhonicsDeck, words: int) -> int:
    """A short list prints its words twice, if that makes a deck large enough to deal."""
    lacking = checks.cards_dealt(deck) - deck.chance_cards - deck.word_cards
    return min(words, lacking + checks.SMALLEST_DRAW_PILE) if words >= lacking else 0


def _excused(deck: PhonicsDeck, cards: Sequence[Card], by_hand: set[str]) -> tuple[list[Card], list[str]]:
    """The pairs and marks are not the teacher's, so remarks tell of their flaws instead of warnings."""
    codes = defaultdict(set)
    doubts = {found.location for found in check_words(deck) if found.code == UNMARKED_GRAPHEME.code}
    flaws = (*checks.check_duplicates(deck), *checks.check_two_graphemes(deck))
    for found in flaws:
        codes[found.location].add(found.code)
    words = (word for card in cards for word in card.words if word.location in doubts)
    doubtful = [word for word in words if word.marked not in by_hand]
    for word in doubtful:
        codes[word.location].add(UNMARKED_GRAPHEME.code)
    excused = [
        card._replace(excused=frozenset().union(*(codes[word.location] for word in card.words)))
        for card in cards
    ]
    return excused, [word.marked for word in doubtful if len(held_graphemes(word, deck)) > 1]


def _some(words: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(words))
    rest = len(distinct) - _MOST_NAMED
    return ", ".join(distinct[:_MOST_NAMED]) + (f"… (+{rest})" if rest > 0 else "")


def _on_cards(deck: PhonicsDeck, cards: Sequence[Card], marking: Marking) -> Iterator[Phrase]:
    uses = Counter((word.text, word.grapheme) for card in cards for word in card.words)
    counts = Counter(grapheme for _text, grapheme in uses)
    yield Phrase(
        "{words} words of a list were marked by their pronunciation and paired into {cards} cards: {shares}.",
        words=len(uses),
        cards=len(cards),
        shares=", ".join(f"{grapheme} ({counts[grapheme]})" for grapheme in in_order(counts)),
    )
    if marking.chosen and not deck.settings.get("graphemes"):
        yield Phrase(
            "These graphemes were chosen to suit the words: {graphemes}. "
            "To choose others, write a sound beside each word.",
            graphemes=", ".join(marking.chosen),
        )
    if repeated := [text for (text, _grapheme), count in uses.items() if count > 1]:
        yield Phrase(
            "To make a deck that can be played, these words are on several cards: {words}. "
            "Add words to avoid it.",
            words=_some(repeated),
        )
    tops = [deck.matching(card.words[0].grapheme) for card in cards]
    alike = [
        top for top, card in zip(tops, cards, strict=True) if top == deck.matching(card.words[1].grapheme)
    ]
    if alike:
        yield Phrase(
            "Most words have “{grapheme}”, so some cards have it twice. Add words with other sounds.",
            grapheme=alike[0],
        )


def _on_words(
    read: Entries, unused: Sequence[Finding], twice: Sequence[str], doubtful: Sequence[str]
) -> Iterator[Phrase]:
    if unused:
        details = [found.phrase.details for found in unused]
        names = (str(each.get("word") or each["text"]) for each in details)
        yield Phrase("Left out, each with a warning that says why: {words}.", words=_some(names))
    if doubtful:
        yield Phrase(
            "These words also hold another of the deck’s graphemes, and only the marked one counts: {words}.",
            words=_some(doubtful),
        )
    if twice:
        yield Phrase("Listed more than once, and counted once: {words}.", words=_some(twice))
    if read.accented:
        yield Phrase("Accents were added to words in capitals: {words}.", words=_some(read.accented))
    if read.annotated:
        yield Phrase("Notes in parentheses are not printed: {words}.", words=_some(read.annotated))
    if read.has_articles:
        yield Phrase("The articles are not printed.")
    if read.has_weeks:
        yield Phrase("The words of all the weeks are mixed in one deck.")
