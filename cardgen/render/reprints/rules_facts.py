"""This module gives what a rulebook's text prints, whatever the paper that it is set on."""

import re
from collections.abc import Mapping

from cardgen.core.folding import folded_name
from cardgen.render.rulebook.rules_file import RulesText

_COMMENT = re.compile(r"^[ \t]*//.*\n?", re.MULTILINE)


def printed_text(rules: RulesText) -> list[str]:
    """Return the text's paragraphs, without the comments and the spacing that do not print."""
    paragraphs = re.split(r"\n\s*\n", _COMMENT.sub("", rules.text).strip())
    return [" ".join(paragraph.split()) for paragraph in paragraphs]


def asked_for(rules: RulesText, placeholders: Mapping[str, object]) -> dict[str, object]:
    """Keep the placeholders that the text names between [[ and ]]."""
    written = re.findall(r"\[\[([^\[\]]*)\]\]", _COMMENT.sub("", rules.text))
    names = {folded_name(name) for name in written}
    return {name: value for name, value in placeholders.items() if folded_name(name) in names}
