"""Describes the controls that a deck has, in the shapes of static/settings/types.js."""

import re
from contextlib import suppress
from functools import cached_property
from pathlib import PurePosixPath

from cardgen.core.findings import CardgenError, Location
from cardgen.core.i18n import _
from cardgen.core.pictures import Bitmap
from cardgen.core.schema import load_schema
from cardgen.core.settings import Settings, read_text
from cardgen.pipeline.contents import deck_settings
from cardgen.pipeline.games import KINDS, game_of
from cardgen.render.pictures.loading import load_picture
from cardgen.render.rulebook.rules_file import LONGEST_TEXT, TEXT_NAME, own_rules, read_rules
from cardgen.web.calls import Json
from cardgen.web.deck_view.views import DeckView
from cardgen.web.open_deck import OpenDeck
from cardgen.web.settings_form.controls import GROUPS, Control
from cardgen.web.settings_form.rules_legend import rules_legend

_FONTS, _PICTURES = ".ttf,.otf", ".png,.jpg,.jpeg"
# The usual rules start with notes for someone who edits them as a file.
_OPENING_NOTES = re.compile(r"\A(//.*\n|\n)+")
# Their paragraphs are wrapped for a file too, which would look ragged in a box that wraps them again.
_WRAPPED = re.compile(r"(?<=\S)\n *(?![\s#>-]|\d+\. |//|$)")


class SettingsForm:
    def __init__(self, deck: OpenDeck, view: DeckView) -> None:
        self.deck, self.view = deck, view
        self.checked = view.shown.checked if view.shown else None
        # After a failure, the last good check no longer tells what the settings are.
        self.loaded = self.checked.loaded if self.checked and not view.failure else None
        self.kind = self.checked.loaded.kind if self.checked else str(deck.settings.get("kind", ""))
        self.rules: Json = load_schema("deck")["properties"]

    @cached_property
    def settings(self) -> Settings:
        """These are the valid settings only."""
        with suppress(CardgenError):
            return self.loaded.settings if self.loaded else deck_settings(self.deck.files)
        return Settings("")

    def groups(self) -> list[Json]:
        return [
            {"title": _(group.title), "isFolded": group.is_folded, "controls": controls}
            for group in GROUPS
            if (controls := [self._control(each) for each in group.controls if self._has(each)])
        ]

    def _has(self, control: Control) -> bool:
        return control.kind in (None, self.kind) and (control.type != "rules" or self.kind in KINDS)

    def _control(self, control: Control) -> Json:
        rule = self.rules.get(control.name, {})
        described = {
            "name": control.name,
            "type": control.type,
            "label": _(control.label),
            "hint": _(control.hint) if control.hint else "",
            "isShown": self._is_shown(control),
            "default": rule.get("default"),
            "choices": [
                {"value": value, "label": text and _(text)} for value, text in control.choices.items()
            ],
            "min": rule.get("minimum"),
            "max": rule.get("maximum", rule.get("maxLength")),
            "isWhole": rule.get("type") == "integer",
            "imposed": self._imposed.get(control.name),
        }
        if described["imposed"] is not None:
            described["hint"] = _("This is always so with the riddles of this deck.")
        return described | self._details(control)

    @cached_property
    def _imposed(self) -> Json:
        return dict(self.loaded.game.imposed_settings(self.loaded.reading.deck)) if self.loaded else {}

    def _is_shown(self, control: Control) -> bool:
        if control.name == "ignorer":
            return bool(self.settings.get("ignorer"))
        if control.name == "back_picture" and control.name not in self.deck.settings and self.checked:
            loaded, names = self.checked.loaded, {card.entry.name for card in self.checked.cards}
            return not names or not names <= set(loaded.game.without_plain_back(loaded.reading.deck))
        wanted = control.only_with.items()
        return all(
            self.settings.get(name, self.rules[name].get("default")) == value for name, value in wanted
        )

    def _details(self, control: Control) -> Json:
        match control.type:
            case "colour" if self.checked:
                return {"default": self.checked.style.colours["phonics"]}
            case "text" if control.name == "title":
                return {"default": self.deck.files.name}
            case "font" | "picture":
                name, picture = self.settings.get(control.name), self.picture(control.name)
                return {
                    "accept": _FONTS if control.type == "font" else _PICTURES,
                    "file": name and PurePosixPath(name).name,
                    "picture": picture
                    and {"digest": picture.digest, "size": [picture.width, picture.height]},
                }
            case "rules":
                return self._rules_text()
            case "progression" | "sounds":
                # A deck of riddles need not load the phonics game.
                from cardgen.web.settings_form import phonics

                describe = phonics.progression if control.type == "progression" else phonics.sounds
                return describe(self.deck, self.settings, self.loaded)
        return {}

    def picture(self, setting: str) -> Bitmap | None:
        if setting not in ("logo", "back_picture") or not (name := self.settings.get(setting)):
            return None
        if self.checked and self.loaded:
            checked: Bitmap | None = getattr(self.checked.style.identity, setting)
            return checked
        picture = load_picture(self.deck.files, name, Location(name))
        return picture if isinstance(picture, Bitmap) else None

    def _rules_text(self) -> Json:
        own, text = own_rules(self.deck.files), ""
        with suppress(CardgenError):  # The findings say why a text cannot be read.
            if own:
                text = read_text(own, LONGEST_TEXT)
            else:
                text = _OPENING_NOTES.sub("", read_rules(self.deck.files, game_of(self.kind).starter).text)
                text = _WRAPPED.sub(" ", text)
        # A letter may take two bytes.
        return {
            "file": own.name if own else TEXT_NAME,
            "text": text,
            "isOwn": bool(own),
            "legend": rules_legend(self.kind),
            "max": LONGEST_TEXT // 2,
        }
