import os

import pytest

from shatterproof import verify
from shatterproof.exercises.registry import built_in

LIMIT = 0.05
# The figures hold for 200 seeds, which .ci/run tries. A smaller sample needs room for its chance.
SEEDS, CHANCE = (200, 0) if os.environ.get("SHATTERPROOF_EVERY_SEED") else (40, 0.15)
FITS = ("least squares", "least squares, with the threshold moved", "midway between the means")
# Upper limits for what is above 5%. docs/conventions.md gives each figure and its reason.
EXCEPTIONS = {
    "separating-hyperplane": {"guessing": 0.08, **dict.fromkeys(FITS, 1)},
    "separable-or-not": dict.fromkeys(FITS, 0.5),
    "repair-zero-weights": {"the usual count, 4.6m": 0.16},
    "count-dichotomies": {"copying": 0.09, "guessing": 0.14},
    "unrealisable-labelling": {"guessing": 0.06},
    "ghost-sample": {"guessing": 0.06},
}


def above(report, limits):
    figures = {"copying": report.copying, "guessing": report.guessing, **report.shortcuts}
    return {
        way: share
        for way, share in figures.items()
        if round(share - CHANCE, 6) > limits.get(way, LIMIT)
    }


@pytest.mark.parametrize("name", built_in())
def test_exercise_marks_rightly_varies_and_resists_cheating(name):
    report = verify(name, seeds=SEEDS)
    assert report.passed, "\n".join(report.failures)
    assert report.distinct >= SEEDS / 2
    assert above(report, EXCEPTIONS.get(name, {})) == {}


@pytest.mark.parametrize("name", ["separating-hyperplane", "separable-or-not"])
def test_no_formula_separates_a_hard_sample(name):
    report = verify(name, seeds=25, settings={"difficulty": "hard"})
    assert report.passed
    assert max(report.shortcuts.values()) < LIMIT
