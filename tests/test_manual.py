"""The manual's examples run, its links resolve, and it leaves nothing out.

Each page runs from top to bottom in an empty folder. The words after a fence say what to do with its block:

    ```sh               run each cardgen command, and expect status 0; `preview` must serve its page.
                        Other programs, which install or check the project, are left to .ci/run
    ```sh status=1      the same, with that status
    ```text output      the command before printed these lines
    ```toml file=PATH   write this file
    ```python           run it; with in=MODULE, among that module's names

A command within a sentence or a table is only parsed.
"""

import inspect
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from http.client import HTTPConnection
from importlib import import_module
from pathlib import Path
from urllib.parse import urlsplit

import click
import pytest

import cardgen
from cardgen.cli.root import cardgen as root
from cardgen.core import i18n
from cardgen.pipeline.loading import load
from tools.benchmark.jobs import JOBS

ROOT = Path(__file__).parent.parent
GUIDE = "docs/guide-fr.md"
DOCS = sorted(path.relative_to(ROOT).as_posix() for path in (ROOT / "docs").rglob("*.md"))
PAGES = ["README.md", "CONTRIBUTING.md", "content/README.md", "cardgen/french/data/README.md", *DOCS]
FENCED = re.compile(r"^```(\w*)([^\n]*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
CALL = re.compile(r"(?:\.venv/bin/|py -m |python -m )?cardgen (.*)")


def text_of(page):
    return (ROOT / page).read_text("utf-8")


def blocks(page):
    for language, marks, body in FENCED.findall(text_of(page)):
        yield language, dict(mark.partition("=")[::2] for mark in marks.split()), body


def calls(commands):
    matches = (CALL.fullmatch(command.strip()) for command in commands)
    return [shlex.split(match[1], comments=True) for match in matches if match]


def run_python(marks, body):
    names = dict(vars(import_module(marks["in"]))) if "in" in marks else {"__file__": "example.py"}
    exec(body, names)
    return names


def serve(arguments):
    command = [sys.executable, "-m", "cardgen", *arguments, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = urlsplit(server.stdout.readline().strip())
            assert address.port, "the page did not start"
            connection = HTTPConnection(address.hostname, address.port, timeout=60)
            connection.request("GET", address.path)
            with connection.getresponse() as response:
                assert response.status == 200
                assert b"main.js" in response.read()
            connection.request("POST", "/api/decks", "{}", {"Content-Type": "application/json"})
            with connection.getresponse() as response:
                assert b"graphies-ou" in response.read()
            connection.close()
        finally:
            server.terminate()


def plainly(text):
    return re.sub("[\u00a0\u202f]", " ", text).replace(os.sep, "/")


@pytest.mark.parametrize("page", [page for page in PAGES if any(blocks(page))])
def test_examples_run(page, run, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr" if page == GUIDE else "en")
    shutil.copytree(ROOT / "docs/examples", "docs/examples")
    printed = ""
    for language, marks, body in blocks(page):
        assert set(marks) <= {"status", "output", "file", "in"}
        if "file" in marks:
            Path(marks["file"]).parent.mkdir(parents=True, exist_ok=True)
            Path(marks["file"]).write_text(body, "utf-8")
        elif "output" in marks:
            assert plainly(body) in plainly(printed)
        elif language == "python":
            run_python(marks, body)
        for arguments in calls(re.split("\n|&&", body)) if language == "sh" else ():
            if arguments[0] == "preview":
                serve(arguments)
            else:
                result = run(*arguments)
                printed = result.output
                assert result.exit_code == int(marks.get("status", 0)), (arguments, printed)


@pytest.mark.parametrize("page", PAGES)
def test_quoted_commands_and_their_options_exist(page):
    for arguments in calls(re.findall("`([^`]+)`", FENCED.sub("", text_of(page)))):
        command = root
        while isinstance(command, click.Group) and arguments and not arguments[0].startswith("-"):
            command = command.commands[arguments.pop(0)]
        assert {word for word in arguments if word.startswith("--")} <= {"--help", *options_of(command)}


def options_of(command):
    return {name for parameter in command.params for name in parameter.opts if name.startswith("--")}


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall("^#+ (.*)", FENCED.sub("", text_of(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    prose = re.sub("`[^`]*`", "", FENCED.sub("", text_of(page)))
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose):
        file, _, anchor = target.partition("#")
        yield ((ROOT / page).parent / file if file else ROOT / page).resolve(), anchor


@pytest.mark.parametrize("page", PAGES)
def test_links_resolve(page):
    for path, anchor in links(page):
        assert path.exists()
        assert not anchor or anchor in anchors(path), path


def test_the_readme_and_the_index_lead_to_every_page():
    linked = {path for page in ("README.md", "docs/reference/README.md") for path, _anchor in links(page)}
    assert {(ROOT / page).resolve() for page in DOCS} <= linked


def test_the_guides_stay_short():
    editors, teachers = (len(text_of(page).split()) for page in ("docs/guide.md", GUIDE))
    assert editors <= 2400
    assert editors + teachers < 7000


def test_every_setting_of_a_deck_is_described():
    settings = json.loads(text_of("schemas/deck.schema.json"))["properties"]
    assert set(settings) <= set(re.findall(r"`(\w+)`", FENCED.sub("", text_of("docs/reference/content.md"))))


def test_the_figures_have_every_job_of_the_benchmark():
    assert {job.title for job in JOBS.values()} <= set(
        re.findall(r"^\| (.+?) \|", text_of("docs/figures.md"), re.MULTILINE)
    )


@pytest.mark.parametrize("name", root.commands)
def test_every_command_has_a_section_with_its_options(name):
    sections = dict(
        section.split("\n", 1) for section in text_of("docs/reference/commands.md").split("\n## ")
    )
    section, command = sections[f"cardgen {name}"], root.commands[name]
    options = options_of(command)
    for subname, subcommand in getattr(command, "commands", {}).items():
        assert f"`cardgen {name} {subname}" in section
        options |= options_of(subcommand)
    common = options_of(root)
    assert common <= set(re.findall("--[a-z-]+", sections["Common options"]))
    assert options - common <= set(re.findall("--[a-z-]+", section))


def test_the_api_page_has_every_name_keyword_and_format():
    page = text_of("docs/api.md")
    rows = dict(re.findall(r"^\| `(\w+)(?:\((.*?)\))?` \|", page, re.MULTILINE))
    assert set(rows) == set(cardgen.__all__)
    for name in ("build", "validate"):
        assert re.findall(r"\w+", rows[name]) == list(inspect.signature(getattr(cardgen, name)).parameters)
    for schema in (ROOT / "schemas").glob("*.schema.json"):
        assert f"`{schema.name.removesuffix('.schema.json')}`" in page


def test_the_architecture_page_has_the_enforced_layers():
    layers = tomllib.loads(text_of("pyproject.toml"))["tool"]["importlinter"]["contracts"][0]["layers"]
    packages = text_of("docs/architecture.md").partition("\n## Packages")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| (`.*?) \|", packages, re.MULTILINE)
    assert [re.findall(r"\w+", row) for row in rows] == [re.findall(r"\w+", layer) for layer in layers]


def test_the_french_guide_names_buttons_as_the_app_does():
    with i18n.language("fr"):
        labels = set(map(plainly, i18n.translations().values()))
    quoted = set(map(plainly, re.findall(r"\*\*([^*]+)\*\*", text_of(GUIDE))))
    assert quoted and quoted - labels == set()


def test_the_pictures_of_the_app_are_light_and_described():
    shown = dict(re.findall(r"!\[([^]]*)\]\(images/([^)]+)\)", text_of(GUIDE)))
    pictures = list((ROOT / "docs/images").glob("guide-*.png"))
    assert "" not in shown and set(shown.values()) == {path.name for path in pictures}
    assert sum(path.stat().st_size for path in pictures) < 1_000_000


@pytest.fixture
def contributed():
    """The names that the examples of CONTRIBUTING.md define."""
    examples = (block for block in blocks("CONTRIBUTING.md") if block[0] == "python")
    return {name: value for _, marks, body in examples for name, value in run_python(marks, body).items()}


def test_the_example_check_finds_its_fault(contributed):
    Path("mots.csv").write_text("mot 1;mot 2\np[ou]le;multiplicati[on]\n", "utf-8")
    loaded = load("mots.csv")
    [finding] = contributed["check_lengths"](loaded.reading.deck)
    assert (finding.code, finding.location.cell) == ("long-word", "B2")
