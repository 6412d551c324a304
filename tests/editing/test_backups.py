"""No command destroys a spreadsheet that holds somebody's work."""

import errno
import os
from pathlib import Path

import pytest

from tests.editing.support import content, on_disk
from tests.support.decks import PHONICS_HEADER, phonics_rows, write_deck

WRITERS = [
    ("export", "--out", "ce1.xlsx"),
    ("export", "--out", "ce1.csv"),
    ("export", "--out", "ce1.txt"),
    ("validate", "--annotate", "ce1.xlsx"),
]


@pytest.fixture(autouse=True)
def deck(empty_folder):
    write_deck("cp", PHONICS_HEADER, phonics_rows())


@pytest.fixture(params=WRITERS, ids=" ".join)
def writer(request, run):
    command, option, name = request.param
    return Path(name), lambda: run(command, "--deck", "cp", option, name)


def backups():
    return {path.name: path.read_bytes() for path in Path().rglob("*.bak")}


def test_each_foreign_file_is_kept_and_named(writer):
    path, write = writer
    for number in (1, 2):
        path.write_bytes(b"work %d" % number)
        result = write()
        assert result.exit_code == 0
        assert f"kept as ce1.{number}{path.suffix}.bak" in result.stderr
    assert backups() == {f"ce1.1{path.suffix}.bak": b"work 1", f"ce1.2{path.suffix}.bak": b"work 2"}
    assert content(path) == content("cp")


def test_an_untouched_output_is_replaced_and_an_edited_one_is_kept(writer):
    path, write = writer
    write()
    write_deck("cp", PHONICS_HEADER, phonics_rows(13))
    assert "kept as" not in write().stderr
    assert sorted(os.listdir()) == [path.name, "cp"]  # noqa: PTH208
    path.write_bytes(edited := path.read_bytes() + b"\n")
    write()
    assert list(backups().values()) == [edited]


def test_the_default_workbook_is_kept_too(run):
    run("export", "--deck", "cp", "--format", "xlsx")
    Path("output/cp/cp.xlsx").write_bytes(b"work")
    assert run("export", "--deck", "cp", "--format", "xlsx").stdout.split() == [
        str(Path("output/cp/cp.xlsx"))
    ]
    assert backups() == {"cp.1.xlsx.bak": b"work"}


def test_a_path_through_a_folder_that_does_not_exist_yet(run):
    Path("ce1.csv").write_bytes(b"work")
    run("export", "--deck", "cp", "--out", "new/../ce1.csv")
    assert backups() == {"ce1.1.csv.bak": b"work"}


def test_a_backup_is_no_part_of_a_deck(run):
    folder = write_deck("ce1", PHONICS_HEADER, phonics_rows(5))
    (folder / "deck.toml").unlink()
    run("export", "--deck", "cp", "--out", folder / "cartes.csv")
    assert list(backups()) == ["cartes.1.csv.bak"]
    assert content(folder) == content("cp")


@pytest.mark.parametrize("record", ["", "[]", '{"version": 1, "files": 3}', '{"version": 2, "files": {}}'])
def test_a_damaged_record_only_costs_a_backup(run, record):
    run("export", "--deck", "cp", "--out", "ce1.csv")
    Path(os.environ["CARDGEN_CONFIG"], "written.json").write_text(record)
    assert run("export", "--deck", "cp", "--out", "ce1.csv", "--separator", "tab").exit_code == 0
    assert list(backups()) == ["ce1.1.csv.bak"]


def test_nothing_is_replaced_when_the_backup_fails(writer, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path, write = writer
    path.write_bytes(b"work")
    before = on_disk()
    monkeypatch.setattr(os, "fsync", full)
    result = write()
    assert (result.exit_code, on_disk()) == (2, before)
    assert "The disk is full" in result.stderr
