"""Marks a teacher's own words for a composed deck, and says which cannot be used as they are."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from cardgen.core.findings import errors_among
from cardgen.core.i18n import N_, Phrase, reworded
from cardgen.french.alignment import divisions
from cardgen.french.decency import offensive_words
from cardgen.french.notation import spoken_names
from cardgen.games.phonics.composer.proposals import Proposal, Proposer
from cardgen.games.phonics.lists.sounds import likely_places
from cardgen.games.phonics.model import Word
from cardgen.games.phonics.progression.taught import Taught

_UNKNOWN_SOUNDS = reworded(
    N_(
        "Left out, as their pronunciation is not known: {words}. To keep one, put one of this "
        "deck’s graphemes in square brackets, as in L[ou]na."
    ),
    in_app=N_(
        "Left out, as their pronunciation is not known: {words}. To keep one, write it on a card of the "
        "deck, and click on the letters of its sound."
    ),
)


def readable_words(words: Sequence[Word], taught: Taught | None) -> tuple[list[Word], list[Phrase]]:
    """Leave out the words that are not decodable yet, but keep first names, which a class knows by sight."""
    kept, reasons = [], []
    for word in words:
        needs = taught.needs(word.text) if taught and not word.text[:1].isupper() else []
        letters = ", ".join(dict.fromkeys(need.letters for need in needs))
        if not needs:
            kept.append(word)
        elif all(need.week for need in needs):
            reasons.append(
                Phrase(
                    "“{word}” is left out, as it cannot be read before week {week}: it needs {letters}.",
                    word=word.text,
                    week=max(need.week or 0 for need in needs),
                    letters=letters,
                )
            )
        else:
            reasons.append(
                Phrase(
                    "“{word}” is left out, as the class has not learnt to read these letters in it: "
                    "{letters}.",
                    word=word.text,
                    letters=letters,
                )
            )
    return kept, reasons


def place_own_words(
    words: Sequence[Word], proposer: Proposer
) -> tuple[dict[str, list[Proposal]], list[Phrase]]:
    """Share the words among the lesson's graphemes. Return the piles, and why any word is left out.

    A word keeps the mark that it has, if that is one of the lesson's graphemes. None is ever respelt.
    """
    lesson = proposer.lesson
    piles: dict[str, list[Proposal]] = defaultdict(list)
    left_out: dict[str, list[str]] = defaultdict(list)
    counts: Counter[str | None] = Counter()
    # Words that have a choice come last, and take the least used grapheme.
    for typed in sorted(words, key=lambda word: len(lesson.marks(word.text))):
        text, marks = typed.text, lesson.marks(typed.text)
        if not divisions(text) and lesson.group_of(typed):
            marks = [typed, *marks]  # Only the teacher knows how a name is pronounced.
        if not marks:
            is_unsure = not divisions(text) and likely_places(text, lesson.letters)
            left_out["unsure" if is_unsure else "no grapheme"].append(text)
            continue
        if offensive_words(text):
            left_out["offensive"].append(text)
            continue
        hers = [mark for mark in marks if (mark.start, mark.end) == (typed.start, typed.end)]
        mark = min(hers or marks, key=lambda mark: counts[lesson.group_of(mark)])
        word = typed._replace(start=mark.start, end=mark.end)
        if errors_among(faults := proposer.fitting_faults(word)):
            left_out["too long"].append(text)
            continue
        causes = {
            "unchecked-word": not divisions(text),
            "unmarked-grapheme": len(set(map(lesson.group_of, marks))) > 1,
            "undecodable-word": lesson.can_read and not lesson.can_read(text),
        }
        waivers = {code for code, applies in causes.items() if applies} | {found.code for found in faults}
        counts[group := lesson.group_of(mark)] += 1
        piles[str(group)].append(Proposal(word, "own", tuple(sorted(waivers))))
        proposer.take(text)
    return piles, _reasons(left_out, lesson.graphemes)


def _reasons(left_out: Mapping[str, Sequence[str]], graphemes: Sequence[str]) -> list[Phrase]:
    reasons = []
    if words := ", ".join(left_out.get("no grapheme", ())):
        reasons.append(
            Phrase(
                "Left out, as they have none of this deck’s graphemes ({graphemes}): {words}.",
                graphemes=spoken_names(graphemes),
                words=words,
            )
        )
    if words := ", ".join(left_out.get("unsure", ())):
        reasons.append(Phrase(_UNKNOWN_SOUNDS, words=words))
    if words := ", ".join(left_out.get("offensive", ())):
        reasons.append(Phrase("Left out, as they may offend: {words}.", words=words))
    if words := ", ".join(left_out.get("too long", ())):
        reasons.append(Phrase("Left out, as they do not fit on a card: {words}.", words=words))
    return reasons


def doubts_on_own_words(proposals: Iterable[Proposal]) -> list[Phrase]:
    """Say what was waived for the teacher's words, since no check will say it again."""
    waived: dict[str, list[str]] = defaultdict(list)
    for proposal in proposals:
        for code in proposal.waivers:
            waived[code].append(proposal.word.marked)
    doubts = []
    if words := ", ".join(waived["undecodable-word"]):
        doubts.append(
            Phrase("These names are not decodable yet, and are kept as known by sight: {words}.", words=words)
        )
    if words := ", ".join(waived["unchecked-word"]):
        doubts.append(
            Phrase("The lexicon lacks these words. Check their spelling and marks: {words}.", words=words)
        )
    if words := ", ".join(waived["unmarked-grapheme"]):
        doubts.append(
            Phrase(
                "These words also hold another of the deck’s graphemes, and may be played for it too: "
                "{words}.",
                words=words,
            )
        )
    return doubts
