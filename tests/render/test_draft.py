import pytest

import cardgen
from cardgen.render.draft import ALERT
from tests.support.decks import phonics_rows, riddle_rows
from tests.support.printing import assert_text_is_safe, phonics, printed, riddles, sheets, sides


def frames(page):
    return [path.box for path in page.paths if path.stroke == ALERT and path.dashed]


def test_a_draft_says_so_on_every_face_and_in_every_margin():
    pdf = sheets(10, draft=True)
    cards = list(sides(pdf))
    assert len(cards) == 10
    for page, area in (face for card in cards for face in card):
        assert "BROUILLON" in [run.text for run in page.runs_in(area)]
    for page in pdf.pages:
        assert "BROUILLON · essai" in page.text
        assert not frames(page)


def test_a_finished_print_has_no_draft_mark():
    pdf = sheets(1)
    assert "BROUILLON" not in pdf.text
    assert ALERT not in {colour for page in pdf.pages for path in page.paths for colour in path[1:3]}
    assert_text_is_safe(pdf)


def test_only_the_faulty_riddle_is_framed():
    rows = riddle_rows()
    rows[9][4] = 3
    assert not cardgen.build(riddles(rows)).files
    front, back = printed(riddles(rows), draft=True).pages
    [frame] = frames(back)
    assert frame.holds(back.find("De temps en temps").box)
    assert not frame.meets(back.find("Faire la roue").box)
    assert not frames(front)
    # The badge is what shows in black and white.
    assert back.picture(back.find("!").box.grown(0.5), grey=True).getextrema()[0] < 20


def test_the_mark_of_a_long_answer_stays_on_its_card():
    rows = riddle_rows()
    rows[4][7] = "P" + "M" * 39
    (page, area), _back = next(sides(printed(riddles(rows), draft=True)))
    [badge] = [path.box for path in page.paths if path.fill == "#000000"]
    assert area.grown(-1).holds(badge)


def test_an_overfull_side_is_framed_and_loses_no_word():
    rows = riddle_rows()
    for row in rows[:6]:
        row[6] = f"Mot {'très long ' * 20}fin{row[2]}."
    front = printed(riddles(rows), draft=True).pages[0]
    assert len(frames(front)) == 1
    assert front.text.count("très") == 120
    assert front.find("fin6").box.bottom < front.find("PAPILLON").box.top


@pytest.mark.parametrize("word", ["anticonstitutionnellem[ou]", "p[ou]le猫"])
def test_a_faulty_phonics_word_is_framed(word):
    rows = phonics_rows()
    rows[0][0] = word
    (page, area), _back = next(sides(printed(phonics(rows), draft=True)))
    [frame] = frames(page)
    assert area.holds(frame)
    assert frame.centre[1] < area.centre[1]
