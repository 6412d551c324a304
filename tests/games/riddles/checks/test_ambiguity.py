import pytest

from tests.games.riddles.support import deck_with
from tests.support.reports import assert_findings

BEAM = "Elle soutient le toit de la vieille grange."


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ({"H6": "PEINTRE", "G6": "Il expose ses toiles."}, "related-answers H6 PEINDRE"),
        ({"H11": "PRUDEMMENT"}, "related-answers H13 PRUDEMMENT"),
        ({"H2": "PIANISTE", "H8": "PLUVIER"}, "related-answers H6 PIANISTE"),
        ({"H8": "POULPE", "H7": "POUTRE"}, ""),
        ({"G12": "La monnaie, c’est lui qui la porte."}, "related-word G12 every part"),
        ({"G12": "Il porte tes pièces."}, ""),
        ({"H8": "PAIEMENT"}, "second-spelling H8 PAYEMENT"),
        ({"H8": "PAYEMENT"}, "second-spelling H8 PAIEMENT"),
        ({"G3": "Il pond des œufs."}, "pronoun-gender G3 “Il”"),
        ({"G8": "Elle guide les navires."}, "pronoun-gender G8 “Elle”"),
        ({"G7": "Il faut un imperméable pour rester au sec."}, ""),
        ({"G7": "Il est prudent de s’en abriter."}, ""),
        ({"G3": "Il la réveille en chantant, le coq."}, ""),
        ({"G8": "Elle brille la nuit, la lanterne de cet édifice."}, ""),
        ({"F3": "n.m."}, "wrong-category F3 Write n.f."),
        (
            {"H3": "POUTRE", "G3": BEAM, "G9": "Elle soutient le toit d’une grange."},
            "rival-answer G9 POUTRE",
        ),
        ({"H3": "POUTRE", "G3": BEAM, "G9": BEAM}, "duplicate-definition G9 G3"),
        ({"G3": BEAM, "G9": "Elle soutient le toit d’une grange."}, ""),
        ({"H3": "POUTRE", "G3": BEAM, "G9": "Elle donne le nom de la vieille grange."}, ""),
    ],
)
def test_one_ambiguity_gives_one_warning(cells, expected):
    assert_findings(deck_with(cells), expected)


@pytest.mark.parametrize(
    ("definition", "expected"),
    [
        ("Chaque enjambée en est un, ou le pas du cheval.", "answer-in-definition G2 PAS"),
        ("Il ne faut pas en faire un de travers.", "related-word G2 spelt like"),
    ],
)
def test_a_homograph_of_the_answer_is_no_certain_error(definition, expected):
    assert_findings(deck_with({"H2": "PAS", "G2": definition}), expected)
