"""Judges the outcome of a linear program by its witness. The outcome alone earns nothing."""

from collections.abc import Collection
from fractions import Fraction
from functools import partial
from itertools import combinations

from shatterproof.authoring import Verdict
from shatterproof.generators.halfspaces.lp_outcome import LinearProgram
from shatterproof.graders.witnesses import (
    cancelling_weights,
    judge_witness,
    nearly_satisfies,
    negative_positions,
    on_grid,
    witness_missing,
)
from shatterproof.reference.halfspaces import Rational, Vector, dot, negated, one_norm
from shatterproof.reference.linear_programs import (
    Infeasible,
    Matrix,
    Optimal,
    combined,
    solve,
    unit_vectors,
    violated,
)
from shatterproof.reference.rounding import FLOAT_NOISE, SOLVER_NOISE, largest

WITNESSES = {"optimal": ("v",), "infeasible": ("y",), "unbounded": ("v", "r")}
MISREADINGS = ("minimised", "flipped-inequalities", "nonnegative-variables")
"""linprog's conventions, each of which may be overlooked."""
_COMBINATIONS = [some for size in (1, 2, 3) for some in combinations(MISREADINGS, size)]


def misread(lp: LinearProgram, *codes: str) -> LinearProgram:
    """The program that a solver is given if these conventions are overlooked."""
    rows: Matrix = lp.A
    b: Vector = lp.b
    if "flipped-inequalities" in codes:
        rows, b = tuple(map(negated, rows)), negated(b)
    if "nonnegative-variables" in codes:
        rows, b = (*rows, *unit_vectors(len(lp.c))), (*b, *[0] * len(lp.c))
    c = negated(lp.c) if "minimised" in codes else lp.c
    return lp.model_copy(update={"A": rows, "b": b, "c": c})


def grade(
    lp: LinearProgram,
    *,
    outcome: str,
    v: Vector | None,
    r: Vector | None,
    y: Vector | None = None,
) -> Verdict:
    if lp.feasible and outcome == "infeasible":
        return _noting_default_bounds(Verdict.wrong("stated-feasible"), lp, outcome)
    given = {"v": v, "r": r, "y": y}
    needed = {name: given[name] for name in WITNESSES[outcome]}
    if None in needed.values():
        return _noting_default_bounds(witness_missing(**needed), lp, outcome)
    verdict = _judge(lp, outcome, v or (), r or (), y or ())
    if verdict.score == 1:
        return verdict
    if not lp.bears_rounding() and _judge(lp, outcome, v or (), r or (), y or (), True).score == 1:
        return lp.too_coarse(verdict)
    causes = _causes(lp, outcome, v or (), r or (), y or ())
    for code in causes:
        verdict = verdict.noting(code)
    return verdict if causes else _noting_default_bounds(verdict, lp, outcome)


def _causes(lp: LinearProgram, outcome: str, v: Vector, r: Vector, y: Vector) -> Collection[str]:
    """The misreadings under which the answer is right. Several at once explain only an optimum."""
    causes: dict[str, None] = {}
    for codes in _COMBINATIONS:
        if len(codes) > 1 and (causes or outcome != "optimal" or not any(v)):
            break
        other = misread(lp, *codes)
        # The rows v ≥ 0 take up whatever is left of Aᵀy.
        weights = (*y, *negated(combined(lp.A, y)))[: len(other.A)] if y else ()
        if _judge(other, outcome, v, r, weights).score == 1:
            causes |= dict.fromkeys(codes)
    return causes


def _noting_default_bounds(verdict: Verdict, lp: LinearProgram, outcome: str) -> Verdict:
    """linprog gives no witness with `infeasible`, so only the outcome can show this slip."""
    if outcome != "infeasible":
        return verdict
    bounded = misread(lp, "nonnegative-variables")
    is_empty = [isinstance(solve(one.A, one.b, one.c), Infeasible) for one in (lp, bounded)]
    return verdict.noting("nonnegative-variables") if is_empty == [False, True] else verdict


def _judge(
    lp: LinearProgram, outcome: str, v: Vector, r: Vector, y: Vector, lenient: bool = False
) -> Verdict:
    """With `lenient`, v may be rounded however fine the program is."""
    if outcome == "infeasible":
        return _judge_contradiction(lp, y)

    def judge_point(rows: Matrix, b: Vector) -> Verdict | None:
        solves = partial(_solves, rows, b, FLOAT_NOISE * lp.extent)
        if lenient or lp.bears_rounding():
            return judge_witness("v", v, solves, solves)
        return Verdict.right() if solves(v) else None

    feasible = judge_point(lp.A, lp.b)
    if feasible is None:
        i = _first_violated(lp.A, lp.b, v)
        return Verdict.wrong("constraint-violated", i=i + 1, value=dot(lp.A[i], v))
    if outcome == "unbounded":
        ray = _judge_ray(lp, r)
        return Verdict.weighted((1, feasible), (1, ray)) if ray.score == 1 else ray
    best = solve(lp.A, lp.b, lp.c)
    if isinstance(best, Optimal) and (
        accepted := judge_point([*lp.A, lp.c], [*lp.b, dot(lp.c, best.v)])
    ):
        return accepted
    return Verdict.wrong("not-optimal", value=dot(lp.c, v))


def _noise(row: Vector, v: Vector) -> Fraction:
    """What floats can make of ⟨row, v⟩ = 0."""
    return FLOAT_NOISE * one_norm(row) * largest(v)


def _first_violated(rows: Matrix, b: Vector, v: Vector) -> int:
    """Preferably a row that fails by more than float noise."""
    wrong = violated(rows, b, v)
    return next((i for i in wrong if dot(rows[i], v) < b[i] - _noise(rows[i], v)), wrong[0])


def _solves(rows: Matrix, b: Vector, floor: Fraction, v: Vector, rounding: Rational = 0) -> bool:
    if not violated(rows, b, v):
        return True
    noise = SOLVER_NOISE * min(Fraction(1), largest(v)) + FLOAT_NOISE * largest(v)
    radius = max(noise, floor) + rounding
    return nearly_satisfies(rows, b, on_grid(v, radius), radius)


def _judge_ray(lp: LinearProgram, r: Vector) -> Verdict:
    gain, is_ray = dot(lp.c, r), partial(_is_ray, lp)
    if gain > 0 and (accepted := judge_witness("r", r, is_ray, is_ray)):
        return accepted
    if gain <= _noise(lp.c, r):
        return Verdict.wrong("ray-without-gain", value=min(gain, Fraction(0)))
    i = _first_violated(lp.A, [0] * len(lp.A), r)
    return Verdict.wrong("ray-leaves", i=i + 1, value=dot(lp.A[i], r))


def _is_ray(lp: LinearProgram, r: Vector, rounding: Rational = 0) -> bool:
    if dot(lp.c, r) <= 0:
        return False
    zeros = [0] * len(lp.A)
    if not violated(lp.A, zeros, r):
        return True
    radius = SOLVER_NOISE + rounding / largest(r)
    unit = on_grid([entry / largest(r) for entry in r], radius)
    gain = dot(lp.c, unit) / 2
    return gain > 0 and nearly_satisfies([*lp.A, lp.c], [*zeros, gain], unit, radius)


def _judge_contradiction(lp: LinearProgram, y: Vector) -> Verdict:
    if negative := negative_positions(y):
        return Verdict.wrong("negative-weight", i=negative[0] + 1)
    value, left, contradicts = dot(lp.b, y), combined(lp.A, y), partial(_contradicts, lp)
    if value > 0 and min(y) >= 0 and not any(left):
        return Verdict.right()
    if value > 0 and (accepted := judge_witness("y", y, contradicts, contradicts)):
        return accepted
    if value > 0 and not any(left):
        return Verdict.wrong("negative-weight", i=y.index(min(y)) + 1)
    if value <= _noise(lp.b, y):
        return Verdict.wrong("no-contradiction", value=min(value, Fraction(0)))
    return Verdict.wrong("rows-do-not-cancel", left=left)


def _contradicts(lp: LinearProgram, y: Vector, rounding: Rational = 0) -> bool:
    exact = cancelling_weights(lp.A, y, rounding)
    return exact is not None and dot(lp.b, exact) > 0
