from fractions import Fraction
from itertools import product
from math import exp, prod

import numpy as np
import pytest
from scipy.stats import binom

import shatterproof as sp
from support.diagnoses import diagnosed
from support.exercises import hidden_tasks, own

EXERCISE = sp.exercise("coins-and-bins")
TASK = own(EXERCISE, bias=0.4, flips=5, coins=7)
Q = 0.6**5
TAILS = binom.sf(np.arange(5), 5, 0.4) ** 7


def by_scipy(bias, flips, coins):
    single = binom.pmf(0, flips, bias)
    reached = binom.sf(np.arange(-1, flips + 1), flips, bias) ** coins
    least = -np.diff(reached) @ np.arange(flips + 1) / flips
    return {"no_head": binom.sf(0, coins, single), "union_bound": coins * single, "least": least}


@pytest.mark.parametrize("flips", [4, 5, 12])
def test_scipy_is_right_even_when_rounded_to_four_digits(flips):
    for task in hidden_tasks(EXERCISE, flips=flips):
        answer = by_scipy(**task.instance)
        assert task.grade({name: f"{x:.4g}" for name, x in answer.items()}).score == 1
        assert task.grade({name: x * 1.002 for name, x in answer.items()}).score == 0


def test_counting_every_outcome_agrees():
    bias, none, least = Fraction(1, 3), 0, 0
    for flips in product((0, 1), repeat=9):
        chance = prod(bias if head else 1 - bias for head in flips)
        fewest = min(sum(flips[start : start + 3]) for start in (0, 3, 6))
        none, least = none + chance * (fewest == 0), least + chance * Fraction(fewest, 3)
    task = own(EXERCISE, bias="1/3", flips=3, coins=3)
    assert diagnosed(task, no_head=none, union_bound="8/9", least=least) == (1, "correct")


@pytest.mark.parametrize(
    ("field", "value", "codes"),
    [
        ("no_head", Q, "one-coin"),
        ("no_head", (1 - Q) ** 7, "complement"),
        ("no_head", 7 * Q, "probabilities-added"),
        ("no_head", 1 - (1 - 0.4**5) ** 7, "heads-for-tails"),
        ("no_head", round(1 - (31 / 32) ** 7, 4), "fair-coin"),
        ("no_head", 1, "too-large"),
        ("no_head", 0, "not-positive"),
        ("union_bound", 14 * exp(-1.6), "hoeffding-used"),
        ("union_bound", 1 - (1 - Q) ** 7, "exact-for-bound"),
        ("least", 0.4, "fixed-coin"),
        ("least", TAILS.sum(), "count-for-frequency"),
        ("least", TAILS[1:].sum() / 5, "tails-strict"),
        ("least", (1 + TAILS.sum()) / 5, "sum-from-zero"),
        ("least", TAILS @ np.arange(1, 6) / 5, "tails-weighted"),
        ("least", None, "part-missing"),
    ],
)
def test_diagnoses(field, value, codes):
    score = 0.8 if field == "union_bound" else 0.6
    assert diagnosed(TASK, **{**by_scipy(0.4, 5, 7), field: value}) == (score, codes)


def test_two_slips_with_one_value_are_both_named():
    task = own(EXERCISE, bias=0.4, flips=100, coins=3)
    answer = by_scipy(0.4, 100, 3)
    codes = diagnosed(task, **{**answer, "least": 100 * answer["least"]})[1]
    assert set(codes.split()) == {"count-for-frequency", "percent"}


def test_a_billion_coins_are_solved_and_absurd_sizes_refused():
    task = own(EXERCISE, bias=0.5, flips=40, coins=10**9)
    assert task.grade(by_scipy(0.5, 40, 10**9)).score == 1
    assert task.grade({"least": 0.3}).score == 0
    assert "| 40 |" in task.worked_solution()
    with pytest.raises(sp.ShatterproofError, match="fewer coins"):
        own(EXERCISE, bias=0.5, flips=2, coins=10**9)
    with pytest.raises(sp.ShatterproofError, match="Lower flips"):
        own(EXERCISE, bias=0.9, flips=100, coins=2)
