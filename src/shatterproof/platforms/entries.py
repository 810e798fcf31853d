"""An archive's files, grouped by who handed them in, and what each group's name says of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from shatterproof.course.roster import Student
from shatterproof.files.archives import original_name
from shatterproof.platforms.archives import Member
from shatterproof.platforms.downloads import Certainty, Entry
from shatterproof.platforms.known import DOWNLOADS
from shatterproof.platforms.ledger import Ledger
from shatterproof.platforms.matching import Directory, Match
from shatterproof.platforms.plain_names import named_wholly, named_within
from shatterproof.platforms.worksheets import Line, Worksheet

_DEEPEST = 5


class EntryReader:
    """Asks the platforms, and reads what none of them claims as a person's own naming."""

    def __init__(
        self, sheet: str, directory: Directory, ledger: Ledger, worksheet: Worksheet | None
    ) -> None:
        self._sheet, self._directory, self._worksheet = sheet, directory, worksheet
        self.downloads = [download(directory, ledger, worksheet) for download in DOWNLOADS]
        self._by_layout = {download.platform: download for download in self.downloads}

    def find(self, members: Sequence[Member]) -> list[Entry]:
        entries: dict[str, Entry] = {}
        for entry in self._entries(members, ""):
            if same := entries.get(entry.name):
                entry = replace(
                    entry,
                    members=same.members + entry.members,
                    labels=same.labels | entry.labels,
                    late=same.late or entry.late,
                    upload=max(same.upload or 0, entry.upload or 0) or None,
                )
            entries[entry.name] = entry
        return list(entries.values())

    def identify(self, entry: Entry) -> Match:
        match = self._by_whole_name(entry)
        if match == Match() and entry.layout not in self._by_layout:
            return named_within(_label(entry), self._directory)
        return match

    def line_for(self, entry: Entry, student: Student) -> Line | None:
        if download := self._by_layout.get(entry.layout):
            return download.line_for(entry, student)
        return self._worksheet.line_of(student) if self._worksheet else None

    def _entries(self, members: Sequence[Member], within: str) -> Iterator[Entry]:
        def plain(layout: str, name: str, content: Iterable[Member]) -> Entry:
            return Entry(within + name, layout, name, "", tuple(content), frozenset([name]))

        folders: dict[str, list[Member]] = defaultdict(list)
        for member in members:
            if len(member.parts) == 1:
                file = plain("file", member.parts[0], [member])
                yield next(filter(None, (one.read_file(file) for one in self.downloads)), file)
            else:
                folders[member.parts[0]].append(replace(member, parts=member.parts[1:]))
        for name, content in folders.items():
            folder = plain("folder", name, content)
            entry = next(filter(None, (one.read_folder(folder) for one in self.downloads)), folder)
            if self._certainty(entry) == Certainty.CERTAIN or within.count("/") >= _DEEPEST:
                yield entry
            else:
                yield from self._inside(folder, entry, alone=len(folders) == 1) or [entry]

    def _inside(self, folder: Entry, entry: Entry, *, alone: bool) -> list[Entry]:
        """The entries in `folder`, unless it is itself the one `entry`."""
        teamed = {one.platform for one in self.downloads if one.is_team_folder(folder.who)}
        if not teamed and self._by_whole_name(entry) != Match():
            return []
        inner = list(self._entries(folder.members, f"{folder.name}/"))
        if not teamed:
            return inner if self._holds_a_class(entry, inner, alone=alone) else []
        # A platform numbers teams in its own way, so the members count and not the folder's name.
        by_members = any(one.layout in teamed for one in inner)
        return [replace(one, team_folder=folder.who) for one in inner] if by_members else []

    def _holds_a_class(self, folder: Entry, inner: Sequence[Entry], *, alone: bool) -> bool:
        """Tell the folder around the submissions from the folder of someone we do not know."""
        surest = max(map(self._certainty, inner))
        if surest >= Certainty.LIKELY or any(d.is_class_folder(folder.who) for d in self.downloads):
            return True
        if not alone or self._certainty(folder):
            return False
        owner = self.identify(folder).student
        others = (
            one.doubt or one.student not in (None, owner) for one in map(self.identify, inner)
        )
        return surest == Certainty.POSSIBLE or any(others)

    def _certainty(self, entry: Entry) -> int:
        download = self._by_layout.get(entry.layout)
        return download.certainty if download else 0

    def _by_whole_name(self, entry: Entry) -> Match:
        if download := self._by_layout.get(entry.layout):
            return download.identify(entry)
        matches = [named_wholly(_label(entry), self._directory, self._sheet)]
        if entry.layout == "folder":
            matches += [one.identify_unclaimed(entry.who) for one in self.downloads]
        return next((match for match in matches if match != Match()), Match())


def _label(entry: Entry) -> str:
    if entry.layout != "file":
        return entry.who
    return original_name(entry.who).rpartition(".")[0].removesuffix(".tar") or entry.who
