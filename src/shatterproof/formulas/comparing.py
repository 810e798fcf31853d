"""Equal means equal on the domain: at every point of a modest one, else at well-chosen points."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice, pairwise
from typing import Literal

from shatterproof.answers.expressions import Expression
from shatterproof.answers.grammar.evaluation import Work
from shatterproof.answers.grammar.tree import nodes_in
from shatterproof.answers.problems import UnreadableError
from shatterproof.formulas.agreement import Finding, Trial, try_point
from shatterproof.formulas.domains import Domain, Location, Points

STEPS_IN_ALL = 1_500_000
STEPS_AT_A_POINT = 30_000
_KINKS_SOUGHT = 12
_HALVINGS = 40


@dataclass(frozen=True)
class Comparison:
    outcome: Literal["equal", "different", "unsure"]
    point: dict[str, Fraction] | None = None
    """Where the answer fails, or where it could not be judged."""
    value: Fraction | None = None
    """The answer's own value there, unless it has none or it is too long. Never the key's."""
    undefined: bool = False
    """Whether the answer has no value at `point`."""


def compare(
    answer: Expression, key: Expression, domain: Domain, where: Expression | None = None
) -> Comparison:
    """Points outside `where`, or at which the key is undefined, are no part of the domain."""
    if answer == key:
        return Comparison("equal")
    search = _Search(answer, key, domain, where)
    # Whoever types 0.3333333333333333 means a third.
    failing = {"different"} if _has_long_decimal(answer, key) else {"different", "rounded"}
    for location in search.locations():
        if search.trial(location).finding in failing:
            return _failure(answer, search.points.values(search.earlier(location, failing)))
    counts = Counter(trial.finding for trial in search.trials.values())
    agreed = counts["same"] + counts["rounded"]
    if counts["undefined"]:
        is_rare = agreed and counts["undefined"] <= max(2, agreed // 3)
        outcome: Literal["different", "unsure"] = "different"
        if is_rare or counts["undecided"]:
            outcome = "unsure"
        return Comparison(outcome, search.first("undefined"), undefined=True)
    if counts["undecided"] or not agreed or not search.is_thorough:
        return Comparison("unsure", search.first("undecided"))
    return Comparison("equal")


def undefined_point(
    key: Expression, domain: Domain, where: Expression | None = None
) -> dict[str, Fraction] | None:
    """A point at which the key has no value, or none that can be worked out within the limits."""
    search = _Search(key, key, domain, where)
    for location in search.locations():
        search.trial(location)
    workable = sum(trial.finding == "same" for trial in search.trials.values())
    # A sum up to N need not be worked out for the very largest N.
    is_too_dear = 2 * workable < len(search.trials)
    return search.first("no-key") or (search.first("dear-key") if is_too_dear else None)


def _has_long_decimal(*formulas: Expression) -> bool:
    numbers = (node.value for one in formulas for node in nodes_in(one.tree))
    return any(min(number.as_integer_ratio()) > 10**10 for number in numbers)


def _failure(answer: Expression, point: dict[str, Fraction]) -> Comparison:
    with suppress(UnreadableError):
        return Comparison("different", point, answer.evaluate(point))
    return Comparison("different", point)


class _Search:
    def __init__(
        self, answer: Expression, key: Expression, domain: Domain, where: Expression | None
    ) -> None:
        self.answer, self.key, self.where = answer, key, where
        self.points = Points(domain)
        self.trials: dict[Location, Trial] = {}
        self.steps_left = STEPS_IN_ALL
        self.is_thorough = False
        """Whether the ends, the seeded points and the kinks were all reached."""

    def allows(self, location: Location) -> bool:
        try:
            return self.where is None or bool(self.where.evaluate(self.points.values(location)))
        except UnreadableError:
            return False

    def trial(self, location: Location) -> Trial:
        if location not in self.trials:
            work, point = Work(STEPS_AT_A_POINT), self.points.values(location)
            self.trials[location] = try_point(self.answer.tree, self.key.tree, point, work)
            self.steps_left -= STEPS_AT_A_POINT - work.left
        return self.trials[location]

    def first(self, finding: Finding) -> dict[str, Fraction] | None:
        found = (place for place, trial in self.trials.items() if trial.finding == finding)
        return next(map(self.points.values, found), None)

    def earlier(self, location: Location, failing: set[str]) -> Location:
        """Among whole numbers, a counterexample is easier to check the smaller it is."""
        if not all(axis.step for axis in self.points.axes):
            return location
        start = tuple(axis.low for axis in self.points.axes)
        for _ in range(_HALVINGS):
            middle = self.points.between(start, location)
            if middle in (start, location):
                break
            if self.allows(middle) and self.trial(middle).finding in failing:
                location = middle
            else:
                start = middle
        return location

    def locations(self) -> Iterator[Location]:
        """The simplest first, since the first that fails is shown. Each must be tried in turn."""
        for location in self.chosen():
            if self.steps_left < 0:
                return
            yield location
        self.is_thorough = True
        if self.points.is_modest:
            for location in filter(self.allows, self.points.every()):
                if self.steps_left < 0:
                    return
                yield location

    def chosen(self) -> Iterator[Location]:
        yield from filter(self.allows, self.points.landmarks())
        yield from sorted(islice(filter(self.allows, self.points.seeded()), self.points.wanted))
        for node, one, other in self.across_kinks():
            yield from self.towards_kink(node, one, other)

    def across_kinks(self) -> list[tuple[int, Location, Location]]:
        """Neighbours on two sides of a kink, a jump or a pole. Every node gets its turn."""
        found: dict[int, list[tuple[int, Location, Location]]] = {}
        for one, other in pairwise(sorted(p for p in self.trials if self.trials[p].branches)):
            for node, branch in self.trials[one].branches.items():
                if self.trials[other].branches.get(node, branch) != branch:
                    found.setdefault(node, []).append((node, one, other))
        turns = [
            pairs[turn] for turn in (0, -1, 1, 2) for pairs in found.values() if turn < len(pairs)
        ]
        return list(dict.fromkeys(turns))[:_KINKS_SOUGHT]

    def towards_kink(self, node: int, one: Location, other: Location) -> Iterator[Location]:
        side = self.trials[one].branches[node]
        for _ in range(_HALVINGS):
            middle = self.points.between(one, other)
            if middle in (one, other) or not self.allows(middle):
                break
            # A simple fraction nearby may be the kink itself, and reads better in feedback.
            simple = self.points.between(one, other, largest_denominator=1000)
            yield from filter(self.allows, (simple, middle))
            if self.trial(middle).branches.get(node) == side:
                one = middle
            else:
                other = middle
