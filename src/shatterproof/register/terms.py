"""After `assign`, a sheet's terms may change, such as points or keys. Its variants may not."""

from collections.abc import Iterator
from dataclasses import replace

from shatterproof.course.decisions import Adjustment, Decisions, Slot, login, store_log
from shatterproof.course.folder import CourseFolder
from shatterproof.course.issued import IssuedSheet
from shatterproof.course.sheets import Sheet, read_sheet, sheet_files
from shatterproof.errors import ShatterproofError, warn_author
from shatterproof.files.yaml_files import Document
from shatterproof.gradebook.database import has_sheet
from shatterproof.gradebook.reading import View
from shatterproof.questions.base import Question
from shatterproof.questions.rubrics import ticks_of
from shatterproof.register.reading import Register, read_register
from shatterproof.register.syncing import sync_gradebook, whole_log
from shatterproof.times import shown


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
        for key in (*question.frozen_keys, "key"):
            if getattr(edited, key, None) != getattr(question, key):
                what = "kind" if key == "key" else f"'{key}'"
                raise ShatterproofError(
                    f"{document.where(['questions', position, key])}: {question.id} is issued, "
                    f"so its {what} cannot change. {redraw}"
                )
        if edited != question and isinstance(edited, Question):
            try:
                edited.check_against(issued.pool(question.id))
            except ShatterproofError as error:
                where = document.where(["questions", position])
                raise ShatterproofError(f"{where}: {error} {redraw}") from None
    if moved := _moved_question(issued.sheet, sheet):
        raise ShatterproofError(
            f"{document.where(['questions', now[moved][0]])}: {moved} now asks what was issued "
            f"under another letter or id, and students answer by those. Move it back. {redraw}"
        )
    if sheet.variants != issued.sheet.variants:
        raise ShatterproofError(f"{document.where(['variants'])}: the pools are issued. {redraw}")


def _moved_question(old: Sheet, new: Sheet) -> str | None:
    def asks(sheet: Sheet) -> dict[tuple[str, int], object]:
        return {(one.id, at): text for one in sheet.marked for at, text in enumerate(one.asks())}

    was, now = asks(old), asks(new)
    changed = [place for place in was if now.get(place) != was[place]]
    vacated = [was[place] for place in changed]
    return next((place[0] for place in changed if now.get(place) in vacated), None)


def with_current_terms(course: CourseFolder, issued: IssuedSheet) -> IssuedSheet:
    """The issued sheet with the terms that its file has now. The notebook stays as it is."""
    path = sheet_files(course.root / "sheets").get(issued.name)
    if path is None:
        return issued
    sheet, document = read_sheet(path)
    require_same_questions(issued, sheet, document)
    edited = {question.id: question for question in sheet.marked}
    if added := edited.keys() - issued.points.keys():
        raise ShatterproofError(
            f"{path}: {min(added)} is not issued. Remove it, or run 'shatterproof assign'."
        )
    if sheet.exam != issued.sheet.exam:  # That changes its teams, and what is released.
        raise ShatterproofError(
            f"{path}: 'exam' has changed. Run 'shatterproof assign {issued.name}' first."
        )
    questions = tuple(edited.get(one.id, one) for one in issued.sheet.questions)
    terms = {key: getattr(sheet, key) for key in ("due", "solutions", "run", "duration")}
    updated = issued.sheet.model_copy(update={"questions": questions, **terms})
    return issued if updated == issued.sheet else replace(issued, sheet=updated)


def require_applied_terms(course: CourseFolder, issued: IssuedSheet) -> None:
    """Otherwise a score could be meant for either weight, and an extension for either deadline."""

    def weights(sheet: Sheet) -> object:
        items = [(one.id, one.points) for rubric in sheet.rubrics.values() for one in rubric]
        return sheet.due, sheet.points, sheet.max_score, items

    if weights(with_current_terms(course, issued).sheet) != weights(issued.sheet):
        raise ShatterproofError(
            f"{course.sheet_file(issued.name)} has other points or another deadline than the "
            f"marks. Apply them first with 'shatterproof grade {issued.name}'."
        )


def deadline_conflict(course: CourseFolder, sheet: str) -> str | None:
    """Formgrader can change the deadline behind the sheet's back."""
    register, zone = read_register(course, sheet, [], adopting="never"), course.timezone
    name, stated = register.issued.name, register.issued.sheet.deadline(zone)
    if register.policy.due == stated:
        return None
    return (
        f"{name} is marked by the gradebook's deadline "
        f"({shown(register.policy.due, zone) or 'none'}), but the sheet says "
        f"{shown(stated, zone) or 'none'}. Put the right one into the sheet, "
        f"and run 'shatterproof assign {name}'."
    )


def term_changes(
    decisions: Decisions, old: Sheet, new: Sheet, *, with_its_deadline: bool = False
) -> Iterator[Adjustment]:
    """The log's entries for an edit of the sheet. Manual scores are shares, and need no change."""
    for question, points in new.points.items():
        if old.points.get(question, points) != points:
            yield Adjustment(
                by=login(),
                action="reweight",
                reason="the points were changed in the sheet's file",
                question=question,
                before={"points": old.points[question]},
                after=points,
            )
    changed = decisions.value(Slot("deadline"))
    if old.due != new.due or (with_its_deadline and changed is not None):
        yield Adjustment(
            by=login(),
            action="deadline",
            reason="the deadline was set in the sheet's file",
            before=old.due if changed is None else changed,
            after=new.due,
            sets={"deadline": None},
        )


def under_edited_terms(register: Register) -> Register:
    """The same class under the terms that the sheet's file has now. Nothing is stored."""
    old, new = register.issued, with_current_terms(register.course, register.issued)
    if new is old:
        return register
    log = [*register.decisions.log, *term_changes(register.decisions, old.sheet, new.sheet)]
    return replace(register, issued=new, decisions=Decisions(log))


def warn_of_marks_without_items(register: Register, new: Sheet) -> None:
    """A mark that was given as plain points cannot follow a change of the rubric."""
    for question, rubric in register.issued.sheet.rubrics.items():
        worth = {item.id: item.points for item in new.rubrics[question]}
        if all(worth.get(item.id, item.points) == item.points for item in rubric):
            continue
        values = register.decisions.values().items()
        scores = (one for slot, one in values if (slot.fact, slot.question) == ("score", question))
        if count := sum(not ticks_of(one)[0] and one not in (0, 1) for one in scores):
            warn_author(
                f"{question}: marks that name no item of the rubric stay as they are: {count}."
            )


def put_in_force(
    course: CourseFolder,
    earlier: IssuedSheet | None,
    issued: IssuedSheet,
    *,
    with_its_deadline: bool = False,
) -> None:
    """The course must be locked."""
    if earlier:
        if has_sheet(course.root, earlier.name):
            sync_gradebook(course, earlier)  # What was typed so far is out of the old points.
        log, is_new = whole_log(course, earlier, View())
        changes = term_changes(
            Decisions(log), earlier.sheet, issued.sheet, with_its_deadline=with_its_deadline
        )
        if (entries := list(changes)) or is_new:
            store_log(course.root, issued.name, log + entries)
    issued.store()
