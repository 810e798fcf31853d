"""Judges the labels that a halfspace predicts, and its training error."""

from collections.abc import Sequence
from fractions import Fraction
from operator import mul

from shatterproof.authoring import Verdict
from shatterproof.generators.halfspaces.given_halfspaces import SampleWithHalfspace
from shatterproof.graders.causes import naming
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


def other_predictions(sample: SampleWithHalfspace) -> list[tuple[str, tuple[int, ...]]]:
    """Slips that are named too, but on which the error cannot build."""
    points, w, u = sample.points, sample.w, sample.u
    right = halfspaces.predictions(w, u, points)
    slips = [
        ("threshold-ignored", halfspaces.predictions(w, 0, points)),
        ("weights-reversed", halfspaces.predictions(w[::-1], u, points)),
        ("labels-swapped", tuple(-label for label in right)),
    ]
    # That changes the negative points alone. For a single one, a miscalculation is likelier.
    if sample.labels.count(-1) > 1:
        slips.append(("agreement-listed", tuple(map(mul, right, sample.labels))))
    return slips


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
    slips = [*slipped_predictions(sample).items(), *other_predictions(sample)]
    slips.append(("labels-copied", sample.labels))
    if causes := [code for code, slipped in slips if given == slipped]:
        return naming(causes)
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
    missed = [sample.labels[i] for i in disagreements(right, sample.labels)]
    by_class = [missed.count(label) for label in (1, -1) if label in missed]
    fits = {
        "error-count": error in counts,
        "accuracy": any(stands_for(size - count) for count in counts),
        "percent": error > 1 and any(_rounds(error, 100 * Fraction(n, size)) for n in counts),
        "rounded-too-coarsely": error < 1 and _rounds(error, Fraction(counts[0], size), 2),
        # Without right predictions, a count that is too low has likelier causes.
        "one-class-counted": given == right and any(map(stands_for, by_class)),
    }
    return naming([code for code, fit in fits.items() if fit] or ["wrong-error"], error=error)


def _rounds(given: Fraction, exact: Fraction, least_decimals: int = 0) -> bool:
    """Whether it is the exact value, in floats, rounded or cut off."""
    steps = [Fraction(1, 10**decimals) for decimals in range(least_decimals, 13)]
    return abs(given - exact) < next((step for step in steps if not given % step), steps[-1])


def _is_an_attempt(
    sample: SampleWithHalfspace, right: tuple[int, ...], given: tuple[int, ...]
) -> bool:
    """Whether wrong predictions came from evaluating h, so that the error may build on them."""
    if given == sample.labels:
        return False
    few_slips = len(disagreements(given, right)) <= max(1, len(right) // 4)
    return few_slips or given in slipped_predictions(sample).values()
