"""A lesson is a week of the progression or some graphemes, with the teacher's own words if she has any."""

from typing import Any

from cardgen.core.fileset import FileSet
from cardgen.core.findings import Location
from cardgen.core.i18n import _
from cardgen.editing.copying import new_document, with_loose_rows
from cardgen.editing.document import Document
from cardgen.editing.names import plain_title
from cardgen.pipeline.composing import Request, compose_phonics, progression_copy
from cardgen.pipeline.list_tables import word_set_aside
from cardgen.pipeline.teaching import own_words_file
from cardgen.web.calls import fields_of
from cardgen.web.starting import remembered
from cardgen.web.starting.outcome import outcome
from cardgen.web.state import AppState
from cardgen.web.titles import free_title

_LESSON = {
    **{"week": int, "graphemes": list[str], "words": str, "names": str},
    **{"cards": int, "seed": int, "keepsLoose": bool},
}
_MOST_IN_TITLE = 4


class ComposedLesson:
    def __init__(self, app: AppState, lesson: dict[str, Any]) -> None:
        self.app, self.asked = app, fields_of(lesson, _LESSON)
        week = self.asked.get("week")
        self.progression = remembered.progression(app) if week is not None else None
        typed = {"mots": self.asked.get("words", ""), "prénoms": self.asked.get("names", "")}
        lists = {f"{name}.csv": own_words_file(name, text) for name, text in typed.items() if text.strip()}
        request = Request(
            self.asked.get("graphemes", ()),
            progression=self.progression,
            week=week,
            words=FileSet("", lists) if lists else None,
            cards=self.asked.get("cards"),
            seed=self.asked.get("seed", 0),
        )
        self.composed = compose_phonics(request, Location(""))
        self.loose = list(map(word_set_aside, self.composed.left_out))

    def preview(self) -> dict[str, Any]:
        title = self._suggested_title()
        told = outcome(self._cards(title), self.loose, map(str, self.composed.remarks))
        return {**told, "title": title, "unlisted": self.composed.unlisted}

    def document(self, title: str) -> Document:
        document = self._cards(plain_title(title) or self._suggested_title())
        return with_loose_rows(document, self.loose if self.asked.get("keepsLoose", True) else ())

    def _cards(self, title: str) -> Document:
        settings, files = dict(self.composed.settings), {}
        if self.progression:
            name, content = progression_copy(self.progression, "")
            settings["progression"], files[name] = name, content
        return new_document(title, "phonics", [self.composed.sheet], settings, files)

    def _suggested_title(self) -> str:
        if "week" in self.asked:
            return free_title(self.app, _("Week {week}").format(week=self.asked["week"]))
        letters = [name.split("/")[0].split("=")[0] for name in self.asked.get("graphemes", ())]
        shown = ", ".join(letters[:_MOST_IN_TITLE]) + "…" * (len(letters) > _MOST_IN_TITLE)
        return free_title(self.app, _("Sounds {graphemes}").format(graphemes=shown[:24]))
