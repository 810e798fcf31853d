"""A class list from any platform, merged into the roster."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from shatterproof.answers.identity import canonical_id
from shatterproof.course.folder import CourseFolder
from shatterproof.course.headings import ID_KINDS
from shatterproof.course.roster import (
    Roster,
    Student,
    keep_teams_of_graded_sheets,
    kept_teams_path,
    load_roster,
    save_roster,
    teams_differ,
)
from shatterproof.errors import ShatterproofError
from shatterproof.files.spelling import folded
from shatterproof.platforms.listings import Listing, Person, column_named, read_listing
from shatterproof.platforms.matching import Directory
from shatterproof.platforms.names import can_be_folder

_MANGLED_NUMBER = re.compile(r"\d+(\.0|([.,]\d+)?E\+\d+)", re.IGNORECASE)


@dataclass(frozen=True)
class RosterReport:
    id_column: str
    team_column: str | None
    roster: Roster
    added: tuple[str, ...]
    changes: tuple[str, ...]
    left_out: tuple[str, ...]
    """Rows that were not imported because it is not certain who they are."""
    notes: tuple[str, ...]
    group_column: str | None = None


def import_roster(
    course: CourseFolder,
    file: str | os.PathLike[str],
    *,
    id_column: str | None = None,
    team_column: str | None = None,
    group_column: str | None = None,
    tab: str | None = None,
    remove_others: bool = False,
    teams_for: Sequence[str] = (),
) -> RosterReport:
    """Add the file's students to the roster, and complete those who are in it already.

    Students keep their ids unless `id_column` names a column that gives them others. Graded
    sheets keep their teams, except those in `teams_for`.
    """
    listing = read_listing(
        Path(file), id_column=id_column, team_column=team_column, group_column=group_column, tab=tab
    )
    heading = listing.heading("group") if "group" in listing.columns and not group_column else ""
    if not listing.people:
        raise ShatterproofError(f"{file} has a header but no students under it.")
    with course.lock():
        before = load_roster(course.root)
        if group_column is None and not _tells_tutorials(listing, before):
            listing = listing.without_groups()
        people = _once_each(listing)
        kind, notes = _choose_id(listing, people, before, id_column)
        ids = [_id_of(person, kind, may_differ=id_column is None) for person in people]
        _check_ids(listing, people, kind, ids)
        merge = _Merge(listing, before, new_ids=id_column is not None)
        merge.take(people, ids)
        roster = merge.finish(course.root, remove_others=remove_others)
        regrouped = [course.issued(sheet).name for sheet in teams_for]
        is_regrouped = teams_differ(before, roster)
        kept = keep_teams_of_graded_sheets(course.root, before) if is_regrouped else []
        save_roster(course.root, roster)
        for sheet in regrouped:
            kept_teams_path(course.root, sheet).unlink(missing_ok=True)
    if kept := [sheet for sheet in kept if sheet not in regrouped]:
        notes.append(
            f"These sheets keep the teams that they were graded with: {', '.join(kept)}. "
            "To correct one, import again with --teams-for SHEET and grade it."
        )
    if is_regrouped and (waiting := [one for one in _ungraded(course) if one not in regrouped]):
        notes.append(
            f"These sheets have submissions that are not graded, and get the new teams: "
            f"{', '.join(waiting)}. If they were handed in by the old ones, import those again, "
            "and grade first."
        )
    if teams_for and "team" not in listing.columns:
        notes.append("The file names no teams. To dissolve them, give it an empty column 'Team'.")
    notes += [
        f"For lack of '{listing.heading(kind)}', {person} has the id {student_id}. If that is no "
        "student, delete the row and import again with --remove-others."
        for person, student_id in zip(people, ids, strict=True)
        if not getattr(person.details, kind) and any(one.id == student_id for one in merge.added)
    ]
    if both := [one.id for one in roster.students if roster.names_two(one.id)]:
        notes.append(
            f"These are both a student's id and another's team: {', '.join(both[:10])}. "
            "As the name of a folder or in a command, they mean the student."
        )
    for row in listing.others:
        notes.append(f"Line {row.line} is no student: {' '.join(filter(None, row.cells[:4]))}")
    if folded(heading) in ("groups", "gruppen") and any("," in p.details.group for p in people):
        notes.append(f"Some cells of '{heading}' name several groups. Each cell counts as one.")
    if folded(heading).startswith(("group", "gruppe")) and "team" not in listing.columns:
        notes.append(f"If '{heading}' holds teams that share a mark, use --team-column {heading}.")
    return RosterReport(
        id_column=listing.heading(kind),
        team_column=listing.heading("team") if "team" in listing.columns else None,
        roster=roster,
        added=tuple(student.id for student in merge.added),
        changes=tuple(merge.changes),
        left_out=tuple(merge.left_out),
        notes=tuple(notes),
        group_column=listing.heading("group") if "group" in listing.columns else None,
    )


def _ungraded(course: CourseFolder) -> list[str]:
    """The sheets with submissions that follow the roster's teams."""
    return [
        sheet
        for sheet in course.assigned_sheets()
        if any(course.root.glob(f"submitted/*/{sheet}"))
        and not kept_teams_path(course.root, sheet).exists()
    ]


def _tells_tutorials(listing: Listing, roster: Roster) -> bool:
    """An empty column, or a worksheet's teams, must not replace the tutorials that are known."""
    if "participant" in listing.columns and any(student.group for student in roster.students):
        return False
    return any(person.details.group for person in listing.people)


def _once_each(listing: Listing) -> list[Person]:
    """nbgrader's export repeats a student for each assignment."""
    if "assignment" not in listing.columns:
        return list(listing.people)
    first: dict[Student, str] = {}
    return [
        person
        for person in listing.people
        if first.setdefault(person.details, name := listing.cell(person, "assignment")) == name
    ]


def _choose_id(
    listing: Listing, people: Sequence[Person], roster: Roster, id_column: str | None
) -> tuple[str, list[str]]:
    kinds = [kind for kind in ID_KINDS if kind in listing.columns]
    if id_column is not None:
        column = column_named(listing.path, listing.header, id_column)
        return next(kind for kind in kinds if listing.columns[kind] == column), []
    if not kinds and all(person.is_anonymous for person in people):
        raise ShatterproofError(
            f"{listing.path} names nobody, because of blind marking. Import Moodle's list of "
            "participants instead."
        )
    if not kinds:
        raise ShatterproofError(
            f"{listing.path}, line {listing.header.line}: no column is known to hold ids. "
            f"Choose one with --id-column: {', '.join(filter(None, listing.header.cells))}."
        )
    # Late enrolments get the kind of id that the others have.
    kinds.sort(key=lambda kind: not _mostly([s.id == getattr(s, kind) for s in roster.students]))
    notes: list[str] = []
    for kind in kinds:
        values = [getattr(person.details, kind) for person in people]
        if not _mostly(list(map(bool, values))):
            flaw = f"empty in {values.count('')} rows" if any(values) else "empty"
        elif kind == "login" and "canvas_id" in kinds and len(set(values)) < len(values):
            flaw = "not unique"
        else:
            return kind, notes
        notes.append(f"'{listing.heading(kind)}' is not the id, because it is {flaw}.")
    return min(kinds, key=lambda kind: sum(not getattr(p.details, kind) for p in people)), []


def _mostly(facts: Sequence[bool]) -> bool:
    """A teacher or two without a student number must not decide for the class."""
    return all(facts) or sum(facts) > len(facts) / 2 or sorted(facts) == [False, True]


def _id_of(person: Person, kind: str, *, may_differ: bool) -> str:
    kinds = (kind, *ID_KINDS) if may_differ else (kind,)
    return next(filter(None, (getattr(person.details, one) for one in kinds)), "")


def _check_ids(listing: Listing, people: Sequence[Person], kind: str, ids: Sequence[str]) -> None:
    if faults := list(_faults(people, kind, ids)):
        more = f"\n  and {len(faults) - 10} more" if len(faults) > 10 else ""
        raise ShatterproofError(
            f"{listing.path}, with '{listing.heading(kind)}' as the id:\n  "
            + "\n  ".join(faults[:10])
            + f"{more}\nNothing was imported. Mend the file, or choose another --id-column."
        )


def _faults(people: Sequence[Person], kind: str, ids: Sequence[str]) -> Iterator[str]:
    sharing: dict[tuple[str, ...], list[Person]] = defaultdict(list)
    for person, student_id in zip(people, ids, strict=True):
        details = person.details
        if not student_id:
            yield f"{person} has no id"
            continue
        if not can_be_folder(student_id):
            yield f"{person}: the id {student_id!r} cannot be the name of a folder"
        elif _MANGLED_NUMBER.fullmatch(student_id):
            yield f"{person}: a spreadsheet has turned the id into the number {student_id}"
        sharing[("id", canonical_id(student_id))].append(person)
        for other in {"email", "number", "canvas_id"} - {kind}:
            if value := getattr(details, other):
                sharing[(other, canonical_id(value), folded(details.name))].append(person)
    named = set()
    for (_, value, *_), group in sharing.items():
        if len(group) > 1 and (rows := " and ".join(map(str, group))) not in named:
            named.add(rows)
            yield f"{value} is listed more than once: {rows}"


class _Merge:
    def __init__(self, listing: Listing, before: Roster, *, new_ids: bool) -> None:
        self._listing, self._before, self._new_ids = listing, before, new_ids
        self._updated: dict[Student, Student] = {}
        self.added: list[Student] = []
        self.changes: list[str] = []
        self.left_out: list[str] = []

    def take(self, people: Sequence[Person], ids: Sequence[str]) -> None:
        matches = Directory(self._before).identify_all([person.details for person in people])
        for person, student_id, match in zip(people, ids, matches, strict=True):
            listed = replace(person.details, id=student_id)
            if match.student:
                if match.by_name:
                    self.changes.append(f"{match.student.id}: taken to be {person}, by name")
                self._updated[match.student] = self._completed(match.student, listed)
            elif match.doubt or self._before.get(listed.id):
                self.left_out.append(f"{person}: {match.doubt or f'the id {listed.id} is taken'}")
            else:
                self.added.append(listed)

    def _completed(self, student: Student, listed: Student) -> Student:
        fields = asdict(student)
        same_name = folded(student.name) == folded(listed.name)
        for field, new in asdict(listed).items():
            old = fields[field]
            cleared = field in ("team", "group") and field in self._listing.columns
            if (
                (not new and not cleared)
                or canonical_id(new) == canonical_id(old)
                or (field == "id" and not self._new_ids)
                or (field.endswith("_name") and same_name)
            ):
                continue
            if old.isdigit() and new == old.lstrip("0").zfill(len(new)) and len(new) < len(old):
                self.changes.append(f"{student.id}: {field} stays {old}; the file has {new}")
                continue
            if old or field == "team":
                label = field.replace("_", " ")
                self.changes.append(f"{student.id}: {label} {old or '(none)'} -> {new or '(none)'}")
            fields[field] = new
        return Student(**fields)

    def finish(self, root: Path, *, remove_others: bool) -> Roster:
        if remove_others and self.left_out:
            raise ShatterproofError(
                f"{self._listing.path}, {self.left_out[0]}. Mend that before removing anyone."
            )
        students = []
        handed_in = {self._before.owner(folder.name) for folder in root.glob("submitted/*")}
        for student in self._before.students:
            after = self._updated.get(student, None if remove_others else student)
            if (not after or after.id != student.id) and student in handed_in:
                raise ShatterproofError(
                    f"{student.id} has handed in work under that id, and would lose "
                    f"{'it' if after else 'their place'}. Nothing was imported. "
                    f"Leave out {'--id-column' if after else '--remove-others'}."
                )
            if after:
                students.append(after)
            else:
                self.changes.append(f"{student.id}: removed")
        roster = Roster([*students, *self.added])
        for student in roster.students:
            if roster.get(student.id) is not student:
                raise ShatterproofError(
                    f"{self._listing.path} would give the id {student.id} to two students. "
                    "Nothing was imported. Choose another --id-column."
                )
        return roster
