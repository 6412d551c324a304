"""Only this computer's browser, on cardgen's own pages, gets an answer."""

import re

from flask import Response, request

from cardgen.core.i18n import _

_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self' blob:; font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def refuse_strangers() -> Response | None:
    """A site can point its own name at this computer, or have the browser send a request here."""
    host = request.headers.get("Host", "")
    if (
        _LOOPBACK.fullmatch(host)
        and request.headers.get("Origin") in (None, f"http://{host}")
        and request.headers.get("Sec-Fetch-Site") in (None, "none", "same-origin")
    ):
        return None
    words = _("This page answers no other site. Type the address that “cardgen preview” shows.")
    return Response(words, 403, mimetype="text/plain")


def confine(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
