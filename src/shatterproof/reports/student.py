"""All that a complaint needs, as plain text."""

import io
import json
from collections.abc import Iterator
from datetime import datetime
from zoneinfo import ZoneInfo

from rich.console import Console

from shatterproof.answers.problems import printable
from shatterproof.core.points import points_text
from shatterproof.course.decisions import Adjustment
from shatterproof.course.folder import CourseFolder
from shatterproof.course.issued import IssuedSheet
from shatterproof.feedback.wording import describe
from shatterproof.marking.changes import mark_text
from shatterproof.marking.marks import QuestionMark, SheetMark
from shatterproof.questions.base import Question
from shatterproof.questions.given import QuestionRecord
from shatterproof.register.reading import Register, read_register
from shatterproof.rendering.terminal import to_terminal
from shatterproof.reports.cases import causes_of
from shatterproof.reports.work import Work
from shatterproof.times import shown

WIDTH, LABEL_WIDTH = 100, 14
MAX_VALUE_CHARACTERS = 4000

Rows = Iterator[tuple[str, str]]


def student_report(course: CourseFolder, sheet: str, student: str) -> str:
    """`student` is an id, or an e-mail address, number or team from the roster."""
    issued, zone = course.issued(sheet), course.timezone
    register = read_register(course, sheet, [student])
    student = register.student_called(student)
    mark, party = register.marks()[student], register.parties[0]
    record = register.counting(mark)
    verdicts = record.questions if record else {}
    who = f"{mark.student.name} ({student})" if mark.student.name else student
    blocks = [_block(f"{issued.name}: {who}", _overview(register, mark))]
    for question in issued.sheet.marked:
        one = mark.questions[question.id]
        heading = f"{question.id} ({question.label}): {_outcome(one)}"
        verdict = verdicts.get(question.id)
        blocks.append(_block(heading, _question(issued, question, party.default_id, verdict, one)))
    names = {student, *party.names}
    log = register.decisions.log
    if own := [one for one in log if not one.students or names.intersection(one.students)]:
        blocks.append(_block("Adjustments", (row for one in own for row in _logged(one, zone))))
    causes = causes_of(issued.name, Work(student, who, mark, verdicts))
    if commands := [command for cause in causes for command in cause.commands]:
        blocks.append("\n  ".join(["To settle it", *map(printable, commands)]))
    return "\n\n".join(blocks) + "\n"


def _overview(register: Register, mark: SheetMark) -> Rows:
    party, terms = register.parties[0], register.policy
    yield "mark", _outcome(mark)
    if mark.student.team:
        yield "team", f"{mark.student.team}: {', '.join(one.id for one in party.members)}"
    if record := register.counting(mark):
        yield "file", record.file and f"{record.file}, from {record.submitter}"
    yield from _attempts(register, mark)
    yield "handed in", shown(mark.submitted, terms.zone, seconds=True)
    yield "due", shown(terms.due, terms.zone)
    if mark.due != terms.due:
        yield "extended to", shown(mark.due, terms.zone)
    if mark.days_late:
        yield "days late", str(mark.days_late)
        yield "penalty", f"{points_text(mark.penalty)} points"
    for note in mark.notes:
        yield "note", _plain(describe(note))


def _attempts(register: Register, mark: SheetMark) -> Rows:
    record = register.record(mark.student.id)
    for number, one in enumerate(record.attempts if record and record.earlier else (), 1):
        time = shown(one.submitted, register.policy.zone, seconds=True) or "no timestamp"
        verdicts = ", ".join(f"{name} {verdict.status}" for name, verdict in one.questions.items())
        kept = register.results.kept_path(mark.student.id, one)
        yield f"attempt {number}", f"{time}: {verdicts}{' (counts)' * (number == mark.attempt)}"
        yield "", f"kept in {kept.relative_to(register.course.root)}" if kept.exists() else ""


def _question(
    issued: IssuedSheet,
    question: Question,
    default_id: str,
    verdict: QuestionRecord | None,
    mark: QuestionMark,
) -> Rows:
    pool = issued.pool(question.id)
    if verdict and verdict.failed_case is not None:
        yield "failed on", _data(pool.answered(verdict).instance)
    elif pool.instances and not pool.hidden:
        variant = verdict.variant if verdict else None
        variant = pool.variant_of(default_id) if variant is None else variant
        whose = ", that of the own id" if verdict and "foreign-id" in verdict.codes else ""
        yield "variant", f"{variant} (of 0 to {len(pool.instances) - 1}){whose}"
        yield "instance", _data(pool.task(variant).instance)
    if verdict:
        yield from _verdict(verdict, mark)
    if mark.manual:
        yield "manual score", mark_text(mark)
        yield "rubric", ", ".join(mark.items)
    yield "comment", mark.comment


def _verdict(verdict: QuestionRecord, mark: QuestionMark) -> Rows:
    full = mark.max_score

    def points(share: float | None) -> str:
        return "open" if share is None else f"{points_text(share * full)}/{points_text(full)}"

    yield "typed id", verdict.typed_id
    yield "as given", "" if verdict.answer is None else _data(verdict.answer)
    yield "as read", "\n".join(f"{name} = {value}" for name, value in verdict.as_read.items())
    score = "" if verdict.score is None else f" {points(verdict.score)}"
    yield "verdict", f"{verdict.status}{score} ({', '.join(verdict.codes)})"
    for note in verdict.notes:
        if not (note.code == "written" and mark.manual):
            yield "note", _plain(describe(note))
    if "foreign-id" in verdict.codes:
        yield "on own id", points(verdict.own_score)
        yield "on typed id", points(verdict.typed_score)
    yield "feedback", _plain(verdict.feedback)


def _logged(entry: Adjustment, zone: ZoneInfo) -> Rows:
    def value(logged: object) -> str:
        logged = logged["points"] if isinstance(logged, dict) else logged
        return points_text(logged) if isinstance(logged, int | float) else str(logged or "none")

    change = value(entry.after)
    if entry.action not in ("typed-id", "own-id", "file", "attempt"):
        change = f"{entry.question} {value(entry.before)} → {change}".strip()
    when = shown(datetime.fromisoformat(entry.when), zone)
    yield entry.action, f"{change}\n{when}, by {entry.by}: {entry.reason}"


def _outcome(mark: SheetMark | QuestionMark) -> str:
    return mark.status if mark.score is None else f"{mark_text(mark)}, {mark.status}"


def _data(value: object) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= MAX_VALUE_CHARACTERS else f"{text[:MAX_VALUE_CHARACTERS]} …"


def _plain(markdown: str) -> str:
    stream = io.StringIO()
    width = WIDTH - LABEL_WIDTH - 2
    Console(file=stream, width=width, color_system=None, force_jupyter=False).print(
        to_terminal(markdown)
    )
    return stream.getvalue().strip()


def _block(heading: str, rows: Rows) -> str:
    lines = [heading]
    for label, text in rows:
        for number, line in enumerate(text.splitlines()):
            lines.append(f"  {'' if number else label:<{LABEL_WIDTH}}{line}")
    return "\n".join(printable(line).rstrip() for line in lines)
