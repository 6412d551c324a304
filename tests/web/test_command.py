import os
import signal
import socket
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

import cardgen


def test_a_port_in_use_is_a_finding(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("preview", "--no-browser", "--port", taken.getsockname()[1])
    assert result.exit_code == 2
    assert "port-unavailable: Another program uses this port" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM"])
def test_it_serves_quietly_and_leaves_nothing_behind(deck, tmp_path_factory, ending):
    scratch = tmp_path_factory.mktemp("scratch")
    command = [sys.executable, "-m", "cardgen", "preview", "--no-browser", "--port=0", "--lang=fr"]
    with subprocess.Popen(
        [*command, "--deck", deck / "cartes.csv"],
        env=os.environ | {"TMPDIR": str(scratch), "PYTHONPATH": str(Path(cardgen.__file__).parent.parent)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        try:
            address = process.stdout.readline().strip()
            with build_opener(ProxyHandler({})).open(address) as response:
                assert "main.js" in response.read().decode()
        finally:
            process.send_signal(getattr(signal, ending))
        out, err = process.communicate()
    assert address.startswith("http://127.0.0.1:") and address.endswith("/decks/cartes")
    assert (process.returncode, out, len(err.splitlines())) == (0, "", 1)
    assert list(scratch.iterdir()) == []
