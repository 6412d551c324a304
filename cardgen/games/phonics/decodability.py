"""Checks a deck's words against what the class has been taught, and counts those that it can read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.core.figures import Bar, TitledTable
from cardgen.core.fileset import FileSet
from cardgen.core.findings import Finding, warning
from cardgen.core.i18n import N_, Phrase
from cardgen.french.graphemes import to_ipa
from cardgen.games.base import Reading
from cardgen.games.phonics.model import PhonicsDeck, written_sounds
from cardgen.games.phonics.progression.files import class_taught
from cardgen.games.phonics.progression.taught import Need, Taught

NOT_YET = warning(
    "undecodable-word",
    "“{word}” cannot be read in week {week}: it needs {needs}. Choose another word, or add it to the words "
    "learnt by heart.",
)
LEARNT_LATER = warning(
    "undecodable-word",
    "“{word}” cannot be read in week {week}: it needs {needs}, and is learnt by heart in week {later}. "
    "Choose another word.",
)
NOT_KNOWN = warning(
    "undecodable-word",
    "“{word}” needs {needs}, which is not listed as known. Choose another word, or add {entries} to the "
    "list.",
    in_app=N_(
        "“{word}” needs {needs}, which is not listed as known. Choose another word, or add to the list."
    ),
)


def with_taught(reading: Reading[PhonicsDeck], files: FileSet) -> Reading[PhonicsDeck]:
    deck = reading.deck
    own = [*sorted(deck.names), *map("=".join, written_sounds(deck.settings))]
    taught, findings = class_taught(files, deck.settings, own)
    return replace(reading, deck=replace(deck, taught=taught), findings=[*reading.findings, *findings])


def check_decodable(deck: PhonicsDeck) -> Iterator[Finding]:
    if (taught := deck.taught) is None:
        return
    for word in deck.words():
        if needs := taught.needs(word.text):
            details = {"word": word.text, "needs": _listed(needs, taught)}
            if taught.week is None:
                yield NOT_KNOWN.at(word.location, entries=_entries(needs), **details)
            elif later := taught.week_by_heart(word.text):
                yield LEARNT_LATER.at(word.location, week=taught.week, later=later, **details)
            else:
                yield NOT_YET.at(word.location, week=taught.week, **details)


def _entries(needs: Sequence[Need]) -> str:
    """Write the needs as a list of known graphemes takes them. A plain c would not allow the c of banc."""
    sounds = ("=muet" if not n.sound else f"={to_ipa(n.sound)}" if n.has_other_sound else "" for n in needs)
    return ", ".join(dict.fromkeys(need.letters + sound for need, sound in zip(needs, sounds, strict=True)))


def _listed(needs: Sequence[Need], taught: Taught) -> Phrase:
    *others, listed = {(need.letters, need.sound): _described(need, taught) for need in needs}.values()
    for count, other in enumerate(reversed(others)):
        if count:
            listed = Phrase("{first}, {rest}", first=other, rest=listed)
        else:
            listed = Phrase("{first} and {last}", first=other, last=listed)
    return listed


def _described(need: Need, taught: Taught) -> Phrase:
    if not need.sound:
        lesson = Phrase("a silent “{letters}”", letters=need.letters)
    elif need.has_other_sound:
        lesson = Phrase("“{letters}” read as [{sound}]", letters=need.letters, sound=to_ipa(need.sound))
    else:
        lesson = Phrase("“{letters}”", letters=need.letters)
    if need.week:
        return Phrase("{lesson} (week {week})", lesson=lesson, week=need.week)
    return Phrase("{lesson} (not in the progression)", lesson=lesson) if taught.week else lesson


def decodable_tables(deck: PhonicsDeck) -> list[TitledTable]:
    """Return the share of the deck's words that the class can read, if the settings say what it knows."""
    import pandas as pd  # pandas is slow to import, and a build does not need it.

    if (taught := deck.taught) is None:
        return []
    words = list(dict.fromkeys(word.text for word in deck.words()))
    unread = [word for word in words if not taught.can_read(word)]
    counts = pd.Series({N_("decodable"): len(words) - len(unread), N_("undecodable"): len(unread)})
    return [
        TitledTable(
            "decodable",
            Phrase("Decodable words in week {week}", week=taught.week)
            if taught.week
            else Phrase("Decodable words"),
            {"reading": N_("Reading"), "words": N_("Words"), "percent": N_("Share (%)")},
            pd.DataFrame({"words": counts, "percent": (100 * counts / (len(words) or 1)).round(1)}),
            Bar("words"),
            worded=True,
            notes=[Phrase("Not yet decodable: {words}.", words=", ".join(unread))] if unread else [],
        )
    ]
