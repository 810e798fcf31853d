"""Marks as tables. A missing or unreviewed mark is never a number."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from shatterproof.course.roster import Student
from shatterproof.files.tables import Cell
from shatterproof.marking.marks import SheetMark
from shatterproof.marking.totals import Total
from shatterproof.times import shown

_PERSON = ("last_name", "first_name", "email", "team")


@dataclass(frozen=True)
class MarkTable:
    header: list[str]
    rows: list[list[Cell]]

    def of(self, students: Collection[str]) -> "MarkTable":
        return MarkTable(self.header, [row for row in self.rows if row[0] in students])


def _person(student: Student) -> list[Cell]:
    return [getattr(student, column) for column in _PERSON]


def sheet_table(marks: Mapping[str, SheetMark], questions: list[str], zone: ZoneInfo) -> MarkTable:
    header = ["student", "status", "score", "max_score", *_PERSON]
    header += ["submitted", "days_late", "penalty"]
    header += [f"{question}{part}" for question in questions for part in ("", "_status", "_codes")]
    rows = []
    for mark in marks.values():
        row: list[Cell] = [mark.student.id, mark.status, mark.score, mark.max_score]
        row += [*_person(mark.student), shown(mark.submitted, zone)]
        row += [None, None] if mark.score is None else [mark.days_late, mark.penalty]
        for one in mark.questions.values():
            row += [one.score, one.status, " ".join(one.codes)]
        rows.append([*row, " ".join(note.code for note in mark.notes), mark.student.group])
    return MarkTable([*header, "notes", "group"], rows)


def totals_table(totals: Mapping[str, Total], has_threshold: bool) -> MarkTable:
    sheets = [name for total in list(totals.values())[:1] for name in (*total.sheets, *total.exams)]
    header = ["student", "status", "score", "max_score", "admitted", *_PERSON, *sheets, "group"]
    rows: list[list[Cell]] = []
    for total in totals.values():
        statuses = set(total.sheets.values())
        status = "needs-review" if "needs-review" in statuses else "graded"
        status = "missing" if statuses == {"missing"} else status
        undecided = "open" if total.is_early else "needs-review" if has_threshold else ""
        admitted = {True: "yes", False: "no", None: undecided}[total.admitted]
        score = total.score if status == "graded" else None
        start: list[Cell] = [total.student.id, status, score, total.max_score, admitted]
        rows.append(
            [
                *start,
                *_person(total.student),
                *(total.sheets | total.exams).values(),
                total.student.group,
            ]
        )
    return MarkTable(header, rows)
