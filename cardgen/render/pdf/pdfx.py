"""This module writes the entries that PDF/X-1a:2003 asks for, and for which reportlab has no public call."""

import zlib
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFInfo, PDFName, PDFStream, PDFString
from reportlab.pdfgen.canvas import Canvas

from cardgen.render.pdf.profile import Profile

PDF_VERSION = (1, 4)


class _Info(PDFInfo):
    def format(self, document: Any) -> bytes:
        entries: bytes = super().format(document)
        return entries.replace(b"<<", b"<<\n/GTS_PDFXVersion (PDF/X-1a:2003)", 1)


def declare(canvas: Canvas) -> None:
    """Mark the document as PDF/X. Call this before the title is set, as it replaces the document's info."""
    canvas._doc.info = _Info()  # type: ignore[attr-defined]


def name_output_intent(canvas: Canvas, profile: Profile | None) -> None:
    """Say which press the inks are meant for. SWOP is a registered one, so it needs no profile."""
    document = canvas._doc  # type: ignore[attr-defined]
    intent: dict[str, Any] = {"Type": PDFName("OutputIntent"), "S": PDFName("GTS_PDFX")}
    if profile:
        entries = PDFDictionary({"N": 4, "Filter": PDFName("FlateDecode")})
        stream = PDFStream(entries, zlib.compress(profile.content), filters=[])
        intent["DestOutputProfile"] = document.Reference(stream)
        texts = dict.fromkeys(("OutputConditionIdentifier", "OutputCondition", "Info"), profile.name)
    else:
        texts = {
            "OutputConditionIdentifier": "CGATS TR 001",
            "OutputCondition": "SWOP, coated paper",
            "RegistryName": "http://www.color.org",
        }
    intent |= {key: PDFString(text) for key, text in texts.items()}
    catalog = document.Catalog
    catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]
    catalog.OutputIntents = PDFArray([PDFDictionary(intent)])
