from cardgen.sheets.formats.pasted import pasted_rows


def test_lines_of_words_with_only_spaces_between_them_are_one_list():
    rows = pasted_rows("poule loup la route pont\nchat vache mouche niche\nroi")
    assert "/".join(word for [word] in rows) == "poule/loup/la route/pont/chat/vache/mouche/niche/roi"


def test_lines_that_are_sentences_stay_whole():
    lines = ["Il miaule sur le toit", "Elle tombe des nuages"]
    assert pasted_rows("\n".join(lines)) == [[line] for line in lines]
