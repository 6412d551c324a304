"""Write docs/findings.md and the list of warnings from the code: python -m tools.findings_page"""

import pkgutil
import re
from collections import defaultdict
from importlib import import_module
from pathlib import Path

import cardgen
from cardgen.core.findings import Fault
from cardgen.games.registry import KINDS, game_of
from cardgen.pipeline.waivers import WARNING_CODES

PAGE = Path(__file__).parent.parent / "docs" / "findings.md"

_INTRODUCTION = """\
# Findings

Every code, with the messages that give its cause and its cure. *Italics* stand for the deck's values.
An error stops a build. A warning does not, and can be [waived](reference/content.md#waivers).
A code that several parts of cardgen use is in each of their sections.
`python -m tools.findings_page` writes this page from the code.
"""
_SECTIONS = {
    **{kind: f"The {game_of(kind).title.lower()}" for kind in KINDS},
    "sheets": "Spreadsheets",
    "render": "Printing",
    "": "Decks, settings and files",
}
# These messages are put together when they are raised, so their templates alone would say too little.
_IN_FULL = {
    "{reason} ({rule})": "The players or the variants break the rule that is named. Change those options.",
    "{reason} Such games count as unfinished.": (
        "With these variants a game can stall, and then counts as unfinished. Leave one of them out."
    ),
}
_CURE = "Move the mark as suggested, or choose another word."


def faults() -> dict[Fault, str]:
    """Return each fault, with the subpackage that declares it."""
    found: dict[Fault, str] = {}
    names = [module.name for module in pkgutil.walk_packages(cardgen.__path__, "cardgen.")]
    for name in sorted(set(names) - {"cardgen.__main__"}):
        module = import_module(name)
        source = Path(module.__file__ or "").read_text("utf-8")
        for variable, value in vars(module).items():
            if isinstance(value, Fault) and f"\n{variable} = " in source:
                found[value] = name.removeprefix("cardgen.").removeprefix("games.").split(".")[0]
    return found


def _readable(template: str) -> str:
    text = _IN_FULL.get(template, template).replace("{cure}", _CURE)
    text = re.sub(r"\{(\w+)(:g)?\}", lambda field: f"*{field[1].replace('_', ' ')}*", text)
    return text.format().replace("|", "\\|")


def page() -> str:
    rows: dict[str, dict[tuple[str, str], list[str]]] = defaultdict(lambda: defaultdict(list))
    for fault, package in faults().items():
        message = _readable(fault.template)
        rows[package if package in _SECTIONS else ""][fault.code, fault.severity].append(message)
    lines = [_INTRODUCTION]
    for package, title in _SECTIONS.items():
        lines += (f"## {title}\n", "| Code | Severity | Cause and cure |", "|---|---|---|")
        for (code, severity), messages in sorted(rows[package].items()):
            cell = "<br>".join(f"• {message}" for message in messages) if messages[1:] else messages[0]
            lines.append(f"| `{code}` | {severity} | {cell} |")
        lines.append("")
    return "\n".join(lines)


def warning_codes() -> str:
    codes = {fault.code for fault in faults() if fault.severity == "warning"}
    return "".join(f"{code}\n" for code in sorted(codes))


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")
    WARNING_CODES.write_text(warning_codes(), "utf-8", newline="\n")
