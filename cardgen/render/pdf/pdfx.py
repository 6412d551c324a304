"""Writes the entries that PDF/X-1a:2003 asks for, and for which reportlab has no public call."""

from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFInfo, PDFName, PDFString
from reportlab.pdfgen.canvas import Canvas

PDF_VERSION = (1, 4)


class _Info(PDFInfo):
    def format(self, document: Any) -> bytes:
        entries: bytes = super().format(document)
        return entries.replace(b"<<", b"<<\n/GTS_PDFXVersion (PDF/X-1a:2003)", 1)


def declare(canvas: Canvas) -> None:
    """Mark the document as PDF/X. Call this before the title is set, as it replaces the document's info.

    The printing condition is a registered one, so no profile needs to be embedded.
    """
    document = canvas._doc  # type: ignore[attr-defined]
    document.info = _Info()
    intent = {
        "Type": PDFName("OutputIntent"),
        "S": PDFName("GTS_PDFX"),
        "OutputConditionIdentifier": PDFString("CGATS TR 001"),
        "OutputCondition": PDFString("SWOP, coated paper"),
        "RegistryName": PDFString("http://www.color.org"),
    }
    catalog = document.Catalog
    catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]
    catalog.OutputIntents = PDFArray([PDFDictionary(intent)])
