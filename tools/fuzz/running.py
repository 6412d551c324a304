"""Runs a case through the command line, and tells whether cardgen coped."""

import re
import traceback
from collections.abc import Mapping, Sequence
from contextlib import chdir
from pathlib import Path
from typing import NamedTuple

from click.testing import CliRunner, Result

from cardgen.cli.root import cardgen


class Case(NamedTuple):
    files: Mapping[str, bytes]
    commands: Sequence[str]

    def save(self, folder: Path) -> None:
        script = "".join(f"cardgen {command}\n" for command in self.commands)
        for name, content in {**self.files, "commands.txt": script.encode()}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)


def invoke(command: str) -> Result:
    return CliRunner().invoke(cardgen, command.split(), catch_exceptions=False)


def failure_of(case: Case, folder: Path) -> str | None:
    """Return any failure: a traceback, a refusal with no reason, or a sound deck left unprinted."""
    case.save(folder)
    is_sound = False
    with chdir(folder):
        for index, command in enumerate(case.commands):
            try:
                result = invoke(f"{command} --lang fr")
                if result.exit_code and not index:  # The later commands meet the same findings.
                    invoke(f"{command} --lang en")
            except Exception:
                return f"{command}\n{traceback.format_exc()}"
            if re.match(r"Usage\s?:", result.output):
                return f"{command}\n{result.output}The command was not understood"
            if result.exit_code and not result.output.strip():
                return f"{command}\nStatus {result.exit_code} without a word"
            # A list of secret words is sound, and has no card.
            if (
                is_sound
                and command.startswith("build")
                and index == 1
                and result.exit_code
                and "empty-deck" not in result.output
            ):
                return f"{command}\n{result.output}A deck that validates was not printed"
            is_sound = command.startswith("validate") and not result.exit_code
    if any((folder / name).read_bytes() != content for name, content in case.files.items()):
        return "An input was changed"
    return None
