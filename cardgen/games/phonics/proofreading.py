"""Checks the words of a deck against their pronunciation."""

import re
from collections.abc import Collection, Iterator

from cardgen.core.findings import Finding, error, warning
from cardgen.core.i18n import N_, Phrase, reworded
from cardgen.french.alignment import Division, divisions, small_letters, usual_sounds
from cardgen.french.decency import offensive_words
from cardgen.french.first_names import is_only_a_name
from cardgen.french.graphemes import places, places_among, sound_of, sounds_meant, sounds_of, to_ipa, units_at
from cardgen.french.guessing import likely_spelling
from cardgen.french.notation import NotationError, letters_in_name, parse_group
from cardgen.french.spelling import is_known
from cardgen.games.phonics.marking_cures import marking
from cardgen.games.phonics.model import PhonicsDeck, Word, written_sounds

CUT_GRAPHEME = warning(
    "not-a-grapheme", "{word} has no grapheme “{grapheme}” there: it divides as {division}. {cure}"
)
SILENT_GRAPHEME = warning(
    "not-a-grapheme", "In {word}, “{grapheme}” is silent: the word divides as {division}. {cure}"
)
OTHER_SOUND = warning(
    "not-a-grapheme",
    "In {word}, “{grapheme}” sounds {heard}, not {expected}: the word divides as {division}. {cure}",
)
NOT_SILENT = warning(
    "not-a-grapheme", "In {word}, “{grapheme}” is heard, and this deck wants it silent: {division}. {cure}"
)
UNMARKED_GRAPHEME = warning(
    "unmarked-grapheme",
    "{word} also holds another of this deck’s graphemes, which is not marked: {others}. A child will not "
    "know which one counts. Choose another word.",
)
MISSPELT = warning(
    "unchecked-word",
    "“{word}” is not in the lexicon, so its mark is unchecked. Did you mean “{likely}”? "
    "If it is a first name, write “{name}”.",
)
UNKNOWN = warning(
    "unchecked-word",
    "“{word}” is not in the lexicon, so its mark is unchecked. Check its spelling and its sound yourself, "
    "then write unchecked-word in the ignorer column.",
    in_form=N_("“{word}” is not in the dictionary. Check its spelling and its mark yourself."),
)
UNPRONOUNCED = warning(
    "unchecked-word",
    "The lexicon cannot tell how “{word}” sounds, so its mark is unchecked. Check it by ear, "
    "then write unchecked-word in the ignorer column.",
    in_form=N_("The dictionary cannot tell how “{word}” sounds. Check its mark by ear."),
)
UNKNOWN_NAME = warning(
    "unchecked-word",
    "“{word}” is taken for a name, and the lexicon cannot tell how it sounds. Check its mark by ear, "
    "then write unchecked-word in the ignorer column.",
    in_form=N_(
        "“{word}” seems to be a name, and the dictionary cannot tell how it sounds. Check its mark by ear."
    ),
)
OFFENSIVE = warning("offensive-word", "{word} may offend, and children will read it. Choose another word.")
UNREAD_SOUND = error(
    "invalid-setting",
    "“{text}” gives no sound for “{grapheme}”. Write a common word with that grapheme in square brackets, "
    'such as "mai[s]on", or the sound in IPA, such as "z".',
    in_form=N_(
        "“{text}” gives no sound for “{grapheme}”. Choose a common word in which that sound is heard."
    ),
)
UNREAD_NOTATION = error(
    "invalid-setting",
    "“{text}” gives no sound for “{grapheme}”. After the = sign, write the sound or a common word that has "
    "it, as in s=z or s=rose.",
)

_MARK_IT = reworded(
    N_("Write {marked}, or choose another word."), in_form=N_("Mark it as {marked}, or choose another word.")
)

PLAIN_SYLLABLE = re.compile("(?:[bdfjlmnprstvz]|ch|[bdfptv]r|[bfp]l)(?:[aeiouéè]|ou|oi|on|an|in)")


def held_graphemes(word: Word, deck: PhonicsDeck) -> frozenset[str]:
    """Return the marked grapheme and the deck's others that a word holds, as `deck.identity` names them."""
    return frozenset(deck.identity(mark) for mark in (word, *_marks(word, deck.names, deck)) if mark.grapheme)


def is_mismarked(word: Word, deck: PhonicsDeck) -> bool:
    """Check whether a word's mark contradicts its pronunciation. It never does if that is unknown."""
    right = places(word.text, word.grapheme, deck.sounds)
    return bool(divisions(word.text)) and (word.start, word.end) not in right


def is_unknown_name(word: Word) -> bool:
    return word.text[:1].isupper() and not divisions(word.text)


def check_words(deck: PhonicsDeck) -> Iterator[Finding]:
    unsettled = set()
    for grapheme, text in written_sounds(deck.settings):
        if not sounds_meant(grapheme, text):
            unsettled.add(grapheme)
            yield UNREAD_SOUND.at(deck.settings.at("graphemes", grapheme), grapheme=grapheme, text=text)
    yield from _check_notation(deck)
    taught = {name for name in _taught(deck) if letters_in_name(name) not in unsettled}
    listed = {word.text for card in deck.cards if card.from_list for word in card.words}
    for word in deck.words():
        if offensive_words(word.text):
            yield OFFENSIVE.at(word.location, word=word.text)
        elif not divisions(word.text):
            # A list's unknown names share one warning, and its plain syllables leave no doubt.
            if not (word.text in listed and (is_unknown_name(word) or PLAIN_SYLLABLE.fullmatch(word.text))):
                yield _unchecked(word, deck)
        elif word.grapheme not in unsettled:
            yield from _check_mark(word, taught, deck)


def _check_notation(deck: PhonicsDeck) -> Iterator[Finding]:
    same = [name for group in deck.settings.get("same_graphemes", ()) for name in group]
    for setting, texts in (("graphemes", deck.settings.get("graphemes", ())), ("same_graphemes", same)):
        for text in (text for text in texts if "=" in text):
            try:
                parse_group(text)
            except NotationError as failure:
                letters, _equals, sound = failure.text.partition("=")
                yield UNREAD_NOTATION.at(deck.settings.at(setting), grapheme=letters, text=sound)


def _taught(deck: PhonicsDeck) -> set[str]:
    """Return the names of the graphemes that the deck teaches.

    A wrong mark adds none: m[o]ule must not put every word with an o in doubt.
    """
    meant = deck.listed or [deck.name_of(word) for word in deck.words() if not is_mismarked(word, deck)]
    leaders = set(map(deck.matching, meant))
    return {name for name in deck.names if deck.matching(name) in leaders}


def _marks(word: Word, names: Collection[str], deck: PhonicsDeck) -> list[Word]:
    """Return every right way to mark the word with one of these graphemes, from left to right."""
    small = small_letters(word.text)
    spans = places_among(
        word.text, {each for each in map(letters_in_name, names) if each in small}, deck.sounds
    )
    marks = (word._replace(start=start, end=end) for start, end in spans)
    return [mark for mark in marks if deck.name_of(mark) in names]


def _check_mark(word: Word, taught: Collection[str], deck: PhonicsDeck) -> Iterator[Finding]:
    marks = _marks(word, taught, deck)
    if is_mismarked(word, deck):
        same_letters = [name for name in deck.names if letters_in_name(name) == word.grapheme]
        better = _marks(word, same_letters, deck) or marks
        yield _mismarked(word, better, deck).cured_by(marking(word, better[0]) if better else None)
    # A grapheme that is not taught is reported as unlisted instead.
    elif deck.identity(word) in map(deck.matching, taught):
        others = [mark.marked for mark in marks if deck.identity(mark) != deck.identity(word)]
        if others:
            yield UNMARKED_GRAPHEME.at(word.location, word=word.marked, others=", ".join(others))


def _mismarked(word: Word, better: list[Word], deck: PhonicsDeck) -> Finding:
    division = divisions(word.text)[0]
    cure = Phrase(_MARK_IT, marked=better[0].marked) if better else Phrase("Choose another word.")
    details = {"word": word.marked, "grapheme": word.grapheme, "division": _shown(division), "cure": cure}
    units = units_at(division, (word.start, word.end))
    if not any(unit.sound for unit in division if unit.start < word.end and word.start < unit.end):
        return SILENT_GRAPHEME.at(word.location, **details)
    # It is clearer to say that the o and n of téléphone are two graphemes than to give their sounds.
    if not units or (len(units) > 1 and usual_sounds(word.grapheme)):
        return CUT_GRAPHEME.at(word.location, **details)
    expected = ", ".join(dict.fromkeys(map(_slashed, filter(None, sounds_of(word.grapheme, deck.sounds)))))
    if not expected:
        return NOT_SILENT.at(word.location, **details)
    return OTHER_SOUND.at(word.location, heard=_slashed(sound_of(units)), expected=expected, **details)


def _shown(division: Division) -> str:
    """Write a division with its silent letters in parentheses: b·o·nn·(e)."""
    return "·".join(unit.letters if unit.sound else f"({unit.letters})" for unit in division)


def _slashed(sound: str) -> str:
    return f"/{to_ipa(sound)}/"


def _unchecked(word: Word, deck: PhonicsDeck) -> Finding:
    if is_known(word.text):
        return UNPRONOUNCED.at(word.location, word=word.text)
    # A name is spelt as its bearer spells it.
    if word.text != word.text.lower() or is_only_a_name(word.text):
        return UNKNOWN_NAME.at(word.location, word=word.text)
    if likely := likely_spelling(word.text):
        respelt = word._replace(text=likely, start=0, end=0, grey=None)
        # The mark stays on the same letters if it can, or else goes to one of the deck's graphemes.
        marks = _marks(respelt, [deck.name_of(word)], deck) or _marks(respelt, deck.names, deck)
        cure = marking(word, marks[0] if marks else respelt)
        return MISSPELT.at(word.location, word=word.text, likely=likely, name=word.text.title()).cured_by(
            cure
        )
    return UNKNOWN.at(word.location, word=word.text)
