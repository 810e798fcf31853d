"""Any hypothesis that fits the longest run counts, and any small conflict that ends it."""

from collections.abc import Collection, Sequence

from shatterproof.authoring import Verdict
from shatterproof.generators.pac_learning.consistent_learner import Stream
from shatterproof.reference.consistency import (
    Hypothesis,
    conflict_limit,
    consistent,
    first_error,
    tightest,
)


def grade(
    given: Stream, *, hypothesis: Hypothesis | None, conflict: Sequence[int] | None = None
) -> Verdict:
    verdict = _grade_hypothesis(given, hypothesis)
    if not given.has_conflict:
        return verdict
    return Verdict.weighted((1, verdict), (1, _grade_conflict(given, conflict)))


def is_well_formed(given: Stream, hypothesis: Hypothesis) -> bool:
    features = range(1, given.dimension + 1)
    if given.family == "stumps":
        return hypothesis[0] in features and hypothesis[2] in (1, -1)
    return given.family == "rectangles" or all(abs(one) in features for one in hypothesis)


def _fits_the_run(given: Stream, hypothesis: Hypothesis) -> bool:
    run = given.examples[: given.run]
    return is_well_formed(given, hypothesis) and first_error(given.family, hypothesis, run) is None


def _rereadings(given: Stream, hypothesis: Hypothesis) -> dict[str, Hypothesis]:
    """What the student may have meant."""
    if given.family == "stumps":
        feature, threshold, sign = hypothesis
        return {
            "feature-from-0": (feature + 1, threshold, sign),
            "sign-reversed": (feature, threshold, -sign),
        }
    if given.family == "conjunctions":
        readings: dict[str, Hypothesis] = {"literals-negated": tuple(-one for one in hypothesis)}
        if len(hypothesis) == given.dimension and set(hypothesis) <= {-1, 0, 1}:
            entries = enumerate(hypothesis, 1)
            readings["entry-per-variable"] = tuple(j * sign for j, sign in entries if sign)
        return readings
    corners = zip(hypothesis[: given.dimension], hypothesis[given.dimension :], strict=True)
    return {"corners-for-bounds": tuple(bound for pair in corners for bound in pair)}


def _grade_hypothesis(given: Stream, hypothesis: Hypothesis | None) -> Verdict:
    if hypothesis is None:
        return Verdict.blank("hypothesis")
    if _fits_the_run(given, hypothesis):
        return Verdict.right()
    if is_well_formed(given, hypothesis):
        verdict = _misclassified(given, hypothesis)
    else:
        verdict = Verdict.wrong("no-hypothesis")
    for code, meant in _rereadings(given, hypothesis).items():
        if _fits_the_run(given, meant):
            verdict = verdict.noting(code)
    return verdict


def _misclassified(given: Stream, hypothesis: Hypothesis) -> Verdict:
    family, examples = given.family, given.examples
    position = first_error(family, hypothesis, examples) or 0
    x, label = examples[position]
    verdict = Verdict.wrong("misclassified", number=position + 1, label=label)
    if family == "stumps":
        on_threshold = x[int(hypothesis[0]) - 1] == hypothesis[1]
        return verdict.noting("on-the-boundary") if on_threshold else verdict
    as_set = sorted if family == "conjunctions" else list
    longer = (examples[:size] for size in range(given.run + 1, len(examples) + 1))
    if any(as_set(tightest(family, some)) == as_set(hypothesis) for some in longer):
        return verdict.noting("positives-only")
    if family == "rectangles" and label < 0:
        on_a_side = any(value in hypothesis[2 * j : 2 * j + 2] for j, value in enumerate(x))
        return verdict.noting("on-the-boundary") if on_a_side else verdict
    return verdict


def _grade_conflict(given: Stream, conflict: Sequence[int] | None) -> Verdict:
    if conflict is None:
        return Verdict.blank("conflict")
    verdict = _judge_numbers(given, set(conflict))
    if not verdict.score and _judge_numbers(given, {number + 1 for number in conflict}).score:
        return verdict.noting("counted-from-0")
    if not verdict.score and _needs_earlier_positives(given, set(conflict)):
        return verdict.noting("positives-left-out")
    return verdict


def _needs_earlier_positives(given: Stream, numbers: set[int]) -> bool:
    """Whether these are the examples that clash, without those that force the clash."""
    last = given.run + 1
    if given.family == "stumps" or min(numbers) < 1 or max(numbers) != last:
        return False
    chosen = [given.examples[number - 1] for number in numbers]
    positives = [(x, label) for x, label in given.examples[:last] if label > 0]
    fits_alone = consistent(given.family, chosen) is not None
    return fits_alone and consistent(given.family, chosen + positives) is None


def _judge_numbers(given: Stream, numbers: Collection[int]) -> Verdict:
    if not 1 <= min(numbers) <= max(numbers) <= len(given.points):
        return Verdict.wrong("no-such-example")
    if len(numbers) > conflict_limit(given.family, given.dimension):
        return Verdict.wrong("too-many-examples", count=len(numbers))
    chosen = [given.examples[number - 1] for number in numbers]
    if len({label for _, label in chosen}) == 1:
        return Verdict.wrong("one-label")
    if (fitting := consistent(given.family, chosen)) is not None:
        return Verdict.wrong("no-conflict", fitting=fitting)
    if max(numbers) > given.run + 1:
        return Verdict.wrong("conflict-too-late", number=max(numbers))
    return Verdict.right()
