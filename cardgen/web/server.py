"""The page is served on loopback, with no log, and leaves no file behind."""

import errno
import socket
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server

from cardgen.core.findings import CardgenError, Location, error
from cardgen.pipeline.sources import Source
from cardgen.web.app import Preview
from cardgen.web.open_decks import OpenDecks

HOST = "127.0.0.1"

PORT_IN_USE = error(
    "port-unavailable",
    "Another program uses this port, perhaps an earlier “cardgen preview”. Close it, or add --port 0 "
    "to take any free port.",
)
PORT_REFUSED = error(
    "port-unavailable", "This port cannot be opened ({reason}). Add --port 0 to take any free port."
)


class _Quiet(WSGIRequestHandler):
    def log(self, type: str, message: str, *args: object) -> None:
        pass


@contextmanager
def serving(port: int, deck: Source | None = None) -> Iterator[BaseWSGIServer]:
    """Yield a server that listens already, and answers once it is told to serve."""
    try:
        # The socket is opened here, because on failure Werkzeug would print its own advice and exit.
        listener = socket.create_server((HOST, port), backlog=128)
    except OSError as failure:
        fault = PORT_IN_USE if failure.errno == errno.EADDRINUSE else PORT_REFUSED
        raise CardgenError(fault.at(Location(f"{HOST}:{port}"), reason=failure.strerror)) from failure
    with listener, tempfile.TemporaryDirectory(prefix="cardgen-", ignore_cleanup_errors=True) as scratch:
        app, port = Preview(OpenDecks(Path(scratch), deck)), listener.getsockname()[1]
        with make_server(
            HOST, port, app, threaded=True, request_handler=_Quiet, fd=listener.fileno()
        ) as server:
            yield server
