"""Marks the worst target and the two mean errors. The second follows the student's predictions."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache

from shatterproof.authoring import Verdict
from shatterproof.generators.pac_learning.no_free_lunch import PartlySeen
from shatterproof.graders.tolerance import Slip, Target
from shatterproof.reference.off_sample import (
    mean_error,
    nearest_neighbours,
    positive_share,
    worst_target,
)

HALF = Fraction(1, 2)
_MOST_SLIPPED = 2


def _mean(given: PartlySeen, share: Fraction, predicted: Sequence[int] = ()) -> Fraction:
    return mean_error(given.probabilities, given.labels, predicted or given.predicted, share)


def _shared_slips(given: PartlySeen, share: Fraction) -> Iterator[tuple[str, Fraction]]:
    right, unseen, size = _mean(given, share), 2 * _mean(given, HALF), len(given.labels)
    uniform = mean_error([Fraction(1, size)] * size, given.labels, given.predicted, share)
    yield "conditional", right / unseen
    yield "equally-likely", uniform
    yield "worst-for-mean", unseen
    yield "percent", 100 * right


def _target(right: Fraction, slips: Iterator[tuple[str, Fraction]]) -> Target:
    found = [Slip(code, value) for code, value in slips if value not in (0, 1)]
    return Target(right, lambda: found)


@lru_cache(maxsize=1024)
def mean_all_target(given: PartlySeen) -> Target:
    right = _mean(given, HALF)

    def slips() -> Iterator[tuple[str, Fraction]]:
        yield from _shared_slips(given, HALF)
        yield "sample-for-rest", HALF - right
        yield "sum-for-mean", right * 2 ** given.labels.count(0)

    return _target(right, slips())


@lru_cache(maxsize=1024)
def mean_known_target(given: PartlySeen) -> Target:
    labels, positives = given.labels, given.positives
    share = positive_share(labels, positives)

    def slips() -> Iterator[tuple[str, Fraction]]:
        yield from _shared_slips(given, share)
        yield "knowledge-unused", _mean(given, HALF)
        yield "knowledge-unused", HALF
        yield "shares-swapped", _mean(given, 1 - share)
        yield "share-of-domain", _mean(given, Fraction(positives, len(labels)))
        yield "sample-not-subtracted", _mean(given, Fraction(positives, labels.count(0)))
        yield "prediction-ignored", 2 * _mean(given, HALF) * share
        to_the_right = nearest_neighbours(labels, given.neighbours, -1)
        yield "tie-in-mean", _mean(given, share, to_the_right)

    return _target(_mean(given, share), slips())


def slipped_targets(given: PartlySeen) -> dict[str, list[int]]:
    labels, predicted = given.labels, given.predicted
    return {
        "hypothesis-for-target": predicted,
        "sample-flipped-too": [-label for label in predicted],
        "tie-to-the-right": worst_target(labels, nearest_neighbours(labels, given.neighbours, -1)),
        "one-neighbour": worst_target(labels, nearest_neighbours(labels, 1)),
    }


def _grade_target(given: PartlySeen, target: Sequence[int] | None) -> Verdict:
    if target is None:
        return Verdict.blank("target")
    worst = worst_target(given.labels, given.predicted)
    faults = [x for x, label in enumerate(target) if label != worst[x]]
    if not faults:
        return Verdict.right()
    if on_sample := [x for x in faults if given.labels[x]]:
        verdict = Verdict.wrong("sample-contradicted", x=on_sample[0] + 1)
    else:
        verdict = Verdict.wrong("learner-is-right", x=faults[0] + 1, label=target[faults[0]])
    for code, slipped in slipped_targets(given).items():
        if list(target) == slipped:
            verdict = verdict.noting(code)
    return verdict


def _follows_own_target(given: PartlySeen, target: Sequence[int], value: Fraction) -> bool:
    """Whether the mean is right for the predictions that a nearly right target stands for."""
    own = worst_target(given.labels, target)
    slipped = sum(one != other for one, other in zip(own, given.predicted, strict=True))
    guesses = {guess for guess, label in zip(own, given.labels, strict=True) if not label}
    share = positive_share(given.labels, given.positives)
    # With one prediction everywhere, the mean would take no look at the learner.
    is_near = slipped <= _MOST_SLIPPED and len(guesses) == 2
    return is_near and Target(_mean(given, share, own)).accepts(value)


def grade(
    given: PartlySeen,
    *,
    target: Sequence[int] | None,
    mean_all: Fraction | None,
    mean_known: Fraction | None,
) -> Verdict:
    known = mean_known_target(given).judge("mean_known", mean_known)
    if (
        known.score != 1
        and target
        and mean_known
        and _follows_own_target(given, target, mean_known)
    ):
        known = Verdict.right().noting("follows-own-target")
    return Verdict.weighted(
        (2, _grade_target(given, target)),
        (1, mean_all_target(given).judge("mean_all", mean_all)),
        (2, known),
    )
