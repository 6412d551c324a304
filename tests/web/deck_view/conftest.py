import json

import pytest

from cardgen.sheets.writing import Sheet
from cardgen.web.calls import call
from cardgen.web.state import AppState

CARD_HEADERS = "carte;niveau;dé;catégorie;définition;réponse"
WHOLE_CARD = [
    "B01;rouge;1;n.m.;On le lance et il rebondit.;ballon",
    "B01;rouge;2;n.f.;Fruit jaune et courbe.;banane",
    "B01;rouge;3;n.m.;Il flotte sur la mer.;bateau",
    "B01;rouge;4;n.f.;Elle éclaire le gâteau.;bougie",
    "B01;rouge;5;n.m.;On le tartine sur le pain.;beurre",
    "B01;rouge;6;n.f.;Elle coiffe les cheveux.;brosse",
    "B01;bleu;1;n.f.;Elle indique le nord.;boussole",
    "B01;bleu;2;n.m.;Il garde les moutons.;berger",
    "B01;bleu;3;n.f.;Elle sert à peser.;balance",
    "B01;bleu;4;n.m.;Il retient un fleuve.;barrage",
    "B01;bleu;5;n.f.;Le plus grand des animaux.;baleine",
    "B01;bleu;6;n.m.;Il fait le pain.;boulanger",
]
PAIRS = ["mot 1;mot 2", "p[ou]le;mel[on]", "[ch]at;r[oi]", "l[ou]p;va[ch]e", "p[on]t;n[oi]x"]


class Page:
    """This asks for things as the front end does, through JSON."""

    def __init__(self, language="en"):
        self.app, self.language, self.key = AppState(), language, ""

    def reply(self, name, /, **arguments):
        return call(self.app, name, json.dumps({"key": self.key, **arguments}).encode(), self.language)

    def ask(self, name, **arguments):
        reply = self.reply(name, **arguments)
        assert reply.status == 200, reply.content.decode()
        return json.loads(reply.content)["result"]

    def create(self, kind, *tables, **settings):
        split = [[line.split(";") for line in lines] for lines in tables]
        sheets = [
            Sheet(f"table{number}", headers, [row + [""] * (len(headers) - len(row)) for row in rows])
            for number, (headers, *rows) in enumerate(split)
        ]
        self.key = self.app.create("Essai", kind, sheets, settings).key
        return self.ask("deck")

    def edit(self, *changes):
        assert not self.ask("edit", version=self.ask("tables")["version"], changes=changes)["conflict"]
        return self.ask("deck")

    def cells(self):
        return [row["cells"] for table in self.ask("tables")["tables"] for row in table["rows"]]


def findings_of(deck):
    return [*deck["findings"], *(finding for card in deck["cards"] for finding in card["findings"])]


@pytest.fixture
def page():
    return Page()
