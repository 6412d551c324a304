"""Chooses the Python files that cardgen.html holds, and compiles them for the Python that will run them."""

import json
from fnmatch import fnmatchcase
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from cardgen.editing.record import RECORD_NAME
from cardgen.pipeline.sources import Source
from tools.browser_app.sources import ROOT, Files, cached, files_in, run, write_files, zipped

# The app imports none of these. A test imports every module of cardgen in the file, to show that it is so.
_UNUSED_IN_PYTHON = """
    __phello__/* _pydatetime.py _pydecimal.py _pyio.py _pyrepl/* asyncio/__main__.py
    asyncio/proactor_events.py asyncio/tools.py asyncio/windows_* bdb.py cProfile.py cmd.py compileall.py
    concurrent/futures/process.py concurrent/interpreters/* configparser.py ctypes/macholib/* dbm/* doctest.py
    email/mime/* ftplib.py http/cookie*.py http/server.py imaplib.py logging/config.py logging/handlers.py
    mailbox.py modulefinder.py multiprocessing/* optparse.py pdb.py pickletools.py plistlib.py poplib.py
    profile.py pstats.py pyclbr.py pydoc.py site-packages/* smtplib.py socketserver.py sqlite3/* symtable.py
    tabnanny.py tarfile.py timeit.py trace.py unittest/* wave.py webbrowser.py wsgiref/* xml/dom/* xmlrpc/*
    zoneinfo/*
"""
_UNUSED_IN_WHEELS = """
    *.data/* *.dist-info/* *.pyi */py.typed */tests/* jsonschema/benchmarks/* pypdfium2/_cli/* pypdfium2_cli/*
    reportlab/fonts/* reportlab/graphics/* reportlab/lib/codecharts.py reportlab/lib/fontfinder.py
    reportlab/lib/normalDate.py reportlab/lib/pdfencrypt.py reportlab/lib/randomtext.py
    reportlab/lib/rparsexml.py reportlab/lib/testutils.py reportlab/pdfbase/*cid* reportlab/pdfbase/*form.py
    reportlab/pdfbase/_can_cmap_data.py reportlab/platypus/* uharfbuzz/_harfbuzz_test*
"""
_UNUSED_IN_CARDGEN = """
    *.po */.* cardgen/__main__.py cardgen/cli/* cardgen/render/pdf/picture_inks.py
    cardgen/render/pictures/decoding.py cardgen/web/flask_host.py cardgen/web/guards.py cardgen/web/server.py
    cardgen/web/single_file/* cardgen/web/static/*
"""

# Bytecode is much smaller without the columns that tracebacks underline.
_IN_NODE = """
const [pyodide, folder, script] = process.argv.slice(1);
const python = await (await import(pyodide)).loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/sources", folder);
python.runPython(script);
"""
_COMPILE = """
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for path in list(Path("/sources").rglob("*.py")):
    name, mode = str(path.relative_to("/sources")), PycInvalidationMode.UNCHECKED_HASH
    compile(path, f"{{path}}c", name, doraise=True, optimize={optimize}, invalidation_mode=mode)
    path.unlink()
"""


def runtime(cache: Path, pyodide: Path) -> Files:
    """Return Pyodide's own files. Its library is not zipped tightly, since the whole part is gzipped."""
    library = _without(zipped(pyodide / "python_stdlib.zip"), _UNUSED_IN_PYTHON)
    with ZipFile(archive := BytesIO(), "w") as stored:
        for name, content in _compiled(cache, pyodide, "python", library, optimize=2).items():
            stored.writestr(ZipInfo(name), content)
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    code = {
        name: (pyodide / name).read_bytes() for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    }
    return code | {"pyodide-lock.json": json.dumps(lock).encode(), "python_stdlib.zip": archive.getvalue()}


def packages(cache: Path, pyodide: Path, wheels: dict[str, Files]) -> Files:
    """Return the libraries, and cardgen laid out as in its wheel. Only cardgen keeps its assertions."""
    libraries = {name: content for wheel in wheels.values() for name, content in wheel.items()}
    # attrs and jsonschema read their own versions from these.
    versions = {
        name: b"\n".join(text.split(b"\n")[:3])
        for name, text in libraries.items()
        if name.endswith("/METADATA")
    }
    own = files_in(ROOT / "cardgen", "cardgen/")
    for folder in (ROOT / "layouts", ROOT / "schemas", *_shipped_decks()):
        own |= files_in(folder, f"cardgen/data/{folder.relative_to(ROOT).as_posix()}/")
    return (
        _compiled(cache, pyodide, "libraries", _without(libraries, _UNUSED_IN_WHEELS), optimize=2)
        | versions
        | _compiled(cache, pyodide, "cardgen", _without(own, _UNUSED_IN_CARDGEN), optimize=0)
    )


def _shipped_decks() -> list[Path]:
    """The builder's own decks lie among the shipped ones, and may hold her pupils' names."""
    folders = (path.parent for path in sorted((ROOT / "content").glob("[!.]*/deck.toml")))
    return [f for f in folders if not (f / RECORD_NAME).exists() and (f.name == "enigmes" or Source(f).stage)]


def _without(files: Files, patterns: str) -> Files:
    unused = patterns.split()
    return {name: each for name, each in files.items() if not any(fnmatchcase(name, p) for p in unused)}


def _compiled(cache: Path, pyodide: Path, name: str, files: Files, optimize: int) -> Files:
    """Replace each module by its bytecode, which spares the browser from compiling it at every start."""
    modules = {path: content for path, content in files.items() if path.endswith(".py")}
    script = _COMPILE.format(optimize=optimize)

    def compile_in(folder: Path) -> None:
        write_files(folder, modules)
        loader = (pyodide / "pyodide.mjs").as_uri()
        run("node", "--input-type=module", "--eval", _IN_NODE, loader, folder, script)

    inputs = modules | {"compiler": (pyodide / "package.json").read_bytes() + (_IN_NODE + script).encode()}
    others = {path: content for path, content in files.items() if path not in modules}
    return files_in(cached(cache, name, inputs, compile_in)) | others
