"""Judges a claim about separability by its witness. The claim alone earns nothing."""

from fractions import Fraction

from shatterproof.authoring import Verdict
from shatterproof.core.notation import to_digits
from shatterproof.generators.halfspaces.samples import RoundedSample, Sample
from shatterproof.graders.halfspaces import separating_hyperplane
from shatterproof.graders.witnesses import (
    cancelling_weights,
    judge_witness,
    negative_positions,
    witness_missing,
)
from shatterproof.reference.halfspaces import Rational, Vector
from shatterproof.reference.linear_programs import combined
from shatterproof.reference.rounding import SOLVER_NOISE, rounding_radius
from shatterproof.reference.separability import separation_rows


def grade(
    sample: RoundedSample,
    *,
    separable: str,
    w: Vector | None,
    u: Rational | None,
    weights: Vector | None,
) -> Verdict:
    if separable == "no":
        return witness_missing(weights=None) if weights is None else _grade_weights(sample, weights)
    if w is None or u is None:
        return witness_missing(w=w, u=u)
    return separating_hyperplane.grade(sample, w=w, u=u)


def class_mean(sample: Sample, weights: Vector, label: int) -> list[Rational]:
    own = [weight * (y == label) for weight, y in zip(weights, sample.labels, strict=True)]
    total = sum(own)
    return [entry / total for entry in combined(sample.points, own)]


def _grade_weights(sample: Sample, weights: Vector) -> Verdict:
    if not any(weights):
        return Verdict.wrong("zero-weights")
    rows = separation_rows(sample.points, sample.labels)

    def cancel(weights: Vector, radius: Rational = 0) -> bool:
        return cancelling_weights(rows, weights, radius) is not None

    if accepted := judge_witness("weights", weights, cancel, cancel):
        return accepted
    if negative := negative_positions(weights):
        verdict = Verdict.wrong("negative-weight", i=negative[0] + 1)
        sizes = [max(weight, -weight) for weight in weights]
        signed = judge_witness("weights", sizes, cancel, cancel)
        return verdict.noting("signed-weights") if signed else verdict
    verdict = _imbalance(sample, weights)
    return verdict.noting("equal-weights") if _is_even(sample, weights) else verdict


def _is_even(sample: Sample, weights: Vector) -> bool:
    """Whether several points were chosen, and those of one class all weigh the same."""
    chosen = [(y, weight) for y, weight in zip(sample.labels, weights, strict=True) if weight]
    return len(chosen) > 2 and len(set(chosen)) == len({y for y, _ in chosen})


def _imbalance(sample: Sample, weights: Vector) -> Verdict:
    rounding = rounding_radius(weights) * sum(map(bool, weights))
    # Feedback needs no more digits than these, and sums of long fractions are slow.
    weights = [max(0, _brief(weight, 15)) for weight in weights]
    positive, negative = (
        sum(weight for weight, y in zip(weights, sample.labels, strict=True) if y == label)
        for label in (1, -1)
    )
    if abs(Fraction(positive - negative)) > max(
        rounding, SOLVER_NOISE * (positive + negative)
    ) or not (positive and negative):
        return Verdict.wrong("unequal-totals", positive=_brief(positive), negative=_brief(negative))
    return Verdict.wrong(
        "means-differ",
        positive=[_brief(entry) for entry in class_mean(sample, weights, 1)],
        negative=[_brief(entry) for entry in class_mean(sample, weights, -1)],
    )


def _brief(value: Rational, digits: int = 8) -> Rational:
    """A simple fraction as it is, and any other as a decimal."""
    return value if value.denominator <= 1000 else Fraction(to_digits(value, digits))
