"""Describes the two controls that only a phonics deck has: its progression, and its groups of graphemes."""

from collections.abc import Iterable

from cardgen.core.i18n import _
from cardgen.core.settings import Settings
from cardgen.french.notation import letters_in_name
from cardgen.pipeline.class_level import (
    class_level,
    label_of,
    likely_week,
    own_graphemes,
    spellings,
)
from cardgen.pipeline.loading import LoadedDeck
from cardgen.pipeline.teaching import sound_progression
from cardgen.pipeline.uploads import UPLOAD_SUFFIXES
from cardgen.web.calls import Json
from cardgen.web.open_deck import OpenDeck


def progression(deck: OpenDeck, settings: Settings, loaded: LoadedDeck | None) -> Json:
    level, usual = class_level(deck.files, settings, loaded), sound_progression(None).weeks
    week, known = settings.get("week"), settings.get("known")
    if settings.get("progression") or (week and level.file):
        source = "own"
    else:
        source = "usual" if week else "none" if known is None else "ticked"
    # A file whose name says progression would still be followed, though no setting names it.
    unnamed = None if settings.get("progression") else level.file
    dropping = [{"do": "file", "name": unnamed.name, "content": None}] if unnamed else []

    def following(**values: object) -> list[Json]:
        cleared = dict.fromkeys(("progression", "week", "known"))
        return [*dropping, {"do": "settings", "values": cleared | values}]

    offered = [*spellings(usual), *(known or ())]
    taught = spellings(each for each in level.weeks if each.number <= (week or 0))
    return {
        "source": source,
        "changes": {
            "none": following(),
            "usual": following(week=min(week, usual[-1].number) if week else likely_week(usual, loaded)),
            "ticked": following(known=list(dict.fromkeys([*taught, *(known or ())]))),
        },
        "accept": ",".join(suffix for suffix in UPLOAD_SUFFIXES if suffix != ".zip"),
        "file": level.file and level.file.path.name,
        "weeks": [
            {
                "number": each.number,
                "graphemes": list(map(label_of, each.graphemes)),
                "silent": each.silent,
                "byHeart": each.by_heart,
            }
            for each in level.weeks
        ],
        "families": _families(offered),
        "implied": [name for name in offered if level.taught and level.taught.includes(name)],
        "note": _note(source, known or (), letters_are_assumed=level.letters_are_assumed),
        "words": len(level.words),
        "unreadable": level.unreadable,
    }


def _note(source: str, known: Iterable[str], *, letters_are_assumed: bool) -> str:
    if source != "ticked":
        others = ", ".join(map(label_of, known))
        return others and _("These count as learnt too: {graphemes}.").format(graphemes=others)
    if letters_are_assumed:
        return _(
            "The deck’s own graphemes count as learnt. So do the single letters, until you tick a vowel "
            "and a consonant."
        )
    return _("The deck’s own graphemes count as learnt.")


def _families(names: Iterable[str]) -> list[Json]:
    """Each family keeps the order in which its graphemes are usually taught."""
    families: dict[str, list[Json]] = {_("Single letters"): [], _("Graphemes of several letters"): []}
    letters, longer = families.values()
    for name in dict.fromkeys(names):
        (longer if len(letters_in_name(name)) > 1 else letters).append(
            {"value": name, "label": label_of(name)}
        )
    return [{"title": title, "choices": choices} for title, choices in families.items()]


def sounds(_deck: OpenDeck, settings: Settings, loaded: LoadedDeck | None) -> Json:
    """Each group comes with the settings that undo it. One that the spreadsheet declares has none."""
    names, in_rows = own_graphemes(loaded)
    same, listed = settings.get("same_graphemes", []), settings.get("graphemes", [])
    groups: list[tuple[Iterable[str], Json | None]] = [
        (group, {"same_graphemes": [other for other in same if other != group] or None}) for group in same
    ]
    for entry in (entry for entry in listed if "/" in entry):
        spread = [part for each in listed for part in (each.split("/") if each == entry else [each])]
        groups.append((entry.split("/"), {"graphemes": spread}))
    groups += ((group, None) for group in in_rows)
    return {
        "choices": [{"value": name, "label": label_of(name)} for name in names],
        "same": same,
        "sounds": [
            {"label": " = ".join(map(label_of, group)), "without": values} for group, values in groups
        ],
    }
