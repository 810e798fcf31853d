"""What a platform is asked about its download of submissions."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import ClassVar

from shatterproof.course.folder import CourseFolder
from shatterproof.course.roster import Student
from shatterproof.platforms.archives import Member
from shatterproof.platforms.ledger import Ledger
from shatterproof.platforms.matching import Directory, Match
from shatterproof.platforms.worksheets import Line, Worksheet


@dataclass(frozen=True)
class Entry:
    """What one student or team handed in. `who` and `number` are the platform's words for them."""

    name: str
    """The same in every download. Files and folders of one name make one entry."""
    layout: str
    """The platform, or else `folder` or `file`."""
    who: str
    number: str = ""
    members: tuple[Member, ...] = ()
    labels: frozenset[str] = frozenset()
    """Its folders and files as the archive shows them."""
    late: bool = False
    upload: int | None = None
    """For a platform that numbers uploads in the order in which they came."""
    team_folder: str = ""

    def called(self, file_name: str) -> "Entry":
        """A loose file under the name that its student gave it."""
        return replace(self, members=(replace(self.members[0], parts=(file_name,)),))


class Certainty(IntEnum):
    """How surely a name in a platform's form comes from that platform. The surest reads first."""

    POSSIBLE = 1
    """Students name their own files like that too."""
    LIKELY = 2
    """The folder around the whole class may be named like that too."""
    CERTAIN = 3


class Download(ABC):
    """Every platform sees each archive, and claims the files and folders that are named its way."""

    platform: ClassVar[str]
    certainty: ClassVar[Certainty] = Certainty.CERTAIN

    def __init__(self, directory: Directory, ledger: Ledger, worksheet: Worksheet | None) -> None:
        self.directory, self.ledger, self.worksheet = directory, ledger, worksheet

    # Finding the entries

    def read_file(self, file: Entry) -> Entry | None:
        """`claim` a loose file by its name, which is in `who`."""
        return None

    def read_folder(self, folder: Entry) -> Entry | None:
        """Likewise for a folder."""
        return None

    def claim(self, plain: Entry, who: str, number: str) -> Entry:
        name = "_".join(filter(None, (who, number)))
        return replace(plain, name=name, layout=self.platform, who=who, number=number)

    def is_class_folder(self, name: str) -> bool:
        """Whether the platform puts a folder of this name around all entries."""
        return False

    def is_team_folder(self, name: str) -> bool:
        """Whether it puts one of this name around the entries of a team's members."""
        return False

    # Whose they are

    @abstractmethod
    def identify(self, entry: Entry) -> Match:
        """For an entry that it has claimed. A platform's own numbers are no student numbers."""

    def identify_unclaimed(self, folder_name: str) -> Match:
        return Match()

    def line_for(self, entry: Entry, student: Student) -> Line | None:
        """The worksheet's row with the entry's time."""
        return self.worksheet.line_of(student) if self.worksheet else None

    # The steps of `collect`, in order

    def check(self, entries: Sequence[Entry]) -> None:  # noqa: B027
        """Raise before anything is unpacked. Here and in `learn`, the entries are its own."""

    def learn(self, matched: Sequence[tuple[Entry, Match]]) -> None:  # noqa: B027
        """Add to the ledger, whose `placed` is still that of the last run."""

    def advice(self, matched: Sequence[tuple[Entry, Match]]) -> Iterable[str]:
        """What the TA should know. A team's folder may hold unclaimed entries, so all are here."""
        return ()

    def finish(self, course: CourseFolder, sheet: str) -> Iterable[str]:
        """Once all is filed. Return what the TA should know."""
        return ()
