"""What makes two decks the same, and workbooks to start from."""

from pathlib import Path

from openpyxl import Workbook

from cardgen.pipeline import api as pipeline


def content(deck):
    """Everything that a deck says, without the places where it says it."""
    reading = pipeline.load(deck).reading

    def waiver(item):
        return reading.waivers.get(item.cells.whole_row)

    def riddles(some):
        return [(r.level, r.die, r.category, r.definition, r.answer, waiver(r)) for r in some]

    if not hasattr(reading.deck, "leftovers"):
        cards = reading.deck.rows
        return {"cards": [([w.parts for w in c.words], c.quantity, waiver(c.words[0])) for c in cards]}
    return {
        "cards": [(c.label, riddles(c.side("rouge") + c.side("bleu"))) for c in reading.deck.cards],
        "leftovers": riddles(reading.deck.leftovers),
        "secret words": [(secret.word, waiver(secret)) for secret in reading.deck.secret_words],
    }


def write_xlsx(path, sheets, merge=()):
    workbook = Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        tab = workbook.create_sheet(name)
        for row in rows:
            tab.append(row)
    for cells in merge:
        workbook.worksheets[0].merge_cells(cells)
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    workbook.save(path)
    return path


def on_disk():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}
