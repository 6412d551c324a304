import errno
import os
from pathlib import Path

import pytest

from cardgen import CardgenError
from cardgen.core import files
from cardgen.core.files import replacing, write_file

OLD = Path("old.pdf")


@pytest.fixture(autouse=True)
def earlier_output(empty_folder):
    OLD.write_bytes(b"old")


def on_disk():
    return {path.name: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_files_appear_together_at_the_end():
    with replacing() as outputs:
        outputs.write(OLD, b"1")
        outputs.write(Path("a/b/new.pdf"), b"2")
        assert OLD.read_bytes() == b"old"
    assert on_disk() == {"old.pdf": b"1", "new.pdf": b"2"}


def test_an_interruption_leaves_no_trace():
    with pytest.raises(KeyboardInterrupt), replacing() as outputs:
        outputs.write(OLD, b"new")
        raise KeyboardInterrupt
    assert on_disk() == {"old.pdf": b"old"}


def test_one_blocked_file_stops_them_all():
    Path("folder.pdf").mkdir()
    with pytest.raises(CardgenError, match="A folder has this name"), replacing() as outputs:
        outputs.write(OLD, b"new")
        outputs.write(Path("folder.pdf"), b"new")
    assert on_disk() == {"old.pdf": b"old"}


@pytest.mark.parametrize(
    ("method", "number", "words"),
    [("write_bytes", errno.ENOSPC, "disk is full"), ("replace", errno.EACCES, "Close the program")],
)
def test_a_refusal_of_the_system_is_explained(monkeypatch, method, number, words):
    def refuse(path, _argument):
        path.touch()
        raise OSError(number, "refused")

    monkeypatch.setattr(Path, method, refuse)
    with pytest.raises(CardgenError, match=words):
        write_file(OLD, b"new")
    assert on_disk() == {"old.pdf": b"old"}


def refuse_replacing(monkeypatch, refusals):
    """Refuse each replacement for which the list under the file's name has True."""
    replace = Path.replace

    def held(path, target):
        if refusals.get(target.name) and refusals[target.name].pop(0):
            raise PermissionError(errno.EACCES, "in use")
        return replace(path, target)

    monkeypatch.setattr(files, "_RETRY_PAUSES", (0, 0))
    monkeypatch.setattr(Path, "replace", held)


def build(version):
    with replacing() as outputs:
        outputs.write(OLD, version)
        outputs.write(Path(f"{version.decode()}.pdf"), version)
        for name in ("same.png", f"{version.decode()}.png"):
            outputs.write_in_set(Path("images", name), version)
        outputs.write(Path("manifest.json"), version)


@pytest.mark.parametrize("held", ["old.pdf", "2.pdf", "same.png", "manifest.json", ".images.sha256"])
def test_one_refused_replacement_puts_every_old_file_back(monkeypatch, held):
    build(b"1")
    os.utime(OLD, (1e9, 1e9))
    before = on_disk()
    refuse_replacing(monkeypatch, {held: [True] * 3})
    with pytest.raises(CardgenError, match="Close the program") as failure:
        build(b"2")
    assert [Path(finding.location.file).name for finding in failure.value.findings] == [held]
    assert (on_disk(), OLD.stat().st_mtime) == (before, 1e9)


def test_a_file_that_is_held_for_an_instant_is_waited_for(monkeypatch):
    build(b"1")
    refuse_replacing(monkeypatch, {"manifest.json": [True] * 2})
    build(b"2")
    assert {name for name, content in on_disk().items() if content == b"1"} == {"1.pdf"}


def test_a_file_that_cannot_be_put_back_is_named(monkeypatch):
    build(b"1")
    refuse_replacing(monkeypatch, {"manifest.json": [True] * 3, "old.pdf": [False, *[True] * 3]})
    with pytest.raises(CardgenError) as failure:
        build(b"2")
    assert str(failure.value.findings[1]).startswith(
        "old.pdf: error cannot-write: This file could not be put"
    )
    assert {name for name, content in on_disk().items() if content == b"2"} == {"old.pdf"}
