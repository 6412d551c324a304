"""Board files for tests to alter."""

from cardgen.games.riddles.series import SERIES
from tests.support.printing import write_toml

BOTH_WAYS = {"bleu-2": ["orange-2"], "orange-2": ["bleu-2"], "orange-4": ["rouge-4"], "rouge-4": ["orange-4"]}


def write_board(junctions=BOTH_WAYS, sizes=(8, 8, 8), head="", name="mine"):
    """Every other square takes the next group. Returns the file's lines."""
    lines, letters = [head], 0
    for circle, size in zip(("bleu", "orange", "rouge"), sizes, strict=True):
        lines.append(f"[{circle}]")
        for place in range(1, size + (circle != "bleu")):
            content = junctions.get(f"{circle}-{place}")
            letters += content is None
            lines.append(f"{place} = {SERIES[(letters - 1) % 16] if content is None else content!r}")
    write_toml(f"layouts/boards/{name}.toml", "\n".join(lines))
    return lines
