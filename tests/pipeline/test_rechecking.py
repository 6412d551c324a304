"""A check that reuses the last one must give exactly what a full check gives."""

import csv
import io
from random import Random

import pytest
from openpyxl import Workbook
from PIL import Image

from cardgen.core.fileset import FileSet
from cardgen.core.findings import CardgenError
from cardgen.core.memo import Memo
from cardgen.core.resources import packaged
from cardgen.pipeline.api import load_and_check
from cardgen.pipeline.options import DeckOptions, PrintOptions
from cardgen.pipeline.output import plan_job
from cardgen.pipeline.rechecking import recheck
from cardgen.render.shapes import Group, Stamp

EDITS = 20
TYPED = [
    *("", "", " ", "7", "2", "bleu", "rouge", "A02", "n.f.", "v.", "idem", "# titre", "Côté bleu", "#N/A"),
    *("Ã©cole", "ECOLE", "ELEPHANT", "LE CHAT", "XYLOPHONE", "AMI OU COPAIN", "vrai", "中", "mot", "réponse"),
    *("Un chevall <b>blanc</b>.", "Elle vole très haut. " * 14, "unknown-word", "small-word", "chat.png"),
    *("p[ou]le", "m[o]ule", "p[ou]l[e]", "mouton", "anticonstitutionnellem[en]t", "ch", "ou/on"),
]
SETTINGS = {
    "riddles": [
        *("mixed_initials = true", "single_level = true", "per_card = 1", "full_edition = true"),
        *('title = "Autre"', 'typography = "quebec"', 'size = "mini"', 'ignorer = ["rare-word"]', "title ="),
        'columns = { "dé" = "ignorer" }',
        'back_picture = "chat.png"',
    ],
    "phonics": [
        *("sets = 2", "header_graphemes = true", "silent_letters = true", "chance_cards = 1", "title ="),
        *('colour = "#336699"', 'graphemes = ["ou", "on/an"]', 'known = ["ou", "l"]', 'size = "mini"'),
        *('back_picture = "chat.png"', 'publisher = "École du Lac"'),
    ],
}


def shipped(name, count):
    text = (packaged("content") / name).read_text("utf-8-sig")
    return list(csv.reader(io.StringIO(text), delimiter=";"))[: count + 1]


def columns(rows, *wanted):
    return [[row[index] for index in wanted] for row in rows]


def with_pictures(rows):
    return [[*row, "image" if index == 0 else "chat.png" * (index % 2)] for index, row in enumerate(rows)]


def written_once(rows):
    """Leave a card's label and its level to be carried down from the row above."""
    return [rows[0], *(row if row[2] == "1" else ["", "", *row[2:]] for row in rows[1:])]


def word_pairs():
    [file] = (packaged("content") / "graphies-ou").glob("*.csv")
    return shipped(f"graphies-ou/{file.name}", 10)


def words():
    return [
        ["mot"],
        *([word.replace("[", "").replace("]", "")] for row in word_pairs()[1:] for word in row[:2]),
    ]


def riddle_list():
    rows = columns(shipped("enigmes/b.csv", 15), 4, 5)[1:]
    return [["devinette", "réponse"], *([clue, answer.lower()] for clue, answer in rows)]


SHAPES = {
    "canonical": lambda: {
        "a.csv": shipped("enigmes/a.csv", 24),
        "b.csv": shipped("enigmes/b.csv", 12),
        "mots.csv": shipped("enigmes/mots-secrets-5.csv", 4),
    },
    "carried down": lambda: {"a.csv": written_once(shipped("enigmes/a.csv", 24))},
    "workbook": lambda: {"a.xlsx": shipped("enigmes/a.csv", 24)},
    "pool": lambda: {"a.csv": columns(shipped("enigmes/a.csv", 30), 1, 3, 4, 5, 6)},
    "riddle list": lambda: {"liste.csv": riddle_list()},
    "riddle pictures": lambda: {"liste.csv": with_pictures(riddle_list()[:7])},
    "phonics pairs": lambda: {"cartes.csv": word_pairs()},
    "phonics list": lambda: {"liste.csv": words()},
    "phonics pictures": lambda: {"liste.csv": with_pictures(words()[:9])},
}


def as_csv(rows):
    csv.writer(text := io.StringIO(), delimiter=";").writerows(rows)
    return text.getvalue().encode()


def as_workbook(rows):
    workbook = Workbook()
    for row in rows:
        workbook.active.append(row)
    workbook.active.merge_cells("A2:A7")
    workbook.save(content := io.BytesIO())
    return content.getvalue()


class Draft:
    """A deck that is being edited."""

    def __init__(self, shape):
        self.tables, self.memo = SHAPES[shape](), Memo()
        self.kind = "phonics" if "phonics" in shape else "riddles"
        self.settings = {"per_card = 1"} if shape == "riddle pictures" else set()
        self.colour = "red"

    def files(self):
        contents = {"deck.toml": "\n".join([f'kind = "{self.kind}"', *sorted(self.settings)]).encode()}
        for name, rows in self.tables.items():
            contents[name] = as_workbook(rows) if name.endswith(".xlsx") else as_csv(rows)
        Image.new("RGB", (40, 30), self.colour).save(picture := io.BytesIO(), "PNG")
        return FileSet("jeu", contents | {"chat.png": picture.getvalue()})

    def rechecked(self):
        return recheck(self.files(), DeckOptions(), PrintOptions(), self.memo)

    def checked(self):
        return load_and_check(self.files(), DeckOptions(), PrintOptions(only=["cards"]))

    def edit(self, random):
        rows = random.choice(list(self.tables.values()))
        here, there = (random.randrange(1, len(rows)) for _ in range(2))
        column = random.randrange(len(rows[0]))
        match random.choice(["type"] * 4 + ["copy"] * 2 + ["repeat", "remove", "move", "set", "other"]):
            case "type":
                rows[here][column] = random.choice(TYPED)
            case "copy":
                rows[here][column] = rows[there][column]
            case "repeat":
                rows.insert(there, list(rows[here]))
            case "remove" if len(rows) > 3:
                del rows[here]
            case "move":
                rows.insert(there, rows.pop(here))
            case "set":
                # A line that cannot be read is mended by the next change of settings.
                self.settings = self.settings - {"title ="} ^ {random.choice(SETTINGS[self.kind])}
            case _:
                self.settings.discard("title =")
                self.colour = random.choice(["red", "blue"])
                if random.random() < 0.3:
                    for row in rows:
                        row.reverse()


def plain(shape):
    """Artwork is compared by identity, so it is replaced with its shapes."""
    if isinstance(shape, Stamp):
        return shape._replace(artwork=(list(map(plain, shape.artwork.shapes)), shape.artwork.bounds))
    return shape._replace(shapes=list(map(plain, shape.shapes))) if isinstance(shape, Group) else shape


def outcome(check):
    try:
        checked = check()
    except CardgenError as failure:
        return str(failure)
    return {
        "findings": [(str(found), repr(found.cure)) for found in checked.report.findings],
        "remarks": list(map(str, checked.loaded.remarks)),
        "uses": [(use.location, use.label, str(use.reading)) for use in checked.loaded.uses],
        "records": list(checked.loaded.reading.records),
        "cards": [(card.label, card.entry, card.rows) for card in checked.cards],
        "regions": [list(face.regions) for card in checked.cards for face in card.faces],
        "shapes": [list(map(plain, face.shapes)) for card in checked.cards for face in card.faces],
    }


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("shape", SHAPES)
def test_after_any_edits_a_recheck_equals_a_full_check(shape, seed):
    draft, random = Draft(shape), Random(f"{shape} {seed}")
    assert draft.rechecked().cards
    for _edit in range(EDITS):
        draft.edit(random)
        assert outcome(draft.rechecked) == outcome(draft.checked)


@pytest.mark.parametrize(
    ("shape", "column", "text"),
    [
        ("canonical", 4, "Autre chose."),
        ("pool", 2, "Autre chose."),
        ("riddle list", 0, "Autre chose."),
        ("phonics pairs", 0, "p[ou]le"),
    ],
)
def test_only_the_edited_card_is_a_new_object(shape, column, text):
    draft = Draft(shape)
    before = draft.rechecked().cards
    next(iter(draft.tables.values()))[1][column] = text
    after = draft.rechecked().cards
    assert [old is new for old, new in zip(before, after, strict=True)] == [False] + [True] * (len(after) - 1)


def test_a_riddle_card_whose_rows_move_is_not_drawn_again():
    draft = Draft("canonical")
    before = draft.rechecked().cards[1]
    del draft.tables["a.csv"][1]
    after = draft.rechecked().cards[1]
    assert after.front.shapes is before.front.shapes
    assert after.rows[0].row == before.rows[0].row - 1


@pytest.mark.parametrize("shape", ["canonical", "phonics pairs"])
def test_a_rechecked_deck_prints_the_same_bytes(shape):
    draft = Draft(shape)
    draft.rechecked()
    del next(iter(draft.tables.values()))[1]
    again, whole = (plan_job(check(), None, draft=True) for check in (draft.rechecked, draft.checked))
    assert list(again.files()) == list(whole.files())


def test_a_memo_forgets_what_is_no_longer_in_the_deck():
    draft, sizes = Draft("canonical"), set()
    for count in range(1, 6):
        draft.tables["a.csv"][1][4] = "Très " * count + "haut."
        draft.rechecked()
        sizes.add(len(draft.memo))
    assert len(sizes) == 1
