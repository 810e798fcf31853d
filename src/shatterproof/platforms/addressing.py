"""The folders of a feedback zip. A platform reads only the number in each name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from shatterproof.course.roster import Roster, Student
from shatterproof.errors import ShatterproofError
from shatterproof.platforms.ledger import Ledger
from shatterproof.platforms.listings import Listing
from shatterproof.platforms.matching import Directory
from shatterproof.platforms.names import file_name, folded, ilias_spelling, unescaped
from shatterproof.platforms.rows import identify_rows, students_of

_LAST_WITHOUT_GROUP_IDS = (4, 1)


@dataclass(frozen=True)
class Folder:
    name: str
    student: str
    """Whose page it holds."""
    others: tuple[str, ...] = ()
    """The team-mates to whom the platform gives it too."""


class Addresses:
    def __init__(self, sheet: str, roster: Roster, ledger: Ledger, listing: Listing | None) -> None:
        self._sheet, self._roster, self._ledger, self._listing = sheet, roster, ledger, listing
        self._directory = Directory(roster)
        self._rows = students_of(identify_rows(listing, self._directory, ledger)) if listing else {}
        from_ilias = ledger.placed_from("ILIAS") and not ledger.placed_from("Moodle")
        is_ilias = listing.is_status_file if listing else from_ilias
        self.platform = "ILIAS" if is_ilias else "Moodle"
        self.ilias_root = f"multi_feedback_{sheet}"
        self.notes: list[str] = []
        self.remedy = (
            f"Neither Moodle's participant numbers nor ILIAS's user ids are known for {sheet}. "
            "Collect the platform's zip, or give its grading worksheet or status file with --fill."
        )

    def folders(self) -> list[Folder]:
        if self.platform == "ILIAS":
            return list(self._ilias())
        ledger = self._ledger
        by_teams = ledger.by_teams or (self._listing and self._listing.is_by_teams)
        if not by_teams:
            self._require_single_submissions()
        trusted = ledger.participants if ledger.by_teams or not by_teams else {}
        participants = trusted | {
            p.participant: one.id for p, one in self._rows.items() if p.participant
        }
        version = tuple(map(int, re.findall(r"\d+", ledger.moodle_version)[:2]))
        if by_teams and not (version and version <= _LAST_WITHOUT_GROUP_IDS):
            return list(self._moodle_groups(participants))
        if by_teams:
            self.notes.append(
                "The pages are packed for Moodle up to 4.1. A later one would give them to other "
                "teams; then collect again with --moodle-version."
            )
        numbers = {student: number for number, student in participants.items()}
        return [
            Folder(_moodle_folder(self._student(student).name or student, number), student)
            for student, number in numbers.items()
        ]

    def _moodle_groups(self, participants: dict[str, str]) -> Iterator[Folder]:
        self.remedy = (
            "Moodle addresses a team's feedback by its group id, which is only in the download. "
            f"Run `shatterproof collect {self._sheet}` on that zip."
        )
        at_risk = []
        for entry, student in self._ledger.placed_from("Moodle").items():
            if not (found := re.fullmatch(r"(.*)_(\d+)", entry)):
                continue  # Moodle's default group has no id.
            name, number = unescaped(found[1], in_folder=True), found[2]
            team = [one.id for one in self._roster.teammates(student)]
            if outsiders := [one for one in self._in_group(name) if one not in team]:
                self.notes.append(
                    f"{name} is left out: {', '.join(outsiders)} would get the page of {student}, "
                    "but is not in that team in the roster."
                )
                continue
            if participants.get(number, student) not in team:
                at_risk.append(f"the page of {name} to {participants[number]}")
            others = tuple(one for one in self._in_group(name) or team if one != student)
            yield Folder(_moodle_folder(name, number), student, others)
        if self._ledger.placed_from("Moodle") and not self._ledger.moodle_version:
            harm = (
                "would give " + ", ".join(at_risk[:3]) if at_risk else "reads the numbers otherwise"
            )
            self.notes.append(
                f"The pages are packed by group id, for Moodle after 4.1. An older one {harm}. "
                "For that, do not upload this zip, but collect again with --moodle-version 4.1."
            )

    def _in_group(self, name: str) -> list[str]:
        """As the worksheet has it, if there is one."""
        if not (listing := self._listing):
            return []
        groups = {p: unescaped(listing.cell(p, "moodle_group")) for p in listing.people}
        members = [p for p, group in groups.items() if group == name] or [
            p for p, group in groups.items() if folded(group) == folded(name)
        ]
        return [self._rows[p].id if p in self._rows else str(p) for p in members]

    def _require_single_submissions(self) -> None:
        """Format 1 does not say whether groups handed in, but the entries' names give it away."""
        ledger = self._ledger
        for entry in ledger.placed.keys() - ledger.layouts.keys():
            who, _, number = entry.rpartition("_")
            if not (ledger.participants and number.isdecimal()) or "_" in who:
                continue
            is_team = self._directory.team(who).student and not self._directory.namesakes(who)
            if is_team or ledger.participants.get(number) != ledger.placed[entry]:
                raise ShatterproofError(
                    f"{entry} may be a Moodle group. Collect the download of {self._sheet} once "
                    "more with its worksheet, so that no page goes to another team."
                )

    def _ilias(self) -> Iterator[Folder]:
        uploads = self._ledger.placed_from("ILIAS")
        names = {student: name for name, student in uploads.items()}
        if not (listing := self._listing):
            yield from (Folder(f"{self.ilias_root}/{name}", one) for one, name in names.items())
            return
        for person, student in self._rows.items():
            if "logins" not in listing.columns:
                row, number = person.details, listing.cell(person, "ilias_user")
                name = file_name(ilias_spelling(f"{row.last_name}_{row.first_name}_{row.login}"))
                yield Folder(f"{self.ilias_root}/{name}_{file_name(number)}", student.id)
                continue
            team = [one.id for one in self._roster.teammates(student.id)]
            if uploader := next((one for one in team if one in names), None):
                name = f"{self.ilias_root}/Team_{file_name(person.details.team)}/{names[uploader]}"
                yield Folder(name, uploader, tuple(one for one in team if one != uploader))

    def _student(self, student_id: str) -> Student:
        return self._roster.get(student_id) or Student(student_id)


def _moodle_folder(name: str, number: str) -> str:
    # Moodle splits at underscores, and before 4.1 it needs the last one.
    return f"{file_name(name).replace('_', ' ')}_{number}_assignsubmission_file_"
