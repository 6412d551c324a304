"""Small valid decks for tests to alter."""

import csv
from itertools import cycle, islice, product
from pathlib import Path

RIDDLE_HEADER = ["carte", "niveau", "dé", "initiale", "lettres", "catégorie", "définition", "réponse"]
PHONICS_HEADER = ["mot 1", "mot 2"]

_RIDDLES = [
    ("n.m.", "Avant d’avoir des ailes, il était chenille.", "PAPILLON"),
    ("n.f.", "Elle pond des œufs dans la basse-cour.", "POULE"),
    ("v.", "Mettre de la couleur sur un mur.", "PEINDRE"),
    ("adj.", "Le contraire de grand.", "PETIT"),
    ("n.m.", "Il a des touches noires et blanches.", "PIANO"),
    ("n.f.", "Elle tombe des nuages.", "PLUIE"),
    ("n.m.", "Il guide les navires dans la nuit.", "PHARE"),
    ("n.f.", "Elle compte soixante-quatre carrés de chocolat.", "PLAQUE"),
    ("v.pr.", "Faire la roue sans avoir de plumes.", "SE PAVANER"),
    ("adv.", "De temps en temps.", "PARFOIS"),
    ("n.m.", "Il garde la monnaie des grands : qui l’a vu ?", "PORTE-MONNAIE"),
    ("adj.", "Qui ne prend aucun risque.", "PRUDENT"),
]
_PAIRS = (
    "p[ou]le mel[on], r[ou]e v[oi]le, l[ou]p va[ch]e, p[on]t p[oi]re, sav[on] [ch]at, r[oi] ni[ch]e, "
    "f[ou]r l[oi], s[ou]pe bid[on], j[ou]r ru[ch]e, s[oi]r m[on]de, t[oi]t po[ch]e, r[on]d bi[ch]e"
)


def riddle_rows():
    """One sound card, P01, as rows under RIDDLE_HEADER. Row i stands on line i + 2."""
    slots = product(("rouge", "bleu"), range(1, 7))
    return [
        ["P01", level, die, "", "", *riddle] for (level, die), riddle in zip(slots, _RIDDLES, strict=True)
    ]


def many_riddle_rows(cards):
    """Cards without errors whose every definition starts with its card, side and die: "c3r1 …"."""
    return [
        [f"P{card:02}", level, die, "", "", category, f"c{card}{level[0]}{die} {definition}", answer]
        for card in range(1, cards + 1)
        for _label, level, die, _initial, _length, category, definition, answer in riddle_rows()
    ]


def phonics_rows(cards=12):
    """A playable deck on ou, on, oi and ch, as rows under PHONICS_HEADER. Past 12, cards repeat."""
    return [pair.split() for pair in islice(cycle(_PAIRS.split(", ")), cards)]


def write_csv(path, header, rows, delimiter=",", encoding="utf-8"):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows([header, *rows])
    return path


def write_deck(name, header, rows, settings=""):
    """A deck folder, with cartes.csv and deck.toml."""
    folder = write_csv(Path(name, "cartes.csv"), header, rows).parent
    (folder / "deck.toml").write_text(settings, encoding="utf-8")
    return folder


def found(report):
    """A report in short: [("length-mismatch", "E2"), …]."""
    return [(finding.code, finding.location.cell) for finding in report.findings]
