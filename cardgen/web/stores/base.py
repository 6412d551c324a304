"""A store holds folders of files. It knows nothing of what they mean."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from cardgen.core.fileset import FileSet
from cardgen.core.findings import CardgenError, Location, error

# A stamp holds a file's size, then whatever else tells that it was written.
Stamps = dict[str, tuple[int, ...]]


CHANGED_MEANWHILE = error(
    "changed-meanwhile", "Another program has just changed this deck, so nothing was written. Try again."
)


class ChangedMeanwhileError(CardgenError):
    """The files are no longer those that a save was meant to replace."""

    def __init__(self, folder: str) -> None:
        super().__init__(CHANGED_MEANWHILE.at(Location(folder)))


class DeckStore(ABC):
    """A deck's folder is named by its key. The app keeps its bin and its notes in folders under `.cardgen/`.

    Each method that writes does all of its work or none, and raises CardgenError if it cannot.
    """

    @abstractmethod
    def names(self, parent: str = "") -> list[str]:
        """List all that lies directly in a folder, which by default is the one that holds the decks."""

    @abstractmethod
    def stamps(self, folder: str) -> Stamps:
        """Return a stamp for each file in a folder and its subfolders, without reading any."""

    @abstractmethod
    def files(self, folder: str, known: Mapping[str, bytes] | None = None) -> FileSet:
        """Return a folder's files. Those that are `known` need not be read again."""

    @abstractmethod
    def can_write(self, folder: str) -> bool:
        """Tell whether a folder really lies in the store, which a link may not."""

    @abstractmethod
    def create(self, folder: str, files: Mapping[str, bytes]) -> None:
        """Create a folder, whose name must be free."""

    @abstractmethod
    def save(
        self, folder: str, changes: Mapping[str, bytes | None], expected: Stamps | None = None
    ) -> Stamps:
        """Write files, or remove those given as None, and return the folder's new stamps.

        Raise ChangedMeanwhileError if the folder no longer has the `expected` stamps.
        """

    @abstractmethod
    def move(self, folder: str, to: str) -> None:
        """Give a folder another name, which must be free."""

    @abstractmethod
    def erase(self, folder: str) -> None:
        """Remove a folder for good."""
