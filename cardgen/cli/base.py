"""Every command has a language, translated help and an exit status."""

import copy
import gettext
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

import click

from cardgen.cli.output import print_findings
from cardgen.cli.streams import allows_colour
from cardgen.core.findings import CardgenError
from cardgen.core.i18n import DOMAIN, LANGUAGES, LOCALE_FOLDER, N_, _, current_language, language

FAULTY, UNUSABLE = 1, 2
# These signals ask the program to stop or tell that its terminal is closed. Not every system has them all.
STOP_SIGNALS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]
ASKED_LANGUAGE = "cardgen.language"  # A context's `meta` has this key only if --lang was given.


def _note_language(context: click.Context, _option: click.Parameter, code: str | None) -> None:
    if code:
        context.meta[ASKED_LANGUAGE] = code


class Command(click.Command):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.params.append(
            click.Option(
                ["--lang"],
                type=click.Choice(LANGUAGES),
                expose_value=False,
                callback=_note_language,
                help=N_("The language of messages. By default, the system’s."),
            )
        )

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Take “cardgen build sons.csv” for “cardgen build --deck sons.csv”."""
        deck = next((each for each in self.params if "--deck" in each.opts), None)
        if deck and not any(isinstance(each, click.Argument) for each in self.params):
            given, bare, _order = self.make_parser(ctx).parse_args(list(args))
            # Beside --deck or --all, a stray word is more likely a slip than another deck.
            if given.keys().isdisjoint({deck.name, "every"}) and (deck.multiple or len(bare) == 1):
                ctx.allow_extra_args = True
                args = [*(f"--deck={name}" for name in bare), *args]
        return super().parse_args(ctx, args)

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        worded = copy.copy(self)
        worded.help, worded.epilog = _(self.help), _(self.epilog)
        worded.params = [copy.copy(parameter) for parameter in self.params]
        for parameter in worded.params:
            if isinstance(parameter, click.Option):
                parameter.help = _(parameter.help)
        super(Command, worded).format_help(ctx, formatter)

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        if option := super().get_help_option(ctx):
            option.help = _("Show this help.")
        return option

    def get_short_help_str(self, limit: int = 45) -> str:
        return _(self.help).partition("\n")[0]

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CardgenError as failure:
            print_findings(failure.findings, err=True)
            ctx.exit(UNUSABLE)


class Subgroup(Command, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


class RootCommand(Subgroup):
    def main(self, args: Any = None, *others: Any, **options: Any) -> Any:
        # --lang is sought before parsing, so that help and usage errors obey it wherever it stands.
        words = [
            part for word in (sys.argv[1:] if args is None else args) for part in str(word).split("=", 1)
        ]
        asked = [code for flag, code in pairwise(words) if flag == "--lang" and code in LANGUAGES]
        code = asked[-1] if asked else current_language()
        if not allows_colour():
            options["color"] = False
        with language(code), _click_speaking(code):
            return super().main(args, *others, **options)


@contextmanager
def _click_speaking(code: str) -> Iterator[None]:
    """Make click's own messages speak this language inside the block.

    click words its own messages through gettext's default domain, in the language of the environment.
    """
    domain, before = gettext.textdomain(), os.environ.get("LANGUAGE")
    gettext.bindtextdomain(DOMAIN, LOCALE_FOLDER)
    gettext.textdomain(DOMAIN)
    os.environ["LANGUAGE"] = code
    try:
        yield
    finally:
        gettext.textdomain(domain)
        if before is None:
            del os.environ["LANGUAGE"]
        else:
            os.environ["LANGUAGE"] = before
