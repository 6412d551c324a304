"""A list is given as pasted text or as files, with what the user has corrected in how it is read."""

import re
from dataclasses import dataclass
from pathlib import Path

from cardgen.core.file_names import is_hidden
from cardgen.core.fileset import FileSet
from cardgen.core.findings import CardgenError, Finding, Location, error, errors_among, one_line
from cardgen.core.i18n import _, worded_for
from cardgen.editing.copying import with_loose_rows
from cardgen.editing.document import Document
from cardgen.editing.from_list import list_document
from cardgen.editing.names import plain_title, storable
from cardgen.editing.record import RECORD_NAME
from cardgen.pipeline.contents import deck_name
from cardgen.pipeline.games import KINDS, game_of
from cardgen.pipeline.list_title import LONGEST_CARD_TITLE, title_from, title_row_of
from cardgen.pipeline.options import DeckOptions
from cardgen.pipeline.teaching import is_progression
from cardgen.pipeline.understanding import (
    NOTHING_GIVEN,
    Correction,
    Understanding,
    WorksheetReading,
    pasted_file,
    understand,
)
from cardgen.pipeline.uploads import UPLOAD_SUFFIXES, check_upload_size
from cardgen.pipeline.zips import read_zipped_decks
from cardgen.sheets.cell_text import tidy_lines, with_brackets
from cardgen.web.calls import Json, fields_of
from cardgen.web.starting import remembered
from cardgen.web.starting.outcome import outcome
from cardgen.web.state import AppState
from cardgen.web.titles import free_title

NOT_A_LIST = error(
    "not-a-spreadsheet",
    "“{name}” is not a spreadsheet. If it holds your list, open it, copy the list, and paste it on the home "
    "page.",
)


_SOURCE = {"text": str, "name": str, "files": dict[str, bytes], "isFolder": bool}
_CHOICES = {"kind": str, "perCard": int, "keepsLoose": bool, "worksheets": list[Json]}
_CORRECTION = {"isUsed": bool, "hasHeader": bool, "roles": list[str]}
_REPEATED = ("definition", "word", "word_1", "word_2")  # Any number of columns may have these roles.
_MOST_ROWS_SHOWN, _MOST_FINDINGS, _LONGEST_CELL = 50, 30, 200
# The table and its controls say what these would.
_SHOWN_OTHERWISE = ("missing-column", "skipped-worksheet", "assumed-header", "misspelt-column")


@dataclass(frozen=True)
class GivenList:
    name: str  # This is the name of the file or the folder. Pasted text has none.
    decks: list[FileSet]  # Only a zip may hold several.
    choices: Json

    @classmethod
    def read(cls, source: Json, choices: Json) -> "GivenList":
        source, choices = fields_of(source, _SOURCE), fields_of(choices, _CHOICES)
        name, files = source.get("name", ""), source.get("files", {})
        check_upload_size(name, sum(map(len, files.values())) + len(source.get("text", "")))
        if not files and not source.get("text", "").strip():
            raise CardgenError(NOTHING_GIVEN.at(Location(name)))
        if not files:
            return cls("", [remembered.lone_file("liste.csv", pasted_file(source["text"])).files], choices)
        if len(files) > 1 or source.get("isFolder"):
            shown = {storable(path): content for path, content in files.items() if not is_hidden(path)}
            return cls(name, [FileSet(deck_name(name), shown)], choices)
        [content] = files.values()
        file = remembered.lone_file(name, content)
        if file.path.suffix.lower() not in ("", *UPLOAD_SUFFIXES):
            raise CardgenError(NOT_A_LIST.at(Location(""), name=file.name))
        is_zip = file.path.suffix.lower() == ".zip"
        return cls(
            name, list(read_zipped_decks(Path(file.name), content)) if is_zip else [file.files], choices
        )

    def preview(self, app: AppState) -> Json:
        if len(self.decks) > 1 or RECORD_NAME in self.decks[0].contents:
            return {"is": "backup"}
        if is_progression(self.decks[0]):
            return {"is": "progression"}
        understood = self._understood()
        loaded, labels = understood.loaded, understood.role_labels()
        earlier = remembered.deck_made_from(app, self.name) if self.name else None
        if earlier and earlier.settings.get("kind") != loaded.kind:
            earlier = None
        if earlier and earlier.settings.get("per_card") == 1 and "perCard" not in self.choices:
            return GivenList(self.name, self.decks, {**self.choices, "perCard": 1}).preview(app)
        title = earlier.title if earlier else loaded.settings.get("title") or self._title(app, understood)
        document, loose = list_document(understood, title)
        findings = [found for found in loaded.findings if found.code not in _SHOWN_OTHERWISE]
        read = {record.cells.whole_row for record in loaded.reading.records}
        return {
            "is": "list",
            "kind": loaded.kind,
            "games": [{"value": kind, "label": _(game_of(kind).title)} for kind in KINDS],
            "perCard": loaded.settings.get("per_card", 6) if loaded.kind == "riddles" else None,
            "title": title if earlier else free_title(app, title),
            "newTitle": free_title(app, title),
            "earlier": earlier and earlier.summary(),
            "roles": [
                {"value": role, "label": _(label), "repeats": role in _REPEATED}
                for role, label in labels.items()
            ],
            "worksheets": [_worksheet(each, understood, read) for each in understood.worksheets],
            "isUnderstood": bool(loaded.tables),
            "findings": [_finding(found, understood) for found in findings[:_MOST_FINDINGS]],
            "moreFindings": max(0, len(findings) - _MOST_FINDINGS),
            **outcome(
                document, loose, [*map(str, loaded.remarks), *(() if earlier else _unfit_title(understood))]
            ),
        }

    def document(self, app: AppState, title: str) -> Document:
        understood = self._understood()
        if not understood.loaded.tables:
            raise CardgenError(NOTHING_GIVEN.at(Location(self.name)))
        document, loose = list_document(understood, title or self._title(app, understood))
        return with_loose_rows(document, loose if self.choices.get("keepsLoose", True) else ())

    def _title(self, app: AppState, understood: Understanding) -> str:
        """Take the title that a build would, or else the file's name, cut after a word if it is too long."""
        heading = title_row_of(understood.loaded.tables)
        if heading and (title := title_from(heading)[0]):
            return free_title(app, title)
        name = plain_title(remembered.bare_name(self.name).replace("_", " "))
        name = name if " " in name else re.sub(r"(?<=\w)-(?=[^\W\d]|(?<!\d-)\d)", " ", name)
        if len(name) > LONGEST_CARD_TITLE:
            name = name[: LONGEST_CARD_TITLE + 1].rsplit(" ", 1)[0][:LONGEST_CARD_TITLE]
            name = re.sub(r"(?:\W+(?:de|du|des|la|le|les|pour|et|à|en|sur|avec)\b)*\W*$", "", name)
        return free_title(app, name[:1].upper() + name[1:] or _("My deck"))

    def _understood(self) -> Understanding:
        told = (fields_of(each, _CORRECTION) for each in self.choices.get("worksheets", ()))
        corrections = {
            index: Correction(*map(each.get, _CORRECTION)) for index, each in enumerate(told) if each
        }
        options = DeckOptions(kind=self.choices.get("kind"), per_card=self.choices.get("perCard"))
        return understand(self.decks[0], options, corrections)


def _unfit_title(understood: Understanding) -> list[str]:
    """Say why a list's heading is not offered as its title."""
    if understood.loaded.settings.get("title") or not (heading := title_row_of(understood.loaded.tables)):
        return []
    title, remark = title_from(heading)
    with worded_for("form"):
        return [] if title else [str(remark)]


def _worksheet(reading: WorksheetReading, understood: Understanding, read: set[Location]) -> Json:
    sheet, width = reading.worksheet, len(reading.roles)
    faulty = {(f.location.whole_sheet, f.location.row) for f in errors_among(understood.loaded.findings)}
    has_marks = understood.loaded.kind == "phonics"

    def shown(row: int, column: int, text: str) -> str:
        if has_marks:
            text = with_brackets(
                text, sheet.emphasis.get((row, column), ()), sheet.grey.get((row, column), ())
            )
        text = tidy_lines(text)
        return text if len(text) <= _LONGEST_CELL else f"{text[:_LONGEST_CELL]}…"

    rows = [
        {
            "number": number,
            "cells": [shown(number, n, text) for n, text in enumerate([*texts, *[""] * width][:width], 1)],
            "isRead": sheet.at(number) in read,
            "isFaulty": (sheet.at(), number) in faulty,
        }
        for number, texts in sheet.rows[:_MOST_ROWS_SHOWN]
    ]
    return {
        "name": sheet.name or Path(sheet.file).stem,
        "isUsed": reading.is_used,
        "header": reading.header,
        "roles": reading.roles,
        "rows": rows,
        "rowCount": len(sheet.rows),
    }


def _finding(finding: Finding, understood: Understanding) -> Json:
    where = finding.location
    row = _("Row {row}").format(row=where.row) if where.row else ""
    sheet = (where.sheet or Path(where.file).stem) if len(understood.worksheets) > 1 or not row else ""
    with worded_for("form"):  # She will mend it in the deck that the list becomes.
        message = one_line(finding.message)
    return {
        "code": finding.code,
        "severity": finding.severity,
        "message": message,
        "place": " · ".join(filter(None, (sheet, row))),
    }
