import pytest

from tests.web.keeping.support import RefusedError
from tests.web.starting.test_lists import file, pairs, preview

PROGRESSION = "semaine;graphèmes\n1;a, i, o, u, é, e, l, r, m, s, p, t\n2;ou, ch\n"


def test_a_week_gives_the_deck_that_was_shown(server):
    lesson = {"week": 10, "words": "ballon, éléphant", "names": "manon", "cards": 12, "seed": 3}
    shown = server("preview_lesson", lesson=lesson)
    key = server("make_from_lesson", lesson=lesson, title="")["key"]
    assert pairs(server, key) == [*map(tuple, shown["pairs"]), ("éléphant", "")]
    assert {"ball[on]", "Man[on]"} <= {word for pair in shown["pairs"] for word in pair}
    assert (shown["title"], server.app.open(key).settings["week"]) == ("Week 10", 10)
    assert "=" not in "".join(shown["remarks"])


def test_her_progression_is_remembered_and_goes_with_the_deck(server):
    assert preview(server, file("ma progression.csv", PROGRESSION)) == {"is": "progression"}
    server("use_progression", name="ordre.csv", content=PROGRESSION.encode())
    with pytest.raises(RefusedError):
        server("use_progression", name="autre.csv", content=b"rien")
    server.restart()
    choices = server("teaching_choices")
    assert (choices["progression"], choices["weeks"][1]) == (
        "ordre.csv",
        {"number": 2, "graphemes": ["ou", "ch"]},
    )
    key = server("make_from_lesson", lesson={"week": 2, "cards": 12}, title="Deux")["key"]
    server("use_progression")
    assert server("teaching_choices")["progression"] is None
    assert server("deck", key=key)["counts"]["errors"] == 0


@pytest.mark.parametrize("kind", ["phonics", "riddles"])
def test_a_blank_deck_has_no_fault_and_a_template_is_understood(server, kind):
    deck = server("deck", key=server("make_blank", kind=kind)["key"])
    assert (deck["isEmpty"], deck["findings"]) == (True, [])
    source = file("modele.xlsx", server("template", kind=kind))
    shown = preview(server, source)
    assert (shown["kind"], shown["findings"], shown["cards"] > 0) == (kind, [], True)
