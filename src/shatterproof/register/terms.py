"""After `assign`, a sheet's points and deadline may still change. Its questions may not."""

from dataclasses import replace

from shatterproof.course.decisions import append_to_log, read_log
from shatterproof.course.folder import CourseFolder
from shatterproof.course.issued import IssuedSheet
from shatterproof.course.sheets import Sheet, read_sheet, sheet_files
from shatterproof.errors import ShatterproofError
from shatterproof.files.yaml_files import Document
from shatterproof.gradebook.database import Gradebook, open_gradebook
from shatterproof.times import parse_moment, shown


def require_same_questions(issued: IssuedSheet, sheet: Sheet, document: Document) -> None:
    redraw = f"If nobody has the sheet yet, run 'shatterproof assign {sheet.name} --redraw'."
    now = {question.id: (at, question) for at, question in enumerate(sheet.questions)}
    for question in issued.sheet.marked:
        if question.id not in now:
            raise ShatterproofError(
                f"{document.name}: {question.id} is issued and cannot be removed. "
                f"To drop it, set its points to 0. {redraw}"
            )
        position, edited = now[question.id]
        for key in ("exercise", "settings", "instance", "mode"):
            if getattr(edited, key) != getattr(question, key):
                raise ShatterproofError(
                    f"{document.where(['questions', position, key])}: {question.id} is issued, "
                    f"so its '{key}' cannot change. {redraw}"
                )
    if sheet.variants != issued.sheet.variants:
        raise ShatterproofError(f"{document.where(['variants'])}: the pools are issued. {redraw}")


def with_current_terms(course: CourseFolder, issued: IssuedSheet) -> IssuedSheet:
    """The issued sheet with the points and the deadline that its file has now."""
    path = sheet_files(course.root / "sheets").get(issued.name)
    if path is None:
        return issued
    sheet, document = read_sheet(path)
    require_same_questions(issued, sheet, document)
    points = {question.id: question.points for question in sheet.marked}
    if added := points.keys() - issued.points.keys():
        raise ShatterproofError(
            f"{path}: {min(added)} is not issued. Remove it, or run 'shatterproof assign'."
        )
    questions = tuple(
        question.model_copy(update={"points": points[question.id]}) if question.id else question
        for question in issued.sheet.questions
    )
    updated = issued.sheet.model_copy(update={"questions": questions, "due": sheet.due})
    return issued if updated == issued.sheet else replace(issued, sheet=updated)


def require_applied_terms(course: CourseFolder, issued: IssuedSheet) -> None:
    """Otherwise a score could be meant for either weight, and an extension for either deadline."""
    if with_current_terms(course, issued) is not issued:
        raise ShatterproofError(
            f"{course.sheet_file(issued.name)} has other points or another deadline than the "
            f"marks. Apply them first with 'shatterproof grade {issued.name}'."
        )


def deadline_conflict(course: CourseFolder, issued: IssuedSheet) -> str | None:
    """The gradebook's deadline counts, and formgrader can change it behind the sheet's back."""
    zone, due = course.timezone, issued.sheet.due
    stated = parse_moment(due, zone) if due else None
    with open_gradebook(course.root) as gradebook:
        counted = gradebook.due(issued.name)
    if counted == stated:
        return None
    return (
        f"{issued.name} is marked by the gradebook's deadline ({shown(counted, zone) or 'none'}), "
        f"but the sheet says {shown(stated, zone) or 'none'}. Put the right one into the sheet, "
        f"and run 'shatterproof assign {issued.name}'."
    )


def apply_due(course: CourseFolder, sheet: Sheet, gradebook: Gradebook) -> None:
    gradebook.set_due(sheet.name, parse_moment(sheet.due, course.timezone) if sheet.due else None)


def apply_points(issued: IssuedSheet, gradebook: Gradebook, *, dry_run: bool = False) -> None:
    """Rescale the gradebook. The log keeps manual scores as shares, so a drop can be undone."""
    for question, old in gradebook.full_marks(issued.name).items():
        new = issued.points.get(question, old)
        if new == old:
            continue
        grades = {s: e.grades.get(question) for s, e in gradebook.entries(issued.name).items()}
        manual = {s: g.manual for s, g in grades.items() if g and g.manual is not None}
        if old:
            shares = {student: points / old for student, points in manual.items()}
        else:
            earlier = read_log(issued.root, issued.name)
            drops = [
                one for one in earlier if one.action == "reweight" and one.question == question
            ]
            kept = drops[-1].before["manual_shares"] if drops else {}
            shares = {student: share for student, share in kept.items() if student in manual}
        if not dry_run:
            append_to_log(
                issued.root,
                issued.name,
                None,
                action="reweight",
                reason="the points were changed in the sheet's file",
                question=question,
                before={"points": old, "manual_shares": shares},
                after=new,
            )
        gradebook.reweight(issued.name, question, new, shares)
