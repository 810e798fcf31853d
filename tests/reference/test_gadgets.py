from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shatterproof.reference.gadgets import (
    SOUND_GADGET,
    best_weights,
    find_counterexample,
    gadget_correct,
)
from support.sat_oracles import correct, formulas, gadget_sample

directions = st.sampled_from([pair for pair in product((-1, 0, 1), repeat=2) if any(pair)])
rows = st.builds(
    lambda d, *rest: (*d, *rest), directions, st.sampled_from((1, -1)), st.integers(1, 3)
)


@settings(max_examples=50, derandomize=True, deadline=None, database=None)
@given(formulas(max_variables=4, max_clauses=8), st.lists(rows, min_size=1, max_size=7))
def test_best_weights_match_a_finer_grid(formula, gadget):
    variables, clauses = formula
    labelled = gadget_sample(variables, clauses, gadget)
    points, labels = map(np.array, zip(*labelled, strict=True))
    grid = np.array(list(product(range(-5, 6), repeat=variables)))
    best = ((grid @ points.T >= 0) == (labels > 0)).sum(axis=1).max()
    w = best_weights(tuple(gadget), variables, clauses)
    assert correct(w, labelled) == gadget_correct(gadget, w, clauses) == best


def test_five_sizes_in_strict_order_are_found():
    gadget = ((1, -1, -1, 1), (-1, 0, -1, 1))
    w = best_weights(gadget, 5, ((1, 2), (2, 3), (3, 4), (4, 5)))
    assert w == (1, 2, 3, 4, 5)


@pytest.mark.parametrize("copies", [1, 2])
def test_double_and_single_copies_are_both_sound(copies):
    gadget = tuple((a, b, label, min(count, copies)) for a, b, label, count in SOUND_GADGET)
    assert find_counterexample(gadget, 3, ((1, 2),), 4) is None


def test_without_negative_points_zero_is_optimal():
    assert find_counterexample(((1, 1, 1, 1),), 2, ((-1, -2),), 0) == (((-1, -2),), (0, 0))
