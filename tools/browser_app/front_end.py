"""Bundles the installed app's own modules and style sheets, with the file's host in place of the server's."""

import re
import tempfile
from pathlib import Path
from typing import NamedTuple

from tools.browser_app.sources import ROOT, files_in, run, write_files

WEB = ROOT / "cardgen" / "web"


class FrontEnd(NamedTuple):
    app: str
    worker: str
    styles: str


def front_end(node_modules: Path) -> FrontEnd:
    """Start from what index.html names, so that a new module or style sheet needs no change here."""
    index = (WEB / "static" / "index.html").read_text("utf-8")
    scripts = re.findall(r'<script type="module" src="(.+?)"', index)
    sheets = [*re.findall(r'<link rel="stylesheet" href="(.+?)"', index), "/single_file/host.css"]
    files = files_in(WEB / "static", "static/") | files_in(WEB / "single_file", "single_file/")
    files["static/host.js"] = b'export * from "../single_file/host.js";'
    files["app.js"] = "".join(f'import ".{path}";' for path in scripts).encode()
    files["styles.css"] = "".join(f'@import ".{path}";' for path in sheets).encode()
    with tempfile.TemporaryDirectory() as scratch:
        write_files(folder := Path(scratch), files)
        entries = "app=app.js", "worker=single_file/worker.js", "styles=styles.css"
        options = "--bundle", "--format=esm", "--outdir=out", "--external:/fonts/*", "--loader:.svg=dataurl"
        shorter = "--minify-whitespace", "--minify-syntax"
        run("node", node_modules / "esbuild" / "bin" / "esbuild", *entries, *options, *shorter, folder=folder)
        names = "app.js", "worker.js", "styles.css"
        return FrontEnd(*((folder / "out" / name).read_text("utf-8") for name in names))
