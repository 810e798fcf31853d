"""How the class did: the distribution of marks, and each question's statistics."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import correlation, fmean

from shatterproof.marking.marks import QuestionMark
from shatterproof.register.adopting import FORMGRADER
from shatterproof.reports.work import Work

BANDS = 10
FEWEST_FOR_CORRELATION = 5
MOST_OPEN = 0.1
"""What is open is no random sample: those who skip a proof are the first to have its mark."""


@dataclass(frozen=True)
class QuestionStatistics:
    statuses: Counter[str]
    mean_share: float | None
    discrimination: float | None
    items: Counter[str]
    """How often each item of the rubric was applied."""
    by_rubric: int
    """Plain points, as from a table, say nothing of the items, unless they are 0."""


@dataclass(frozen=True)
class Marker:
    name: str
    count: int
    mean: float
    elsewhere: float | None
    """The same students' share of the points that nobody gave by hand."""


def is_mostly_marked(statuses: Sequence[str]) -> bool:
    return statuses.count("needs-review") <= MOST_OPEN * len(statuses)


def marked_questions(handed_in: Sequence[Work], questions: Sequence[str]) -> list[str]:
    def statuses(question: str) -> list[str]:
        marks = (work.mark.questions[question] for work in handed_in)
        # On paper, a question that has no points yet is open too.
        return ["needs-review" if one.score is None else one.status for one in marks]

    return [question for question in questions if is_mostly_marked(statuses(question))]


def distribution(scores: Sequence[float], full: float) -> list[int]:
    """How many scores fall in each tenth of the full marks. The last tenth includes its end."""
    bands = Counter(
        min(BANDS - 1, max(0, math.floor(round(BANDS * score / full, 6)))) for score in scores
    )
    return [bands[band] for band in range(BANDS)]


def question_statistics(
    handed_in: Sequence[Work], question: str, marked: Sequence[str]
) -> QuestionStatistics:
    """Only the `marked` questions go into means and correlations."""
    rest = [other for other in marked if other != question]
    counted = handed_in if question in marked else ()
    shares = [(_share(work, question), _share_of(work, rest)) for work in counted]
    settled = [own for own, _ in shares if own is not None]
    pairs = [(own, other) for own, other in shares if own is not None and other is not None]
    marks = [work.mark.questions[question] for work in handed_in]
    return QuestionStatistics(
        Counter(mark.status for mark in marks),
        fmean(settled) if settled else None,
        _correlation(pairs),
        Counter(item for mark in marks for item in mark.items),
        sum(bool(mark.items) or (mark.manual and not mark.score) for mark in marks),
    )


def markers_of(handed_in: Sequence[Work], question: str) -> list[Marker]:
    """Formgrader does not say who typed a score, so there the group stands for its tutor."""
    by_name = defaultdict(list)
    for work in handed_in:
        name, group = work.mark.questions[question].marked_by, work.mark.student.group
        if name:
            by_name[f"{name} ({group})" if name == FORMGRADER and group else name].append(work)
    markers = []
    for name, works in sorted(by_name.items()):
        automatic = (
            _share_of(work, [q for q, one in work.mark.questions.items() if _is_automatic(one)])
            for work in works
        )
        shares = [share for share in automatic if share is not None]
        mean = fmean(work.mark.questions[question].score or 0 for work in works)
        markers.append(Marker(name, len(works), mean, fmean(shares) if shares else None))
    return markers


def _is_automatic(mark: QuestionMark) -> bool:
    return not mark.manual and mark.status != "missing"


def _share(work: Work, question: str) -> float | None:
    """A dropped question still has its verdicts, which may show why it was dropped."""
    mark = work.mark.questions[question]
    if not mark.max_score:
        return work.verdicts[question].score if work.verdicts else None
    return None if mark.score is None else mark.score / mark.max_score


def _share_of(work: Work, questions: Sequence[str]) -> float | None:
    marks = [mark for q in questions if (mark := work.mark.questions[q]).score is not None]
    full = sum(mark.max_score for mark in marks)
    return sum(mark.score or 0 for mark in marks) / full if full else None


def _correlation(pairs: Sequence[tuple[float, float]]) -> float | None:
    columns = [[round(value, 6) for value in column] for column in zip(*pairs, strict=True)]
    if len(pairs) < FEWEST_FOR_CORRELATION or any(len(set(one)) == 1 for one in columns):
        return None
    return correlation(columns[0], columns[1])
