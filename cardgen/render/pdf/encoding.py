"""Characters are turned into the codes by which a PDF shows them in an embedded font."""

from reportlab.pdfgen.canvas import Canvas

from cardgen.render.text.fonts import Font


class FontCodes(dict[int, str]):
    """This is a `str.translate` table from characters to their escaped codes in a font's first subset."""

    def __init__(self, font: Font, canvas: Canvas) -> None:
        self.font, self.document = font, canvas._doc  # type: ignore[attr-defined]
        self.first_subset = self.subset_name(0, " ")

    def subset_name(self, subset: int, sample: str) -> str:
        self.font.embedded.splitString(sample, self.document)
        return str(self.font.embedded.getSubsetInternalName(subset, self.document))

    def runs(self, string: str) -> list[tuple[int, str]]:
        runs = self.font.embedded.splitString(string.translate(self.font.stand_ins), self.document)
        return [(subset, "".join(map(_escaped, codes))) for subset, codes in runs]

    def __missing__(self, character: int) -> str:
        [(subset, code)] = self.runs(chr(character))
        if subset:
            raise OverflowError
        self[character] = code
        return code


def _escaped(code: int) -> str:
    return chr(code) if 32 <= code < 127 and chr(code) not in "()\\" else f"\\{code:03o}"
