"""The form that edits a card, through the operations that the page calls."""

import base64
from random import Random

import pytest

from cardgen.pipeline.loading import load
from cardgen.sheets.writing import Sheet
from tests.web.keeping.support import RefusedError, Server

PLACED = ["carte", "niveau", "dé", "catégorie", "définition", "réponse"]
NOUNS = [
    "BALLON",
    "BATEAU",
    "BIJOU",
    "BOL",
    "BUREAU",
    "BALAI",
    "BANC",
    "BOUTON",
    "BISCUIT",
    "BÂTON",
    "BERCEAU",
    "BONBON",
    "BOCAL",
    "BOUQUET",
    "BRAS",
    "BRUIT",
    "BUISSON",
    "BÉRET",
    "BALCON",
    "BANDEAU",
    "BARIL",
    "BASSIN",
    "BEIGNET",
    "BIDON",
]
PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg=="


class Editing:
    def __init__(self, kind, header=None, rows=(), **settings):
        self.server = Server(in_memory=True)
        sheets = [Sheet("cartes", header, rows)] if header else []
        self.key = self.server.app.create("Essai", kind, sheets, settings, None).key

    @property
    def deck(self):
        return self.server("deck", key=self.key)

    @property
    def ids(self):
        return self.server.ids(self.key)

    def cells(self, row):
        return self.server("rows", key=self.key, ids=[row])["rows"][0]["cells"]

    def reply(self, row):
        return self.server("form", key=self.key, rows=[row])

    def items(self, row):
        return [item for section in self.reply(row)["form"]["sections"] for item in section["items"]]

    def field(self, row, name):
        item = next(item for item in self.items(row) if item["row"] == row)
        return next(field for field in item["fields"] if field["name"] == name)

    def fill(self, row, field, **given):
        self.server.edit(self.key, {"do": "fill", "row": row, "field": field, **given})

    def type(self, row, field, text):
        for end in range(1, len(text) + 1):
            self.fill(row, field, text=text[:end])

    def options(self, action, row, **more):
        return self.server("form_action", key=self.key, action=action, row=row, **more)["options"]

    def take(self, outcome):
        if outcome["changes"]:
            self.server.edit(self.key, *outcome["changes"])
        return outcome["row"]

    def act(self, action, row=None, **more):
        return self.take(self.server("form_action", key=self.key, action=action, row=row, **more)["outcome"])

    def codes(self):
        deck = self.deck
        return {f["code"] for f in (*deck["findings"], *(f for c in deck["cards"] for f in c["findings"]))}

    def slots(self):
        """Give each answer's card, level and die, in the order of the file."""
        rows = (row["cells"] for row in self.server.rows(self.key))
        return {row["réponse"]: (row["carte"], row["niveau"], int(row["dé"])) for row in rows}


def phonics(*rows, **settings):
    settings = {"graphemes": ["ou", "on", "ch"], **settings}
    return Editing("phonics", ["mot 1", "mot 2"], rows or [["p[ou]le", "ball[on]"]], **settings)


def placed(count=24, **settings):
    rows = [
        [f"B0{n // 12 + 1}", ("rouge", "bleu")[n // 6 % 2], n % 6 + 1, "n.m.", f"Un objet, le {n}.", noun]
        for n, noun in enumerate(NOUNS[:count])
    ]
    return Editing("riddles", PLACED, rows, **settings)


def listed(count=8, **settings):
    rows = [[f"Un objet, le {n}.", noun.lower()] for n, noun in enumerate(NOUNS[:count])]
    return Editing("riddles", ["définition", "réponse"], rows, **settings)


@pytest.mark.parametrize(
    ("typed", "cell"),
    [
        ("loup", "l[ou]p"),
        ("VACHE", "VA[CH]E"),
        ("bonne", "bonne"),
        ("lapin", "lapin"),
        ("chat noir", "[ch]at noir"),
        ("coeur", "cœur"),
    ],
)
def test_a_typed_word_is_marked_when_one_grapheme_fits(typed, cell):
    deck = phonics(["", ""])
    deck.type(deck.ids[0], "word_1", typed)
    assert deck.cells(deck.ids[0])["mot 1"] == cell


def test_two_graphemes_are_offered_and_neither_is_chosen():
    deck = phonics()
    [row] = deck.ids
    deck.fill(row, "word_1", text="mouton")
    assert deck.cells(row)["mot 1"] == "mouton"
    assert deck.field(row, "word_1")["offers"] == [["ou", 1, 3], ["on", 4, 6]]
    deck.fill(row, "word_1", span=[4, 6])
    deck.fill(row, "word_1", text="un moutons")
    assert deck.field(row, "word_1")["value"] == "un moutons"


def test_a_mark_and_grey_letters_follow_their_letters():
    deck = phonics(["mout[on](s)", "l[ou]p"])
    deck.fill(deck.ids[0], "word_1", text="amoutons")
    assert deck.cells(deck.ids[0])["mot 1"] == "amout[on](s)"


@pytest.mark.parametrize(
    ("cell", "clicks", "result"),
    [
        ("lapin", [3, 4], "lap[in]"),
        ("lap[in]", [3], "lapi[n]"),
        ("lap[in]", [4, 3], "lapin"),
        ("lap[in]", [0], "[l]apin"),
        ("[ch]ou", [2], "ch[ou]"),
        ("m[ou]ton", [5], "mout[on]"),
        ("l’[a]mi", [1, 40, -1], "l’[a]mi"),
    ],
)
def test_clicks_on_letters_move_the_mark(cell, clicks, result):
    deck = phonics([cell, "l[ou]p"])
    for index in clicks:
        deck.fill(deck.ids[0], "word_1", letter=index)
    assert deck.cells(deck.ids[0])["mot 1"] == result


def test_greying_starts_from_the_letters_that_are_printed_grey():
    deck = phonics(["l[ou]p", "[ch]at"], silent_letters=True)
    [row] = deck.ids
    assert deck.field(row, "word_1")["letters"] == [
        ["l", ""],
        ["o", "marked"],
        ["u", "marked"],
        ["p", "grey"],
    ]
    deck.fill(row, "word_1", grey=3)
    deck.fill(row, "word_2", grey=2)
    assert deck.cells(row) == {"mot 1": "l[ou]p()", "mot 2": "[ch](at)"}
    assert deck.field(row, "word_1")["letters"][3] == ["p", ""]


def test_a_column_that_names_the_grapheme_gives_way_to_the_mark():
    deck = Editing("phonics", ["mot 1", "graphie 1", "mot 2"], [["poule", "ou", "l[ou]p"]])
    [row] = deck.ids
    assert deck.field(row, "word_1")["letters"][1] == ["o", "marked"]
    deck.fill(row, "word_1", text="poules")
    assert deck.cells(row) == {"mot 1": "p[ou]les", "graphie 1": "", "mot 2": "l[ou]p"}


def test_suggested_words_are_new_readable_and_of_the_same_grapheme():
    deck = phonics(["p[ou]le", "l[ou]pe"], graphemes=["ou"], known=list("aeilmoprsu"))
    options = deck.options("suggest", deck.ids[0], field="word_1")
    words = [option["label"] for option in options]
    assert words and not {"poule", "loupe"} & set(words)
    assert all("ou" in word and not set(word) & set("bcfgjnv") for word in words[:3])
    deck.take(options[0])
    assert "[ou]" in deck.cells(deck.ids[0])["mot 1"]


def test_an_empty_phonics_deck_gets_its_first_card():
    deck = Editing("phonics")
    row = deck.act("add-card")
    assert deck.act("add-card") == row
    assert deck.options("suggest", row, field="word_1")
    deck.type(row, "word_1", "loup")
    deck.type(row, "word_2", "lapin")
    deck.fill(row, "quantity", text="3")
    card = deck.deck["cards"][0]
    assert (card["words"], card["copies"], deck.reply(row)["card"]) == (["loup", "lapin"], 3, card["id"])
    assert deck.cells(row)["mot 2"] == "lap[in]"


def test_pasted_words_are_marked_and_paired_by_different_graphemes():
    deck = phonics(["", ""])
    deck.act("paste", deck.ids[0], field="word_1", text="- loup\n- poule\n\n- melon\n- vache\n- pont")
    pairs = [list(deck.cells(row).values()) for row in deck.ids]
    assert pairs == [["l[ou]p", "mel[on]"], ["p[ou]le", "va[ch]e"], ["p[on]t", ""]]


def test_phonics_cards_are_duplicated_moved_removed_and_brought_back():
    deck = phonics(["p[ou]le", "p[on]t"], ["l[ou]p", "[ch]at"])
    first, second = deck.ids
    copy = deck.act("duplicate-card", first)
    deck.act("card-later", copy)
    deck.act("card-earlier", second)
    assert deck.ids == [second, first, copy]
    deck.act("remove-card", first)
    deck.server.step(deck.key, "undo")
    assert deck.ids == [second, first, copy]


def test_a_picture_that_is_taken_off_leaves_the_deck():
    deck = phonics()
    [row], name = deck.ids, "images/carte-a.png"
    fill = {"do": "fill", "row": row, "field": "picture word_2", "text": name}
    deck.server.edit(deck.key, {"do": "file", "name": name, "content": PIXEL}, fill)
    assert deck.cells(row)["image 2"] == name
    assert deck.server.app.open(deck.key).document.files == {name: base64.b64decode(PIXEL)}
    deck.fill(row, "picture word_2", text="")
    assert not deck.server.app.open(deck.key).document.files


def test_a_word_of_a_list_is_edited_alone():
    deck = Editing("phonics", ["mot"], [["loup"], ["poule"], ["melon"]])
    deck.fill(deck.act("add-card"), "word", text="pont")
    assert {word for card in deck.deck["cards"] for word in card["words"]} == {
        "loup",
        "poule",
        "melon",
        "pont",
    }
    assert len(deck.items(deck.ids[0])) == 2


def test_typing_in_one_field_is_one_step_to_undo():
    deck = phonics()
    deck.type(deck.ids[0], "word_1", "loup")
    deck.server.step(deck.key, "undo")
    assert deck.cells(deck.ids[0])["mot 1"] == "p[ou]le"


@pytest.mark.parametrize("given", [{"field": "nothing", "text": "a"}, {"field": "word_1", "letter": "a"}])
def test_what_a_field_cannot_take_is_refused(given):
    deck = phonics()
    with pytest.raises(RefusedError, match="bad-request"):
        deck.fill(deck.ids[0], **given)


def test_a_waiver_can_be_taken_back():
    deck = Editing("phonics", ["mot 1", "mot 2"], [["p[ou]le", "l[ou]pz"]])
    [row], before = deck.ids, deck.codes()
    warning = next(found for found in deck.deck["cards"][0]["findings"] if found["waiver"])
    deck.server.edit(deck.key, *warning["waiver"])
    assert deck.items(row)[0]["waivers"] == 1 and warning["code"] not in deck.codes()
    deck.act("check-again", row)
    assert deck.codes() == before


def test_the_category_follows_the_answer_until_it_is_chosen():
    deck = placed(12)
    row = deck.ids[0]
    deck.type(row, "answer", "banane")
    assert (deck.cells(row)["catégorie"], deck.field(row, "answer")["hint"]) == ("n.f.", "6 letters")
    deck.fill(row, "category", text="adj.")
    deck.fill(row, "answer", text="bateau")
    assert deck.cells(row)["catégorie"] == "adj."


def test_a_doubtful_category_is_asked_for_with_the_likely_ones_first():
    deck = placed(12)
    deck.fill(deck.ids[0], "answer", text="BLEU")
    field = deck.field(deck.ids[0], "category")
    assert field["value"] == "" and {code for code, _label in field["options"][1:3]} == {"n.m.", "adj."}


def test_findings_name_a_mark_without_brackets():
    findings = phonics(["m[ou]ton", "lo[u]p"], ["p[ou]le", "vache"]).deck["cards"]
    texts = [f"{f['message']} {f['cure'] and f['cure']['label']}" for c in findings for f in c["findings"]]
    assert "Mark vache (ch)" in " ".join(texts) and "[" not in " ".join(texts)


def test_the_room_runs_out_when_the_card_overflows():
    deck = placed(12)
    row, shares = deck.ids[0], []
    for words in range(10, 260, 20):
        deck.fill(row, "definition", text="Une chose" + " ronde" * words)
        shares.append(deck.reply(row)["form"]["sections"][0]["room"]["share"])
        assert (shares[-1] > 1) == ("text-overflow" in deck.codes())
    assert shares == sorted(shares) and shares[0] < 1 < shares[-1]


def test_dice_follow_a_riddle_that_moves():
    deck = placed()
    row = deck.ids[0]
    deck.act("down", row)
    assert list(deck.slots().items())[:2] == [
        ("BATEAU", ("B01", "rouge", 1)),
        ("BALLON", ("B01", "rouge", 2)),
    ]
    deck.act("other-side", row)
    assert (deck.slots()["BALLON"], deck.slots()["BOUTON"]) == (("B01", "bleu", 2), ("B01", "rouge", 2))
    deck.take(deck.options("other-card", row)[0])
    assert (deck.slots()["BALLON"], deck.slots()["BANDEAU"]) == (("B02", "bleu", 2), ("B01", "bleu", 2))
    assert list(deck.slots().values()) == list(placed().slots().values())


def test_a_removed_riddle_leaves_a_place_that_another_can_take():
    deck = placed()
    moved = deck.ids[12]
    deck.act("remove", deck.ids[1])
    assert [die for card, level, die in deck.slots().values() if (card, level) == ("B01", "rouge")] == [
        1,
        2,
        3,
        4,
        5,
    ]
    deck.take(deck.options("other-card", moved)[0])
    assert (deck.slots()["BOCAL"], deck.slots()["BOUQUET"]) == (("B01", "rouge", 6), ("B02", "rouge", 1))
    new = deck.act("add-rouge", deck.ids[-1])
    assert len(deck.items(new)) == 12 and deck.reply(new)["card"] == deck.deck["cards"][1]["id"]
    deck.fill(new, "answer", text="biberon")
    deck.fill(new, "definition", text="Le nourrisson y boit son lait.")
    assert not deck.codes() & {"incomplete-card", "duplicate-die", "missing-value"}


def test_a_new_card_is_named_after_its_series_and_filled_by_pasting():
    deck = placed(12)
    row = deck.act("add-card")
    deck.type(row, "answer", "biberon")
    deck.fill(row, "definition", text="Le nourrisson y boit son lait.")
    text = "\n".join(f"Un objet, le {n}.\t{noun}" for n, noun in enumerate(NOUNS[13:]))
    deck.act("paste", row, field="definition", text=text)
    assert [(card["label"], len(card["rows"])) for card in deck.deck["cards"]] == [
        ("B · 01", 12),
        ("B · 02", 12),
    ]


def test_riddle_cards_are_duplicated_moved_and_removed():
    deck = placed()
    copy = deck.act("duplicate-card", deck.ids[0])
    deck.act("card-later", copy)
    deck.act("card-earlier", deck.ids[12])
    assert [card["label"] for card in deck.deck["cards"]] == ["B · 02", "B · 01", "B · 03"]
    deck.act("remove-card", deck.ids[0])
    assert len(deck.ids) == 24


def test_suggested_answers_have_the_cards_initial_and_are_new():
    deck = placed()
    options = deck.options("suggest", deck.ids[0], field="answer")
    assert len(options) == 8 and not {option["label"] for option in options} & set(NOUNS)
    deck.take(options[0])
    assert not deck.codes() & {"initial-mismatch", "missing-value"}


def test_a_riddle_of_a_list_moves_from_card_to_card():
    deck = listed()
    row = deck.ids[5]
    deck.act("down", row)
    assert deck.deck["cards"][1]["words"] == ["BALAI", "BOUTON"]
    deck.take(deck.options("other-card", row)[0])
    assert deck.deck["cards"][0]["words"][0] == "BALAI"
    deck.take(deck.options("other-card", row)[0])
    assert "BALAI" in deck.deck["cards"][1]["words"]


def test_a_corrected_category_keeps_a_list_with_levels_a_list():
    rows = [
        ["rouge", "Il roule.", "un ballon"],
        ["bleu", "Elle a une tour.", "Paris"],
        ["bleu", "4 + 4", "8"],
    ]
    deck = Editing("riddles", ["niveau", "définition", "réponse"], rows)
    assert "n.m." in deck.field(deck.ids[0], "category")["options"][0][1]
    deck.fill(deck.ids[0], "category", text="n.")
    assert [card["words"] for card in deck.deck["cards"]] == [["BALLON", "Paris", "8"]]
    assert load(deck.server.app.open(deck.key).files).reading.deck.cards[0].riddles[0].category == "n."


def test_a_riddle_of_a_pool_that_is_on_no_card_can_be_mended():
    deck = Editing("riddles", PLACED[1:2] + PLACED[3:], [["rouge", "n.m.", "Il roule.", "BALLON"]])
    [row] = deck.ids
    assert deck.reply(row)["card"] is None
    deck.act("other-side", row)
    assert deck.cells(row)["niveau"] == "bleu"


@pytest.mark.parametrize("settings", [{}, {"per_card": 1}])
def test_an_empty_riddle_deck_gets_its_first_riddle(settings):
    deck = Editing("riddles", **settings)
    row = deck.act("add-card")
    assert deck.options("suggest", row, field="answer")
    deck.type(row, "answer", "chat")
    deck.fill(row, "definition", text="Il miaule.")
    assert deck.deck["cards"][0]["words"] == ["CHAT"]
    form = deck.reply(row)["form"]
    assert form["sections"][0]["room"]["share"] < 0.3
    assert ("picture" in [field["name"] for field in deck.items(row)[0]["fields"]]) == bool(settings)


def test_pasted_lines_are_riddles_only_if_they_have_answers():
    deck = listed(1)
    verses = deck.server(
        "form_action", key=deck.key, action="paste", row=deck.ids[0], field="definition", text="a\nb"
    )
    assert verses == {"outcome": None}
    deck.act("paste", deck.ids[0], field="definition", text="1. Qui miaule ? le chat\nchien : Il aboie fort.")
    assert [list(deck.cells(row).values()) for row in deck.ids[1:]] == [
        ["Qui miaule ?", "le chat"],
        ["Il aboie fort.", "chien"],
    ]


def test_secret_words_are_added_pasted_and_removed():
    deck = placed(12)
    row = deck.act("secret-words")
    deck.fill(row, "secret", text="lapin")
    deck.act("paste", row, field="secret", text="sapin\ntigre")
    deck.act("remove", row)
    assert [item["fields"][0]["value"] for item in deck.items(deck.act("secret-words"))] == ["sapin", "tigre"]
    assert len(deck.deck["cards"]) == 1 and not deck.deck["looseRows"]


def test_a_row_in_an_unusual_shape_shows_its_cells():
    header = [
        "carte",
        "dé",
        "catégorie",
        "définition rouge",
        "réponse rouge",
        "définition bleue",
        "réponse bleue",
    ]
    deck = Editing("riddles", header, [["B01", 1, "n.m.", "Il roule.", "BALLON", "Il flotte.", ""]])
    [row] = deck.ids
    assert [field["label"] for field in deck.items(row)[0]["fields"]] == header
    deck.fill(row, "cell réponse bleue", text="BATEAU")
    assert deck.cells(row)["réponse bleue"] == "BATEAU"


@pytest.mark.parametrize("settings", [{}, {"single_level": True}, {"mixed_initials": True}, {"per_card": 1}])
@pytest.mark.parametrize("make", [placed, listed])
def test_no_move_loses_a_riddle_or_doubles_a_die(make, settings):
    deck, chance = make(20, **settings), Random(1)
    for _step in range(12):
        row, before = chance.choice(deck.ids), set(deck.ids)
        form = deck.reply(row)["form"]
        item = next(item for item in deck.items(row) if item["row"] == row)
        adding = [section["add"] for section in form["sections"] if section["add"]]
        actions = [each["name"] for each in (*item["actions"], *form["actions"], *adding)]
        action = chance.choice([name for name in actions if name not in ("secret-words", "remove-card")])
        reply = deck.server("form_action", key=deck.key, action=action, row=row)
        if outcome := reply.get("outcome") or chance.choice(reply.get("options") or [None]):
            deck.take(outcome)
        assert before - set(deck.ids) == ({row} if action == "remove" else set())
        assert "duplicate-die" not in deck.codes(), action
