"""Who takes the course, under which other ids they are known, and who works with whom."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from shatterproof.answers.identity import canonical_id
from shatterproof.errors import ShatterproofError, suggestion
from shatterproof.files.storage import load_json, store_json

ROSTER_FILE = "roster.json"


@dataclass(frozen=True)
class Student:
    id: str
    first_name: str = ""
    last_name: str = ""
    email: str = ""
    number: str = ""
    login: str = ""
    team: str = ""
    canvas_id: str = ""
    group: str = ""
    """Their tutorial."""

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()

    @property
    def identifiers(self) -> frozenset[str]:
        """The canonical forms of id, e-mail address, number and login, shared or not."""
        return frozenset(map(canonical_id, (self.id, self.email, self.number, self.login))) - {""}


class Roster:
    def __init__(self, students: Iterable[Student] = ()) -> None:
        self.students = tuple(students)
        self._by_id = {canonical_id(student.id): student for student in self.students}
        teams = defaultdict(list)
        for student in self.students:
            if student.team:
                teams[canonical_id(student.team)].append(student)
        self._teams = {team: tuple(members) for team, members in teams.items()}
        holders = Counter(key for student in self.students for key in student.identifiers)
        self._owners = {
            key: student
            for student in self.students
            for key in student.identifiers
            if holders[key] == 1 and key not in self._teams
        }

    def get(self, student_id: str) -> Student | None:
        return self._by_id.get(canonical_id(student_id))

    def owner(self, key: str) -> Student | None:
        """The student with this id, or the only one with this e-mail address, number or login."""
        return self.get(key) or self._owners.get(canonical_id(key))

    def called(self, name: str) -> Student | None:
        """As `owner`, or else the first member of the team of this name."""
        return self.owner(name) or next(iter(self.team(name)), None)

    def names_two(self, name: str) -> bool:
        """Whether it is a student's id, and also the name of a team that they are not in."""
        student, team = self.get(name), self.team(name)
        return bool(student and team and student not in team)

    def aliases(self, student_id: str) -> frozenset[str]:
        """The canonical ids that this student may type. Someone not listed has only their own."""
        aliases = {canonical_id(student_id)}
        if student := self.owner(student_id):
            aliases.update(key for key in student.identifiers if key in self._owners)
            if student.team:
                aliases.add(canonical_id(student.team))
        return frozenset(aliases)

    def names_of(self, student_id: str) -> frozenset[str]:
        """The aliases under which their work may be filed. Another student's id is none."""
        own = canonical_id(student_id)
        return frozenset(key for key in self.aliases(own) if key == own or not self.names_two(key))

    def teammates(self, student_id: str) -> tuple[Student, ...]:
        """The student's team, themselves included. Someone not listed is a team of one."""
        student = self.owner(student_id) or Student(student_id)
        return self.team(student.team) or (student,)

    def team(self, team_id: str) -> tuple[Student, ...]:
        return self._teams.get(canonical_id(team_id), ())

    def group(self, name: str) -> tuple[Student, ...]:
        """The students of a tutorial."""
        found = tuple(one for one in self.students if canonical_id(one.group) == canonical_id(name))
        if not (found and name.strip()):
            if not (known := sorted({one.group for one in self.students} - {""})):
                raise ShatterproofError(
                    f"The roster has no group '{name}', nor any other. Import them with "
                    "`shatterproof roster FILE --group-column NAME`."
                )
            raise ShatterproofError(f"The roster has no group '{name}'. {suggestion(name, known)}")
        return found

    def party_of(self, name: str) -> tuple[Student, ...]:
        """Who hands in under this name, which is a student's or a team's."""
        return (not self.get(name) and self.team(name)) or self.teammates(name)

    def with_others(self, known_to_nbgrader: Iterable[Student]) -> "Roster":
        # nbgrader enters every folder's name as a student, a login or a team's too.
        others = (one for one in known_to_nbgrader if not self.called(one.id))
        return Roster([*self.students, *{canonical_id(one.id): one for one in others}.values()])


def load_roster(root: Path, sheet: str | None = None) -> Roster:
    """With `sheet`, the teams are those that count for it."""
    path = root / ROSTER_FILE
    if not path.exists():
        return Roster()
    try:
        students = [Student(**fields) for fields in load_json(path)["students"]]
    except (KeyError, TypeError) as error:
        raise ShatterproofError(f"{path} is damaged. Restore it from a backup.") from error
    if sheet is None or not kept_teams_path(root, sheet).exists():
        return Roster(students)
    kept = load_json(kept_teams_path(root, sheet))["teams"]

    def team_then(student: Student) -> str:
        keys = (canonical_id(student.id), *sorted(student.identifiers))
        return next((kept[key] for key in keys if key in kept), "")

    return Roster(replace(student, team=team_then(student)) for student in students)


def kept_teams_path(root: Path, sheet: str) -> Path:
    return root / "teams" / f"{sheet}.json"


def teams_differ(before: Roster, after: Roster) -> bool:
    old, new = _teams_by_id(before), _teams_by_id(after)
    return bool(old) and any(old.get(key, "") != new.get(key, "") for key in old | new)


def _teams_by_id(roster: Roster) -> dict[str, str]:
    return {canonical_id(student.id): student.team for student in roster.students}


def keep_teams_of_graded_sheets(root: Path, before: Roster) -> list[str]:
    """Teams that change in mid-semester must not change past marks. Return the sheets."""
    graded = sorted(path.name for path in root.glob("results/*") if any(path.glob("*.json")))
    for sheet in graded:
        if not kept_teams_path(root, sheet).exists():
            store_json(kept_teams_path(root, sheet), {"teams": _teams_by_id(before)})
    return graded


def save_roster(root: Path, roster: Roster) -> None:
    store_json(root / ROSTER_FILE, {"students": [asdict(student) for student in roster.students]})


def group_slug(group: str) -> str:
    """For the name of a file."""
    return re.sub(r"\W+", "-", group).strip("-")[:60] or "no-group"
