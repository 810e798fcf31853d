"""The page on one sheet for the next tutorial."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, median
from typing import Any, get_args

from shatterproof.core.result import Status
from shatterproof.course.folder import CourseFolder
from shatterproof.course.issued import IssuedSheet
from shatterproof.feedback.wording import points_text, say
from shatterproof.files.storage import write_atomically
from shatterproof.questions.base import Question
from shatterproof.rendering.page import templates_beside
from shatterproof.reports.cases import causes_of
from shatterproof.reports.lookalikes import LIKELY, compare_answers
from shatterproof.reports.statistics import (
    FEWEST_FOR_CORRELATION,
    CommonMistake,
    distribution,
    question_statistics,
)
from shatterproof.reports.work import Work, class_work

ROWS_SHOWN = 200
_STATUSES = get_args(Status)


def sheet_report(
    course: CourseFolder, sheet: str, output: str | os.PathLike[str] | None = None
) -> Path:
    """Write one self-contained HTML page, by default to `reports/SHEET.html`."""
    issued = course.issued(sheet)
    everyone = class_work(course, sheet)
    handed_in = [work for work in everyone if work.verdicts]
    scores = [work.mark.score for work in everyone if work.mark.score is not None]
    full = issued.sheet.max_score
    cases = [(work, causes) for work in everyone if (causes := causes_of(issued.name, work))]
    templates = templates_beside(__file__, points=points_text, chance=_chance_text)
    page = templates.get_template("sheet.html").render(
        course=course.settings.title,
        title=issued.sheet.title_in(issued.language),
        sheet=issued.name,
        language=issued.language,
        size=len(everyone),
        has_teams=any(work.mark.student.team for work in everyone),
        statuses=Counter(work.mark.status for work in everyone),
        status_names={status: say(f"status {status}", "en") for status in _STATUSES},
        full=full,
        scores=scores and {"mean": fmean(scores), "median": median(scores)},
        bands=distribution(scores, full) if scores and full else [],
        handed_in=len(handed_in),
        questions=[_question(issued, question, handed_in) for question in issued.sheet.marked],
        fewest=FEWEST_FOR_CORRELATION,
        cases=cases,
        comparison=compare_answers(issued, everyone),
        likely=LIKELY,
        rows_shown=ROWS_SHOWN,
    )
    path = Path(output) if output else course.root / "reports" / f"{issued.name}.html"
    write_atomically(path, page.encode(errors="replace"))
    return path


def _question(issued: IssuedSheet, question: Question, work: Sequence[Work]) -> dict[str, Any]:
    title = issued.posed(question.id).title
    statistics = question_statistics(work, question.id)
    examples = {one.code: _feedback_on(issued, question.id, one) for one in statistics.mistakes}
    facts = {"id": question.id, "title": title, "points": question.points, "examples": examples}
    return {**facts, **vars(statistics)}


def _feedback_on(issued: IssuedSheet, question: str, mistake: CommonMistake) -> str:
    """The part of a student's feedback that is about this mistake."""
    verdict = mistake.example
    task = issued.pool(question).answered(verdict)
    for finding in task.grade(verdict.answer).verdict.findings:
        if finding.code == mistake.code:
            return task.text(f"feedback {finding.code}", issued.language, finding.facts)
    return verdict.feedback


def _chance_text(chance: float) -> str:
    if chance > LIKELY:
        return f"over {LIKELY:.0%}"
    if chance < 1e-6:
        return "under 1 in a million"
    if chance < 0.01:
        return f"1 in {float(f'{1 / chance:.2g}'):,.0f}"
    return f"{chance:.0%}"
