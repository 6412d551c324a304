"""A manifest records the cards that a print put in the box."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.core.fileset import File
from cardgen.core.findings import CardgenError, Location, error
from cardgen.core.i18n import N_
from cardgen.core.schema import is_valid, load_schema
from cardgen.core.settings import NEWER_FORMAT, read_text
from cardgen.render.reprints.items import Item

FORMAT = 1
LARGEST_FILE = 50_000_000

# Each piece of the box, such as the rulebook, has a digest of each thing that it shows, such as the title.
PieceDigests = Mapping[str, Mapping[str, str]]

NOT_A_MANIFEST = error(
    "invalid-manifest",
    "This is not a print manifest. Give the manifest.json that a build wrote, unchanged.",
    in_app=N_("The record of the last print cannot be read. Print the whole game."),
)


class ManifestEntry(NamedTuple):
    """An entry identifies one card, whatever its style and its place on a sheet."""

    name: str
    series: tuple[str, ...]
    words: str
    digest: str
    # These say what a digest cannot: which part of a card changed. Older manifests have neither.
    items: Sequence[Item] = ()
    look: Mapping[str, str] | None = None  # These are the deck's settings that show on the card.
    # This is the same card without the edition's identity, as an older manifest knows it. It is not stored.
    plain: "ManifestEntry | None" = None

    def __hash__(self) -> int:
        """Copies of a card are counted by their entry, whose details cannot be hashed."""
        return hash((self.name, self.digest))


def digest_of(*content: object) -> str:
    """Return a short digest.

    Stored manifests hold these: a change here, or in what a game passes, would reprint every box.
    """
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16]


class Manifest(NamedTuple):
    deck: str
    kind: str
    update: int
    card_size: tuple[float, float]
    cards: Sequence[ManifestEntry]
    pieces: PieceDigests | None = None  # Older manifests say nothing of the other pieces.

    def as_bytes(self) -> bytes:
        """Return the manifest as JSON.

        Each card takes one line, which keeps the file short and quick to write.
        """
        encode = json.JSONEncoder(ensure_ascii=False).encode
        head = {"format": FORMAT, **self._asdict(), "cards": None}
        lines = "".join(f" {encode(key)}: {encode(v)},\n" for key, v in head.items() if v is not None)
        # The whole text of a large deck would take several times the room of its bytes.
        output = BytesIO()
        output.write(f'{{\n{lines} "cards": [\n'.encode(errors="replace"))
        for place, card in enumerate(self.cards):
            output.write(b",\n  " if place else b"  ")
            output.write(encode(_written(card)).encode(errors="replace"))
        output.write(b"\n ]\n}\n")
        return output.getvalue()


def _written(card: ManifestEntry) -> dict[str, object]:
    written: dict[str, object] = {key: getattr(card, key) for key in ("name", "series", "words", "digest")}
    if card.look is not None:
        written["look"] = card.look
        written["items"] = [
            {"kind": i.kind, "name": i.name, "level": i.level, "position": i.position, "fields": i.fields}
            for i in card.items
        ]
    return written


def _entry(card: Mapping[str, Any]) -> ManifestEntry:
    items = [
        Item(item["kind"], item["name"], item["fields"], card["name"], item["level"], int(item["position"]))
        for item in card.get("items", ())
    ]
    series = tuple(card["series"])
    return ManifestEntry(card["name"], series, card["words"], card["digest"], items, card.get("look"))


def read_manifest(path: Path | File) -> Manifest:
    where = Location(str(path))
    try:
        document = json.loads(read_text(path, LARGEST_FILE))
    except (ValueError, RecursionError) as failure:
        raise CardgenError(NOT_A_MANIFEST.at(where)) from failure
    version = document.get("format") if isinstance(document, dict) else None
    if type(version) is int and version > FORMAT:
        raise CardgenError(NEWER_FORMAT.at(where, format=version))
    if not is_valid(load_schema("manifest"), document):
        raise CardgenError(NOT_A_MANIFEST.at(where))
    cards, (width, height) = list(map(_entry, document["cards"])), document["card_size"]
    deck, kind, update = document["deck"], document["kind"], document["update"]
    return Manifest(deck, kind, update, (width, height), cards, document.get("pieces"))
