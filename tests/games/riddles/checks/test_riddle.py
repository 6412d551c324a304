import pytest

import cardgen
from cardgen.pipeline.loading import load
from tests.games.riddles.support import deck_with
from tests.support.reports import assert_findings


@pytest.mark.parametrize(
    ("answer", "category", "length", "initial"),
    [
        ("VICE-VERSA", "adv.", 9, "V"),
        ("FAIT DIVERS", "n.m.", 10, "F"),
        ("SE FAUFILER", "v.pr.", 8, "F"),
        ("S’OFFUSQUER", "v.pr.", 9, "O"),
        ("s' offusquer", "verbe pronominal", 9, "O"),
        ("S’OFFUSQUER", "v.", 9, "O"),
        ("S’ILLUSTRER", "v.pr.", 9, "I"),
        ("SEMER", "v.", 5, "S"),
        ("S’IL VOUS PLAÎT", "interj.", 12, "S"),
        ("ŒUF", "n.m.", 4, "O"),
        ("oeuf", "n.m.", 4, "O"),
        ("ÉCOLE", "n.f.", 5, "E"),
        ("e\u0301cole", "n.f.", 5, "E"),
        ("AUJOURD’HUI", "adv.", 10, "A"),
        ("HOP !", "interj.", 3, "H"),
        ("LE HAVRE", "n.pr.", 7, "L"),
    ],
)
def test_length_and_initial(answer, category, length, initial):
    # v-card-multiword, v-card-pronominal, vq-pronominal-initial, vq-length-marks
    riddle = next(load(deck_with({"F2": category, "H2": answer})).reading.deck.riddles())
    assert (riddle.length, riddle.initial) == (length, initial)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ({}, ""),
        ({"E2": "8 lettres", "E3": "5.0", "E10": 7, "E12": 12}, ""),
        ({"E2": 7}, "length-mismatch E2 PAPILLON has 8 letters, the cell says 7"),
        ({"E10": 9}, "length-mismatch E10 Write 7"),
        ({"E2": "huit"}, "invalid-value E2 huit"),
        ({"D2": "p", "D3": "PQ", "D10": "P"}, ""),
        ({"D2": "B"}, "initial-mismatch D2 Write P"),
        ({"D10": "S"}, "initial-mismatch D10 filed under P"),
        ({"H2": "BALLON"}, "initial-mismatch H2 card P01 is in P"),
        ({"H2": "BALLON", "D2": "P"}, "initial-mismatch H2 change its answer"),
        ({"H2": "QUILLE", "D2": "Q"}, "initial-mismatch H2 a card has one initial"),
        ({"H2": "XYLOPHONE"}, "initial-mismatch H2 filed under X"),
        ({"H2": "ØRE"}, "no-series H2 A to Z"),
        ({"H2": "un papillon", "D2": "U", "E2": 10}, "answer-with-article H2 Write PAPILLON."),
        ({"H2": "de la paille"}, "answer-with-article H2 Write PAILLE."),
        ({"H2": "les pâtes", "F2": "pl."}, "answer-with-article H2 Write PÂTES."),
        ({"H2": "", "D2": "P", "E2": 8}, "missing-value H2 réponse"),
        ({"H2": "PAPILLON (LE)", "E2": 8}, "invalid-value H2 brackets"),
        ({"F2": "Nom masculin", "H10": "PAVANER"}, ""),
        ({"F2": "truc"}, "unknown-category F2 “truc”"),
        ({"F10": "v.", "D10": "P", "E10": 7}, "wrong-category F10 write v.pr."),
        ({"F10": "n.m."}, "wrong-category F10 filed under P"),
        ({"F10": "v.t."}, "wrong-category F10 write v.pr."),
        ({"F10": ""}, "missing-value F10 catégorie"),
        ({"G2": "Un Papillon de nuit."}, "answer-in-definition G2 PAPILLON"),
        ({"G10": "Il aime à se pavaner."}, "answer-in-definition G10 SE PAVANER"),
        ({"G12": "Un porte monnaie."}, "answer-in-definition G12 PORTE-MONNAIE"),
        ({"G3": "Plus grosse qu’une ampoule.", "G12": "Il porte les pièces."}, ""),
        ({"H2": "PÂTÉ", "G2": "Parfois cuit dans une pâte."}, ""),
        ({"H2": "PELICAN", "G2": "Le pélican."}, "related-word G2 but for the accents"),
        ({"G2": "", "G3": "Une autre."}, "missing-value G2 définition"),
        (
            {"F3": "n.m.", "G3": "Il butine.", "H3": "papillon"},
            "duplicate-answer H3 already the answer at H2",
        ),
        ({"H2": "PORTE MONNAIE"}, "duplicate-answer H12 at H2"),
        ({"H8": "PAPILLON"}, ""),
        ({"F9": "n.m.", "G9": "Il butine.", "H9": "PAPILLON"}, "duplicate-answer H9 at H2"),
        ({"G2": "elle tombe des nuages"}, "duplicate-definition G7 at G2"),
        (
            {"G2": "Elle tombe des nuages.", "F2": "n.f.", "H2": "PLUIE"},
            "duplicate-answer H7 the same definition",
        ),
        ({"G8": "Un.", "G2": "Un.", "H8": "PAPILLON"}, "duplicate-definition G8 at G2"),
        ({"B2": "Enfant", "B8": "ADULTE", "C2": "1.0", "A3": "p01"}, ""),
        ({"C3": 1}, "duplicate-die C3 Use a free one: 2."),
        ({"B13": "rouge"}, "duplicate-die C13 now short"),
        ({f"B{row}": "rouge" for row in range(8, 14)}, "duplicate-die B8 two red sides"),
        ({f"B{row}": "" for row in range(3, 14)}, "duplicate-die B8 two red sides"),
        ({"C3": 7}, "invalid-value C3 from 1 to 6"),
        ({"C3": ""}, "missing-value C3 dé"),
        ({"B3": "vert"}, "invalid-value B3 rouge"),
        ({"A5": ""}, "missing-value A5 carte"),
        ({"A5": "P10"}, "wrong-card A5 Write P01"),
        ({"A2": "PO1"}, "wrong-card A2 Write P01"),
        ({"G5": "", "H5": ""}, "incomplete-card A2 (red side: 4)"),
    ],
)
def test_one_slip_gives_one_finding(cells, expected):
    # vq-card-one-initial, vq-category-open
    assert_findings(deck_with(cells), expected)


def test_a_pronominal_verb_prints_the_same_whatever_its_category():
    right, slipped = (
        cardgen.build(deck_with({"F10": code})).files[0].read_bytes() for code in ("v.pr.", "v.")
    )
    assert right == slipped
