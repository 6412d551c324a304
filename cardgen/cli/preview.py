import signal
import threading
from contextlib import suppress

import click

from cardgen.cli.base import ASKED_LANGUAGE, STOP_SIGNALS, Command
from cardgen.cli.output import say
from cardgen.core.i18n import N_, _


@click.command(cls=Command, help=N_("Open the app in the browser, to write, correct and print your decks."))
@click.option("--deck", metavar="DECK", help=N_("Open on this deck: a name, a folder or a spreadsheet."))
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8440,
    metavar="P",
    help=N_("The port. By default, 8440; 0 takes any free one."),
)
@click.option("--no-browser", is_flag=True, help=N_("Only show the page’s address."))
def preview(deck: str | None, port: int, no_browser: bool) -> None:
    import webbrowser
    from urllib.parse import quote

    from cardgen.pipeline.sources import find_deck
    from cardgen.web.server import HOST, serving
    from cardgen.web.state import AppState

    source = None if deck is None else find_deck(deck)
    app = AppState(named=source, language=click.get_current_context().meta.get(ASKED_LANGUAGE))
    with suppress(KeyboardInterrupt), serving(port, app) as server:
        # Closing the terminal ends the command as quietly as Ctrl-C does.
        for number in STOP_SIGNALS:
            signal.signal(number, signal.default_int_handler)
        address = f"http://{HOST}:{server.port}/" + (f"decks/{quote(source.name)}" if source else "")
        click.echo(address)
        say(_("The page is at this address. Leave this window open; Ctrl-C closes the page."))
        if not no_browser:  # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
