"""The value of a formula at a point: a fraction where it is rational, else an interval around it.

So two values that are told apart do differ, however much of them cancels.
"""

import math
from collections.abc import Mapping
from fractions import Fraction
from functools import cache, reduce
from typing import Any

from shatterproof.answers.grammar.evaluation import Work, indices_between
from shatterproof.answers.grammar.exact import NoRealValueError, bits_of, exact_result, exact_root
from shatterproof.answers.grammar.tree import SERIES, Node
from shatterproof.answers.plain import MAX_BITS

Enclosure = Any
"""A `Fraction`, or one of mpmath's intervals."""

COARSE_BITS, FINE_BITS = 192, 1280
_LARGEST_EXPONENT = 2**80
_BRANCHING = ("min", "max", "abs", "sign", "floor", "ceil", "/")


class TooCoarseError(ArithmeticError):
    """The interval reaches across a jump or a pole."""


@cache
def _intervals(bits: int) -> Any:
    # A context of our own, so that nobody else's precision changes.
    from mpmath.ctx_iv import MPIntervalContext

    context = MPIntervalContext()
    context.prec = bits
    return context


class Encloser:
    def __init__(self, work: Work, bits: int = COARSE_BITS) -> None:
        self.work, self.bits = work, bits
        self.branches: dict[int, int] = {}
        """For each node that has a kink, a jump or a pole: on which side this point lies."""
        self.guessed = False
        """Whether a very narrow interval was taken for the whole number within it."""

    @property
    def iv(self) -> Any:
        return _intervals(self.bits)

    def interval(self, value: Enclosure) -> Any:
        if isinstance(value, Fraction):
            return self.iv.mpf(value.numerator) / value.denominator
        return value

    def value(self, node: Node, point: Mapping[str, Fraction]) -> Enclosure:
        self.work.spend(1)
        if node.op == "number":
            return node.value
        if node.op == "name":
            return point[node.name]
        if node.op in SERIES:
            return self.series(node, point)
        args = []
        for arg in node.args:
            args.append(self.value(arg, point))
        result = self.apply(node.op, *args)
        if node.op in _BRANCHING:
            self.note(node, self.branch(node.op, args, result))
        return result

    def note(self, node: Node, branch: object) -> None:
        self.branches[id(node)] = hash((self.branches.get(id(node), 0), branch))

    def branch(self, op: str, args: list[Enclosure], result: Enclosure) -> object:
        if op in ("floor", "ceil"):
            return 2 * result if isinstance(result, Fraction) else 0
        if all(isinstance(arg, Fraction) for arg in args):
            middles = args
        else:
            middles = [self.interval(arg).a for arg in args]
        if op in ("min", "max"):
            return middles.index(min(middles) if op == "min" else max(middles))
        return bool(middles[-1] > 0)

    def series(self, node: Node, point: Mapping[str, Fraction]) -> Enclosure:
        term, low, high = node.args
        first = self.apply("ceil", self.value(low, point))
        last = self.apply("floor", self.value(high, point))
        if not isinstance(first, Fraction) or not isinstance(last, Fraction):
            raise OverflowError
        op, result = ("+", Fraction(0)) if node.op == "sum" else ("*", Fraction(1))
        for index in indices_between(first, last, self.work):
            result = self.apply(op, result, self.value(term, {**point, node.name: index}))
        return result

    def apply(self, op: str, *args: Enclosure) -> Enclosure:
        if args and all(isinstance(arg, Fraction) for arg in args):
            self.work.spend((max(map(bits_of, args)) // 400) ** 2 + len(args) // 4)
            result = exact_result(op, *args)
            result = _rational_after_all(op, *args) if result is None else result
            if result is not None:
                self.work.spend(bits_of(result) // 100)
                return result
        is_cheap = op in ("+", "-", "*", "/", "neg", "abs", "min", "max")
        self.work.spend((6 if is_cheap else 25 * self.bits // COARSE_BITS) + 3 * len(args))
        return self.enclosed(op, *args)

    def whole_if_narrow(self, x: Enclosure) -> Enclosure:
        """No number of digits shows that ln(8)/ln(2) is 3. Several hundred must do."""
        if isinstance(x, Fraction):
            return x
        if abs(x).b > 2**MAX_BITS:
            raise TooCoarseError
        near = 0 if abs(x).b < 0.5 else int((x + (0.5 if x.b > 0 else -0.5)).mid)
        if (x.b - x.a).b < 1 and near not in x:
            return x
        if self.bits < FINE_BITS or (x.b - x.a).b > self.iv.ldexp(1, -self.bits // 2):
            raise TooCoarseError
        self.guessed = True
        return Fraction(near)

    def sign(self, x: Enclosure) -> int:
        if not isinstance(x, Fraction) and 0 in x:
            if x.a == 0 and 0 < x.b < self.iv.exp(-_LARGEST_EXPONENT // 2):
                raise OverflowError  # It is out of reach, which is not the same as 0.
            x = self.whole_if_narrow(x)
        if not isinstance(x, Fraction) and 0 in x:
            raise TooCoarseError
        return 1 if x > 0 else -1 if x < 0 else 0

    def enclosed(self, op: str, *args: Enclosure) -> Enclosure:
        iv = self.iv
        if op in ("e", "pi"):
            return +getattr(iv, op)
        x, y = self.interval(args[0]), self.interval(args[-1])
        if op in ("+", "-", "neg", "abs"):
            return x + y if op == "+" else x - y if op == "-" else -x if op == "neg" else abs(x)
        if op in ("*", "/"):
            if op == "/" and not self.sign(args[1]):
                raise ZeroDivisionError
            if any(isinstance(arg, Fraction) and not arg for arg in args):
                return Fraction(0)
            return x * y if op == "*" else x / y
        if op in ("min", "max"):
            return reduce(lambda a, b: self.extreme(op, a, b), args)
        if op == "mod":
            times = self.apply("floor", self.apply("/", *args))
            return self.apply("-", args[0], self.apply("*", times, args[1]))
        if op == "sign":
            return Fraction(self.sign(args[0]))
        if op in ("floor", "ceil"):
            return self.rounded(op, x)
        if op in ("^", "sqrt", "root"):
            return self.power(op, *args)
        if op in ("ln", "log", "log2", "log10"):
            if self.sign(args[0]) < 1:
                raise NoRealValueError
            base = args[1] if op == "log" else Fraction(op[3:] or 0)
            return iv.ln(x) if op == "ln" else self.apply("/", iv.ln(x), self.apply("ln", base))
        if op in ("factorial", "binomial"):
            return self.counted(op, *map(self.whole_if_narrow, args))
        if op in ("exp", "tanh"):
            return self.exponential(x) if op == "exp" else 1 - 2 / (self.exponential(2 * x) + 1)
        if abs(x).b > _LARGEST_EXPONENT:
            raise OverflowError
        if op in ("sin", "cos"):
            return getattr(iv, op)(x)
        if op == "tan":
            return self.apply("/", iv.sin(x), iv.cos(x))
        raise TooCoarseError  # Only keys have other operations, and `substitute` works them out.

    def extreme(self, op: str, one: Enclosure, other: Enclosure) -> Enclosure:
        x, y = self.interval(one), self.interval(other)
        if x.b < y.a or y.b < x.a:
            return one if (x.b < y.a) == (op == "min") else other
        pick = min if op == "min" else max
        return self.iv.mpf([pick(x.a, y.a), pick(x.b, y.b)])

    def rounded(self, op: str, x: Any) -> Enclosure:
        if abs(x).b > 2 ** (self.bits // 3):
            if self.bits < FINE_BITS:
                raise TooCoarseError
            return x + self.iv.mpf([-1, 1])
        x = self.whole_if_narrow(x)
        if isinstance(x, Fraction):
            return x
        below = (0 if abs(x).b < 1 else int(x.a)) - bool(x.b < 0)
        return Fraction(below + (op == "ceil"))

    def power(self, op: str, base: Enclosure, exponent: Enclosure = Fraction(2)) -> Enclosure:
        sign = self.sign(base)
        if sign < 0 or op == "root":
            exponent = self.whole_if_narrow(exponent)
            is_whole = isinstance(exponent, Fraction) and exponent.denominator == 1
            if not is_whole or (op != "^" and (exponent < 1 or (sign < 0 and exponent % 2 == 0))):
                raise NoRealValueError
            sign = 1 if sign < 0 and exponent % 2 == 0 else sign
        if not sign:
            return self.apply("^", Fraction(0), Fraction(self.sign(exponent)))
        logarithm = self.iv.ln(abs(self.interval(base)))
        y = self.interval(exponent)
        scaled = logarithm * y if op == "^" else logarithm / y
        return sign * self.exponential(scaled)

    def exponential(self, x: Any) -> Any:
        """Beyond all reach, as N^N^N^N is, a power is only known to be huge, or tiny."""
        iv, limit = self.iv, self.iv.mpf(_LARGEST_EXPONENT)
        low = 0 if x.a < -limit else iv.exp(min(x.a, limit)).a
        high = iv.inf if x.b > limit else iv.exp(max(x.b, -limit)).b
        return iv.mpf([low, high])

    def counted(self, op: str, top: Enclosure, bottom: Enclosure = Fraction(0)) -> Enclosure:
        count = top if op == "factorial" else bottom
        if not isinstance(count, Fraction):
            raise NoRealValueError
        if isinstance(top, Fraction):
            exact = exact_result(op, top) if op == "factorial" else exact_result(op, top, bottom)
            if exact is not None:
                return exact
        elif bottom.denominator > 1:
            raise NoRealValueError
        if op == "binomial" and (bottom <= 200 or not isinstance(top, Fraction) or top % 1):
            result: Enclosure = Fraction(bottom >= 0)
            for index in indices_between(Fraction(1), bottom, self.work):
                factor = self.apply("/", self.apply("-", top, index - 1), index)
                result = self.apply("*", result, factor)
            return result
        if top > _LARGEST_EXPONENT:
            raise OverflowError
        self.work.spend(self.bits)
        counts = (top,) if op == "factorial" else (top, bottom, top - bottom)
        whole, *parts = (self.iv.gamma(self.interval(one + 1)) for one in counts)
        return whole / math.prod(parts)


def _rational_after_all(
    op: str, x: Fraction, y: Fraction = Fraction(0), *_: Fraction
) -> Fraction | None:
    """Such as 8^(2/3) and log2(8), which then need no guess at a jump."""
    if op == "^" and x >= 0 and y.denominator > 1:
        root = exact_root(x, Fraction(y.denominator))
        return None if root is None else exact_result("^", root, Fraction(y.numerator))
    if op in ("exp", "cos", "sin", "tan", "tanh") and x == 0:
        return Fraction(op in ("exp", "cos"))
    if op == "ln" and x == 1:
        return Fraction(0)
    if op in ("log2", "log10") and x > 0:
        base = Fraction(op[3:])
        power = round((math.log(x.numerator) - math.log(x.denominator)) / math.log(base))
        return Fraction(power) if base**power == x else None
    return None
