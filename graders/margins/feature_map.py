"""Judges a halfspace in feature space, and tries the slips of multiplying out a conic."""

from collections.abc import Callable
from fractions import Fraction

from shatterproof.authoring import Verdict
from shatterproof.generators.margins.feature_map import CurvedSample, lifted
from shatterproof.graders.causes import noting
from shatterproof.graders.halfspaces.separating_hyperplane import (
    float_noise,
    is_accepted,
    is_on_boundary,
    keeps_classes_apart,
    wrong_side,
)
from shatterproof.reference.feature_maps import form_of
from shatterproof.reference.halfspaces import (
    Rational,
    Vector,
    class_bounds,
    dot,
    negated,
)

POINTS_SHOWN = 3

REPAIRS: dict[str, Callable[[Vector, Rational], tuple[Vector, Rational]]] = {
    "sides-swapped": lambda w, u: (negated(w), -u),
    "u-not-negated": lambda w, u: (negated(w), u),
    "u-sign": lambda w, u: (w, -u),
    "centre-mirrored": lambda w, u: ((-w[0], -w[1], *w[2:]), u),
    "linear-halved": lambda w, u: ((2 * w[0], 2 * w[1], *w[2:]), u),
    "linear-swapped": lambda w, u: ((w[1], w[0], *w[2:]), u),
    "quadratic-first": lambda w, u: ((*w[-2:], *w[:-2]), u),
}
"""For each slip, what undoes it."""


def grade(sample: CurvedSample, *, w: Vector, u: Rational) -> Verdict:
    images = lifted(sample)
    if is_accepted(images, w, u):
        return Verdict.right()
    wrong = wrong_side(images, w, u)
    shown = [(i + 1, dot(w, images.points[i])) for i in wrong[:POINTS_SHOWN]]
    verdict = Verdict.wrong("misclassified", count=len(wrong), shown=shown, u=u)
    return noting(verdict, _causes(sample, w, u))


def _causes(sample: CurvedSample, w: Vector, u: Rational) -> list[str]:
    images = lifted(sample)
    if not any(w[2:]):
        return ["no-curve"]
    if is_on_boundary(images, w, u):
        return ["negative-on-curve"]
    causes = [code for code, repair in REPAIRS.items() if _separates(sample, *repair(w, u))]
    constant = constant_term(sample, w)
    if constant and _separates(sample, w, u - constant):
        causes.append("constant-forgotten")
    if causes:
        return causes
    if keeps_classes_apart(images, w):
        return ["level-off"]
    if keeps_classes_apart(images, negated(w)):
        return ["points-to-negatives"]
    return [] if any(w[:2]) else ["about-the-origin"]


def constant_term(sample: CurvedSample, w: Vector) -> Fraction | None:
    """Q(c), if ⟨w, φ(x)⟩ is Q(x − c) − Q(c) for some centre c."""
    p, q, r = form_of(sample.features, w[2:])
    if determinant := 4 * p * r - q * q:
        return Fraction(r * w[0] ** 2 - q * w[0] * w[1] + p * w[1] ** 2) / determinant
    return None


def _separates(sample: CurvedSample, w: Vector, u: Rational) -> bool:
    """With the boundary on either side, since reversing an inequality moves it across."""
    low, high = class_bounds(w, lifted(sample).points, sample.labels)
    if low is None or high is None or low >= high:
        return False
    noise = float_noise(lifted(sample), w)
    return low - noise <= u <= high + noise
