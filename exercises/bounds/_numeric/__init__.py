"""What the exercises with rounded answers share: how a solution is written, and their mistakes."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from shatterproof.authoring import Answer, Mistake
from shatterproof.core.exercise import InstanceT
from shatterproof.generators.bounds.vc_inequality import MAX_EXPONENT
from shatterproof.graders.tolerance import Target
from shatterproof.reference.growth_bounds import Growth, growth_bound
from shatterproof.reference.precision import Real, precise, to_decimal

FORMULA_SLIPS = (
    "log-base-10",
    "log-base-2",
    "growth-at-n",
    "dimension-too-high",
    "dimension-too-low",
    "four-forgotten",
    "eight-forgotten",
    "square-forgotten",
    "other-growth-bound",
    "rounded-too-coarsely",
)


@precise()
def written(value: Real) -> Fraction | int | float | str:
    """A whole number or a short fraction as it is, else a float, or text beyond a float's range."""
    if isinstance(value, int) or (isinstance(value, Fraction) and value.denominator < 10**12):
        return value
    number = to_decimal(value)
    return float(number) if abs(number.adjusted()) < 300 else f"{number:.15e}"


def slipped(target: Target, code: str) -> Fraction | int | float | str | None:
    """What a student who makes this slip writes down, if it shows."""
    for slip in (*target.slips, *target.roundings):
        writable = abs(to_decimal(slip.value).adjusted()) <= MAX_EXPONENT
        if slip.code == code and writable and not target.accepts(slip.value):
            return written(slip.value)
    return None


def slip_mistakes(
    codes: Iterable[str],
    field: str,
    target: Callable[[InstanceT], Target],
    solver: Callable[[InstanceT], Answer],
) -> list[Mistake[InstanceT]]:
    """For each code, the solution with the value of that slip in `field`."""

    def answer(code: str, given: InstanceT) -> Answer | None:
        value = slipped(target(given), code)
        return None if value is None else {**solver(given), field: value}

    return Mistake.each(answer, *codes)


@precise()
def growth_working(growth: Growth, n: int, d: int) -> dict[str, Fraction | None]:
    """ln m(2N) for a worked solution, and m(2N) itself unless it is absurdly large."""
    m = growth_bound(growth, 2 * n, d)
    return {"m": Fraction(m) if m.adjusted() <= MAX_EXPONENT else None, "log_m": Fraction(m.ln())}
