"""The record of the cards that a print put in the box."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.core.findings import CardgenError, Location, error
from cardgen.core.schema import load_schema, validator_for
from cardgen.core.settings import NEWER_FORMAT, read_text

FORMAT = 1
LARGEST_FILE = 20_000_000

NOT_A_MANIFEST = error(
    "invalid-manifest", "This is not a print manifest. Give the manifest.json that a build wrote, unchanged."
)


class ManifestEntry(NamedTuple):
    """An entry identifies one card, whatever its style and its place on a sheet."""

    name: str
    series: tuple[str, ...]
    words: str
    digest: str


def digest_of(*content: object) -> str:
    """Stored manifests hold these: a change here, or in what a game passes, would reprint every box."""
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16]


class Manifest(NamedTuple):
    deck: str
    kind: str
    update: int
    card_size: tuple[float, float]
    cards: Sequence[ManifestEntry]

    def as_bytes(self) -> bytes:
        document = {"format": FORMAT, **self._asdict(), "cards": [card._asdict() for card in self.cards]}
        return json.dumps(document, ensure_ascii=False, indent=1).encode(errors="replace") + b"\n"


def read_manifest(path: Path) -> Manifest:
    where = Location(str(path))
    try:
        document = json.loads(read_text(path, LARGEST_FILE))
    except (ValueError, RecursionError) as failure:
        raise CardgenError(NOT_A_MANIFEST.at(where)) from failure
    version = document.get("format") if isinstance(document, dict) else None
    if type(version) is int and version > FORMAT:
        raise CardgenError(NEWER_FORMAT.at(where, format=version))
    if not validator_for(load_schema("manifest")).is_valid(document):
        raise CardgenError(NOT_A_MANIFEST.at(where))
    cards = [ManifestEntry(c["name"], tuple(c["series"]), c["words"], c["digest"]) for c in document["cards"]]
    width, height = document["card_size"]
    return Manifest(document["deck"], document["kind"], document["update"], (width, height), cards)
