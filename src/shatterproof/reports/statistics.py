"""How the class did: the distribution of marks, and each question's statistics and mistakes."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import correlation, fmean

from shatterproof.questions.given import QuestionRecord
from shatterproof.reports.work import Work

BANDS = 10
FEWEST_FOR_CORRELATION = 5
MISTAKES_SHOWN = 3
# Findings that say why something was accepted are no mistakes either.
_NO_MISTAKE = re.compile(r"^(correct|missing|part-missing)$|follow|-forgiven$")


@dataclass(frozen=True)
class CommonMistake:
    code: str
    count: int
    example: QuestionRecord


@dataclass(frozen=True)
class QuestionStatistics:
    statuses: Counter[str]
    mean_share: float | None
    discrimination: float | None
    mistakes: list[CommonMistake]


def distribution(scores: Sequence[float], full: float) -> list[int]:
    """How many scores fall in each tenth of the full marks. The last tenth includes its end."""
    bands = Counter(
        min(BANDS - 1, max(0, math.floor(round(BANDS * score / full, 6)))) for score in scores
    )
    return [bands[band] for band in range(BANDS)]


def question_statistics(handed_in: Sequence[Work], question: str) -> QuestionStatistics:
    shares = [(_share(work, question), _share_of_rest(work, question)) for work in handed_in]
    settled = [own for own, _ in shares if own is not None]
    pairs = [(own, rest) for own, rest in shares if own is not None and rest is not None]
    return QuestionStatistics(
        Counter(work.mark.questions[question].status for work in handed_in),
        fmean(settled) if settled else None,
        _correlation(pairs),
        _common_mistakes([work.verdicts[question] for work in handed_in]),
    )


def _share(work: Work, question: str) -> float | None:
    """A dropped question still has its verdicts, which may show why it was dropped."""
    mark = work.mark.questions[question]
    if not mark.max_score:
        return work.verdicts[question].score
    return None if mark.score is None else mark.score / mark.max_score


def _share_of_rest(work: Work, question: str) -> float | None:
    rest = [m for q, m in work.mark.questions.items() if q != question and m.score is not None]
    full = sum(mark.max_score for mark in rest)
    return sum(mark.score or 0 for mark in rest) / full if full else None


def _correlation(pairs: Sequence[tuple[float, float]]) -> float | None:
    columns = [[round(value, 6) for value in column] for column in zip(*pairs, strict=True)]
    if len(pairs) < FEWEST_FOR_CORRELATION or any(len(set(one)) == 1 for one in columns):
        return None
    return correlation(columns[0], columns[1])


def _common_mistakes(verdicts: Sequence[QuestionRecord]) -> list[CommonMistake]:
    by_code = defaultdict(list)
    for verdict in verdicts:
        if verdict.status in ("partial", "wrong", "invalid") and verdict.feedback:
            events = {note.code for note in verdict.notes}
            for code in set(verdict.codes) - events:
                if not _NO_MISTAKE.search(code):
                    by_code[code].append(verdict)
    ranked = sorted(by_code.items(), key=lambda item: (-len(item[1]), item[0]))
    # The feedback with the fewest other remarks shows the mistake best.
    return [
        CommonMistake(code, len(made), min(made, key=lambda one: len(one.codes)))
        for code, made in ranked[:MISTAKES_SHOWN]
    ]
