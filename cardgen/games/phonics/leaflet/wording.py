"""Works out what the leaflet says of one deck: the values and the conditions that regles.md may use."""

from itertools import combinations

from cardgen.french.notation import letters_in_name
from cardgen.french.typography import NO_BREAK, enumerated
from cardgen.games.phonics.class_sets import class_sets
from cardgen.games.phonics.leaflet.word_list import words_by_grapheme
from cardgen.games.phonics.model import PhonicsDeck
from cardgen.games.phonics.proofreading import held_graphemes

# Beginners mix up these graphemes, by their look or by their sound.
_CONFUSED = [set(pair.split()) for pair in ("b d", "p q", "b p", "d t", "m n", "f v", "ch j")]
_MOST_CONTRASTS = 4


def placeholders(deck: PhonicsDeck) -> tuple[dict[str, str], dict[str, bool]]:
    chances, sets = deck.chance_cards, [each.name for each in class_sets(deck)]
    values = {
        "cartes mots": _cards(deck.word_cards, "de mots"),
        "cartes chance": _cards(chances, "chance"),
        "main": str(deck.hand),
        "graphies": graphemes_read(deck),
        "graphies égales": " ; ".join(_groups(deck)),
        "contrastes": ", ni ".join(_contrasts(deck)[:_MOST_CONTRASTS]),
        "graphie longue": _long_grapheme(deck),
        "paquets": enumerated(sets, "ou"),
    }
    conditions = {
        "si chance": chances > 0,
        "si plusieurs chances": chances > 1,
        "si sans chance": not chances,
        "si main de 5": deck.hand == 5,
        "si lettres grises": has_grey_letters(deck),
        "si plusieurs paquets": bool(sets),
        **{f"si {name}": bool(values[name]) for name in ("graphies égales", "contrastes", "graphie longue")},
    }
    return values, conditions


def graphemes_read(deck: PhonicsDeck) -> str:
    labels = [deck.label(name, quoted=True) for name in words_by_grapheme(deck)]
    return f"{'les graphies' if len(labels) > 1 else 'la graphie'} {enumerated(labels)}"


def has_grey_letters(deck: PhonicsDeck) -> bool:
    return bool(deck.settings.get("silent_letters")) or any(word.grey for word in deck.words())


def _cards(count: int, kind: str) -> str:
    return f"{count}{NO_BREAK}carte{'s' if count > 1 else ''} {kind}"


def _groups(deck: PhonicsDeck) -> list[str]:
    groups = dict.fromkeys(tuple(deck.members(name)) for name in [*deck.listed, *sorted(deck.names)])
    return [
        enumerated([deck.label(name, quoted=True) for name in group]) for group in groups if len(group) > 1
    ]


def _contrasts(deck: PhonicsDeck) -> list[str]:
    """Name the pairs that do not match although they are alike, starting with two sounds of one letter."""
    words = words_by_grapheme(deck)

    def named(name: str) -> str:
        if name != letters_in_name(name):
            return deck.label(name, quoted=True)
        return f"« {name} » comme dans « {min((word.text for word in words[name]), key=len)} »"

    pairs = [(a, b) for a, b in combinations(words, 2) if deck.matching(a) != deck.matching(b)]
    two_sounds = [(a, b) for a, b in pairs if letters_in_name(a) == letters_in_name(b)]
    confused = [(a, b) for a, b in pairs if {letters_in_name(a), letters_in_name(b)} in _CONFUSED]
    return [f"{named(a)} et {named(b)}" for a, b in (*two_sounds, *confused)]


def _long_grapheme(deck: PhonicsDeck) -> str:
    """Give a word whose grapheme hides a shorter one of the deck, or nothing if the deck has none."""
    words = words_by_grapheme(deck)
    for long in words:
        hidden = [short for short in words if letters_in_name(short) in letters_in_name(long)]
        for short in sorted(hidden, key=lambda name: -len(letters_in_name(name))):
            letters = letters_in_name(short)
            if letters == letters_in_name(long):
                continue
            # The word must count for these letters in none of their sounds.
            others = {deck.matching(name) for name in words if letters_in_name(name) == letters}
            for word in sorted(words[long], key=lambda word: len(word.text)):
                if not others & held_graphemes(word, deck):
                    return f"« {word.text} » compte pour « {word.grapheme} », pas pour « {letters} »"
    return ""
