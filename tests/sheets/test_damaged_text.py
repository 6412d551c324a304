"""Text that a conversion, a paste or a formula has damaged."""

import pytest

import cardgen
from cardgen.sheets.cell_text import is_garbled, tidy
from tests.sheets.formats.workbooks import fault_codes, read
from tests.support.decks import RIDDLE_HEADER, found, riddle_rows, write_csv

SOUND = [
    *("Il dit «voilà»et part.", "Il pense à«demain».", "SÃO PAULO", "São Paulo", "Škoda et Dvořák"),
    *("L’Île-de-France", "À Évry, l’Èbre", "ÂGE, PÈRE ET FORÊT", "Où ? Là !", "5 ‰ à 12 °C", "‹ mot ›"),
    *("Noël, maïs, ça, œuf", "√2 et 5 m²", "Voir https://exemple.fr/jeu?id=3", "Voir exemple.ca/?mot=a"),
]


def findings_for(definition):
    rows = riddle_rows()
    rows[0][6] = definition
    return found(cardgen.validate(write_csv("cartes.csv", RIDDLE_HEADER, rows)))


@pytest.mark.parametrize(
    "text", ["Fruit qui mà»rit.", "Il disparaà®t.", "De la poussiŠre.", "Il vole en ‚t‚."]
)
def test_damaged_accents_are_reported_on_their_cell(text):
    assert ("garbled-text", "G2") in findings_for(text)


@pytest.mark.parametrize("text", ["un été chaud", "la poussière", "un café noir", "une leçon répétée"])
@pytest.mark.parametrize(
    ("written", "taken_for"),
    [
        *(("utf-8", other) for other in ("cp1252", "mac_roman", "cp850")),
        *((other, "cp1252") for other in ("cp850", "mac_roman")),
        *(("cp1252", other) for other in ("cp850", "mac_roman")),
    ],
)
def test_each_mistake_of_encoding(text, written, taken_for):
    assert is_garbled(tidy(text.encode(written).decode(taken_for, "replace")))


@pytest.mark.parametrize("text", SOUND)
def test_sound_text_raises_no_alarm(text):
    assert not is_garbled(tidy(text))


def test_pasted_ligatures_are_their_letters():
    assert tidy("eﬀet ﬁn ﬂûte oﬃce souﬄe œuf ex æquo") == "effet fin flûte office souffle œuf ex æquo"
    assert findings_for("Il ne joue pas de la ﬂûte.") == []


def test_a_ligature_does_not_hide_the_answer():
    rows = riddle_rows()
    rows[0][6:] = "Le proﬁl se voit de côté.", "PROFIL"
    report = cardgen.validate(write_csv("cartes.csv", RIDDLE_HEADER, rows))
    assert ("answer-in-definition", "G2") in found(report)


@pytest.mark.parametrize(
    "text",
    [
        *("#ERREUR!", "#ERROR!", "#NOM ?", "#RÉF!", "#N/A", "#DIV/0!", "Err:502", "#####", "#WERT!", "#NV"),
        *("#ÜBERLAUF!", "#¡DIV/0!", "#¿NOMBRE?", "#DEEL/0!", "#N/B", "#ЗНАЧ!", "#Н/Д", "#GETTING_DATA"),
    ],
)
def test_an_error_value_in_any_language(text):
    (worksheet,) = read(f"mot;note\nloup;{text}\n".encode(), "mots.csv")
    assert fault_codes(worksheet) == {(2, 2): "error-cell"}


@pytest.mark.parametrize("text", ["#", "#1", "#CP", "#bravo!", "Erreur", "#FF0000"])
def test_other_text_is_no_error_value(text):
    (worksheet,) = read(f"mot;note\nloup;{text}\n".encode(), "mots.csv")
    assert not worksheet.faults
