"""Whole processes that are interrupted, crowded, short of disk, or run from an awkward console."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import cardgen
from cardgen.cli.root import cardgen as root
from tests.support.decks import PHONICS_HEADER, phonics_rows, write_deck

PROJECT = Path(cardgen.__file__).parent.parent
IMAGES = ["build", "--deck", "sons", "--only", "cards", "--layout", "gamecrafter"]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signals, size limits or LANG")

# Before its third call of a method of Path, the process says so, and waits for a line.
PAUSING = """
import pathlib, signal
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
method, calls = pathlib.Path.{method}, []
def pausing(*arguments):
    calls.append(1)
    if len(calls) == 3:
        print("paused", flush=True)
        input()
    return method(*arguments)
pathlib.Path.{method} = pausing
"""


def start(arguments, before="", variables=(), **streams):
    return subprocess.Popen(
        [sys.executable, "-c", f"{before}\nfrom cardgen.cli import main\nmain()", *arguments],
        env=os.environ | {"PYTHONPATH": str(PROJECT)} | dict(variables),
        **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams,
    )


def paused(method):
    process = start(IMAGES, PAUSING.format(method=method))
    assert process.stdout.readline().strip() == b"paused"
    return process


def write_cards(count):
    """Each count has its own colour, so that no image is the same in two decks."""
    write_deck("sons", PHONICS_HEADER, phonics_rows()[:count], f'chance_cards = 0\ncolour = "#{count}04060"')


def on_disk(folder="output"):
    return {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.fixture
def earlier(run):
    """The output of an earlier build, whose deck has changed since."""
    write_cards(3)
    assert run(*IMAGES).exit_code == 0
    write_cards(2)
    return on_disk()


def clean_build(run):
    assert run(*IMAGES, "--out", "clean").exit_code == 0
    return on_disk("clean")


@posix_only
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM"])
def test_an_interrupted_build_changes_nothing(earlier, ending):
    with paused("write_bytes") as process:
        assert on_disk() != earlier
        process.send_signal(getattr(signal, ending))
        assert process.wait() != 0
        assert b"Traceback" not in process.stderr.read()
    assert on_disk() == earlier


@posix_only
def test_an_interruption_waits_while_files_are_put_in_place(run, earlier):
    with paused("replace") as process:
        process.terminate()
        process.communicate(b"\n")
    assert process.returncode == 128 + signal.SIGTERM
    assert on_disk() == clean_build(run)


def test_the_next_build_clears_up_after_a_killed_one(run, earlier):
    with paused("write_bytes") as process:
        process.kill()
    assert on_disk().items() > earlier.items()
    assert run(*IMAGES).exit_code == 0
    assert on_disk() == clean_build(run)


def test_two_builds_at_once_take_turns(run, earlier):
    with paused("replace") as first:
        write_cards(4)
        announcing = (
            "import cardgen.core.files as f; lock = f.locked; f.locked = lambda p: print() or lock(p)"
        )
        with start(IMAGES, announcing) as second:
            second.stdout.readline()
            first.communicate(b"\n")
            second.communicate()
    assert (first.returncode, second.returncode) == (0, 0)
    assert on_disk() == clean_build(run)


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows refuses to replace a file that is open.")
@pytest.mark.parametrize("held", ["manifest.json", "cards/002-front.png", "cards/003-front.png"])
def test_a_build_changes_nothing_while_one_output_is_open(run, earlier, held):
    with Path("output/sons", held).open("rb"):
        result = run(*IMAGES)
    assert (result.exit_code, Path(held).name in result.stderr) == (2, True)
    assert on_disk() == earlier
    assert run(*IMAGES).exit_code == 0
    assert on_disk() == clean_build(run)


def limited_to(size):
    return f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size}))"


@posix_only
@pytest.mark.parametrize(
    "command",
    [
        " ".join(IMAGES),
        "build --deck sons",
        "calibrate",
        "new output/neuf --kind riddles",
        "export --deck graphies-ou --out output/a.xlsx",
        "validate --deck graphies-ou --annotate output/a.xlsx",
        "simulate --deck graphies-ou --games 1 --log-dir output",
    ],
)
def test_a_full_disk_changes_nothing(earlier, command):
    with start(command.split(), limited_to(500), {"PYTHONDONTWRITEBYTECODE": "1"}) as process:
        _out, err = process.communicate()
    assert (process.returncode, err.count(b"The disk is full")) == (2, 1)
    assert b"Traceback" not in err
    assert on_disk() == earlier


@posix_only
@pytest.mark.parametrize("command", ["export --deck graphies-ou", "--help"])
def test_standard_output_on_a_full_disk(command):
    variables = {"PYTHONDONTWRITEBYTECODE": "1"}
    with (
        Path("a").open("wb") as file,
        start(command.split(), limited_to(99), variables, stdout=file) as process,
    ):
        _out, err = process.communicate()
    assert process.returncode == 2
    assert err.startswith(b"<stdout>: error cannot-write: The disk is full")
    assert len(err.splitlines()) == 1


DECK, OUT = "Jeu d’été à Noël", "où ça"
COMMANDS = [
    (0, "build", "--deck", DECK, "--out", OUT),
    (2, "validate", "--deck", DECK, "--deck", "cœur"),
    (0, "list"),
    (0, "diff", DECK, DECK),
    (0, "progression", "{lang} année.xlsx"),
    (0, "new", "{lang} bébé", "--from", DECK, "--out", OUT),
    (0, "export", "--deck", DECK),
    (0, "stats", "--deck", DECK),
    (0, "suggest", "--grapheme", "œu"),
    (0, "compose", "{lang} déjà", "--graphemes", "ou,on,oi", "--cards", "12", "--out", OUT),
    (0, "calibrate", "--out", OUT),
    (1, "rules", "check", "partie d’été.jsonl"),
    (0, "rules", "match", "c[œu]r / l[ou]p", "s[œu]r / r[oi]"),
    (0, "rules", "moves", "--from", "depart", "--roll", "3"),
    (0, "rules", "word", "été"),
    (0, "simulate", "--deck", DECK, "--games", "1", "--log-dir", "{lang} joué"),
    (0, "preview", "--help"),
]
# One process runs them all, since starting is most of what each costs.
EACH_COMMAND = """
import json, pathlib, sys, warnings
warnings.filterwarnings("ignore", category=EncodingWarning)
warnings.filterwarnings("error", category=EncodingWarning, module="cardgen")
import cardgen.cli.root
def each(real=cardgen.cli.root.cardgen, **options):
    statuses = []
    for arguments in json.loads(sys.argv[1]):
        try:
            real(arguments, **options)
        except SystemExit as end:
            statuses.append(end.code)
    pathlib.Path("statuses").write_bytes(bytes(statuses))
cardgen.cli.root.cardgen = each
"""


def test_the_list_of_commands_is_whole():
    assert {command[1] for command in COMMANDS} == set(root.commands)


@pytest.mark.parametrize(
    "console", ["cp1252", "cp850", pytest.param("LANG=C", marks=posix_only), "closed pipe"]
)
def test_every_command_in_both_languages(console):
    write_deck(DECK, PHONICS_HEADER, phonics_rows())
    shutil.copy(PROJECT / "docs/examples/phonics-illegal.jsonl", "partie d’été.jsonl")
    commands = [
        ["--lang", lang, *(word.format(lang=lang) for word in words)]
        for lang in ("fr", "en")
        for _status, *words in COMMANDS
    ]
    variables = {"LANG": "C", "LC_ALL": "C"} if console == "LANG=C" else {}
    if console.startswith("cp"):
        variables["PYTHONIOENCODING"] = console
    # Any file that is opened in the system's encoding is an error.
    variables |= {"PYTHONWARNDEFAULTENCODING": "1"}
    reader, writer = os.pipe()
    os.close(reader)
    streams = {"stdout": writer, "stderr": writer} if console == "closed pipe" else {}
    with start([json.dumps(commands)], EACH_COMMAND, variables, **streams) as process:
        os.close(writer)
        out, err = process.communicate()
    assert process.returncode == 0, err
    assert list(Path("statuses").read_bytes()) == [status for status, *_words in COMMANDS] * 2
    assert Path(OUT, DECK, "cards.pdf").read_bytes().startswith(b"%PDF")
    if out is not None:
        assert "Noël".encode(console if console.startswith("cp") else "utf-8") in out
        assert b"?" not in out + err
