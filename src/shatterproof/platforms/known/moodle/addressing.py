"""The folders of a feedback zip. Moodle reads only the number in each name."""

import re
from collections.abc import Iterator

from shatterproof.course.roster import Roster, Student
from shatterproof.errors import ShatterproofError
from shatterproof.files.spelling import folded
from shatterproof.platforms.addressing import Addresses, Folder
from shatterproof.platforms.known.moodle.rows import group_of, identify_rows, is_by_teams
from shatterproof.platforms.ledger import Ledger
from shatterproof.platforms.listings import Listing, students_of
from shatterproof.platforms.matching import Directory
from shatterproof.platforms.names import file_name, unescaped

_LAST_WITHOUT_GROUP_IDS = (4, 1)


class MoodleAddresses(Addresses):
    platform = "Moodle"

    def __init__(self, sheet: str, roster: Roster, ledger: Ledger, listing: Listing | None) -> None:
        super().__init__(sheet, roster, ledger, listing)
        self.remedy = (  # This class also stands in where the platform is not known.
            f"Neither Moodle's participant numbers nor ILIAS's user ids are known for {sheet}. "
            "Collect the platform's zip, or give its grading worksheet or status file with --fill."
        )
        self._directory = Directory(roster)
        self._rows = students_of(identify_rows(listing, self._directory, ledger)) if listing else {}

    def how_to_upload(self) -> str:
        if not self.listing:
            return ""
        return f"Upload {self.listing.path} first: after the zip, Moodle would skip its marks."

    def folders(self) -> list[Folder]:
        ledger = self.ledger
        by_teams = ledger.by_teams or (self.listing and is_by_teams(self.listing))
        if not by_teams:
            self._require_single_submissions()
        trusted = ledger.participants if ledger.by_teams or not by_teams else {}
        participants = trusted | {
            p.participant: one.id for p, one in self._rows.items() if p.participant
        }
        version = tuple(map(int, re.findall(r"\d+", ledger.moodle_version)[:2]))
        if by_teams and not (version and version <= _LAST_WITHOUT_GROUP_IDS):
            return list(self._groups(participants))
        if by_teams:
            self.notes.append(
                "The pages are packed for Moodle up to 4.1. A later one would give them to other "
                "teams; then collect again with --moodle-version."
            )
        numbers = {student: number for number, student in participants.items()}
        return [
            Folder(_folder_name(self._student(student).name or student, number), student)
            for student, number in numbers.items()
        ]

    def _groups(self, participants: dict[str, str]) -> Iterator[Folder]:
        self.remedy = (
            "Moodle addresses a team's feedback by its group id, which is only in the download. "
            f"Run `shatterproof collect {self.sheet}` on that zip."
        )
        at_risk = []
        for entry, student in self.ledger.placed_from(self.platform).items():
            if not (found := re.fullmatch(r"(.*)_(\d+)", entry)):
                continue  # Moodle's default group has no id.
            name, number = unescaped(found[1], in_folder=True), found[2]
            team = [one.id for one in self.roster.teammates(student)]
            if outsiders := [one for one in self._in_group(name) if one not in team]:
                self.notes.append(
                    f"{name} is left out: {', '.join(outsiders)} would get the page of {student}, "
                    "but is not in that team in the roster."
                )
                continue
            if participants.get(number, student) not in team:
                at_risk.append(f"the page of {name} to {participants[number]}")
            others = tuple(one for one in self._in_group(name) or team if one != student)
            yield Folder(_folder_name(name, number), student, others)
        if self.ledger.placed_from(self.platform) and not self.ledger.moodle_version:
            harm = (
                "would give " + ", ".join(at_risk[:3]) if at_risk else "reads the numbers otherwise"
            )
            self.notes.append(
                f"The pages are packed by group id, for Moodle after 4.1. An older one {harm}. "
                "For that, do not upload this zip, but collect again with --moodle-version 4.1."
            )

    def _in_group(self, name: str) -> list[str]:
        """As the worksheet has it, if there is one."""
        if not (listing := self.listing):
            return []
        groups = {p: group_of(listing, p) for p in listing.people}
        members = [p for p, group in groups.items() if group == name] or [
            p for p, group in groups.items() if folded(group) == folded(name)
        ]
        return [self._rows[p].id if p in self._rows else str(p) for p in members]

    def _require_single_submissions(self) -> None:
        """Format 1 does not say whether groups handed in, but the entries' names give it away."""
        ledger = self.ledger
        for entry in ledger.placed.keys() - ledger.layouts.keys():
            who, _, number = entry.rpartition("_")
            if not (ledger.participants and number.isdecimal()) or "_" in who:
                continue
            is_team = self._directory.team(who).student and not self._directory.namesakes(who)
            if is_team or ledger.participants.get(number) != ledger.placed[entry]:
                raise ShatterproofError(
                    f"{entry} may be a Moodle group. Collect the download of {self.sheet} once "
                    "more with its worksheet, so that no page goes to another team."
                )

    def _student(self, student_id: str) -> Student:
        return self.roster.get(student_id) or Student(student_id)


def _folder_name(name: str, number: str) -> str:
    # Moodle splits at underscores, and before 4.1 it needs the last one.
    return f"{file_name(name).replace('_', ' ')}_{number}_assignsubmission_file_"
