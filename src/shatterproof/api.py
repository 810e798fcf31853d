"""A course, as scripts and the command line use it."""

import os
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import Literal, Self

from shatterproof.assigning.issuing import AssignReport, assign_sheet, verify_sheet
from shatterproof.core.task import Task
from shatterproof.course.decisions import Adjustment, read_log
from shatterproof.course.folder import CourseFolder
from shatterproof.course.next_year import create_next_course
from shatterproof.course.roster import ROSTER_FILE, Roster, kept_teams_path, load_roster
from shatterproof.course.scaffold import create_course
from shatterproof.feedback.folders import refresh_feedback
from shatterproof.files.tables import csv_text, write_table
from shatterproof.files.text import read_bytes
from shatterproof.grading import GradeReport, Progress, grade_sheet
from shatterproof.marking.marks import SheetMark
from shatterproof.marking.totals import Total
from shatterproof.register.adjusting import Adjuster, logged
from shatterproof.register.reading import read_register
from shatterproof.register.tables import MarkTable, sheet_table, totals_table
from shatterproof.register.terms import require_applied_terms
from shatterproof.register.totals import semester_totals
from shatterproof.submissions.runners import RunnerOnDemand
from shatterproof.verification.checks import Report


class Course(CourseFolder):
    _last_roster: tuple[bytes, Roster] = b"", Roster()

    @classmethod
    def create(
        cls,
        path: str | os.PathLike[str],
        *,
        language: str = "en",
        timezone: str = "Europe/Berlin",
        sheets: Sequence[str] | bool | None = None,
    ) -> Self:
        """Make a course folder with the ready `sheets`: by default all, and with `False` none."""
        if isinstance(sheets, bool | str):
            sheets = [sheets] if isinstance(sheets, str) else None if sheets else []
        create_course(Path(path), language=language, timezone=timezone, sheets=sheets)
        course = cls(path)
        course.warn_of_nbgrader_settings()
        return course

    @classmethod
    def create_from(
        cls,
        path: str | os.PathLike[str],
        old: str | os.PathLike[str],
        *,
        shift: str | timedelta | None = None,
    ) -> Self:
        """Make next year's course from the one at `old`. `shift` moves its dates, as `"52w"`."""
        create_next_course(Path(path), CourseFolder(old), shift)
        return cls(path)

    def assign(
        self, sheet: str, *, redraw: bool = False, progress: Progress | None = None
    ) -> AssignReport:
        """Draw, check and release a sheet. Issued variants are kept unless `redraw` is set."""
        return assign_sheet(self, sheet, redraw=redraw, progress=progress)

    def verify(self, sheet: str) -> dict[str, Report]:
        return verify_sheet(self, sheet)

    def task(self, sheet: str, question: str, student: str) -> Task:
        """The variant for an id. A member of a team gets the team's."""
        issued = self.issued(sheet)
        listed = self._roster(issued.name).get(str(student))
        return issued.task(question, (listed and listed.team) or str(student))

    def grade(
        self,
        sheet: str,
        *,
        students: Iterable[str] | str | None = None,
        dry_run: bool = False,
        force: bool = False,
        isolation: bool = True,
        scheduler: str | None = None,
        workers: int | None = None,
        progress: Progress | None = None,
    ) -> GradeReport:
        """Grade what is in `submitted/`. With `force`, unchanged notebooks are run again too.

        With `students`, only they and their teams are graded, and nobody else's files are touched.
        """
        name, only = self.issued(sheet).name, None
        self.warn_of_nbgrader_settings()
        if students is not None:
            only = [students] if isinstance(students, str) else [str(one) for one in students]
            require_applied_terms(self, self.issued(sheet))  # They would change everyone's mark.
        with RunnerOnDemand(
            self.root, isolation=isolation, scheduler=scheduler, workers=workers
        ) as runner:
            running: Literal["all", "changed"] = "all" if force else "changed"
            return grade_sheet(
                self,
                name,
                runner,
                students=only,
                running=running,
                dry_run=dry_run,
                workers=workers,
                progress=progress,
            )

    def marks(self, sheet: str) -> dict[str, SheetMark]:
        """Everyone's current mark, by student id."""
        return read_register(self, sheet).marks()

    def mark(self, sheet: str, student: str) -> SheetMark:
        """The mark for an id, e-mail address, number or team. Nobody else's files are read."""
        register = read_register(self, sheet, [str(student)])
        return register.marks()[register.student_called(str(student))]

    def totals(self) -> dict[str, Total]:
        """Everyone's points over all assigned sheets and ordinary nbgrader assignments."""
        return semester_totals(self)

    def export(
        self,
        sheet: str | None = None,
        output: str | os.PathLike[str] | None = None,
        *,
        group: str | None = None,
    ) -> str:
        """A sheet's marks, or the totals, as CSV text; also written to a .csv or .xlsx `output`."""
        table: MarkTable
        if sheet is None:
            table = totals_table(self.totals(), self.settings.admission is not None)
        else:
            table = sheet_table(self.marks(sheet), list(self.issued(sheet).points), self.timezone)
        if group is not None:
            table = table.of({one.id for one in load_roster(self.root).group(group)})
        if output is not None:
            write_table(Path(output), table.header, table.rows)
        return csv_text(table.header, table.rows)

    def extend(
        self,
        sheet: str,
        student: str,
        *,
        until: str | datetime | None = None,
        days: float | None = None,
        reason: str,
        by: str | None = None,
    ) -> SheetMark:
        """Move a deadline to `until`, or `days` past the sheet's. 0 days takes it back."""
        return self._adjust(sheet, student, reason, by, lambda it: it.extend(until, days))

    def override(
        self,
        sheet: str,
        student: str,
        question: str,
        points: float | None,
        *,
        reason: str,
        comment: str | None = None,
        by: str | None = None,
    ) -> SheetMark:
        """Set a question's manual score, or clear it with `None`. The student sees `comment`."""
        return self._adjust(
            sheet, student, reason, by, lambda it: it.override(question, points, comment)
        )

    def apply_rubric(
        self,
        sheet: str,
        student: str,
        question: str,
        items: Sequence[str],
        *,
        adjustment: float = 0,
        reason: str,
        comment: str | None = None,
        by: str | None = None,
    ) -> SheetMark:
        """Mark a question by `items` of its rubric. The mark follows changes of their points."""
        ticked = [items] if isinstance(items, str) else items
        return self._adjust(
            sheet,
            student,
            reason,
            by,
            lambda it: it.by_rubric(question, ticked, adjustment, comment),
        )

    def choose_attempt(
        self, sheet: str, student: str, number: int, *, reason: str, by: str | None = None
    ) -> SheetMark:
        """Say which attempt counts, from 1, or 0 for none. That holds until another comes in."""
        return self._adjust(sheet, student, reason, by, lambda it: it.choose_attempt(number))

    def settle_id(
        self, sheet: str, student: str, variant: str, *, reason: str, by: str | None = None
    ) -> SheetMark:
        """Grade someone who typed another id on that id's variant (`typed`) or on their `own`."""
        return self._adjust(sheet, student, reason, by, lambda it: it.settle_id(variant))

    def choose_file(
        self, sheet: str, student: str, file: str, *, reason: str, by: str | None = None
    ) -> SheetMark:
        """Say which of several files counts. A notebook is run by the next `grade`."""
        return self._adjust(sheet, student, reason, by, lambda it: it.choose_file(file))

    def adjustments(self, sheet: str) -> list[Adjustment]:
        return read_log(self.root, self.issued(sheet).name)[0]

    def _roster(self, sheet: str) -> Roster:
        """Scripts ask for every student's task, so an unchanged roster is not parsed again."""
        paths = self.root / ROSTER_FILE, kept_teams_path(self.root, sheet)
        content = b"".join(read_bytes(path) for path in paths if path.exists())
        if content != self._last_roster[0]:
            self._last_roster = content, load_roster(self.root, sheet)
        return self._last_roster[1]

    def _adjust(
        self,
        sheet: str,
        student: str,
        reason: str,
        by: str | None,
        act: Callable[[Adjuster], Adjustment],
    ) -> SheetMark:
        with self.lock():
            require_applied_terms(self, self.issued(sheet))
            before = read_register(self, sheet, [student], adopting="always")
            entry = act(Adjuster(before, before.parties[0], reason, by))
            with logged(before, entry):
                runner = RunnerOnDemand(self.root)
                grade_sheet(self, sheet, runner, students=[student], running="none")
            after = read_register(self, sheet, [student])
            if after.shows_solutions != before.shows_solutions:
                refresh_feedback(self, sheet)
            return after.marks()[after.student_called(student)]
