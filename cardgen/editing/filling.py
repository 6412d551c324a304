"""What is typed or clicked in a field of the app's form is turned into cells by the deck's game."""

from collections.abc import Mapping
from typing import Any

from cardgen.core.fileset import FileSet
from cardgen.core.settings import Settings
from cardgen.editing.document import Document
from cardgen.editing.settings_text import settings_text
from cardgen.pipeline.contents import SETTINGS_NAMES, deck_settings
from cardgen.pipeline.forms import DeckForms

# The pictures that the form adds have names that start with this.
OWN_PICTURES = "images/carte-"


def sound_settings(document: Document) -> Settings:
    return deck_settings(FileSet("", {SETTINGS_NAMES[0]: settings_text(document.settings).encode()}))


def filled_cells(document: Document, row_id: str, change: Mapping[str, Any]) -> Mapping[str, str] | None:
    """Return the cells that a field gives, or None if the row has no such field or it refuses the value."""
    forms = DeckForms(document.tables, sound_settings(document))
    row = forms.deck.row(row_id)
    return forms.fill(row, change["field"], change) if row else None


def unused_pictures(document: Document) -> list[str]:
    """Name the pictures that the form added, and that nothing shows any more."""
    names = [name for name in document.files if name.startswith(OWN_PICTURES)]
    texts = [table.content for table in document.tables] if names else []
    texts += (content for name, content in document.files.items() if name.endswith(".md"))
    texts.append(ascii(document.settings).encode())
    return [name for name in names if not any(name.encode() in text for text in texts)]
