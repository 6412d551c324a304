"""A deck is ready to print only if its rulebook and the rest of its box are sound too."""

from collections.abc import Sequence

from cardgen.core.findings import Finding, Report
from cardgen.pipeline.checking import CheckedDeck, box_findings
from cardgen.pipeline.waivers import unwaived
from cardgen.render.rulebook.rules_file import own_rules
from cardgen.web.open_deck import OpenDeck


class BoxCheck:
    """Drawing the box takes longer than an edit, so a sound one is kept while only the cards change."""

    def __init__(self) -> None:
        self.findings: Sequence[Finding] = ()  # These are the ones that the cards' check does not have.
        self._inputs: object = None

    def follow(self, deck: OpenDeck, checked: CheckedDeck) -> None:
        rules = own_rules(deck.files)
        inputs = dict(deck.settings), rules and deck.stamps.get(rules.name), bool(checked.cards)
        if deck.origin == "shipped" or (inputs == self._inputs and not self.findings):
            return
        found = Report.of(unwaived(box_findings(checked), (), checked.loaded.settings)).findings
        self._inputs = inputs
        self.findings = [each for each in found if each not in checked.report.findings]
