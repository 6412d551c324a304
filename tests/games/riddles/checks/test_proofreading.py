import pytest

from tests.games.riddles.support import deck_with
from tests.support.decks import RIDDLE_HEADER, riddle_rows, write_csv
from tests.support.reports import assert_findings


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ({}, ""),
        ({"H2": "PELICAN"}, "unknown-word H2 “PÉLICAN”"),
        ({"H2": "PAPILON", "F2": "n.f."}, "unknown-word H2 “PAPILLON”"),
        ({"H2": "PXQZW"}, "unknown-word H2 Check its spelling"),
        ({"H2": "PRETRE"}, "unknown-word H2 PRÊTRE"),
        ({"G2": "Il était chenile."}, "unknown-word G2 “chenille”"),
        ({"G2": "Which insect flies with coloured wings?"}, "unknown-word G2 These words"),
        ({"H2": "PÉTALE", "F2": "n.f."}, "wrong-category F2 Write n.m."),
        ({"H2": "PAPILLONS"}, "wrong-category F2 Write n.m.pl."),
        ({"H2": "POMME DE TERRE"}, "wrong-category F2 Write n.f."),
        ({"H2": "PAGE", "H3": "PHOTOGRAPHE", "F6": "n."}, ""),
        ({"H5": "PRESSE"}, "wrong-category F5 PRESSÉ is"),
        ({"H5": "PUISQUE"}, "wrong-category F5 no category"),
        ({"H4": "PARTONS"}, "wrong-category H4 as PARTIR"),
        ({"H4": "PRÉLASSER"}, "wrong-category F4 SE PRÉLASSER"),
        ({"H10": "SE PLEUVOIR", "H7": "POUDRE"}, "wrong-category H10 without its pronoun"),
        ({"H10": "SE PROMÈNE"}, "wrong-category H10 PROMENER"),
        ({"G2": "Il vole avec les autres papillons."}, "related-word G2 “papillons”"),
        ({"G4": "Ce que fait le peintre."}, "related-word G4 “peintre”"),
        ({"G7": "Quand il pleut des cordes, il faut un parapluie."}, "related-word G7 PLUIE"),
        ({"H2": "PARANGON"}, "rare-word H2 blue side"),
        ({"H8": "PARANGON"}, ""),
        ({"H3": "PUTE"}, "offensive-word H3 PUTE"),
        ({"G8": "Il guide ces connards de navires."}, "offensive-word G8 connards"),
        # One fault, one finding.
        ({"F10": "v."}, "wrong-category F10 write v.pr."),
        ({"H2": "PELICAN", "G2": "Le pélican."}, "related-word G2 but for the accents"),
        ({"H2": "BALON"}, "initial-mismatch H2 filed under B"),
        ({"H2": "UN PAPILON"}, "answer-with-article H2 no article"),
        ({"G2": "Un papillon parmi les papillons de nuitt."}, "answer-in-definition G2 PAPILLON"),
    ],
)
def test_one_slip_gives_one_warning(cells, expected):
    assert_findings(deck_with(cells), expected)


def test_a_character_that_cannot_be_printed_is_not_also_a_misspelling():
    rows = riddle_rows()
    rows[0][6] = "Avant d’avoir des ailes, il était che漢nille."
    assert_findings(write_csv("jeu.csv", RIDDLE_HEADER, rows), "missing-glyph G2 U+6F22")
