"""What the front end needs before it can show anything."""

from cardgen.core.i18n import translations
from cardgen.web.calls import operation
from cardgen.web.state import AppState


@operation
def messages(_app: AppState) -> dict[str, str]:
    return translations()


@operation
def default_language(app: AppState) -> str | None:
    """Return the language that the command line asked for. Without one, the browser's is used."""
    return app.language
