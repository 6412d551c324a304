"""The Flask application sets up the guards and the language, and answers when a request fails."""

import mimetypes
import secrets
from collections.abc import Iterable
from pathlib import PurePath
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, render_template, request
from werkzeug.exceptions import HTTPException
from werkzeug.wrappers import Request

from cardgen.core.findings import CardgenError, Location, one_line
from cardgen.core.i18n import LANGUAGES, Counted, Phrase, _, current_language, language
from cardgen.pipeline.games import KINDS, game_of
from cardgen.pipeline.uploads import LARGEST_UPLOAD, UPLOAD_SUFFIXES
from cardgen.web import guards
from cardgen.web.open_decks import OpenDecks
from cardgen.web.routes import pages

# Some Windows registries call scripts plain text, which a browser refuses to run.
mimetypes.add_type("text/javascript", ".js")

_COOKIE = "cardgen-language"


class Preview(Flask):
    def __init__(self, open_decks: OpenDecks) -> None:
        super().__init__(__package__)
        self.usual_language = current_language()
        # The page's switch holds for this run only: the next one obeys --lang again.
        run = secrets.token_hex(4)
        self.cookies = {code: f"{code}-{run}" for code in LANGUAGES}
        self.extensions["open_decks"] = open_decks
        self.config["MAX_CONTENT_LENGTH"] = LARGEST_UPLOAD

        self.jinja_env.trim_blocks = self.jinja_env.lstrip_blocks = True
        self.jinja_env.finalize = _encodable
        self.jinja_env.globals.update(_=_, Phrase=Phrase, Counted=Counted, language=current_language)
        self.jinja_env.globals.update(suffixes=UPLOAD_SUFFIXES, kinds=KINDS, game_of=game_of)
        self.jinja_env.filters.update(
            place=_place, message=lambda found: one_line(open_decks.plainly(found).message)
        )

        self.before_request(guards.refuse_strangers)
        self.after_request(guards.confine)
        self.after_request(self._remember_language)
        self.register_error_handler(CardgenError, _refused)
        self.register_error_handler(HTTPException, _failed)
        self.register_blueprint(pages)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        asked = Request(environ, populate_request=False)
        switched = (code for code, value in self.cookies.items() if value == asked.cookies.get(_COOKIE))
        code = asked.args.get("lang", "")
        with language(code if code in LANGUAGES else next(switched, self.usual_language)):
            return super().__call__(environ, start_response)

    def _remember_language(self, response: Response) -> Response:
        if response.status_code == 200 and (value := self.cookies.get(request.args.get("lang", ""))):
            response.set_cookie(_COOKIE, value, httponly=True, samesite="Strict")
        return response


def _encodable(value: object) -> object:
    """A file's name may hold bytes that are no text."""
    return value.encode(errors="replace").decode() if type(value) is str else value


def _place(location: Location) -> str:
    row = Phrase("row {row}", row=location.row) if location.row else None
    parts = PurePath(location.file).name, location.sheet, location.cell or row
    return one_line(" › ".join(str(part) for part in parts if part))


def _refused(failure: CardgenError) -> tuple[str, int]:
    return render_template("problem.html", findings=failure.findings, status=422), 422


def _failed(failure: HTTPException) -> tuple[str, int]:
    status = failure.code or 500
    return render_template("problem.html", findings=(), status=status), status
