"""Each finding about a setting, or about the file that it names, stands at that setting's control."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from cardgen.core.findings import Finding, Report
from cardgen.core.i18n import _
from cardgen.pipeline.checking import box_findings
from cardgen.pipeline.waivers import unwaived
from cardgen.render.rulebook.rules_file import own_rules
from cardgen.web.calls import Json
from cardgen.web.deck_view.describing import Description, plain_finding
from cardgen.web.settings_form.controls import controls_of
from cardgen.web.settings_form.form import SettingsForm

ELSEWHERE = ""  # A finding about a setting that has no control is given under this name.


def findings_by_control(form: SettingsForm) -> Json:
    """The deck's view checks only its cards, so the rulebook and the box are checked here."""
    controls = {name: each.name for each in controls_of(form.kind) for name in (each.name, *each.also)}
    files = _controls_by_file(form)
    placed: dict[str, list[Json]] = defaultdict(list)
    if not (form.view.shown and form.checked and form.loaded):
        for found in form.view.failure:
            if name := files.get(found.location.file):
                placed[name].append(plain_finding(found, form.deck))
        return {"findings": placed, "waived": list(_waived(form, (), None))}
    description = Description(form.view.shown, "", is_current=True)
    every = Report.of([*form.checked.found, *box_findings(form.checked)]).findings
    of_settings = [f for f in every if f.location.file in (form.settings.file, *files)]
    for found in unwaived(of_settings, (), form.settings):
        described = description.finding(found)
        if name := files.get(found.location.file):
            # A line of the rules or a cell of the progression is hers to find.
            placed[name].append(described | {"place": _place(found, name)})
        elif setting := described["setting"]:
            placed[controls.get(setting, ELSEWHERE)].append(described | {"place": ""})
    return {"findings": placed, "waived": list(_waived(form, every, description))}


def _controls_by_file(form: SettingsForm) -> dict[str, str]:
    named = {name: form.settings.get(name) for name in ("font", "word_font", "progression")}
    files = {name: form.deck.files.file(path) for name, path in named.items() if path}
    if not form.deck.failure and (rules := own_rules(form.deck.files)):
        files["rules"] = rules
    # A font's findings name its path.
    return {place: name for name, file in files.items() for place in (str(file), str(file.path))}


def _place(found: Finding, control: str) -> str:
    where = found.location
    if control == "rules" and where.row:
        return _("Line {number}").format(number=where.row)
    return _("Cell {cell}").format(cell=where.cell) if where.cell else ""


def _waived(
    form: SettingsForm, findings: Sequence[Finding], description: Description | None
) -> Iterator[Json]:
    """A waiver is shown by the first warning that it hides, since its code would mean nothing to her."""
    codes = list(dict.fromkeys(form.settings.get("ignorer", ())))
    for code in codes:
        hidden = [found for found in findings if found.code == code and found.severity == "warning"]
        yield {
            "message": description.finding(hidden[0])["message"] if hidden and description else "",
            "count": len(hidden),
            "without": {"ignorer": [other for other in codes if other != code] or None},
        }
