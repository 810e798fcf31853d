"""A class's work on one sheet, with each team counted once."""

from dataclasses import dataclass

from shatterproof.course.folder import CourseFolder
from shatterproof.marking.marks import SheetMark
from shatterproof.questions.given import QuestionRecord
from shatterproof.register.reading import read_register


@dataclass(frozen=True)
class Work:
    """One student's or one team's."""

    id: str
    label: str
    mark: SheetMark
    verdicts: dict[str, QuestionRecord]
    """Empty unless the current submission is graded."""


def class_work(course: CourseFolder, sheet: str) -> list[Work]:
    register = read_register(course, sheet)
    marks, found = register.marks(), []
    for party in register.parties:
        first = party.members[0]
        mark = marks[first.id]
        record = register.counting(mark)
        names = ", ".join(one.name or one.id for one in party.members)
        label = names if names == party.default_id else f"{names} ({party.default_id})"
        verdicts = record.questions if record and mark.is_graded else {}
        found.append(Work(party.default_id, label, mark, verdicts))
    return found
