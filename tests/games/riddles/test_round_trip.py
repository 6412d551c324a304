"""Any valid deck, on any paper: every riddle is in the PDF once, whole, inside its own card's safe area."""

import re
from itertools import product
from pathlib import Path

from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st

import cardgen
from cardgen.render.style import SIZES
from tests.render.imposition.test_fold import folded
from tests.render.imposition.test_imposition import through_the_paper
from tests.support.pdf import Pdf, Rect
from tests.support.printing import cut_out, riddles

LEVELS = {"rouge": "ENFANT", "bleu": "ADULTE"}
WORDS = "à y le où œuf Été garçon aujourd’hui arc-en-ciel grand-mère (jadis) 1789 WAGON qui, là; oui! jappe"
SHOPS = ("shop", "drivethrucards")


def random_rows(random, cards, most_words):
    """Each definition and answer holds a tag of its own."""
    rows = []
    for card in range(cards):
        initial = random.choice("ABCÉGJMQWZ")
        for level, die in product(LEVELS, range(1, 7)):
            tag = "".join("bcdfghjklm"[int(digit)] for digit in f"{len(rows):03}")
            words = [*random.choices(WORDS.split(), k=random.randint(0, most_words)), f"z{tag}z"]
            random.shuffle(words)
            answer = initial + tag.upper() + "".join(random.choices("AÉIŒMÇ", k=random.randint(1, 6)))
            rows.append([f"K{card}", level, die, "", "", "n.m.", f"Un {' '.join(words)}.", answer])
    return rows


def cut_cards(pdf, layout, flip):
    """The front and the back of each card, as (page, area), from what a cutter goes by."""
    if layout == "fold":
        for page in pdf.pages:
            _fold, _marks, pieces, over = folded(page)
            for piece in pieces:
                if any("ENFANT" in run.text for run in page.runs_in(piece)):
                    yield (page, piece), (page, Rect.around([over(*piece[:2]), over(*piece[2:])]))
        return
    for front, back in zip(pdf.pages[::2], pdf.pages[1::2], strict=True):
        if layout in SHOPS:
            pages = (back, front) if layout == "drivethrucards" else (front, back)
            yield tuple((page, page.boxes["trim"]) for page in pages)
            continue
        for piece in filter(front.runs_in, cut_out(front)):
            corners = [through_the_paper(front, flip, *corner) for corner in (piece[:2], piece[2:])]
            yield (front, piece), (back, Rect.around(corners))


def reading_order(run):
    """Line by line, whichever way up the card lies."""
    (x, y), (across, down) = run.origin, run.up
    return -round(x * across + y * down, 1), y * across - x * down


def squeezed(text):
    """Lines break at spaces and hyphens, and French spacing is added."""
    return re.sub(r"\s", "", text)


@settings(max_examples=30, phases=[Phase.generate])
@given(
    random=st.randoms(use_true_random=True),
    cards=st.integers(1, 11),
    most_words=st.integers(1, 14),
    layout=st.sampled_from(["home", "eco", "fold", *SHOPS]),
    paper=st.sampled_from(["a4", "letter"]),
    flip=st.sampled_from(["long", "short"]),
    size=st.sampled_from(list(SIZES)),
    bleed=st.sampled_from([0, 2]),
)
def test_every_riddle_is_printed_once_and_whole(random, cards, most_words, layout, paper, flip, size, bleed):
    rows = random_rows(random, cards, most_words)
    if layout == "drivethrucards":
        size, bleed = "poker", None
    deck = riddles(random.sample(rows, len(rows)))
    build = cardgen.build(deck, only="cards", layout=layout, paper=paper, flip=flip, size=size, bleed=bleed)
    assert {finding.code for finding in build.report.errors} <= {"text-overflow"}
    assume(build.files)

    pdf = Pdf(Path(build.files[0]))
    everything = squeezed(pdf.text)
    unseen = {rows[start][0]: rows[start : start + 12] for start in range(0, len(rows), 12)}
    for sides in cut_cards(pdf, layout, flip):
        texts = []
        for page, area in sides:
            assert abs(area.width - SIZES[size][0]) + abs(area.height - SIZES[size][1]) < 0.03
            runs = page.runs_in(area)
            assert all(area.grown(-2.99).holds(run.box) for run in runs)
            texts.append(squeezed("".join(run.text for run in sorted(runs, key=reading_order))))
        [label] = [label for label, own in unseen.items() if own[0][7] in texts[0]]
        for _label, level, die, _initial, _length, category, definition, answer in unseen.pop(label):
            side = texts[level == "bleu"]
            letters = len(answer) + answer.count("Œ")
            assert LEVELS[level] in side
            assert squeezed(f"{letters} lettres, {category} {definition}") in side
            assert f"{die}{answer}" in side
            assert everything.count(re.search("z...z", definition)[0]) == everything.count(answer) == 1
    assert not unseen
