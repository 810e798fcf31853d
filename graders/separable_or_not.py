"""Judges a claim about separability by its witness. The claim alone earns nothing."""

from shatterproof.authoring import Verdict
from shatterproof.graders.hyperplanes import grade_hyperplane
from shatterproof.graders.witnesses import (
    FLOAT_NOISE,
    SOLVER_NOISE,
    cancelling_weights,
    largest,
    negative_positions,
)
from shatterproof.instances.samples import Sample
from shatterproof.reference.halfspaces import Rational, Vector
from shatterproof.reference.linear_programs import combined
from shatterproof.reference.separability import separation_rows


def grade_separability(
    sample: Sample, *, separable: str, w: Vector | None, u: Rational | None, weights: Vector | None
) -> Verdict:
    if separable == "yes" and w is not None and u is not None:
        return grade_hyperplane(sample, w=w, u=u)
    if separable == "no" and weights is not None:
        return _grade_weights(sample, weights)
    return Verdict.wrong("witness-missing", separable=separable)


def class_mean(sample: Sample, weights: Vector, label: int) -> list[Rational]:
    own = [weight * (y == label) for weight, y in zip(weights, sample.labels, strict=True)]
    return [entry / sum(own) for entry in combined(sample.points, own)]


def _proves_conflict(sample: Sample, weights: Vector) -> bool:
    return any(cancelling_weights(separation_rows(sample.points, sample.labels), weights))


def _grade_weights(sample: Sample, weights: Vector) -> Verdict:
    if not any(weights):
        return Verdict.wrong("zero-weights")
    if _proves_conflict(sample, weights):
        return Verdict.right()
    if negative := negative_positions(weights):
        verdict = Verdict.wrong("negative-weight", i=negative[0] + 1)
        if _proves_conflict(sample, [max(weight, -weight) for weight in weights]):
            return verdict.noting("signed-weights")
        return verdict
    # Feedback needs no more digits than these, and sums of long fractions are slow.
    unit = FLOAT_NOISE * largest(weights)
    whole = [max(0, round(weight / unit)) for weight in weights]
    positive, negative_sum = (
        sum(weight for weight, y in zip(whole, sample.labels, strict=True) if y == label)
        for label in (1, -1)
    )
    if abs(positive - negative_sum) > SOLVER_NOISE * (positive + negative_sum):
        return Verdict.wrong(
            "unequal-totals", positive=positive * unit, negative=negative_sum * unit
        )
    return Verdict.wrong(
        "means-differ",
        positive=class_mean(sample, whole, 1),
        negative=class_mean(sample, whole, -1),
    )
