"""Judges the labels that a halfspace predicts, and its training error."""

from collections.abc import Sequence
from fractions import Fraction

from shatterproof.authoring import Verdict
from shatterproof.generators.halfspaces.given_halfspaces import SampleWithHalfspace
from shatterproof.reference import halfspaces
from shatterproof.reference.halfspaces import dot, negated

WEIGHTS = {"predictions": 3, "error": 1}


def slipped_predictions(sample: SampleWithHalfspace) -> dict[str, tuple[int, ...]]:
    opposite = halfspaces.predictions(negated(sample.w), -sample.u, sample.points)
    return {
        "boundary-negative": tuple(-label for label in opposite),
        "sign-of-u": halfspaces.predictions(sample.w, -sample.u, sample.points),
        "flipped-inequality": opposite,
    }


def disagreements(first: Sequence[int], second: Sequence[int]) -> list[int]:
    return [i for i, (a, b) in enumerate(zip(first, second, strict=True)) if a != b]


def grade(
    sample: SampleWithHalfspace, *, predictions: tuple[int, ...] | None, error: Fraction | None
) -> Verdict:
    right = halfspaces.predictions(sample.w, sample.u, sample.points)
    return Verdict.weighted(
        (WEIGHTS["predictions"], _grade_predictions(sample, right, predictions)),
        (WEIGHTS["error"], _grade_error(sample, right, predictions, error)),
    )


def _grade_predictions(
    sample: SampleWithHalfspace, right: tuple[int, ...], given: tuple[int, ...] | None
) -> Verdict:
    if given is None:
        return Verdict.blank("predictions")
    wrong = disagreements(given, right)
    if not wrong:
        return Verdict.right()
    if given == sample.labels:
        return Verdict.wrong("labels-copied")
    for code, slipped in slipped_predictions(sample).items():
        if given == slipped:
            return Verdict.wrong(code)
    x = sample.points[wrong[0]]
    return Verdict.wrong(
        "wrong-predictions", count=len(wrong), i=wrong[0] + 1, x=x, value=dot(sample.w, x)
    )


def _grade_error(
    sample: SampleWithHalfspace,
    right: tuple[int, ...],
    given: tuple[int, ...] | None,
    error: Fraction | None,
) -> Verdict:
    if error is None:
        return Verdict.blank("error")
    size = len(right)

    def stands_for(count: int) -> bool:
        """Rounding is forgiven only as far as it leaves the count beyond doubt."""
        off = abs(error * size - count)
        return off <= Fraction(count, 1000) and off < Fraction(1, 2)

    counts = [len(disagreements(right, sample.labels))]
    if stands_for(counts[0]):
        return Verdict.right()
    if given is not None and _is_an_attempt(sample, right, given):
        counts.append(len(disagreements(given, sample.labels)))
        if stands_for(counts[1]):
            return Verdict.right().noting("follow-through")
    if error in counts:
        return Verdict.wrong("error-count", error=error)
    if any(stands_for(size - count) for count in counts):
        return Verdict.wrong("accuracy", error=error)
    return Verdict.wrong("wrong-error", error=error)


def _is_an_attempt(
    sample: SampleWithHalfspace, right: tuple[int, ...], given: tuple[int, ...]
) -> bool:
    """Whether wrong predictions came from evaluating h, so that the error may build on them."""
    if given == sample.labels:
        return False
    few_slips = len(disagreements(given, right)) <= max(1, len(right) // 4)
    return few_slips or given in slipped_predictions(sample).values()
