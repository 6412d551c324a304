"""An editor's own text, on the phonics leaflet."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardgen
from tests.support.decks import phonics_rows
from tests.support.printing import phonics
from tests.support.rulebooks import assert_pages_are_clean, prose, rulebooks, with_text


def printed(text, settings='title = "Essai"', **file):
    return rulebooks(with_text(phonics(phonics_rows(), settings), text, **file))[0]


def faults(text):
    report = cardgen.validate(with_text(phonics(phonics_rows()), text))
    assert all(finding.location.file.endswith("regles.md") for finding in report.errors)
    return [(finding.code, finding.location.row) for finding in report.errors]


def test_each_kind_of_block_has_its_look():
    text = (
        "// caché\n# Grand\n## Petit\nun\ndeux\n\n- puce\n  suite\n  - dedans\n7. étape\n> à part\n---\nVerso"
    )
    pdf = printed(text)
    page = pdf.pages[0]
    assert page.find("Grand").size > page.find("Petit").size > page.find("un deux").size
    assert page.find("un deux").origin < page.find("puce suite").origin < page.find("dedans").origin
    assert page.find("7.").origin[1] == page.find("étape").origin[1]
    note = page.find("à part").box
    assert page.colour_at(note.right + 5, note.top) != "#FFFFFF"
    assert pdf.pages[1].runs[0].text == "Verso"
    assert "caché" not in pdf.text and "Conseils" not in pdf.text


def test_emphasis_is_bold_even_within_a_word():
    page = printed("z**yx**w et *très fort*").pages[0]
    assert [page.find(text).font.endswith("Bold") for text in ("yx", "w et", "très fort")] == [1, 0, 1]
    assert 0 <= page.find("w et").box.left - page.find("yx").box.right < 0.5


def test_what_looks_like_code_stays_text():
    line = "<b>a</b> &amp {titre} {0} %s 2 * 3 * 4 [x] \\1 #1"
    assert line in printed(line).text


def test_a_value_stays_text():
    assert "Voici *a* [[main]] {b}." in printed("Voici [[ TITRE ]].", 'title = "*a* [[main]] {b}"').text


@pytest.mark.parametrize(
    ("region", "expected"), [("france", "L’œuf « dur » !"), ("quebec", "L’œuf « dur »!")]
)
def test_typography_follows_the_deck(region, expected):
    assert expected in prose(printed('L\'oeuf "dur" !', f'typography = "{region}"'))


@pytest.mark.parametrize(
    ("name", "encoding"), [("regles.md.txt", "utf-16"), ("Règles.md", "cp1252"), ("regles.txt", "utf-8-sig")]
)
def test_the_text_may_be_saved_by_notepad(name, encoding):
    assert "\nÉté\n" in printed("# Été\r\n\r\nchaud\r\n", name=name, encoding=encoding).text


def test_a_condition_drops_a_block_or_a_whole_section():
    text = "[[si chance]] Alpha\n\n# Bravo [[si chance]]\n## Charlie\nDelta\n# Echo\n- [[si sans chance]] Fox"
    kept = printed(text, "chance_cards = 0").text
    assert [name for name in ("Alpha", "Bravo", "Charlie", "Delta", "Echo", "Fox") if name in kept] == [
        "Echo",
        "Fox",
    ]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("le [[tirte]]", "unknown-placeholder"),
        ("le [[zzz]]", "unknown-placeholder"),
        ("le [[titre] du jeu", "unknown-placeholder"),
        ("voir [[figure exemple]]", "misplaced-figure"),
        ("un **dé 🎲**", "missing-glyph"),
        ("m" * 90, "text-overflow"),
        (f"l'**{'m' * 90}** !", "text-overflow"),
    ],
)
def test_a_fault_is_reported_once_on_its_line(line, code):
    assert faults(f"# Titre\n\nDébut\n{line}\nfin") == [(code, 4)]


def test_an_empty_text_is_refused():
    assert faults("// rien\n\n") == [("empty-rulebook", None)]


def test_a_title_that_cannot_be_drawn_is_one_fault():
    report = cardgen.validate(with_text(phonics(phonics_rows(), 'title = "Dé 🎲"'), "# [[titre]]\n[[titre]]"))
    assert [(found.code, found.location.row) for found in report.errors] == [("missing-glyph", 1)]


def test_a_long_text_flows_whole_and_leaves_no_heading_alone():
    sections = (f"# Partie {n}\n" + " ".join(f"m{n}x{i}" for i in range(7 * n)) for n in range(1, 28))
    pdf = printed("\n".join(sections))
    assert_pages_are_clean(pdf)
    assert [word for word in pdf.text.split() if word[0] == "m" and "x" in word] == [
        f"m{n}x{i}" for n in range(1, 28) for i in range(7 * n)
    ]
    for number, page in enumerate(pdf.pages, 1):
        assert page.runs[-1].text == f"Essai · {number}"
        assert not page.runs[-2].text.startswith("Partie")


MARKS = ["#", "##", "-", "1.", ">", "*", "**", "---", "[[", "]]", "titre", "si chance", "figure exemple"]


@given(st.lists(st.sampled_from([*MARKS, " ", "\n", "\n", "\u00a0", "\x02", "\x03", "é", ":", '"', "//"])))
def test_any_text_gives_a_draft(pieces):
    deck = with_text(phonics(phonics_rows()), "".join(pieces))
    assert "Les mots du jeu" in rulebooks(deck, draft=True)[0].text
