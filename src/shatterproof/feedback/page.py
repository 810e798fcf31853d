"""A student's feedback page."""

from functools import lru_cache
from typing import Any

from markupsafe import Markup

from shatterproof.core.documents import in_language
from shatterproof.core.points import points_text, signed_points
from shatterproof.core.task import Task
from shatterproof.course.records import Record
from shatterproof.errors import ShatterproofError
from shatterproof.feedback.wording import describe, lateness, reasons, say
from shatterproof.feedback.written import ShownFiles, written_html
from shatterproof.marking.marks import QuestionMark, SheetMark
from shatterproof.questions.base import Question
from shatterproof.register.reading import Register
from shatterproof.rendering.markdown import to_html
from shatterproof.rendering.page import templates_beside
from shatterproof.rendering.typed_prose import typed_html
from shatterproof.times import shown

_TEMPLATES = templates_beside(
    __file__, comment=lambda text: Markup(typed_html(text, keep_lines=True))
)
_phrase = lru_cache(maxsize=4096)(say)


def feedback_page(
    register: Register, record: Record, mark: SheetMark, files: ShownFiles | None = None
) -> str:
    files = files or ShownFiles.of(register, mark.student.id)
    issued, zone, language = register.issued, register.policy.zone, register.issued.language

    def points(score: float | None, full: float) -> str:
        phrase = "open points" if score is None else "points"
        return say(
            phrase,
            language,
            score=points_text(score or 0, language),
            full=points_text(full, language),
        )

    notes = filter(None, [lateness(mark, language), *(describe(n, language) for n in mark.notes)])
    times = {"submitted": mark.submitted, "due": mark.due}
    student = mark.student
    documents = (record.evidence and record.evidence.documents) or ()
    return _TEMPLATES.get_template("feedback.html").render(
        language=language,
        say=lambda phrase: _phrase(phrase, language),
        points=points,
        course=register.course.settings.title,
        title=issued.sheet.title_in(language),
        student=f"{student.name} ({student.id})" if student.name else student.id,
        times=[
            say(name, language, time=shown(at, zone, seconds=True))
            for name, at in times.items()
            if at
        ],
        received=[one.name for one in documents if not one.is_pasted],
        mark=mark,
        notes=list(notes),
        held_back=not register.shows_solutions,
        questions=[
            _section(register, question, record, mark.questions[question.id], files)
            for question in issued.sheet.marked
        ],
    )


def _section(
    register: Register, question: Question, record: Record, mark: QuestionMark, files: ShownFiles
) -> dict[str, Any]:
    verdict = record.questions[question.id]
    if mark.manual:  # Whoever marked it has looked at those.
        verdict = verdict.but(notes=tuple(n for n in verdict.notes if n.code != "other-documents"))
    language, pool = register.issued.language, register.issued.pool(question.id)
    posed = register.issued.posed(question.id, verdict.variant)
    section = {
        "id": question.id,
        "title": posed.title,
        "mark": mark,
        "badge": "partly invalid"
        if mark.status == "invalid" and verdict.as_read and mark.score
        else mark.status,
        "reasons": _html(reasons(verdict, language)),
        "rubric": _rubric_rows(question, mark, language),
    }
    if pool.instances and verdict.variant is None:  # The grader failed.
        return {**section, "plane": None, "details": []}
    details = [("statement", _html(posed.statement), False)]
    if question.is_prose and verdict.answer:
        details.append(("your answer", Markup(written_html(record, question.id, files)[0]), True))
    if verdict.failed_case is not None:
        data = "\n".join(f"{k} = {v!r}" for k, v in pool.answered(verdict).instance.items())
        details.insert(0, ("failed case", Markup("<pre>{}</pre>").format(data), True))
    if register.shows_solutions:
        solution: Markup | None = _html(question.model_solution(language))
        if pool.instances:
            solution = _solution_html(pool.answered(verdict), language)
        details += [("solution", solution, False)] if solution else []
    return {**section, "plane": question.answer_plane(verdict, pool), "details": details}


def _rubric_rows(question: Question, mark: QuestionMark, language: str) -> list[tuple[str, str]]:
    """The items that applied, each with its points."""
    applied = (item for item in question.marking_scheme() if item.id in mark.items)
    rows = [(item.points, in_language(item.text, language)) for item in applied]
    rows += [(mark.adjustment, say("adjustment", language))] if rows and mark.adjustment else []
    return [(signed_points(points, language), text) for points, text in rows]


@lru_cache(maxsize=4096)
def _solution_html(task: Task, language: str) -> Markup | None:
    try:
        return _html(task.worked_solution(language))
    except ShatterproofError:
        # An own instance with a stated optimum can be graded although we cannot solve it.
        return None


def _html(markdown: str) -> Markup:
    return Markup(to_html(markdown))
