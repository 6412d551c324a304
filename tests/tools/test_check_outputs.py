import shutil
from pathlib import Path

import pytest
from reportlab.pdfgen.canvas import Canvas

from tests.support.printing import sheets
from tools.check_outputs import PROGRAMS, complaints

pytestmark = pytest.mark.skipif(not all(map(shutil.which, PROGRAMS)), reason="needs qpdf and poppler")


def test_a_sound_file_passes_and_a_damaged_one_does_not():
    content, path = sheets(1).content, Path("output/essai/cards.pdf")
    assert list(complaints(path)) == []
    path.write_bytes(content[:-300])
    assert list(complaints(path))


def test_a_font_that_is_not_embedded_is_a_complaint():
    canvas = Canvas("plain.pdf")
    canvas.drawString(50, 50, "mot")
    canvas.save()
    assert list(complaints(Path("plain.pdf"))) == ["pdffonts: Helvetica is not embedded"]
