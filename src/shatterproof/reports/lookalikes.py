"""Answers that are wrong for their own variant but right for a classmate's.

Variants are dealt uniformly and independently. So if an answer owes nothing to a classmate and is
right for m of a pool's N variants, it fits that classmate with probability m/N. The chance level
follows from this alone; it needs no model of how students err.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from shatterproof.course.issued import IssuedSheet
from shatterproof.questions.given import QuestionRecord
from shatterproof.reports.fitting import Fitting
from shatterproof.reports.work import Work

LIKELY = 0.5
SMALL_CLASS = 100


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
    candidates: int
    """Those with a wrong answer."""
    least: int
    """How many answers must fit. In a large class, luck alone makes one fit somebody."""


def chance_level(shares: Sequence[float], fitting: int, classmates: int) -> float:
    """That for one or more classmates, at least `fitting` of independent events occur."""
    exactly = [1.0]
    for share in shares:
        pairs = zip([*exactly, 0], [0, *exactly], strict=True)
        exactly = [same * (1 - share) + fewer * share for same, fewer in pairs]
    for_one = sum(exactly[fitting:])
    return 1 if for_one >= 1 else -math.expm1(classmates * math.log1p(-for_one))


def compare_answers(
    issued: IssuedSheet, everyone: Sequence[Work], among: Sequence[Work] | None = None
) -> Comparison:
    """Those `among`, by default everyone, are compared with everyone."""
    search = _Search(issued, everyone)
    candidates = [
        one for one in (everyone if among is None else among) if search.wrong_answers(one)
    ]
    found = filter(None, map(search.lookalike, candidates))
    ranked = sorted(found, key=lambda one: (one.chance, one.work.id))
    return Comparison(ranked, len(candidates), search.least)


class _Search:
    def __init__(self, issued: IssuedSheet, everyone: Sequence[Work]) -> None:
        self.everyone = everyone
        self.pools = {
            question.id: Fitting(issued.pool(question.id))
            for question in issued.sheet.marked
            if len(issued.pool(question.id).instances) > 1 and not question.why_no_values
        }
        self.variants = {q: [self._variant(work, q) for work in everyone] for q in self.pools}
        self.holders: dict[str, dict[int, list[int]]] = {
            question: defaultdict(list) for question in self.pools
        }
        for question, variants in self.variants.items():
            for number, variant in enumerate(variants):
                self.holders[question][variant].append(number)
        by_luck = chance_level([1 / issued.sheet.variants], 1, max(0, len(everyone) - 1))
        self.least = 2 if by_luck > LIKELY and len(everyone) > SMALL_CLASS else 1

    def _variant(self, work: Work, question: str) -> int:
        variant = work.verdicts[question].variant if work.verdicts else None
        return self.pools[question].pool.variant_of(work.id) if variant is None else variant

    def wrong_answers(self, work: Work) -> dict[str, QuestionRecord]:
        """Also unreadable ones, as a classmate's list may have another length."""
        wrong = {}
        for question, verdict in work.verdicts.items():
            score = verdict.own_score if verdict.score is None else verdict.score
            is_wrong = score is not None and score < 1 and verdict.status != "missing"
            if question in self.pools and is_wrong and verdict.answer is not None:
                wrong[question] = verdict
        return wrong

    def lookalike(self, work: Work) -> Lookalike | None:
        wrong = self.wrong_answers(work)
        fitted: dict[int, list[str]] = defaultdict(list)
        fits = {}
        by_cost = sorted(wrong, key=lambda question: self.pools[question].cost)
        for position, question in enumerate(by_cost, 1):
            holders = self.holders[question]
            # The last answer alone is not enough, so it is tried only where another has fitted.
            is_last = self.least > 1 and position == len(by_cost)
            tried = {self.variants[question][n] for n in fitted} if is_last else set(holders)
            fits[question] = self.pools[question].fits(wrong[question], tried)
            for number in (n for variant in fits[question] for n in holders[variant]):
                fitted[number].append(question)
        most = max(map(len, fitted.values()), default=0)
        if most < self.least:
            return None
        closest = [
            (self.everyone[number], [question for question in wrong if question in questions])
            for number, questions in sorted(fitted.items())
            if len(questions) == most
        ]
        if self._chance(fits, most) <= LIKELY:
            fits = {question: self.pools[question].fits(one) for question, one in wrong.items()}
        return Lookalike(work, len(wrong), closest, self._chance(fits, most))

    def _chance(self, fits: dict[str, set[int]], most: int) -> float:
        shares = [len(variants) / self.pools[q].size for q, variants in fits.items()]
        return chance_level(shares, most, len(self.everyone) - 1)
