"""Gathers the licence of everything that cardgen.html holds."""

import json
import re
import tomllib
from pathlib import Path

import click

from tools.browser_app.sources import HERE, ROOT, Files

_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/.+|(LICEN[CS]E|COPYING|AUTHORS).*)")


def licences(pyodide: Path, wheels: dict[str, Files]) -> Files:
    """Return the texts under the name of what they cover."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    own = [path for pattern in project["license-files"] for path in sorted(ROOT.glob(pattern))]
    version = json.loads((pyodide / "package.json").read_bytes())["version"]
    runtime = [HERE / "runtime-licences.txt", ROOT / "cardgen" / "french" / "data" / "MPL-2.0.txt"]
    works = {
        f"cardgen {project['version']}": {p.relative_to(ROOT).as_posix(): p.read_bytes() for p in own},
        f"Pyodide {version}, Python": {path.name: path.read_bytes() for path in runtime},
    }
    for name, files in wheels.items():
        works[name] = {
            found[1]: text for path, text in files.items() if (found := _LICENCE_FILE.search(path))
        }
        if not works[name]:
            raise click.ClickException(f"The wheel of {name} holds no licence.")
    return {
        name: b"\n\n".join(f"=== {path} ===\n\n".encode() + text for path, text in texts.items())
        for name, texts in works.items()
    }
