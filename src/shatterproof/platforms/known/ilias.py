"""ILIAS: folders such as Eze_Ada_aeze_51, a plugin's status file, and the multi-feedback zip."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from shatterproof.course.folder import CourseFolder
from shatterproof.course.roster import Student
from shatterproof.files.spelling import folded
from shatterproof.platforms.addressing import Addresses, Folder
from shatterproof.platforms.downloads import Certainty, Download, Entry
from shatterproof.platforms.forms import Form, Mark
from shatterproof.platforms.ledger import Ledger
from shatterproof.platforms.listings import Listing, Person, students_of
from shatterproof.platforms.matching import Directory, Match, first_member, one_of, spellings
from shatterproof.platforms.names import file_name, ilias_spelling

_FOLDER = re.compile(r"(?P<who>.*_.*_.+)_(?P<number>\d+)")
_LATE = re.compile(r"(Late Submission|Versp(ae|ä)tete Abgabe) - ", re.IGNORECASE)


class IliasDownload(Download):
    platform = "ILIAS"
    certainty = Certainty.LIKELY

    def read_folder(self, folder: Entry) -> Entry | None:
        """A folder that is not named in ILIAS's way, such as a team's, may hold late files too."""
        members = tuple(
            replace(member, parts=(*member.parts[:-1], member.parts[-1][marker.end() :] or "_"))
            if (marker := _LATE.match(member.parts[-1]))
            else member
            for member in folder.members
        )
        entry = replace(folder, members=members, late=members != folder.members)
        if found := _FOLDER.fullmatch(folder.who):
            return self.claim(entry, found["who"], found["number"])
        return entry if entry.late else None

    def is_class_folder(self, name: str) -> bool:
        return name in ("Abgaben", "Submissions")

    def is_team_folder(self, name: str) -> bool:
        return bool(re.fullmatch(r"Team[ _]\d+", name))

    def identify(self, entry: Entry) -> Match:
        return self.identify_unclaimed(entry.who)

    def identify_unclaimed(self, folder_name: str) -> Match:
        """Try every split of Last_First_login, since each of the three may hold underscores."""
        words = folder_name.split("_")
        splits = [("_".join(words[:i]), "_".join(words[i:])) for i in range(2, len(words))]
        by_login = [
            student
            for name, login in splits
            for student in self.directory.holders(login)
            if folded(name) in {*spellings(student), ""}
            or (len(splits) == 1 and not login.isdigit())
            or not student.name
        ]
        by_name = [s for name, _ in splits for s in self.directory.namesakes(name) if not s.login]
        return one_of(by_login) if by_login else one_of(by_name, by_name=True)

    def advice(self, matched: Sequence[tuple[Entry, Match]]) -> Iterator[str]:
        teams = defaultdict(set)
        for entry, match in matched:
            if self.is_team_folder(entry.team_folder) and match.student:
                teams[entry.team_folder].add(match.student)
        for folder, uploaders in teams.items():
            first = first_member(uploaders)
            if not (first.team and uploaders <= set(self.directory.roster.team(first.team))):
                ids = ", ".join(sorted(student.id for student in uploaders))
                yield f"{folder} of ILIAS is no team in the roster. Only these get a mark: {ids}."


class IliasForm(Form):
    platform = "ILIAS"
    description = "a status file of ILIAS"
    takes_workbooks = True

    @staticmethod
    def fits(listing: Listing) -> bool:
        kinds = listing.columns.keys()
        return kinds >= {"update", "status", "mark"} and bool(kinds & {"ilias_user", "logins"})

    def marks_column(self, wanted: str | None) -> int:
        return self.listing.columns["mark"]

    def rows(self, directory: Directory) -> dict[Person, Match]:
        return _rows(self.listing, directory, self.ledger)

    def stands_for_team(self, person: Person) -> bool:
        return "logins" in self.listing.columns

    def write_score(self, person: Person, student: str, score: float, max_score: float) -> None:
        self.write(person, self.target, f"{round(score, 4):.10g}")
        self.write(person, self.listing.columns["update"], "1")

    def takes_comment(self, mark: Mark) -> bool:
        return mark.score is not None

    def closing_notes(self, course: CourseFolder, filled: Mapping[str, Mark]) -> list[str]:
        return ["The status (passed or failed) is left as it was."]


class IliasAddresses(Addresses):
    platform = "ILIAS"

    @property
    def _root(self) -> str:
        return f"multi_feedback_{self.sheet}"

    def folders(self) -> Iterator[Folder]:
        names = {student: name for name, student in self.ledger.placed_from(self.platform).items()}
        if not (listing := self.listing):
            yield from (Folder(f"{self._root}/{name}", one) for one, name in names.items())
            return
        rows = _rows(listing, Directory(self.roster), self.ledger)
        for person, student in students_of(rows).items():
            if "logins" not in listing.columns:
                row, number = person.details, listing.cell(person, "ilias_user")
                name = file_name(ilias_spelling(f"{row.last_name}_{row.first_name}_{row.login}"))
                yield Folder(f"{self._root}/{name}_{file_name(number)}", student.id)
                continue
            team = [one.id for one in self.roster.teammates(student.id)]
            if uploader := next((one for one in team if one in names), None):
                name = f"{self._root}/Team_{file_name(person.details.team)}/{names[uploader]}"
                yield Folder(name, uploader, tuple(one for one in team if one != uploader))

    def further_files(self) -> dict[str, Path]:
        if not self.listing:
            return {}
        name = "status.csv" if self.listing.table.delimiter else "status.xlsx"
        return {f"{self._root}/{name}": self.listing.path}


def _rows(listing: Listing, directory: Directory, ledger: Ledger) -> dict[Person, Match]:
    if "logins" in listing.columns:
        return {one: _team(listing.cell(one, "logins"), directory) for one in listing.people}
    uploaders = {key.rpartition("_")[2]: one for key, one in ledger.placed_from("ILIAS").items()}
    return listing.matched(directory, lambda one: uploaders.get(listing.cell(one, "ilias_user")))


def _team(logins: str, directory: Directory) -> Match:
    members = []
    for login in map(str.strip, logins.split(",")):
        if not (student := (match := directory.identify(Student("", login=login))).student):
            return Match(doubt=f"{login}: {match.reason}")
        members.append(student)
    if set(members) <= set(directory.roster.teammates(members[0].id)):
        return Match(first_member(members))
    return Match(doubt=f"{logins} are not one team in the roster")
