import errno
from pathlib import Path

import pytest

from cardgen import CardgenError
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
