"""These operations serve the Settings tab. They change nothing: the page sends their changes to `edit`."""

from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from cardgen.core.fileset import FileSet
from cardgen.core.findings import CardgenError, Finding, Location, error
from cardgen.core.i18n import worded_for
from cardgen.editing.names import free_name, is_plain_path, storable
from cardgen.editing.replaced_files import CHOSEN_FILES, FONT_SETTINGS
from cardgen.pipeline.contents import named_as_content
from cardgen.pipeline.uploads import check_upload_size
from cardgen.render.pictures import png
from cardgen.render.pictures.loading import USUAL_FOLDER, load_picture
from cardgen.render.text.fonts import load_font
from cardgen.web.calls import BAD_REQUEST, Download, Json, operation
from cardgen.web.deck_view.choices import FaceChoices
from cardgen.web.state import AppState

if TYPE_CHECKING:
    from cardgen.web.settings_form.form import SettingsForm


NOT_A_SPREADSHEET = error(
    "unreadable-file", "This is not a spreadsheet. Fill in the template, and choose that file."
)


def _form(app: AppState, key: str) -> "SettingsForm":
    from cardgen.web.settings_form.form import SettingsForm

    deck = app.open(key)
    return SettingsForm(deck, app.views.of(deck, FaceChoices()))


@operation
def settings_form(app: AppState, key: str) -> Json:
    """Return the groups of controls that this deck's game has."""
    form = _form(app, key)
    return {"version": form.deck.version, "groups": form.groups()}


@operation
def settings_findings(app: AppState, key: str) -> Json:
    """Return the findings of each control, and the waived warnings. This draws the whole box."""
    from cardgen.web.settings_form.findings import findings_by_control

    form = _form(app, key)
    with worded_for("form" if form.deck.document else "app"):
        return {"version": form.deck.version, **findings_by_control(form)}


@operation
def settings_picture(app: AppState, key: str, setting: str, digest: str) -> Download:
    picture = _form(app, key).picture(setting)
    if not picture or picture.digest != digest:
        raise CardgenError(BAD_REQUEST.at(Location(key)))
    return Download(setting, f"image/{_picture_format(picture.content)}", picture.content)


@operation
def settings_file(app: AppState, key: str, setting: str, name: str, content: bytes) -> Json:
    """Return the `name` to keep a setting's file under and the `values` to set, or refuse the file."""
    if setting not in CHOSEN_FILES:
        raise CardgenError(BAD_REQUEST.at(Location(key)))
    form, given = _form(app, key), PurePosixPath(storable(name).replace("\\", "/"))
    check_upload_size(given.name, len(content))
    taken = [PurePosixPath(each).stem for each in form.deck.stamps if each != form.settings.get(setting)]
    values: Json = {}
    if setting == "progression":
        from cardgen.pipeline.class_level import likely_week
        from cardgen.pipeline.teaching import sound_progression

        # With that word in its name, it is never taken for cards.
        stem = given.stem if "progression" in free_name(given.stem, ()) else f"progression {given.stem}"
        kept = free_name(stem, taken) + given.suffix.lower()
        if not named_as_content(Path(kept)):
            raise CardgenError(NOT_A_SPREADSHEET.at(Location(given.name)))
        weeks = sound_progression(FileSet("", {kept: content}).file(kept)).weeks
        values = {"week": form.settings.get("week") or likely_week(weeks, form.loaded), "known": None}
    elif setting in FONT_SETTINGS:
        kept = free_name(given.stem, taken, "police") + (".otf" if content.startswith(b"OTTO") else ".ttf")
        load_font(FileSet("", {kept: content}).file(kept), for_words=setting == "word_font")
    else:
        stem, suffix = free_name(given.stem, taken, "image"), _picture_format(content).replace("jpeg", "jpg")
        # A refusal names the file as she knows it.
        shown = given.name if is_plain_path(given.name) else stem
        if isinstance(found := load_picture(FileSet("", {shown: content}), shown, Location(shown)), Finding):
            raise CardgenError(found)
        kept = f"{USUAL_FOLDER}/{stem}.{suffix}"
    return {"name": kept, "values": {setting: kept, **values}}


def _picture_format(content: bytes) -> str:
    return "png" if content.startswith(png.SIGNATURE) else "jpeg"
