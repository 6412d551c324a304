"""The app is served on loopback, with no log."""

import errno
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server

from cardgen.core.findings import CardgenError, Location, error
from cardgen.web.flask_host import create_host
from cardgen.web.state import AppState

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
def serving(port: int, app: AppState) -> Iterator[BaseWSGIServer]:
    """Yield a server that listens already, and answers once it is told to serve."""
    try:
        # The socket is opened here, because on failure Werkzeug would print its own advice and exit.
        listener = socket.create_server((HOST, port), backlog=128)
    except OSError as failure:
        fault = PORT_IN_USE if failure.errno == errno.EADDRINUSE else PORT_REFUSED
        raise CardgenError(fault.at(Location(f"{HOST}:{port}"), reason=failure.strerror)) from failure
    host, port = create_host(app), listener.getsockname()[1]
    with (
        listener,
        make_server(HOST, port, host, threaded=True, request_handler=_Quiet, fd=listener.fileno()) as server,
    ):
        yield server
