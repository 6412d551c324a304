"""An edition's identity is its publisher, the mark on its cards, and its own pictures."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cardgen.core.findings import Location
from cardgen.core.pictures import Bitmap

TEXT_SETTINGS = ("publisher", "edition", "credits", "legal")
PICTURE_SETTINGS = ("logo", "back_picture")


@dataclass(frozen=True)
class Identity:
    """Each field is named after its setting. Texts are typeset, and a picture that is faulty is None."""

    publisher: str = ""
    edition: str = ""
    credits: str = ""
    legal: str = ""
    logo: Bitmap | None = None
    back_picture: Bitmap | None = None
    bleed: float = 0  # The back picture runs this many points past the cut.
    places: Mapping[str, Location] = field(default_factory=dict, hash=False)

    @property
    def mark(self) -> str:
        return " · ".join(filter(None, (self.publisher, self.edition)))

    @property
    def has_imprint(self) -> bool:
        """Tell whether there is anything to print on the rulebook's back and on the box."""
        return bool(self.mark or self.credits or self.legal or self.logo)


NO_IDENTITY = Identity()
