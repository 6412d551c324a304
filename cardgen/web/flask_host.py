"""The installed app's host, which carries the front end's calls over HTTP."""

import mimetypes
import threading
from pathlib import Path
from urllib.parse import quote

from flask import Flask, Response, request, send_from_directory

from cardgen.pipeline.uploads import LARGEST_UPLOAD
from cardgen.render.text.fonts import BUNDLED_FONTS
from cardgen.web import guards
from cardgen.web.calls import call
from cardgen.web.state import AppState

STATIC = Path(__file__).parent / "static"

# Some Windows registries give these files a wrong type, and a browser then refuses them.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")


def create_host(app: AppState) -> Flask:
    host = Flask(__package__)
    host.config["MAX_CONTENT_LENGTH"] = LARGEST_UPLOAD * 4 // 3 + 100_000  # Files travel in base64.
    host.before_request(guards.refuse_strangers)
    host.after_request(guards.confine)
    one_at_a_time = threading.Lock()

    @host.get("/")
    @host.get("/decks/<_key>")
    def page(_key: str = "") -> Response:
        return send_from_directory(STATIC, "index.html")

    @host.get("/fonts/<name>.ttf")
    def font(name: str) -> Response:
        return send_from_directory(BUNDLED_FONTS, f"{name}.ttf")

    @host.post("/api/<name>")
    def api(name: str) -> Response:
        body = request.get_data()
        with one_at_a_time:
            reply = call(app, name, body, request.args.get("lang", ""))
        headers = {"X-File-Name": quote(reply.file_name, errors="replace")} if reply.file_name else {}
        return Response(reply.content, reply.status, headers, reply.media_type)

    return host
