"""Reads a list of riddles whose columns the user has given their roles."""

from collections.abc import Mapping
from dataclasses import replace

from cardgen.games.riddles.columns import ANSWER, DEFINITION, SECRET_WORD
from cardgen.games.riddles.lists.choices import quiz_columns, with_chosen_answers
from cardgen.games.riddles.lists.finder import list_table, with_hints_joined
from cardgen.games.riddles.table_shapes import has_own_shape
from cardgen.sheets.tables import Table


def chosen_tables(whole: Table, roles: Mapping[int, str]) -> list[Table]:
    """Several clues with as many answers are lists side by side. With one answer, they are joined."""
    clues, answers = ([n for n, role in roles.items() if role == c.field] for c in (DEFINITION, ANSWER))
    if has_own_shape(whole):
        return [whole]
    secret = whole.columns.get(SECRET_WORD.field)
    secrets = [replace(whole, columns={SECRET_WORD.field: secret})] if secret else []
    if not clues or not answers:
        return secrets
    pairs = list(zip(clues, answers, strict=False)) if len(answers) > 1 else [(clues[0], answers[0])]
    others = {name: n for name, n in whole.columns.items() if n not in (*clues, *answers, secret)}
    tables = [list_table(whole.worksheet, whole.header, whole.rows, *pair, alone=False) for pair in pairs]
    first = replace(tables[0], columns={**tables[0].columns, **others})
    if quiz_columns(whole.header) == pairs[0]:
        first = with_chosen_answers(first)
    if len(clues) > 1 and len(answers) == 1:
        first = with_hints_joined(first, clues)
    return [first, *tables[1:], *secrets]
