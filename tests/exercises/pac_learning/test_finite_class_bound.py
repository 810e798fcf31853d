from itertools import count, product
from math import ceil, exp, log, log2, log10, sqrt

import pytest

import shatterproof as sp
from support.diagnoses import diagnosed, faults
from support.exercises import hidden_tasks, own

EXERCISE = sp.exercise("finite-class-bound")
SETTINGS = list(product(("realisable", "agnostic"), ("n", "epsilon", "delta")))


def by_search(hypotheses, case, n, epsilon, delta):
    """No formula is solved: N is counted up, and ε is bisected."""

    def bound(n, epsilon):
        single = exp(-epsilon * n) if case == "realisable" else 2 * exp(-2 * epsilon**2 * n)
        return hypotheses * single

    if delta is None:
        return bound(n, epsilon)
    if n is None:
        return next(n for n in count(1) if bound(n, epsilon) <= delta)
    low, high = 0, 10
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (low, middle) if bound(n, middle) <= delta else (middle, high)
    return high


@pytest.mark.parametrize(("case", "unknown"), SETTINGS)
def test_a_search_in_floats_is_right_and_its_neighbours_are_not(case, unknown):
    for task in hidden_tasks(EXERCISE, 25, case=case, unknown=unknown):
        right = by_search(**task.instance)
        assert task.grade(right).score == task.grade(f"{right:.3e}").score == 1
        step = max(1, right // 400) if unknown == "n" else right / 400
        assert task.grade(right + step).score == task.grade(right - step).score == 0


@pytest.mark.parametrize(("case", "unknown"), SETTINGS[1:])
def test_every_setting_verifies(case, unknown):
    assert faults(EXERCISE, case=case, unknown=unknown) == ()


SIZE = {"hypotheses": 5000, "epsilon": 0.05, "delta": 0.02}
AGNOSTIC = {**SIZE, "case": "agnostic", "epsilon": 0.1}
EPSILON = {"hypotheses": 5000, "case": "agnostic", "n": 700, "delta": 0.02}
DELTA = {"hypotheses": 5000, "n": 250, "epsilon": 0.05}


@pytest.mark.parametrize(
    ("instance", "value", "codes"),
    [
        (SIZE, 249, "correct"),
        (SIZE, 248, "rounded-down"),
        (SIZE, 251, "not-smallest"),
        (SIZE, 200, "bound-not-met"),
        (SIZE, -248, "not-positive"),
        (SIZE, ceil(log10(250000) / 0.05), "log-base-10"),
        (SIZE, ceil(log2(250000) / 0.05), "log-base-2"),
        (SIZE, round(log(50) / 0.05), "union-forgotten"),
        (SIZE, ceil(log(5000 * 0.02) / 0.05), "delta-multiplied"),
        (SIZE, ceil(log(5000 / 0.98) / 0.05), "confidence-for-delta"),
        (SIZE, ceil(log(0.02 / 5000) / log(0.95)), "sharper-bound"),
        (SIZE, ceil(log(500000) / 0.005), "other-case"),
        (AGNOSTIC, ceil(log(250000) / 0.02), "one-sided"),
        (AGNOSTIC, ceil(log(500000) / 0.01), "exponent-halved"),
        (AGNOSTIC, ceil(2 * log(500000) / 0.01), "epsilon-halved"),
        (EPSILON, log(500000) / 1400, "square-forgotten"),
        (EPSILON, 100 * sqrt(log(500000) / 1400), "percent"),
        (EPSILON, 0.097, "rounded-too-coarsely"),
        (DELTA, 1 - 5000 * exp(-12.5), "complement"),
        (DELTA, f"{5000 * 0.95**250:.4g}", "sharper-bound"),
        ({**DELTA, "n": 10}, 1, "correct"),
    ],
)
def test_diagnoses(instance, value, codes):
    assert diagnosed(own(EXERCISE, **instance), value=value) == (codes == "correct", codes)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"n": 10}, "exactly two"),
        ({"delta": None}, "exactly two"),
        ({"delta": 5}, "Write 5% as 0.05"),
        ({"delta": None, "n": 10**18}, "below 1e-"),
    ],
)
def test_faulty_instances_are_refused(change, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        own(EXERCISE, **{**SIZE, **change})
