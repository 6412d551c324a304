"""This module reads the zip of XML parts that an .xlsx or .ods file is, as a stream and within the limits."""

import io
import re
import zipfile
from collections.abc import Callable
from xml.parsers import expat

from cardgen.core.findings import CardgenError, Location
from cardgen.sheets.formats import limits
from cardgen.sheets.formats.refusals import PASSWORD

# Element and attribute names are "namespace local-name", or a bare name outside any namespace.
Attributes = dict[str, str]

_CHUNK_BYTES = 1 << 20
_LONGEST_TAG_BYTES = 10 * _CHUNK_BYTES
_ENCRYPTED_FLAG = 1
_SHORTEST_ROW_BYTES = len("<row><c><v>1</v></c></row>")


def local(name: str) -> str:
    return name.rpartition(" ")[2]


class Archive:
    def __init__(self, file: str, data: bytes) -> None:
        self.file = file
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        entries = self._zip.infolist()
        # Excel minds neither the case of a part's name nor the slant of its slashes.
        self._parts = {entry.filename.replace("\\", "/").lstrip("/").lower(): entry for entry in entries}
        self._tags = 0
        if any(entry.flag_bits & _ENCRYPTED_FLAG for entry in entries):
            raise CardgenError(PASSWORD.at(Location(file)))
        # zipfile never yields more than an entry declares.
        if sum(entry.file_size for entry in entries) > limits.MAX_UNPACKED_BYTES:
            limit = limits.MAX_UNPACKED_BYTES // limits.MEGABYTE
            raise CardgenError(limits.UNPACKS_TOO_LARGE.at(Location(file), limit=limit))

    def __contains__(self, part: str) -> bool:
        return part.lower() in self._parts

    def has_folder(self, folder: str) -> bool:
        return any(part.startswith(folder + "/") for part in self._parts)

    def head(self, part: str) -> bytes:
        with self._zip.open(self._parts[part.lower()]) as stream:
            return stream.read(200)

    def refuse_too_many_rows(self, part: str, row_end: bytes, content: bytes) -> None:
        """Count the rows that match `content`, in a fraction of the time that parsing them would take.

        Markup spelt in another way is missed here, and counted when it is read.
        """
        entry = self._parts[part.lower()]
        if entry.file_size < limits.MAX_ROWS * _SHORTEST_ROW_BYTES:
            return
        rows, rest, is_filled = 0, b"", re.compile(content).search
        with self._zip.open(entry) as stream:
            while chunk := stream.read(_CHUNK_BYTES):
                *whole, rest = (rest[-_CHUNK_BYTES:] + chunk).split(row_end)
                rows += sum(1 for row in whole if is_filled(row))
                if rows > limits.MAX_ROWS:
                    raise limits.too_many_rows(self.file)

    def parse(
        self,
        part: str,
        start: Callable[[str, Attributes], None],
        end: Callable[[str], None] | None = None,
        characters: Callable[[str], None] | None = None,
    ) -> None:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.StartElementHandler = start
        parser.EndElementHandler = end
        parser.CharacterDataHandler = characters
        with self._zip.open(self._parts[part.lower()]) as stream:
            while chunk := stream.read(_CHUNK_BYTES):
                self._tags += chunk.count(b"<")
                if self._tags > limits.MAX_XML_TAGS:
                    raise limits.too_many_cells(self.file)
                parser.Parse(chunk, False)
                if stream.tell() - parser.CurrentByteIndex > _LONGEST_TAG_BYTES:
                    raise ValueError(f"endless tag in {part}")
        parser.Parse(b"", True)

    def elements(self, part: str, *names: str) -> list[tuple[str, Attributes]]:
        """Return the elements of a small part that have one of `names`. Namespaces are left out."""
        found = []

        def start(name: str, attributes: Attributes) -> None:
            if local(name) in names:
                found.append((local(name), {local(key): value for key, value in attributes.items()}))

        self.parse(part, start)
        return found


def _refuse_doctype(*_declaration: object) -> None:
    # No spreadsheet program writes one, and without one there are no entities to expand or fetch.
    raise ValueError("document type declaration")
