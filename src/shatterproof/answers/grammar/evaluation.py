"""The value of a tree. Rational arithmetic is exact, and the rest has 30 digits."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import reduce
from operator import eq, ge, gt, le, lt, ne
from typing import Any

from shatterproof.answers.grammar.exact import bits_of, exact_result
from shatterproof.answers.grammar.rounded import rounded_result
from shatterproof.answers.grammar.tree import SERIES, Node
from shatterproof.answers.plain import within_size
from shatterproof.answers.problems import UnreadableError

DIGITS = 30
MAX_STEPS = 200_000

_RELATION_TESTS = {"<": lt, "<=": le, "=": eq, "!=": ne, ">=": ge, ">": gt}
_JUMPING = ("floor", "ceil", "sign", "round", "mod", "factorial", "binomial", "entry", *SERIES)
"""Here the last digit of an argument can change the result altogether."""


class Work:
    """The steps that are left. One step takes a few microseconds."""

    def __init__(self, steps: int = MAX_STEPS) -> None:
        self.left = steps

    def require(self, steps: int) -> None:
        if steps > self.left:
            raise UnreadableError("too-much-work", limit=MAX_STEPS)

    def spend(self, steps: int) -> None:
        self.require(steps)
        self.left -= steps


def indices_between(low: Fraction, high: Fraction, work: Work) -> list[Fraction]:
    """Of a sum or product. As is usual, a sum up to N/2 stops at the last whole number."""
    first, last = math.ceil(low), math.floor(high)
    work.require(last - first)
    work.spend(max(last - first, 0))
    return list(map(Fraction, range(first, last + 1)))


class Evaluator:
    """Its values are fractions, vectors and matrices as tuples, and truth values."""

    def __init__(self, work: Work | None = None, digits: int = DIGITS) -> None:
        self.work = work or Work()
        self.digits = digits
        self.roundings = 0

    def value(self, node: Node, values: Mapping[str, Any]) -> Any:
        self.work.spend(1)
        op = node.op
        if op == "number":
            return node.value
        if op == "name":
            return values[node.name]
        if op in SERIES:
            return self.series(node, values)
        if op in ("and", "or", "not", "if"):
            return self.logic(node, values)
        if op in _RELATION_TESTS:
            return self.relation(node, values)
        args = []
        for arg in node.args:
            args.append((self.settled if op in _JUMPING else self.value)(arg, values))
        if op in ("vector", "entry", "dot", "norm", "total", "mean", "len"):
            return self.of_vectors(op, args)
        if op in ("min", "max") and len(args) == 1:
            return self.apply(op, *map(self.scalar, self.entries(args[0])))
        return self.entrywise(op, args)

    def settled(self, node: Node, values: Mapping[str, Any]) -> Any:
        """The value without the noise of rounding: ln(8)/ln(2) is 3, and sin(π) is 0."""
        before = self.roundings
        rough = self.value(node, values)
        if self.roundings == before or self.digits > 2 * DIGITS or isinstance(rough, bool):
            return rough
        fine = Evaluator(self.work, 2 * self.digits).value(node, values)
        return _without_noise(rough, fine)

    def apply(self, op: str, *args: Fraction) -> Fraction:
        size = max(map(bits_of, args), default=0)
        self.work.spend(len(args) // 4 + (size // 400) ** 2)
        result = exact_result(op, *args)
        if result is None:
            self.work.spend((100 if op in ("sin", "cos", "tan") else 20) * self.digits // DIGITS)
            self.roundings += 1
            result = rounded_result(op, args, self.digits)
        if not within_size(result):
            raise OverflowError
        self.work.spend(bits_of(result) // 100 if op in ("binomial", "factorial") else 0)
        return result

    def series(self, node: Node, values: Mapping[str, Any]) -> Any:
        term, *ends = node.args
        low, high = (self.scalar(self.settled(end, values)) for end in ends)
        op, result = ("+", Fraction(0)) if node.op == "sum" else ("*", Fraction(1))
        for index in indices_between(low, high, self.work):
            result = self.entrywise(op, [result, self.value(term, {**values, node.name: index})])
        return result

    def logic(self, node: Node, values: Mapping[str, Any]) -> Any:
        """Lazy, so that `n > 0 and 1/n < eps` is safe."""
        holds = self.value(node.args[0], values)
        if node.op == "not":
            return not holds
        if node.op == "if":
            return self.value(node.args[1 if holds else 2], values)
        return self.value(node.args[1], values) if holds == (node.op == "and") else holds

    def relation(self, node: Node, values: Mapping[str, Any]) -> bool:
        """Between vectors, it must hold for every entry. `!=` is the opposite of `=`."""
        rows = self.entries(self.settled(Node("-", node.args), values))
        gaps = [self.scalar(gap) for row in rows for gap in self.entries(row)]
        if node.op == "!=":
            return any(gaps)
        return all(_RELATION_TESTS[node.op](gap, 0) for gap in gaps)

    # Vectors

    def entries(self, value: Any) -> tuple[Any, ...]:
        entries = value if isinstance(value, tuple) else (value,)
        self.work.spend(len(entries))
        return entries

    def scalar(self, value: Any) -> Fraction:
        if not isinstance(value, Fraction):
            raise UnreadableError("vector-for-number")
        return value

    def entrywise(self, op: str, args: Sequence[Any]) -> Any:
        lengths = [len(arg) for arg in args if isinstance(arg, tuple)]
        if not lengths:
            return self.apply(op, *args)
        if op == "*" and len(lengths) > 1:
            raise UnreadableError("vector-product")
        if len(set(lengths)) > 1:
            raise UnreadableError("vector-lengths", first=min(lengths), second=max(lengths))
        self.work.spend(lengths[0])
        columns = [arg if isinstance(arg, tuple) else (arg,) * lengths[0] for arg in args]
        return tuple(self.entrywise(op, row) for row in zip(*columns, strict=True))

    def of_vectors(self, op: str, args: Sequence[Any]) -> Any:
        if op == "vector" or (op == "mean" and len(args) > 1):
            args = [tuple(args)]
        entries = self.entries(args[0])
        if op in ("vector", "len"):
            return entries if op == "vector" else Fraction(len(entries))
        if op == "entry":
            if self.scalar(args[1]).denominator > 1 or not 1 <= args[1] <= len(entries):
                raise UnreadableError("no-such-entry", count=len(entries))
            return entries[int(args[1]) - 1]
        if op in ("dot", "norm"):
            if op == "dot" and isinstance(entries[0], tuple):
                return tuple(self.of_vectors(op, [row, args[1]]) for row in entries)
            others = self.entries(args[-1])
            if len(others) != len(entries):
                raise UnreadableError("vector-lengths", first=len(entries), second=len(others))
            entries = tuple(self.entrywise("*", pair) for pair in zip(entries, others, strict=True))
        total = reduce(lambda a, b: self.entrywise("+", (a, b)), entries, Fraction(0))
        if op == "mean":
            return self.entrywise("/", (total, Fraction(len(entries))))
        return self.apply("sqrt", self.scalar(total)) if op == "norm" else total


def _without_noise(rough: Any, fine: Any) -> Any:
    """If more digits only bring a value nearer to a simple fraction, it is that fraction."""
    if isinstance(rough, tuple):
        return tuple(map(_without_noise, rough, fine))
    simple = fine.limit_denominator(10**6)
    noise = abs(rough - fine)
    if abs(fine - simple) <= noise:
        return simple
    return rough if noise <= abs(fine) / 10 ** (DIGITS - 4) else fine
