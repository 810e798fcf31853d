"""The page on one sheet for the next tutorial."""

import os
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import fmean, median
from typing import Any, get_args

from markupsafe import Markup

from shatterproof.core.documents import in_language
from shatterproof.core.points import DECIMAL_MARKS, points_text, signed_points
from shatterproof.core.result import Status
from shatterproof.core.texts import Texts, require_language
from shatterproof.course.folder import CourseFolder
from shatterproof.course.issued import IssuedSheet
from shatterproof.course.roster import group_slug, load_roster
from shatterproof.feedback.wording import say as say_to_students
from shatterproof.files.storage import write_atomically
from shatterproof.questions.base import Question
from shatterproof.rendering.markdown import to_inline_html
from shatterproof.rendering.page import templates_beside
from shatterproof.reports.cases import causes_of
from shatterproof.reports.lookalikes import LIKELY, compare_answers
from shatterproof.reports.mistakes import common_mistakes
from shatterproof.reports.statistics import (
    FEWEST_FOR_CORRELATION,
    distribution,
    is_mostly_marked,
    marked_questions,
    markers_of,
    question_statistics,
)
from shatterproof.reports.work import Work, class_work

ROWS_SHOWN = 200
_STATUSES = get_args(Status)
_WORDING = Texts.beside(__file__)


def sheet_report(
    course: CourseFolder,
    sheet: str,
    output: str | os.PathLike[str] | None = None,
    *,
    group: str | None = None,
    language: str | None = None,
) -> Path:
    """Write one self-contained HTML page, by default to `reports/SHEET.html`."""
    issued = course.issued(sheet)
    language = require_language(language or issued.language)
    whole_class = everyone = class_work(course, sheet)
    if group is not None:
        members = load_roster(course.root, issued.name).group(group)
        ids, group = {one.team or one.id for one in members}, members[0].group
        everyone = [work for work in whole_class if work.id in ids]
    handed_in = [work for work in everyone if work.verdicts or work.mark.score is not None]
    marked = marked_questions(handed_in, list(issued.points))
    cases = [
        (work, causes) for work in everyone if (causes := causes_of(issued.name, work, language))
    ]
    say = partial(_say, language=language)
    templates = templates_beside(
        __file__,
        points=partial(points_text, language=language),
        signed_points=partial(signed_points, language=language),
        chance=partial(_chance_text, language=language),
    )
    page = templates.get_template("sheet.html").render(
        say=say,
        decimal_mark=DECIMAL_MARKS[language],
        course=course.settings.title,
        title=issued.sheet.title_in(language),
        group=group,
        sheet=issued.name,
        language=language,
        size=len(everyone),
        classmates=len(whole_class) - 1,
        has_teams=any(work.mark.student.team for work in everyone),
        statuses=Counter(work.mark.status for work in everyone),
        status_names={one: say_to_students(f"status {one}", language) for one in _STATUSES},
        **_scores(issued, everyone, handed_in, marked),
        handed_in=len(handed_in),
        questions=[
            _question(issued, one, handed_in, marked, language) for one in issued.sheet.marked
        ],
        fewest=FEWEST_FOR_CORRELATION,
        cases=cases,
        comparison=compare_answers(issued, whole_class, everyone),
        likely=LIKELY,
        rows_shown=ROWS_SHOWN,
    )
    name = f"{issued.name}-{group_slug(group)}" if group else issued.name
    path = Path(output) if output else course.root / "reports" / f"{name}.html"
    write_atomically(path, page.encode(errors="replace"))
    return path


def _scores(
    issued: IssuedSheet, everyone: Sequence[Work], handed_in: Sequence[Work], marked: Sequence[str]
) -> dict[str, Any]:
    """Of the whole sheet; or, while much of it is open, of the questions that are marked."""
    statuses = [work.mark.status for work in everyone if work.mark.status != "missing"]
    scores = [work.mark.score for work in everyone if work.mark.score is not None]
    full, only = issued.sheet.max_score, []
    if not is_mostly_marked(statuses) or len(marked) < len(issued.points):
        only = [q for q in marked if issued.points[q] and not issued.question(q).bonus]
        rows = ([work.mark.questions[q].score for q in only] for work in handed_in)
        scores = [sum(filter(None, row)) for row in rows if row and None not in row]
        full = sum(issued.points[question] for question in only)
    return {
        "full": full,
        "max_score": issued.sheet.max_score,
        "only": only,
        "scores": scores and {"mean": fmean(scores), "median": median(scores)},
        "bands": distribution(scores, full) if scores and full else [],
    }


def _question(
    issued: IssuedSheet,
    question: Question,
    handed_in: Sequence[Work],
    marked: Sequence[str],
    language: str,
) -> dict[str, Any]:
    pool, statistics = issued.pool(question.id), question_statistics(handed_in, question.id, marked)
    verdicts = [work.verdicts[question.id] for work in handed_in if work.verdicts]
    rubric = [
        (statistics.items[item.id], item.points, in_language(item.text, language))
        for item in question.marking_scheme()
    ]
    return {
        **vars(statistics),
        "id": question.id,
        "title": question.posed(pool.example(), language).title,
        "points": question.points,
        "mistakes": common_mistakes(verdicts, pool, language),
        "rubric": sorted(rubric, key=lambda row: -row[0]) if statistics.items else [],
        "markers": markers_of(handed_in, question.id),
    }


def _say(section: str, language: str, **facts: object) -> Markup:
    return Markup(to_inline_html(_WORDING.say(section, language, **facts)))


def _chance_text(chance: float, language: str) -> str:
    if chance > LIKELY:
        return _WORDING.say("over", language, share=f"{LIKELY:.0%}")
    if chance < 1e-6:
        return _WORDING.say("under a million", language)
    if chance < 0.01:
        return _WORDING.say("one in", language, count=f"{float(f'{1 / chance:.2g}'):,.0f}")
    return f"{chance:.0%}"
