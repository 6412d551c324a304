"""Each of the page's addresses reads a request, makes a call, and returns a template or a file."""

from io import BytesIO

from flask import (
    Blueprint,
    abort,
    current_app,
    render_template,
    request,
    send_file,
    send_from_directory,
    url_for,
)
from flask.typing import ResponseReturnValue

from cardgen.editing.new_deck import template_workbook
from cardgen.french.graphemes import TEACHING_ORDER
from cardgen.pipeline.checking import CARDS
from cardgen.pipeline.composing import COMPOSED_CARD_COUNTS
from cardgen.pipeline.games import KINDS
from cardgen.pipeline.uploads import check_upload_size
from cardgen.render.text.fonts import BUNDLED_FONTS
from cardgen.web import downloads
from cardgen.web.choices import labels, read_choices
from cardgen.web.open_decks import Deck, OpenDecks, safe_name
from cardgen.web.watching import fingerprint, version_of

pages = Blueprint("pages", __name__)


def _open_decks() -> OpenDecks:
    open_decks: OpenDecks = current_app.extensions["open_decks"]
    return open_decks


def _deck(key: str) -> Deck:
    return _open_decks().find(key) or abort(404)


@pages.get("/")
def home() -> str:
    sizes = {"fewest": COMPOSED_CARD_COUNTS[0], "most": COMPOSED_CARD_COUNTS[-1]}
    return render_template("home.html", decks=_open_decks().decks(), graphemes=TEACHING_ORDER, **sizes)


@pages.get("/decks/<key>")
def deck(key: str) -> ResponseReturnValue:
    """With `since`, answer only if the deck has changed since then. With `brief`, give its state alone."""
    shown, choices, since = _deck(key), read_choices(request.args), request.args.get("since")
    if since == version_of(fingerprint(shown.source), choices):
        return "", 204
    state = _open_decks().watch(shown, choices).refreshed()
    if since == state.version:
        return "", 204
    values = {"deck": shown, "asked": choices._asdict(), **state._asdict()}
    if "brief" in request.args:
        return render_template("brief.html", **values)
    return render_template("deck.html", labels=labels(), **values)


@pages.get("/decks/<key>/pictures/<digest>.png")
def picture(key: str, digest: str) -> ResponseReturnValue:
    watch = _open_decks().watch(_deck(key), read_choices(request.args))
    view = watch.state.view or watch.refreshed().view
    if not view or digest not in view.picture_cache.pages:
        abort(404)
    headers = {"Content-Type": "image/png", "Cache-Control": "private, max-age=86400, immutable"}
    return view.picture_cache.png(digest, large="large" in request.args), headers


@pages.get("/decks/<key>/download")
def download(key: str) -> ResponseReturnValue:
    what, cards = request.args.get("what", CARDS), list(filter(None, request.args.getlist("cards")))
    name, content = downloads.download(_open_decks(), _deck(key), what, read_choices(request.args), cards)
    return send_file(content, as_attachment=True, download_name=name)


@pages.post("/upload")
def upload() -> ResponseReturnValue:
    """The body is the file itself, so that its size is known before any of it is read."""
    name = safe_name(request.args.get("name", ""))
    check_upload_size(name, request.content_length or 0)
    if "Transfer-Encoding" in request.headers:
        abort(411)
    return _created(_open_decks().upload(name, request.get_data()))


@pages.post("/compose")
def compose() -> ResponseReturnValue:
    form = request.form
    name, known = form.get("name", ""), form.get("known", "").strip() or None
    cards, seed = form.get("cards", 0, int), form.get("seed", 0, int)
    return _created(_open_decks().compose(name, form.getlist("graphemes"), known, cards, seed))


def _created(made: Deck) -> ResponseReturnValue:
    return "", 201, {"Location": url_for(".deck", key=made.key)}


@pages.get("/templates/<kind>.xlsx")
def template(kind: str) -> ResponseReturnValue:
    if kind not in KINDS:
        abort(404)
    return send_file(BytesIO(template_workbook(kind)), as_attachment=True, download_name=f"{kind}.xlsx")


@pages.get("/fonts/<name>.ttf")
def font(name: str) -> ResponseReturnValue:
    return send_from_directory(BUNDLED_FONTS, f"{name}.ttf")
