"""What a platform is asked about the zip in which it takes feedback."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from shatterproof.course.roster import Roster
from shatterproof.platforms.ledger import Ledger
from shatterproof.platforms.listings import Listing


@dataclass(frozen=True)
class Folder:
    name: str
    student: str
    """Whose page it holds."""
    others: tuple[str, ...] = ()
    """The team-mates to whom the platform gives it too."""


class Addresses(ABC):
    """Chosen by the table that was filled in, or else by where the sheet was collected from."""

    platform: ClassVar[str]

    def __init__(self, sheet: str, roster: Roster, ledger: Ledger, listing: Listing | None) -> None:
        self.sheet, self.roster, self.ledger, self.listing = sheet, roster, ledger, listing
        self.notes: list[str] = []
        self.remedy = (
            f"The numbers of {self.platform} are not known for {sheet}. Collect the platform's "
            "zip, or give its table with --fill."
        )
        """What to say if no page finds a folder."""

    @abstractmethod
    def folders(self) -> Iterable[Folder]:
        """A folder for each page. `ledger.placed_from(platform)` has the collected entries."""

    def further_files(self) -> dict[str, Path]:
        return {}

    def how_to_upload(self) -> str:
        return ""
