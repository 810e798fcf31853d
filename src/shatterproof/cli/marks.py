"""Commands that make and change marks: grade, adjust and export."""

import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import shatterproof
from shatterproof.cli.options import CourseOption, GroupOption, SheetArgument, decimal
from shatterproof.cli.output import print_columns, progress_bar
from shatterproof.cli.platforms import fill_and_pack
from shatterproof.errors import ShatterproofError

if TYPE_CHECKING:
    from shatterproof.course.sheets import Sheet
    from shatterproof.grading import GradeReport

LINES_SHOWN = 30
_WAITING = {
    True: "grade again once they are due.",
    False: "say when, with 'solutions' in the sheet, or 'due' unless it is an exam.",
}


def grade(
    sheet: SheetArgument,
    student: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", help="Grade only this student or team. May be repeated."),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show whose marks would change; write nothing.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Run unchanged notebooks again.")] = False,
    no_isolation: Annotated[
        bool, typer.Option("--no-isolation", help="Let students' code do all that you can do.")
    ] = False,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run notebooks on this Dask cluster.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="Run this many notebooks at once.")
    ] = None,
    course: CourseOption = Path(),
) -> None:
    """Grade a sheet's submissions, and write feedback and the gradebook."""
    opened = shatterproof.Course(course)
    with progress_bar("Grading") as progress:
        report = opened.grade(
            sheet,
            students=student or None,
            dry_run=dry_run,
            force=force,
            isolation=not no_isolation,
            scheduler=scheduler,
            workers=workers,
            progress=progress,
        )
    _print_grading(report, opened.issued(sheet).sheet, dry_run)
    _warn_of_deadline(opened, sheet)


def _print_grading(report: "GradeReport", terms: "Sheet", dry_run: bool) -> None:
    from shatterproof.marking.changes import is_first, mark_text
    from shatterproof.marking.review import cases_to_review

    sheet = terms.name
    statuses = Counter(mark.status for mark in report.marks.values())
    counts = ", ".join(f"{count} {status}" for status, count in statuses.most_common())
    counts = counts or "nothing is in submitted/ yet"
    print(f"{sheet}: {counts}. Notebooks run: {report.notebooks_run}.")
    changes = [c for c in report.changes if dry_run or not is_first(c.before)]
    if dry_run or changes:
        print(f"\nMarks that {'would change' if dry_run else 'changed'}: {len(changes)}")
    print_columns(
        (f"  {c.student}", mark_text(c.before), "→", mark_text(c.after), "; ".join(c.reasons))
        for c in changes
    )
    if cases := cases_to_review(report.marks):
        print(f"\nTo look at: {len(cases)}. 'shatterproof report {sheet} --student ID' has more.")
        print_columns((f"  {student}", why) for student, why in list(cases.items())[:LINES_SHOWN])
    notes = (note for mark in report.marks.values() for note in mark.notes)
    if remedy := next((note.detail for note in notes if note.code == "no-isolation"), None):
        print(f"\nAnswers that need a run are waiting. {remedy}")
    if dry_run:
        print("\nNothing was written.")
    elif statuses.keys() - {"missing"}:
        print(f"\nFeedback is in feedback/STUDENT/{sheet}/.")
        if terms.solutions == "never":
            print("It has no worked solutions, as the sheet says.")
        elif not report.solutions_shown:
            print(f"It has no worked solutions yet: {_WAITING[report.solutions_planned]}")


def adjust(
    sheet: SheetArgument,
    student: Annotated[str, typer.Argument(metavar="STUDENT", help="An id, or a team.")],
    reason: Annotated[str, typer.Option(help="Why. It is logged, and not shown to the student.")],
    until: Annotated[
        str | None, typer.Option(metavar="TIME", help="Extend to, say, '2027-01-18 12:00'.")
    ] = None,
    days: Annotated[
        float | None,
        typer.Option(parser=decimal, metavar="N", help="Extend by days; 0 takes it back."),
    ] = None,
    question: Annotated[
        str | None, typer.Option(metavar="ID", help="The question to mark.")
    ] = None,
    points: Annotated[
        float | None, typer.Option(parser=decimal, metavar="N", help="Its manual score.")
    ] = None,
    item: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ID", help="Each item of its rubric that applies; --points is added to these."
        ),
    ] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Remove its manual score.")] = False,
    comment: Annotated[str | None, typer.Option(help="With a score: text for the student.")] = None,
    variant: Annotated[
        str | None, typer.Option(metavar="typed|own", help="Settle a mistyped or foreign id.")
    ] = None,
    file: Annotated[str | None, typer.Option(metavar="NAME", help="The file that counts.")] = None,
    attempt: Annotated[
        int | None, typer.Option(metavar="N", help="The attempt that counts; 0 for none.")
    ] = None,
    by: Annotated[str | None, typer.Option(metavar="NAME", help="Default: your login.")] = None,
    course: CourseOption = Path(),
) -> None:
    """Grant an extension, override a mark, or settle a case under review."""
    from shatterproof.marking.changes import mark_text
    from shatterproof.times import shown

    extends = until is not None or days is not None
    overrides = clear or any(one is not None for one in (question, points, item, comment))
    if extends + overrides + sum(one is not None for one in (variant, file, attempt)) != 1:
        raise ShatterproofError(
            "Make one change at a time: --until or --days, --question with --points or --clear, "
            "--variant, --file, or --attempt."
        )
    opened = shatterproof.Course(course)
    before = opened.mark(sheet, student) if overrides else None
    if extends:
        mark = opened.extend(sheet, student, until=until, days=days, reason=reason, by=by)
        print(f"The deadline is now {shown(mark.due, opened.timezone)}.")
    elif variant is not None:
        mark = opened.settle_id(sheet, student, variant, reason=reason, by=by)
    elif file is not None:
        mark = opened.choose_file(sheet, student, file, reason=reason, by=by)
    elif attempt is not None:
        mark = opened.choose_attempt(sheet, student, attempt, reason=reason, by=by)
    elif question is None or clear == (points is not None or bool(item)):
        raise ShatterproofError("Give --question with either --points or --clear, or with --item.")
    elif item:
        mark = opened.apply_rubric(
            sheet,
            student,
            question,
            item,
            adjustment=points or 0,
            reason=reason,
            comment=comment,
            by=by,
        )
    else:
        mark = opened.override(
            sheet, student, question, points, reason=reason, comment=comment, by=by
        )
    if before and question:
        was, now = (mark_text(one.questions[question]) for one in (before, mark))
        print(f"{question}: {was} → {now}")
    print_columns([(f"{mark.student.id}:", mark_text(mark))])
    if variant and (by_hand := [name for name, one in mark.questions.items() if one.manual]):
        print(f"These keep their manual scores, until you --clear them: {', '.join(by_hand)}.")
    if not mark.is_graded:
        print(f"Run 'shatterproof grade {sheet}' to grade the current submission.")


def export(
    sheet: Annotated[
        str | None, typer.Argument(metavar="[SHEET]", help="Without it, the semester's totals.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="CSV or xlsx. Default: print CSV."),
    ] = None,
    fill: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A Moodle worksheet or Canvas gradebook to fill in."),
    ] = None,
    column: Annotated[str | None, typer.Option(help="With --fill: the Canvas assignment.")] = None,
    feedback: Annotated[
        Path | None, typer.Option(metavar="ZIP", help="Pack the feedback for Moodle's upload.")
    ] = None,
    group: GroupOption = None,
    course: CourseOption = Path(),
) -> None:
    """Write marks as a table, into a platform's gradebook, or with their feedback."""
    opened = shatterproof.Course(course)
    _warn_of_edits(opened, [sheet] if sheet else opened.assigned_sheets())
    if fill is None and feedback is None:
        text = opened.export(sheet, output, group=group)
        print(f"Wrote {output}.\n" if output else text, end="")
        return
    if sheet is None or group is not None:
        raise ShatterproofError("--fill and --feedback need a SHEET, and take no --group.")
    if fill is None and output is not None:
        opened.export(sheet, output)
    fill_and_pack(opened, sheet, fill, output, column, feedback)


def _warn_of_deadline(course: "shatterproof.Course", sheet: str) -> None:
    from shatterproof.register.terms import deadline_conflict

    if conflict := deadline_conflict(course, sheet):
        print(f"Warning: {conflict}", file=sys.stderr)


def _warn_of_edits(course: "shatterproof.Course", sheets: list[str]) -> None:
    from shatterproof.register.terms import require_applied_terms

    for issued in map(course.issued, sheets):
        _warn_of_deadline(course, issued.name)
        try:
            require_applied_terms(course, issued)
        except ShatterproofError as error:
            print(f"Warning: these are the marks as last graded. {error}", file=sys.stderr)
