"""Puts the page together."""

import hashlib
import json
import re
from base64 import b64encode, b85encode
from pathlib import Path
from string import Template

from deflate import gzip_compress

from cardgen.core.i18n import language, translations
from tools.browser_app import python_files, sources
from tools.browser_app.front_end import WEB, front_end
from tools.browser_app.licences import licences
from tools.browser_app.sources import Files

LARGEST = 20_000_000
_TIGHTNESS = 10  # At this level, libdeflate packs 4% tighter than zlib can, in about the same time.
_PIECE = '<script type="text/plain" data-part="{}">{}</script>'
_PIECE_LENGTH = 60_000  # This is a whole number of groups of five digits.

# No source is a network's. Python's worker and its two modules come from data: URLs, and so do the icons.
_POLICY = (
    "default-src 'none'; script-src {scripts} data: 'wasm-unsafe-eval'; worker-src data:; style-src {style}; "
    "img-src blob: data:; font-src blob:; form-action 'none'; base-uri 'none'"
)


def page(cache: Path) -> str:
    node_modules, wheels = sources.node_modules(cache), sources.wheels(cache)
    pyodide = node_modules / "pyodide"
    front = front_end(node_modules)
    packages = python_files.packages(cache, pyodide, wheels)
    fonts = {name: packages.pop(name) for name in list(packages) if name.endswith(".ttf")}
    parts = {
        "worker": [b64encode(front.worker.encode()).decode()],
        "styles": [front.styles],
        "runtime": _packed(python_files.runtime(cache, pyodide)),
        "packages": _packed(packages),
        "fonts": _packed(fonts),  # The page and Python share these.
        "licences": _packed(licences(pyodide, wheels)),
    }
    template, opening, style = (
        (WEB / "single_file" / name).read_text("utf-8") for name in ("page.html", "opening.js", "opening.css")
    )
    return Template(template).substitute(
        policy=_POLICY.format(scripts=f"{_hash(opening)} {_hash(front.app)}", style=_hash(style)),
        icon="data:image/svg+xml;base64," + b64encode((WEB / "static" / "icon.svg").read_bytes()).decode(),
        style=style,
        french=_french_of(opening),
        opening=opening,
        parts="\n".join(_PIECE.format(name, piece) for name, pieces in parts.items() for piece in pieces),
        app=front.app,
    )


def _packed(files: Files) -> list[str]:
    """single_file/parts.js reads this. Base 85 is shorter than base 64, and safe in HTML without “<”."""
    sizes = json.dumps([[name, len(content)] for name, content in files.items()]).encode()
    whole = b"".join([sizes, b"\n", *files.values()])
    text = b85encode(gzip_compress(whole, _TIGHTNESS)).decode().replace("<", ".")
    return [str(len(whole)), *(text[at : at + _PIECE_LENGTH] for at in range(0, len(text), _PIECE_LENGTH))]


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _french_of(script: str) -> str:
    """The opening screen speaks before Python can, so it carries its own part of the catalogue."""
    with language("fr"):
        french = translations()
    return json.dumps({message: french.get(message) for message in re.findall(r'\b_\("(.+?)"\)', script)})
