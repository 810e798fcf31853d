"""Answers that are wrong for their own variant but right for a classmate's.

Variants are dealt uniformly and independently. So if an answer owes nothing to a classmate and is
right for m of a pool's N variants, it fits that classmate with probability m/N. The chance level
follows from this alone; it needs no model of how students err.
"""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from shatterproof.answers.fields import Field
from shatterproof.answers.reader import Reading
from shatterproof.course.issued import IssuedSheet
from shatterproof.questions.given import QuestionRecord
from shatterproof.reports.work import Work

MAX_GRADINGS = 10_000
"""Five times as many are allowed for those with several answers identical to one classmate's."""
LIKELY = 0.5


@dataclass(frozen=True)
class Lookalike:
    work: Work
    wrong_answers: int
    classmates: list[tuple[Work, list[str]]]
    """Those whom the most answers fit, each with the questions."""
    chance: float
    """That so many of these answers fit some one classmate by luck. Above `LIKELY`, where it
    is not worth the time to find out, this is only a lower bound."""


@dataclass(frozen=True)
class Comparison:
    found: list[Lookalike]
    compared: int
    candidates: int
    """Those with a wrong answer. In a large class, not all of them are compared."""


def chance_level(shares: Sequence[float], fitting: int, classmates: int) -> float:
    """That for one or more classmates, at least `fitting` of independent events occur."""
    exactly = [1.0]
    for share in shares:
        pairs = zip([*exactly, 0], [0, *exactly], strict=True)
        exactly = [same * (1 - share) + fewer * share for same, fewer in pairs]
    for_one = sum(exactly[fitting:])
    return 1 if for_one >= 1 else -math.expm1(classmates * math.log1p(-for_one))


def compare_answers(issued: IssuedSheet, everyone: Sequence[Work]) -> Comparison:
    search = _Search(issued, everyone)
    candidates = [work for work in everyone if search.wrong_answers(work)]
    identical = {work.id: search.identical_answers(work) for work in candidates}
    outcomes = []
    for work in sorted(candidates, key=lambda work: -identical[work.id]):
        if search.gradings >= MAX_GRADINGS * (5 if identical[work.id] > 1 else 1):
            break
        outcomes.append(search.lookalike(work))
    found = sorted(filter(None, outcomes), key=lambda one: (one.chance, one.work.id))
    return Comparison(found, len(outcomes), len(candidates))


def _text(verdict: QuestionRecord) -> str:
    return json.dumps(verdict.as_read, sort_keys=True)


class _Search:
    def __init__(self, issued: IssuedSheet, everyone: Sequence[Work]) -> None:
        self.issued, self.everyone, self.gradings = issued, everyone, 0
        self.holders: dict[str, dict[int, list[int]]] = {}
        self.right: dict[tuple[str, str], list[int]] = defaultdict(list)
        for question in issued.sheet.marked:
            if len(issued.pool(question.id).instances) > 1 and not question.why_no_values:
                self._index(question.id)

    def _index(self, question: str) -> None:
        holders = self.holders[question] = defaultdict(list)
        for number, work in enumerate(self.everyone):
            verdict = work.verdicts.get(question)
            variant = verdict.variant if verdict else None
            if variant is None:
                variant = self.issued.pool(question).variant_of(work.id)
            holders[variant].append(number)
            if verdict and verdict.score == 1:
                self.right[question, _text(verdict)].append(number)

    def wrong_answers(self, work: Work) -> dict[str, QuestionRecord]:
        """Also unreadable ones, as a classmate's list may have another length."""
        wrong = {}
        for question, verdict in work.verdicts.items():
            score = verdict.own_score if verdict.score is None else verdict.score
            is_wrong = score is not None and score < 1 and verdict.status != "missing"
            if question in self.holders and is_wrong and verdict.answer is not None:
                wrong[question] = verdict
        return wrong

    def identical_answers(self, work: Work) -> int:
        """The most wrong answers that are one classmate's right ones. It takes no grading."""
        same: Counter[int] = Counter()
        for question, verdict in self.wrong_answers(work).items():
            same.update(self.right.get((question, _text(verdict)), ()))
        return max(same.values(), default=0)

    def lookalike(self, work: Work) -> Lookalike | None:
        wrong = self.wrong_answers(work)
        fits = {q: self._fits(q, verdict, self.holders[q]) for q, verdict in wrong.items()}
        questions = defaultdict(list)
        for question, variants in fits.items():
            for number in (n for variant in variants for n in self.holders[question][variant]):
                questions[number].append(question)
        if not questions:
            return None
        most = max(map(len, questions.values()))
        closest = [(self.everyone[n], qs) for n, qs in sorted(questions.items()) if len(qs) == most]
        if self._chance(fits, most) <= LIKELY:
            for question, verdict in wrong.items():
                pool = range(len(self.issued.pools[question]))
                fits[question] += self._fits(
                    question, verdict, pool - self.holders[question].keys()
                )
        return Lookalike(work, len(wrong), closest, self._chance(fits, most))

    def _chance(self, fits: dict[str, list[int]], most: int) -> float:
        shares = [len(variants) / len(self.issued.pools[q]) for q, variants in fits.items()]
        return chance_level(shares, most, len(self.everyone) - 1)

    def _fits(self, question: str, verdict: QuestionRecord, variants: Iterable[int]) -> list[int]:
        readings: dict[tuple[Field, ...], Reading] = {}
        fitting = []
        for variant in set(variants) - {verdict.variant or 0}:
            task = self.issued.pool(question).task(variant)
            # Reading a long answer takes far longer than judging it.
            if task.fields not in readings:
                readings[task.fields] = task.read(verdict.answer)
            self.gradings += 1
            if task.judge(readings[task.fields]).status == "correct":
                fitting.append(variant)
        return fitting
