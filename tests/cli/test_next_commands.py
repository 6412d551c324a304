import shlex

import pytest

names = pytest.mark.parametrize("name", ["classe", "ma classe", "l'école", "cp&ce1(2)"])


def words_of(command):
    lexer = shlex.shlex(command.replace("\\", "/"), posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    return list(lexer)


@names
def test_the_advice_after_a_progression_can_be_pasted_into_a_shell(run, name):
    advice = run("progression", f"{name}.csv").stderr.partition("with: ")[2]
    assert words_of(advice) == ["--progression", f"{name}.csv", "--week", "9"]


@names
def test_the_advice_after_a_new_deck_can_be_pasted_into_a_shell(run, name):
    advice = run("new", name, "--kind", "riddles").stderr.partition("run: ")[2]
    assert words_of(advice) == ["cardgen", "build", "--deck", f"content/{name}"]
