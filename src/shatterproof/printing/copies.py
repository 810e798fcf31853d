"""Which variants go on which copy of a sheet."""

from collections.abc import Iterable
from dataclasses import dataclass

from shatterproof.answers.identity import canonical_id
from shatterproof.assigning.pools import check, draw
from shatterproof.core.task import Task
from shatterproof.course.folder import CourseFolder
from shatterproof.course.issued import IssuedSheet
from shatterproof.course.roster import Roster, Student
from shatterproof.course.sheets import Sheet
from shatterproof.errors import ShatterproofError
from shatterproof.files.yaml_files import Document
from shatterproof.questions.base import Question
from shatterproof.questions.pools import Drawn

MAX_VARIANTS = 1000


@dataclass(frozen=True)
class Copy:
    tasks: dict[str, Task]
    id: str = ""
    """The student or team whose variants these are. A numbered variant has none."""
    members: tuple[Student, ...] = ()


def student_copies(issued: IssuedSheet, roster: Roster, ids: Iterable[str]) -> list[Copy]:
    """One copy for each student or team, with the variants that they are graded on."""
    copies: dict[str, Copy] = {}
    for typed in ids:
        if not canonical_id(typed):
            raise ShatterproofError("A student id is empty.")
        student = roster.called(typed)
        holder = (student.team or student.id) if student else typed.strip()
        tasks = {name: issued.task(name, holder) for name in issued.pools}
        members = roster.teammates(student.id) if student else ()
        copies.setdefault(canonical_id(holder), Copy(tasks, holder, members))
    return list(copies.values())


def require_count(variants: int) -> int:
    if not 1 <= variants <= MAX_VARIANTS:
        raise ShatterproofError(f"Ask for 1 to {MAX_VARIANTS} variants, not {variants}.")
    return variants


def new_variants(
    course: CourseFolder, sheet: Sheet, document: Document, question: Question, count: int, use: str
) -> list[Task]:
    """Checked variants that are drawn apart from the graded ones, and from those of another `use`.

    A fixed instance gives one task, whatever the count.
    """
    # The name seeds the draw, and no real sheet has a space in its name.
    apart = sheet.model_copy(update={"name": f"{sheet.name} {use}", "variants": count})
    tasks = list(draw(course, apart, document, question).tasks)
    if tasks and (failures := "\n  ".join(check(Drawn(tasks)).failures)):
        raise ShatterproofError(f"{question.id} fails its checks:\n  {failures}")
    return tasks


def numbered_copies(
    course: CourseFolder, sheet: Sheet, document: Document, count: int
) -> list[Copy]:
    pools = {q.id: new_variants(course, sheet, document, q, count, "paper") for q in sheet.marked}
    return [
        Copy({name: pool[number % len(pool)] for name, pool in pools.items() if pool})
        for number in range(count)
    ]
