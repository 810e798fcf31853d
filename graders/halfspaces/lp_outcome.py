"""Judges the outcome of a linear program by its witness. The outcome alone earns nothing."""

from fractions import Fraction
from functools import partial

from shatterproof.authoring import Verdict
from shatterproof.generators.halfspaces.lp_outcome import LinearProgram
from shatterproof.graders.witnesses import (
    FLOAT_NOISE,
    SOLVER_NOISE,
    cancelling_weights,
    judge_witness,
    largest,
    nearly_satisfies,
    negative_positions,
    witness_missing,
)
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


def grade(
    lp: LinearProgram, *, outcome: str, v: Vector | None, r: Vector | None, y: Vector | None
) -> Verdict:
    given = {"v": v, "r": r, "y": y}
    needed = {name: given[name] for name in WITNESSES[outcome]}
    if None in needed.values():
        return witness_missing(**needed)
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
    feasible = judge_witness("v", v, partial(_solves, lp.A, lp.b))
    if feasible is None:
        i = violated(lp.A, lp.b, v)[0]
        return Verdict.wrong("constraint-violated", i=i + 1, value=dot(lp.A[i], v))
    if outcome == "unbounded":
        ray = _judge_ray(lp, r)
        return Verdict.weighted((1, feasible), (1, ray)) if ray.score == 1 else ray
    best = solve(lp.A, lp.b, lp.c)
    if isinstance(best, Optimal):
        attains = partial(_solves, [*lp.A, lp.c], [*lp.b, dot(lp.c, best.v)])
        if accepted := judge_witness("v", v, attains):
            return accepted
    return Verdict.wrong("not-optimal", value=dot(lp.c, v))


def _solves(rows: Matrix, b: Vector, v: Vector) -> bool:
    if not violated(rows, b, v):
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
    if accepted := judge_witness("r", r, partial(_is_ray, lp)):
        return accepted
    i = violated(lp.A, [0] * len(lp.A), r)[0]
    return Verdict.wrong("ray-leaves", i=i + 1, value=dot(lp.A[i], r))


def _is_ray(lp: LinearProgram, r: Vector) -> bool:
    if dot(lp.c, r) <= 0:
        return False
    zeros = [0] * len(lp.A)
    if not violated(lp.A, zeros, r):
        return True
    unit = _on_grid([entry / largest(r) for entry in r], SOLVER_NOISE)
    gain = dot(lp.c, unit) / 2
    return gain > 0 and nearly_satisfies([*lp.A, lp.c], [*zeros, gain], unit, SOLVER_NOISE)


def _judge_contradiction(lp: LinearProgram, y: Vector) -> Verdict:
    if negative := negative_positions(y):
        return Verdict.wrong("negative-weight", i=negative[0] + 1)
    if dot(lp.b, y) <= 0:
        return Verdict.wrong("no-contradiction", value=dot(lp.b, y))
    left = combined(lp.A, y)
    if min(y) >= 0 and not any(left):
        return Verdict.right()
    if accepted := judge_witness("y", y, partial(_contradicts, lp)):
        return accepted
    if not any(left):
        return Verdict.wrong("negative-weight", i=y.index(min(y)) + 1)
    return Verdict.wrong("rows-do-not-cancel", left=left)


def _contradicts(lp: LinearProgram, y: Vector) -> bool:
    exact = cancelling_weights(lp.A, y)
    return exact is not None and dot(lp.b, exact) > 0
