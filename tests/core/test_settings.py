from pathlib import Path

import pytest

from cardgen import CardgenError
from cardgen.core.settings import read_settings


def read(text, encoding="utf-8"):
    Path("deck.toml").write_bytes(text.encode(encoding))
    return read_settings(Path("deck.toml"), "deck")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_every_encoding_of_notepad_opens(encoding):
    settings = read('format = 1\r\ntitle\N{NO-BREAK SPACE}= "Cœur d’été"\r\n', encoding)
    assert (settings.values, settings.findings) == ({"format": 1, "title": "Cœur d’été"}, ())


@pytest.mark.parametrize(
    ("lines", "code", "words"),
    [
        ('tilte = "Jeu"', "unknown-setting", "Did you mean “title”?"),
        ("zzz = 1", "unknown-setting", "The settings are: format, kind"),
        ('paper = "Loto"', "invalid-setting", 'cannot be "Loto". Write one of: a4, letter'),
        ("players = 4.0", "invalid-setting", "a whole number from 2 to 12"),
        ("players = 0.5", "invalid-setting", "a whole number from 2 to 12"),
        ("players = true", "invalid-setting", "cannot be true"),
        ('full_edition = "oui"', "invalid-setting", "true or false, without quotes"),
        ('colour = "vert bouteille"', "invalid-setting", "#1E7A62"),
        ('title = ["Été"]', "invalid-setting", 'cannot be ["Été"]'),
        ("title = 2024-01-01", "invalid-setting", "a text in quotes"),
        ('ignorer = "duplicate-word"', "invalid-setting", "square brackets"),
        ('graphemes = ["ou", "o u"]', "invalid-setting", "the letters of one grapheme"),
        ('[graphemes]\nou = "u"\nOI = "wa"', "invalid-setting", "the letters of one grapheme"),
        ("[columns]\nTexte = 3", "invalid-setting", "“columns.Texte” cannot be 3"),
    ],
)
def test_a_fault_is_told_once_in_plain_words_on_its_line(lines, code, words):
    settings = read(f"# title = 1\nhand = 8\n{lines}\n")
    (finding,) = settings.findings
    assert (finding.code, finding.location.row) == (code, 3 + lines.count("\n"))
    assert words in finding.message
    assert settings.get("hand") == 8


def test_faulty_settings_are_all_reported_and_left_out():
    settings = read('players = 1\nhand = 6\n[columns]\nA = 1\nB = "réponse"')
    assert len(settings.findings) == 3
    assert settings.values == {"columns": {"B": "réponse"}}


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("title = « Jeu »", "settings-syntax"),
        ('title = "Jeu', "settings-syntax"),
        ("hand = 8", "settings-syntax"),
        ("format = 2\nfuture = true", "newer-format"),
    ],
)
def test_a_file_that_cannot_be_understood_is_refused_at_its_line(line, code):
    with pytest.raises(CardgenError) as failure:
        read(f"hand = 5\n{line}")
    assert [(finding.code, finding.location.row) for finding in failure.value.findings] == [(code, 2)]


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        (r'"C:\Users\Zoé\verdana.ttf"', r"C:\Users\Zoé\verdana.ttf"),
        (r'"polices\times.ttf" # à moi', r"polices\times.ttf"),
        (r'"\\serveur\nous\a.ttf"', r"\\serveur\nous\a.ttf"),
        (r'"C:\\Windows\\a.ttf"', r"C:\Windows\a.ttf"),
        (r"'C:\Windows\a.ttf'", r"C:\Windows\a.ttf"),
        (r'"\u00c9cole.ttf"', "École.ttf"),
        (r'"la \"belle\".ttf"', 'la "belle".ttf'),
    ],
)
def test_a_path_from_windows_is_read_as_it_was_typed(typed, path):
    assert read(f'font = {typed}\ncredits = "a\\nb"').values == {"font": path, "credits": "a\nb"}


@pytest.mark.parametrize("text", [r"CP\CE1", r"C:\Users"])
def test_a_backslash_in_another_text_is_explained(text):
    with pytest.raises(CardgenError, match="Write it twice"):
        read(f'title = "{text}"')
