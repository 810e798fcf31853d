"""For which variants of a pool an answer is right."""

import json
import time
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import takewhile
from typing import Any

from shatterproof.answers.fields import Field
from shatterproof.answers.reader import Reading
from shatterproof.questions.given import QuestionRecord
from shatterproof.questions.pools import Pool


class Fitting:
    def __init__(self, pool: Pool) -> None:
        self.pool, self.size = pool, len(pool.instances)
        self._judged: dict[str, dict[int, bool]] = {}

    def fits(self, verdict: QuestionRecord, among: Iterable[int] | None = None) -> set[int]:
        """Apart from its own variant."""
        variants = set(range(self.size) if among is None else among) - {verdict.variant or 0}
        if variants and self._ladder:
            variants &= self._near(verdict.answer)
        judged = self._judged.setdefault(json.dumps(verdict.answer), {})
        readings: dict[tuple[Field, ...], Reading] = {}
        for variant in variants - judged.keys():
            task = self.pool.task(variant)
            # Reading a long answer takes far longer than judging it.
            if (reading := readings.get(task.fields)) is None:
                reading = readings[task.fields] = task.read(verdict.answer)
            judged[variant] = task.judge(reading).status == "correct"
        return {variant for variant in variants if judged[variant]}

    @cached_property
    def cost(self) -> float:
        """Of trying one answer on all variants. It decides only the order of the search."""
        if self._ladder:
            return 0
        tasks = [self.pool.task(variant % self.size) for variant in range(1, 9)]
        readings = [task.read(self.pool.task(0).solution()) for task in tasks]
        for _ in ("warming up", "measuring"):
            start = time.process_time()
            for task, reading in zip(tasks, readings, strict=True):
                task.judge(reading)
        return time.process_time() - start

    @cached_property
    def _ladder(self) -> list[tuple[Fraction, int, dict[str, Any]]]:
        """If the first field has one right number: the variants by it, with their solutions."""
        tasks = self.pool.tasks()
        if not tasks[0].exercise.closed_form or any(one.fields != tasks[0].fields for one in tasks):
            return []
        solved = [dict(task.read(task.solution()).values) for task in tasks]
        firsts = [values.get(tasks[0].fields[0].name) for values in solved]
        numbers = [Fraction(one) for one in firsts if isinstance(one, int | Fraction)]
        if len(numbers) < self.size:
            return []
        return sorted(zip(numbers, range(self.size), solved, strict=True))

    def _near(self, answer: object) -> set[int]:
        """Those that accept its first number. They are the rungs next to where it would stand."""
        name, reading = self.pool.task(0).fields[0].name, self.pool.task(0).read(answer)
        given = reading.values.get(name)
        if not isinstance(given, int | Fraction):
            return set()

        def accepts(rung: tuple[Fraction, int, dict[str, Any]]) -> bool:
            mixed = replace(reading, values={**rung[2], name: given}, problems=())
            return self.pool.task(rung[1]).judge(mixed).status == "correct"

        at = bisect_left(self._ladder, given, key=lambda rung: rung[0])
        sides = self._ladder[at:], reversed(self._ladder[:at])
        return {rung[1] for side in sides for rung in takewhile(accepts, side)}
