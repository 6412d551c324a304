"""The installed app's host, which carries the front end's calls over HTTP."""

import mimetypes
import threading
from pathlib import Path
from urllib.parse import quote

from flask import Flask, Response, abort, request, send_from_directory
from werkzeug.exceptions import HTTPException

from cardgen.core.findings import CardgenError, Location, error
from cardgen.core.i18n import LANGUAGES, _, language
from cardgen.pipeline.uploads import LARGEST_UPLOAD
from cardgen.render.text.fonts import BUNDLED_FONTS
from cardgen.web import guards
from cardgen.web.calls import BAD_REQUEST, OWN_FAULT, call, refusal
from cardgen.web.state import AppState

STATIC = Path(__file__).parent / "static"

TOO_LARGE = error(
    "file-too-large", "This is larger than {limit} MB, which is too much. Choose a smaller file."
)
_NOWHERE = Location("")

# Some Windows registries give these files a wrong type, and a browser then refuses them.
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_host(app: AppState) -> Flask:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    host = Flask(__package__)
    host.config["MAX_CONTENT_LENGTH"] = LARGEST_UPLOAD * 4 // 3 + 100_000  # Files travel in base64.
    host.before_request(guards.refuse_strangers)
    host.after_request(guards.confine)
    one_at_a_time = threading.Lock()

    @host.get("/")
    @host.get("/decks/<key>")
    def page(key: str = "") -> Response:
        response = send_from_directory(STATIC, "index.html", conditional=False)
        if key:
            with one_at_a_time:
                try:
                    app.find(key)
                except CardgenError:  # The page still loads, and says that the deck is not here.
                    response.status_code = 404
        return response

    @host.get("/fonts/<name>.ttf")
    def font(name: str) -> Response:
        return send_from_directory(BUNDLED_FONTS, f"{name}.ttf")

    @host.post("/api/<name>")
    def api(name: str) -> Response:
        if not request.is_json:  # No other site can send this type without the browser asking first.
            abort(415)
        if "Transfer-Encoding" in request.headers:  # The size must be known before anything is read.
            abort(411)
        body = request.get_data()
        with one_at_a_time:
            reply = call(app, name, body, request.args.get("lang", ""))
        headers = {"X-File-Name": quote(reply.file_name, errors="replace")} if reply.file_name else {}
        return Response(reply.content, reply.status, headers, reply.media_type)

    host.register_error_handler(HTTPException, _failed)
    return host


def _failed(failure: HTTPException) -> Response:
    """Answer a request that reached no operation in the form that the page understands."""
    status, code = failure.code or 500, request.args.get("lang", "")
    with language(code if code in LANGUAGES else "en"):
        if not request.path.startswith("/api/"):
            words = _("There is nothing at this address.") if status < 500 else OWN_FAULT.at(_NOWHERE).message
            return Response(words, status, mimetype="text/plain")
        if status == 413:
            reply = refusal(status, TOO_LARGE.at(_NOWHERE, limit=LARGEST_UPLOAD // 1_000_000))
        else:
            reply = refusal(status, (BAD_REQUEST if status < 500 else OWN_FAULT).at(_NOWHERE))
    return Response(reply.content, status, mimetype=reply.media_type)
