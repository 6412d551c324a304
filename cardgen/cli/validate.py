from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from cardgen.cli.base import FAULTY, UNUSABLE, Command
from cardgen.cli.options import check_options, chosen_decks, decks_options, format_option
from cardgen.cli.output import print_findings, print_json, print_line, say, summary
from cardgen.core.findings import CardgenError, Finding, Report, one_line
from cardgen.core.garbage import collector_paused
from cardgen.core.i18n import N_, Phrase, _


@click.command(cls=Command, help=N_("Check a deck, and say where each fault is and how to mend it."))
@decks_options
@check_options
@format_option
@click.option("--strict", is_flag=True, help=N_("Fail on warnings too."))
@click.option(
    "--explain", is_flag=True, help=N_("Show how each column was read, and the rows behind each card.")
)
@click.option(
    "--annotate",
    type=click.Path(path_type=Path),
    metavar="FILE.xlsx",
    help=N_("Also write a copy of the deck, with each finding on its cell."),
)
@collector_paused()
def validate(
    decks: Sequence[str],
    every: bool,
    output_format: str,
    strict: bool,
    explain: bool,
    annotate: Path | None,
    **arguments: Any,
) -> None:
    from cardgen.pipeline.api import load_and_check
    from cardgen.pipeline.explaining import Explanation
    from cardgen.pipeline.options import split_options

    findings: list[Finding] = []
    summaries: list[str] = []
    explanations = []
    paths, unusable = chosen_decks(decks, every)
    if annotate and (len(paths) + len(unusable) > 1 or annotate.suffix.lower() != ".xlsx"):
        raise click.UsageError(_("--annotate takes one deck, and a file name that ends in .xlsx."))
    for path in paths:
        try:
            checked = load_and_check(path, *split_options(arguments))
            findings += checked.report.findings
            summaries += (one_line(str(remark)) for remark in checked.loaded.remarks)
            summaries.append(summary(checked.name, len(checked.cards), checked.report))
            if explain:
                explanations.append(Explanation(checked))
            if annotate:
                from cardgen.editing.annotate import write_annotated

                kept = write_annotated(checked.loaded, checked.report, annotate)
                summaries += (one_line(str(remark)) for remark in kept)
                summaries.append(str(Phrase("The annotated copy is {file}.", file=annotate)))
        except CardgenError as failure:
            unusable += failure.findings

    # A wrong --layout is one fault, however many decks meet it.
    unusable = list(Report.of(unusable).findings)
    report = Report((*findings, *unusable))
    if output_format == "json":
        explained = {"explanations": [each.as_json() for each in explanations]} if explain else {}
        print_json({**report.as_json(), **explained})
    else:
        for explanation in explanations:
            for line in explanation.lines():
                print_line(line)
        print_findings(findings)
    print_findings(unusable, err=True)
    for line in summaries:
        say(line)
    if not report.passes(strict=strict):
        raise SystemExit(UNUSABLE if unusable else FAULTY)
