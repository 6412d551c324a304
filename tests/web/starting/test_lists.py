import base64
import io
import zipfile

import openpyxl
import pytest

from cardgen.core.fileset import FileSet
from cardgen.pipeline.loading import load
from tests.support.pictures import quarters, saved
from tests.web.keeping.support import RefusedError, typing

WORDS = "poule\nloup\nroute\nmelon\npont\nsavon\nroi\nnoix"
RIDDLES = "devinette;réponse\nJe tombe en flocons.;la neige\nJe brille la nuit.;la lune\n"
SNOW, MOON = ("Qui tombe en flocons ?", "la neige"), ("Qui brille la nuit ?", "la lune")


def file(name, content):
    content = content.encode() if isinstance(content, str) else content
    return {"name": name, "files": {name: base64.b64encode(content).decode()}}


def preview(server, source, **choices):
    return server(
        "preview_list", source={"text": source} if isinstance(source, str) else source, choices=choices
    )


def make(server, source, update="", **choices):
    source = {"text": source} if isinstance(source, str) else source
    return server("make_from_list", source=source, choices=choices, title="", update=update)["key"]


def pairs(server, key):
    return [tuple(row["cells"].values())[:2] for row in server.rows(key)]


@pytest.mark.parametrize(
    "text",
    [
        WORDS,
        "poule, loup, la route, melon, pont, savon, roi et noix.",
        f"```text\n{WORDS}\n```",
        "Mots de la semaine 12\npoule, loup, la route, melon, pont, savon, roi, noix",
        "Dictée : poule, loup, la route, melon, pont, savon, roi, noix",
        "Semaine 3 : poule, loup, la route\nSemaine 4 : melon, pont, savon, roi, noix",
        "Le son ou\npoule, loup, la route\nLe son on\nmelon, pont, savon\nLe son oi\nroi, noix",
        "Liste 4\npoule - loup - la route - melon - pont - savon - roi - noix",
        "poule / loup / la route / melon / pont / savon / roi / noix",
        "poule loup la route melon pont savon roi noix",
        "\n".join(f"•\t{word}" for word in WORDS.split()),
        "\r\n".join(f"{number}) {word}" for number, word in enumerate(WORDS.split(), 1)),
        "ou : poule, loup, route\non : melon, pont, savon\noi : roi, noix",
        "| ou | on | oi |\n|--|--|--|\n| poule | melon | roi |\n| loup | pont | noix |\n| route | savon | |",
    ],
)
def test_pasted_words_become_marked_cards(server, text):
    shown, key = preview(server, text), make(server, text)
    marked = {"p[ou]le", "l[ou]p", "r[ou]te", "mel[on]", "p[on]t", "sav[on]", "r[oi]", "n[oi]x"}
    assert {word for pair in pairs(server, key) for word in pair} == marked
    counts = server("deck", key=key)["counts"]
    assert (counts["cards"], counts["errors"]) == (shown["cards"], 0)


@pytest.mark.parametrize(
    ("text", "riddles"),
    [
        ("Hiver\n\n1. Qui tombe en flocons ? la neige\n2.\u00a0Qui brille la nuit ? la lune", [SNOW, MOON]),
        (
            "- Qui tombe en flocons ? la neige\n- menhir : une grande pierre dressée",
            [SNOW, ("une grande pierre dressée", "menhir")],
        ),
        (
            "Qui tombe en flocons ?\nRéponse : la neige\n\nQui brille la nuit ?\nRéponse : la lune",
            [SNOW, MOON],
        ),
        (
            '"Je suis ronde.\nJe brille la nuit."\tla lune\nQui tombe en flocons ?\tla neige',
            [("Je suis ronde.\nJe brille la nuit.", "la lune"), SNOW],
        ),
        (
            '"Miaou" est mon cri.\tle chat\nQui tombe en flocons ?\tla neige',
            [('"Miaou" est mon cri.', "le chat"), SNOW],
        ),
        (
            "Qui tombe en flocons ? la neige\n" * 3 + "menhir : grande pierre dressée",
            [SNOW, SNOW, SNOW, ("grande pierre dressée", "menhir")],
        ),
        (
            "Je vole, je pique, je bourdonne ? la guêpe\nQui tombe en flocons ? la neige",
            [("Je vole, je pique, je bourdonne ?", "la guêpe"), SNOW],
        ),
        ("12 - 5 = 7\n12 / 4 = 3\n2,5 + 1 = 3,5", [("12 - 5", "7"), ("12 / 4", "3"), ("2,5 + 1", "3,5")]),
    ],
)
def test_pasted_riddles_are_split(server, text, riddles):
    assert pairs(server, make(server, text)) == riddles


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (f"Mots de la semaine 12 :\n{WORDS}", "Mots de la semaine 12"),
        ("En hiver\nQui tombe en flocons ? la neige\nQui brille la nuit ? la lune", "En hiver"),
        ("Le son ou\npoule\nloup\nLe son on\npont\nmelon", "My deck"),
        (f"La moto\n{WORDS}", "My deck"),
        (f"Mots\n{WORDS}", "My deck"),
    ],
)
def test_the_heading_of_a_pasted_list_is_its_title(server, text, title):
    assert preview(server, text)["title"] == title


def test_findings_speak_as_the_form_does(server):
    text = f"{WORDS}\nmoto"
    [found] = preview(server, text)["findings"]
    assert "moto" in found["message"] and "[" not in found["message"]
    key = make(server, "mot 1\tmot 2\np[ou]le\tr[oi]\nl[ou]p\tn[oi]x\nm[ou]le\t")
    cards = server("deck", key=key)["cards"]
    messages = [each["message"] for card in cards for each in card["findings"]]
    assert messages == ["“Bottom word” is still to be filled in."]


def test_a_downloaded_workbook_updates_its_deck(server):
    key = make(server, WORDS)
    book, content = openpyxl.load_workbook(io.BytesIO(server("deck_workbook", key=key))), io.BytesIO()
    book.worksheets[0]["A2"] = "s[ou]pe"
    book.save(content)
    source = file(f"{key} (1).xlsx", content.getvalue())
    shown = preview(server, source)
    assert shown["earlier"]["key"] == key
    assert "Waivers" not in [role["label"] for role in shown["roles"]]
    assert pairs(server, make(server, source, update=key))[0][0] == "s[ou]pe"


def test_editing_one_card_leaves_the_others(server):
    key = make(server, WORDS)
    before = pairs(server, key)
    server.edit(key, typing(server.ids(key)[0], "s[ou]pe"))
    assert pairs(server, key) == [("s[ou]pe", before[0][1]), *before[1:]]


def test_unused_words_stay_as_rows_or_as_notes(server):
    text = "mot\tson\npoule\tou\nloup\tou\npont\ton\nmelon\ton\nchat\ton"
    assert preview(server, text)["loose"] == ["chat"]
    key = make(server, text)
    deck, [*_others, row] = server("deck", key=key), server.rows(key)
    assert (row["cells"]["mot 1"], row["cells"]["quantité"]) == ("chat", "0")
    assert (deck["counts"]["errors"], deck["looseRows"]) == (0, [row["id"]])
    assert deck["counts"]["cards"] == preview(server, text)["cards"]
    key = make(server, text, keepsLoose=False)
    assert server("deck", key=key)["counts"]["errors"] == 0
    assert b"chat" in server.app.open(key).document.files["notes.md"]


def test_unfinished_riddles_stay(server):
    source = file("a.csv", RIDDLES + ";soleil\nJe miaule tous les soirs.;\n")
    assert [row["isFaulty"] for row in preview(server, source)["worksheets"][0]["rows"]].count(True) == 1
    assert pairs(server, make(server, source))[2:] == [("Je miaule tous les soirs.", ""), ("", "soleil")]


def test_corrections_decide_what_is_read(server):
    text = "France\tParis\tEurope\nJapon\tTokyo\tAsie"
    told = [{"hasHeader": False, "roles": ["answer", "definition", ""]}]
    key = make(server, text, kind="riddles", perCard=1, worksheets=told)
    assert [list(row["cells"].values()) for row in server.rows(key)] == [
        ["Paris", "France", "Europe"],
        ["Tokyo", "Japon", "Asie"],
    ]
    assert server("deck", key=key)["counts"]["cards"] == 2


def test_a_second_block_of_pairs_can_be_taken(server):
    text = "mot 1\tmot 2\t\tsuite\tfin\np[ou]le\tr[oi]\t\tl[ou]p\tn[oi]x"
    told = [{"roles": ["word_1", "word_2", "", "word_1", "word_2"]}]
    shown = preview(server, text, kind="phonics", worksheets=told)
    assert shown["pairs"] == [["p[ou]le", "r[oi]"], ["l[ou]p", "n[oi]x"]]


def test_a_struck_riddle_is_kept_and_not_printed(server):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in (["thème", "question", "réponse"], ["hiver", *SNOW], ["nuit", *MOON]):
        book.active.append(row)
    book.active["B3"].font = openpyxl.styles.Font(strike=True)
    book.save(content)
    source = file("a.xlsx", content.getvalue())
    assert preview(server, source)["items"] == 1
    assert MOON[0] in pairs(server, make(server, source))[1][0]


def test_a_worksheet_can_be_left_out(server):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for sheet, riddle in ((book.active, SNOW), (book.create_sheet("Brouillon"), MOON)):
        sheet.append(["question", "réponse"])
        sheet.append(riddle)
    book.save(content)
    source = file("a.xlsx", content.getvalue())
    assert pairs(server, make(server, source)) == [SNOW, MOON]
    assert pairs(server, make(server, source, worksheets=[{}, {"isUsed": False}])) == [SNOW]


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("M. Dupont période 2.csv", "M. Dupont période 2"),
        ("mots-du-lundi (1).csv", "Mots du lundi"),
        (
            "Questions_histoire_de_France_pour_les_CM1_de_madame_Martin_version_finale.csv",
            "Questions histoire de France",
        ),
    ],
)
def test_the_title_comes_from_the_name_and_fits(server, name, title):
    assert preview(server, file(name, RIDDLES))["title"] == title
    assert server("deck", key=make(server, file(name, RIDDLES)))["counts"]["errors"] == 0


@pytest.mark.parametrize("in_memory", [True, False])
def test_a_mended_file_updates_its_deck(server, in_memory):
    server = type(server)(in_memory)
    key = make(server, file("hiver.csv", RIDDLES))
    server.edit(key, {"do": "settings", "values": {"colour": "#112233"}})
    key, ids = server("rename_deck", key=key, title="Neige")["key"], server.ids(key)
    server.restart()
    mended = file("Hiver (1).csv", RIDDLES.replace("la lune", "une étoile"))
    shown = preview(server, mended)
    assert (shown["earlier"]["key"], shown["title"]) == (key, "Neige")
    server("make_from_list", source=mended, choices={}, title="Neige", update=key)
    assert (list(server.own_decks()), server.ids(key)) == ([key], ids)
    assert (pairs(server, key)[1][1], server.app.open(key).settings["colour"]) == ("une étoile", "#112233")
    server.step(key, "undo")
    assert pairs(server, key)[1][1] == "la lune"
    server("delete_deck", key=key)
    assert preview(server, mended)["earlier"] is None


def test_a_zipped_folder_keeps_its_settings_and_rules(server):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in {"a.csv": RIDDLES, "deck.toml": 'title = "CP/CE1"', "regles.md": "# Jeu"}.items():
            archive.writestr(f"jeu/{name}", text)
    source = file("jeu.zip", content.getvalue())
    assert preview(server, source)["title"] == "CP/CE1"
    key = make(server, source)
    assert server.app.open(key).document.files["regles.md"] == b"# Jeu"
    assert preview(server, file("b.zip", server("deck_zip", key=key))) == {"is": "backup"}


@pytest.mark.parametrize(
    ("source", "choices", "code"),
    [
        ({"text": " \n"}, {}, "empty-file"),
        ({"name": "vide", "isFolder": True}, {}, "empty-file"),
        (file("liste.docx", "PK"), {}, "not-a-spreadsheet"),
        (file("liste.zip", "rien"), {}, "damaged-file"),
        ({"text": 3}, {}, "bad-request"),
        ({"text": WORDS}, {"worksheets": [{"roles": "word"}]}, "bad-request"),
        ({"text": WORDS}, {"kind": "chess"}, "invalid-setting"),
    ],
)
def test_bad_input_is_refused(server, source, choices, code):
    with pytest.raises(RefusedError, match=code):
        preview(server, source, **choices)


def test_a_list_that_is_not_understood_is_still_shown(server):
    shown = preview(server, "123\n456\n???")
    assert (shown["isUnderstood"], shown["worksheets"][0]["rowCount"]) == (False, 3)


@pytest.mark.parametrize(
    ("html", "text"),
    [
        (
            '<b style="font-weight:400"><p>p<span style="font-weight:700">ou</span>le</p><b>loup</b></b>',
            "p[ou]le\nloup\n",
        ),
        (
            '<li>le <font color=red>ch</font>a<span style="color:rgb(150, 150, 150)">t</span></li>',
            "le [ch]a(t)\n",
        ),
        (
            "<style><!-- .f5 {color:#F00} --></style><table><tr><td>r<font class=f5>oi</font><td>oi</table>",
            "r[oi]\toi\n",
        ),
        (
            "<table><tr><td><p>Qui est là ?</p><p>Dis !</p></td><td><p><b>M</b>oi</p></td></tr></table>",
            '"Qui est là ?\nDis !"\tMoi\n',
        ),
        ("<p><b>poule</b>, loup</p>", "plain"),
        ("<![weird[", "plain"),
        pytest.param(f"<p>&#{'9' * 5000};</p>", "plain", id="huge-number"),
    ],
)
def test_the_clipboard_keeps_marks_and_tables(server, html, text):
    assert server("pasted_text", html=html, plain="plain") == text


def test_a_workbook_that_comes_back_keeps_the_pictures_of_its_deck(server):
    key, name = make(server, WORDS), "images/carte-a.png"
    picture = base64.b64encode(saved(quarters((400, 400)))).decode()
    fill = {"do": "fill", "row": server.ids(key)[0], "field": "picture word_1", "text": name}
    server.edit(key, {"do": "file", "name": name, "content": picture}, fill)
    source = file(f"{key}.xlsx", server("deck_workbook", key=key))
    assert preview(server, source)["findings"] == []
    make(server, source, update=key)
    assert name in server.rows(key)[0]["cells"].values()
    assert server("deck", key=key)["counts"]["errors"] == 0


@pytest.mark.parametrize(
    "text",
    [
        "Les bêtes - Qui suis-je ?\n\nJe miaule. Qui suis-je ? le chat\nJe hennis. Qui suis-je ? le cheval\n"
        "Je bêle. Qui suis-je ? le mouton",
        "Les bêtes - Qui suis-je ?\n1. Je miaule le soir.\n2. Je hennis au pré.\n3. Je bêle au pré.\n"
        "Réponses :\n1. le chat\n2. le cheval\n3. le mouton",
    ],
)
def test_a_pasted_worksheet_keeps_its_title_and_its_key(server, text):
    shown = preview(server, text)
    answers = [row["cells"][1] for row in shown["worksheets"][0]["rows"] if row["isRead"]]
    assert (shown["title"], answers) == ("Les bêtes - Qui suis-je ?", ["le chat", "le cheval", "le mouton"])


@pytest.mark.parametrize(
    ("heading", "title"),
    [
        ("Devinettes de Noël – classe de madame Roy", "Devinettes de Noël"),
        ("Mots-outils", "Mots-outils"),
        ("Toutes les devinettes que nous avons écrites", None),
    ],
)
def test_a_heading_is_cut_as_a_build_cuts_it(server, heading, title):
    text = f"{heading}\n{RIDDLES}"
    assert load(FileSet("hiver", {"hiver.csv": text.encode()})).title == (title or "hiver")
    shown = preview(server, file("hiver.csv", text))
    assert shown["title"] == (title or "Hiver")
    assert any("Give one of at most 30" in remark for remark in shown["remarks"]) == (not title)


@pytest.mark.parametrize(
    "top",
    [
        "Nom : ________ Date : ________\nEn hiver",
        "Prénom : ......\tDate : ../../....\n\nEn hiver",
        "Nom / Date\nEn hiver",
        "En hiver\nNOM et prénom : ………… Note : … / 10",
    ],
)
@pytest.mark.parametrize(
    ("rows", "count"),
    [
        (WORDS, 8),
        (f"{' '.join(SNOW)}\n{' '.join(MOON)}\nQui fond au soleil ? la glace", 3),
        ("\n".join(f"{clue}\t{answer}" for clue, answer in (SNOW, MOON)), 2),
        ("\n".join(f"{clue}\nRéponse : {answer}" for clue, answer in (SNOW, MOON)), 2),
    ],
)
def test_the_line_for_a_pupils_name_is_neither_content_nor_the_title(server, top, rows, count):
    shown = preview(server, f"{top}\n\n{rows}")
    assert (shown["title"], shown["items"], shown["findings"]) == ("En hiver", count, [])


def test_a_doubt_about_two_lines_is_shown(server):
    shown = preview(server, f"{' '.join(SNOW)}\nIl fait noir.\n{' '.join(MOON)}\nQui fond ? la glace")
    assert [(each["code"], each["place"]) for each in shown["findings"]] == [("joined-lines", "Row 2")]
