"""Checks the game's rules about cards, and that a deck can be played to the end."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from cardgen.core import cures
from cardgen.core.findings import Finding, Location, error, warning
from cardgen.core.i18n import N_, Phrase
from cardgen.french.notation import grapheme_heard, spoken_name, spoken_names
from cardgen.games.phonics.marking_cures import listing, unlisting
from cardgen.games.phonics.model import PhonicsDeck, Word, WordCard
from cardgen.games.phonics.proofreading import check_words, is_mismarked
from cardgen.games.phonics.variety import check_variety

# With fewer cards than this to draw from, the pile is reshuffled every few turns.
SMALLEST_DRAW_PILE = 5

SAME_GRAPHEME = warning(
    "same-grapheme",
    "Both words mark “{grapheme}”, and a card needs two different graphemes. Change one of them.",
)
EQUAL_GRAPHEMES = warning(
    "same-grapheme",
    "“{one}” and “{other}” count as one in this deck, and a card needs two different graphemes. Change a "
    "word.",
)
TWO_SOUNDS = warning(
    "same-grapheme",
    "Both words mark “{grapheme}”, and a card needs two different graphemes. Change one of them. Or, to "
    'tell the two sounds apart, list "{one}" and "{other}" among the graphemes in deck.toml.',
    in_app=N_(
        "Both words mark “{grapheme}”, and a card needs two different graphemes. Change one of them, or "
        "count the two sounds as two graphemes."
    ),
)
DUPLICATE_WORD = warning(
    "duplicate-word",
    "“{word}” is already at {first}. Choose another word.",
    in_form=N_("“{word}” is already on {first}. Choose another word."),
)
DUPLICATE_CARD = warning(
    "duplicate-pair",
    "The same two words are already at {first}. Change them, or use the quantité column.",
    in_form=N_("The same two words are already on {first}. Change them, or print more copies of that card."),
)
UNLISTED_GRAPHEME = warning(
    "unlisted-grapheme",
    "“{grapheme}” is not among the graphemes in deck.toml ({listed}). Move the mark, or add it there.",
    in_app=N_(
        "“{grapheme}” is not one of this game’s graphemes ({listed}). Move the mark, or add it to the game."
    ),
)
UNUSED_GRAPHEME = warning(
    "unused-grapheme", "No word marks “{grapheme}”. Add words for it, or take it off the list."
)
LONE_GRAPHEME = error(
    "lone-grapheme",
    "“{grapheme}” is on this card alone, so nothing can match it. Move the mark, or put it on a second card.",
)
DISCONNECTED = error(
    "disconnected-cards",
    "The cards in {island} share no grapheme with the rest of the deck, so play cannot pass from one "
    "to the other. Add a card that pairs one of them with “{mainland}”.",
)
TOO_FEW_CARDS = warning(
    "too-few-cards",
    "Dealing {hand} cards to {players} players takes {needed} cards, and the deck has {count}. Add cards.",
)
SHORT_LIST = warning(
    "too-few-cards",
    "The list is too short to deal {hand} cards to {players} players and keep a pile to draw from. "
    "Add words: {missing} more would be enough.",
)
SMALL_DRAW_PILE = warning(
    "small-draw-pile",
    "After dealing {hand} cards to {players} players, the draw pile is down to {left}. Add cards.",
)


def check_cards(deck: PhonicsDeck) -> Iterator[Finding]:
    excused = {(word.location, code) for card in deck.cards for code in card.excused for word in card.words}
    for check in (check_words, check_two_graphemes, check_duplicates, check_listed):
        yield from (found for found in check(deck) if (found.location, found.code) not in excused)


def check_playable(deck: PhonicsDeck) -> Iterator[Finding]:
    if not deck.word_cards:
        return
    shortages = list(check_size(deck))
    yield from shortages
    if any(word.faulty for card in deck.cards for word in card.words):
        return  # The mark that could not be read may be the one that links the cards.
    # A deck too small to be dealt is a sample or a supplement, which need not be playable alone.
    is_sample = deck.word_cards < cards_dealt(deck)
    for finding in (*check_lone_graphemes(deck), *check_connected(deck)):
        yield replace(finding, severity="warning") if is_sample else finding
    yield from check_used(deck)
    # A short list is already told to add words.
    if not is_sample and not (shortages and all(card.from_list for card in deck.cards)):
        yield from check_variety(deck)


def check_two_graphemes(deck: PhonicsDeck) -> Iterator[Finding]:
    for card in deck.cards:
        one, other = card.words
        alike = one.grapheme and deck.identity(one) == deck.identity(other)
        # The same word twice is reported as a duplicate.
        if alike and one.text.lower() != other.text.lower():
            yield _same_grapheme(one, other, deck)


def _same_grapheme(one: Word, other: Word, deck: PhonicsDeck) -> Finding:
    names = deck.name_of(one), deck.name_of(other)
    if names[0] != names[1]:
        return EQUAL_GRAPHEMES.at(other.location, one=spoken_name(names[0]), other=spoken_name(names[1]))
    first, second = (grapheme_heard(word.text, (word.start, word.end)) for word in (one, other))
    if first and second and first != second and not (is_mismarked(one, deck) or is_mismarked(other, deck)):
        found = TWO_SOUNDS.at(other.location, grapheme=other.grapheme, one=first.name, other=second.name)
        listed = deck.settings.get("graphemes") or sorted(set(map(deck.name_of, deck.words())))
        if not isinstance(listed, list):
            return found
        apart = [*(name for name in listed if name != other.grapheme), first.name, second.name]
        return found.cured_by(cures.setting(Phrase("Tell the two sounds apart"), graphemes=apart))
    return SAME_GRAPHEME.at(other.location, grapheme=spoken_name(names[1]))


def check_duplicates(deck: PhonicsDeck) -> Iterator[Finding]:
    pairs: dict[frozenset[str], WordCard] = {}
    words: dict[str, Word] = {}
    for card in deck.cards:
        one, other = card.words
        twin = pairs.setdefault(frozenset(word.text.lower() for word in card.words), card)
        if twin is not card and not (one.faulty or other.faulty):
            found = DUPLICATE_CARD.at(one.location, first=twin.words[0].location.seen_from(one.location))
            yield found.cured_by(None if card.from_list else cures.removing_row(one.location))
            continue
        for word in (word for word in card.words if not word.faulty):
            if first := words.get(word.text.lower()):
                earlier = first.location.seen_from(word.location)
                yield DUPLICATE_WORD.at(word.location, word=word.text, first=earlier)
            else:
                words[word.text.lower()] = word


def check_listed(deck: PhonicsDeck) -> Iterator[Finding]:
    if deck.listed:
        allowed, listed = set(map(deck.matching, deck.listed)), spoken_names(deck.settings.get("graphemes"))
        copies = _copies(deck)
        for word in deck.words():
            grapheme = deck.identity(word)
            # Other checks report a grapheme that is on one card only, or is marked on the wrong letters.
            if grapheme not in allowed and copies[grapheme] > 1 and not is_mismarked(word, deck):
                name = deck.name_of(word)
                found = UNLISTED_GRAPHEME.at(word.location, grapheme=spoken_name(name), listed=listed)
                yield found.cured_by(listing(name, deck))


def check_used(deck: PhonicsDeck) -> Iterator[Finding]:
    used = {deck.identity(word) for word in deck.words()}
    for grapheme in dict.fromkeys(
        deck.shown(name) for name in deck.listed if deck.matching(name) not in used
    ):
        found = UNUSED_GRAPHEME.at(deck.settings.at("graphemes"), grapheme=spoken_name(grapheme))
        yield found.cured_by(unlisting(grapheme, deck))


def check_size(deck: PhonicsDeck) -> Iterator[Finding]:
    count, needed = deck.word_cards + deck.chance_cards, cards_dealt(deck)
    table = {"players": deck.players, "hand": deck.hand}
    where = deck.settings.at("players") if "players" in deck.settings.values else Location(deck.settings.file)
    if count - needed < SMALLEST_DRAW_PILE and all(card.from_list for card in deck.cards):
        # Each word of a short list makes one card, since it may be printed twice.
        words = len({word.marked for word in deck.words()})
        yield SHORT_LIST.at(where, missing=max(cards_for_a_game(deck) - words, 1), **table)
    elif count < needed:
        yield TOO_FEW_CARDS.at(where, needed=needed, count=count, **table)
    elif count - needed < SMALLEST_DRAW_PILE:
        yield SMALL_DRAW_PILE.at(where, left=count - needed, **table)


def check_lone_graphemes(deck: PhonicsDeck) -> Iterator[Finding]:
    copies = _copies(deck)
    for card in deck.cards:
        for grapheme, word in _graphemes(card, deck).items():
            if copies[grapheme] == 1:
                yield LONE_GRAPHEME.at(word.location, grapheme=spoken_name(deck.name_of(word)))


def check_connected(deck: PhonicsDeck) -> Iterator[Finding]:
    linked: dict[str, frozenset[str]] = {}
    for card in deck.cards:
        graphemes = _graphemes(card, deck)
        joined = frozenset(graphemes).union(*(linked.get(grapheme, ()) for grapheme in graphemes))
        linked |= dict.fromkeys(joined, joined)
    families: dict[frozenset[str], list[WordCard]] = defaultdict(list)
    for card in deck.cards:
        families[linked[deck.identity(card.words[0])]].append(card)
    largest, *others = sorted(families, key=lambda family: -len(families[family]))
    for group in others:
        cards = families[group]
        # A single card is already reported for its lone graphemes.
        if sum(card.quantity for card in cards) > 1:
            where, island = cards[0].words[0].location, spoken_names(sorted(map(deck.shown, group)))
            yield DISCONNECTED.at(where, island=island, mainland=spoken_name(deck.shown(min(largest))))


def cards_dealt(deck: PhonicsDeck) -> int:
    """Return the number of cards that the deal takes, including the one that is turned up."""
    return deck.players * deck.hand + 1


def cards_for_a_game(deck: PhonicsDeck) -> int:
    """Return the number of word cards that it takes to deal the hands and keep a pile to draw from."""
    return cards_dealt(deck) + SMALLEST_DRAW_PILE - deck.chance_cards


def _graphemes(card: WordCard, deck: PhonicsDeck) -> dict[str, Word]:
    return {deck.identity(word): word for word in card.words}


def _copies(deck: PhonicsDeck) -> Counter[str]:
    copies: Counter[str] = Counter()
    for card in deck.cards:
        copies.update(dict.fromkeys(_graphemes(card, deck), card.quantity))
    return copies
