"""Judges the outcome of a linear program by its witness. The outcome alone earns nothing."""

from fractions import Fraction

from shatterproof.authoring import Verdict
from shatterproof.graders.witnesses import (
    FLOAT_NOISE,
    SOLVER_NOISE,
    cancelling_weights,
    largest,
    nearly_satisfies,
    negative_positions,
    simple_fractions,
)
from shatterproof.instances.linear_programs import LinearProgram
from shatterproof.reference.halfspaces import Vector, dot, negated
from shatterproof.reference.linear_programs import (
    Matrix,
    Optimal,
    combined,
    solve,
    unit_vectors,
    violated,
)

WITNESSES = {"optimal": ("v",), "infeasible": ("y",), "unbounded": ("v", "r")}


def misread(lp: LinearProgram) -> dict[str, LinearProgram]:
    """The programs that a solver with linprog's conventions solves if they are overlooked."""
    n = len(lp.c)
    changes: dict[str, dict[str, object]] = {
        "minimised": {"c": negated(lp.c)},
        "flipped-inequalities": {"A": tuple(map(negated, lp.A)), "b": negated(lp.b)},
        "nonnegative-variables": {"A": (*lp.A, *unit_vectors(n)), "b": (*lp.b, *[0] * n)},
    }
    return {code: lp.model_copy(update=change) for code, change in changes.items()}


def grade_outcome(
    lp: LinearProgram, *, outcome: str, v: Vector | None, r: Vector | None, y: Vector | None
) -> Verdict:
    given = {"v": v, "r": r, "y": y}
    missing = [name for name in WITNESSES[outcome] if given[name] is None]
    if missing:
        return Verdict.wrong("witness-missing", names=missing)
    verdict = _judge(lp, outcome, v or (), r or (), y or ())
    if verdict.score == 1:
        return verdict
    for code, other in misread(lp).items():
        # The rows v ≥ 0 take up whatever is left of Aᵀy.
        weights = (*y, *negated(combined(lp.A, y)))[: len(other.A)] if y else ()
        if _judge(other, outcome, v or (), r or (), weights).score == 1:
            verdict = verdict.noting(code)
    return verdict


def _judge(lp: LinearProgram, outcome: str, v: Vector, r: Vector, y: Vector) -> Verdict:
    if outcome == "infeasible":
        return _judge_contradiction(lp, y)
    if not _solves(lp.A, lp.b, v):
        i = violated(lp.A, lp.b, v)[0]
        return Verdict.wrong("constraint-violated", i=i + 1, value=dot(lp.A[i], v))
    if outcome == "unbounded":
        return _judge_ray(lp, r)
    best = solve(lp.A, lp.b, lp.c)
    if isinstance(best, Optimal) and _solves([*lp.A, lp.c], [*lp.b, dot(lp.c, best.v)], v):
        return Verdict.right()
    return Verdict.wrong("not-optimal", value=dot(lp.c, v))


def _solves(rows: Matrix, b: Vector, v: Vector) -> bool:
    if any(not violated(rows, b, reading) for reading in (v, *simple_fractions(v))):
        return True
    radius = SOLVER_NOISE * min(Fraction(1), largest(v)) + FLOAT_NOISE * largest(v)
    return nearly_satisfies(rows, b, _on_grid(v, radius), radius)


def _on_grid(vector: Vector, radius: Fraction) -> Vector:
    """Without the digits far below `radius`, which would only slow the solver down."""
    if not radius:
        return vector
    unit = Fraction(2) ** (radius.numerator.bit_length() - radius.denominator.bit_length() - 20)
    return [round(entry / unit) * unit for entry in vector]


def _judge_ray(lp: LinearProgram, r: Vector) -> Verdict:
    if dot(lp.c, r) <= 0:
        return Verdict.wrong("ray-without-gain", value=dot(lp.c, r))
    zeros = [0] * len(lp.A)
    for reading in (r, *simple_fractions(r)):
        if dot(lp.c, reading) > 0 and not violated(lp.A, zeros, reading):
            return Verdict.right()
    unit = _on_grid([entry / largest(r) for entry in r], SOLVER_NOISE)
    gain = dot(lp.c, unit) / 2
    if gain > 0 and nearly_satisfies([*lp.A, lp.c], [*zeros, gain], unit, SOLVER_NOISE):
        return Verdict.right()
    i = violated(lp.A, zeros, r)[0]
    return Verdict.wrong("ray-leaves", i=i + 1, value=dot(lp.A[i], r))


def _judge_contradiction(lp: LinearProgram, y: Vector) -> Verdict:
    if negative := negative_positions(y):
        return Verdict.wrong("negative-weight", i=negative[0] + 1)
    if dot(lp.b, y) <= 0:
        return Verdict.wrong("no-contradiction", value=dot(lp.b, y))
    left = combined(lp.A, y)
    if min(y) >= 0 and not any(left):
        return Verdict.right()
    if any(dot(lp.b, exact) > 0 for exact in cancelling_weights(lp.A, y)):
        return Verdict.right()
    if not any(left):
        return Verdict.wrong("negative-weight", i=y.index(min(y)) + 1)
    return Verdict.wrong("rows-do-not-cancel", left=left)
