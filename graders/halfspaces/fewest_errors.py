"""Judges a halfspace by its exact number of errors, with no tolerance."""

from shatterproof.authoring import Verdict
from shatterproof.generators.halfspaces.samples import Sample
from shatterproof.graders.causes import noting
from shatterproof.graders.halfspaces.fitted_lines import fitting_methods
from shatterproof.graders.halfspaces.separating_hyperplane import (
    float_noise,
    point_facts,
    threshold_tolerance,
)
from shatterproof.reference.fewest_errors import fewest_errors
from shatterproof.reference.halfspaces import (
    Rational,
    Vector,
    dot,
    misclassified,
    negated,
    primitive,
)


def grade(sample: Sample, *, w: Vector, u: Rational) -> Verdict:
    optimum = len(fewest_errors(sample.points, sample.labels))
    wrong = misclassified(w, u, sample.points, sample.labels)
    if len(wrong) < optimum:
        return Verdict.review("better-than-optimum", count=len(wrong), optimum=optimum)
    if len(wrong) == optimum:
        return Verdict.right()
    verdict = Verdict.wrong(
        "too-many-errors",
        count=len(wrong),
        optimum=optimum,
        shown=point_facts(sample, w, wrong),
        u=u,
    )

    def errors(w: Vector, u: Rational) -> int:
        return len(misclassified(w, u, sample.points, sample.labels))

    if not any(w):
        return verdict.noting("zero-w", u=u)
    noise = float_noise(sample, w)
    if errors(w, u + noise) == optimum:
        return verdict.noting("negative-on-boundary")
    if errors(negated(w), -u - noise) == optimum:
        verdict = verdict.noting("flipped-sign")
    rounding = threshold_tolerance(sample, w)
    if optimum in (errors(w, u - rounding), errors(w, u + rounding)):
        verdict = verdict.noting("near-miss")
    if errors(w, -u - noise) == optimum:
        verdict = verdict.noting("sign-of-u", u=u)
    if sum(map(bool, w)) == 1 and _fewest_along(sample, w) > optimum:
        verdict = verdict.noting("axis-parallel")
    return noting(verdict, fitting_methods(sample, w))


def _fewest_along(sample: Sample, w: Vector) -> int:
    """The errors of the best halfspace whose boundary is parallel to that of w."""
    direction = primitive(w)
    return len(fewest_errors([(dot(direction, x),) for x in sample.points], sample.labels))
