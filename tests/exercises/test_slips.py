"""Slips made from the statements, in numpy and floats, must get their cause, and noise none."""

import math
from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from scipy.linalg import null_space
from scipy.optimize import linprog
from scipy.stats import binom, hypergeom

import shatterproof as sp
from support import halfspace_oracles as oracles

SEEDS = 10


def signs(condition):
    return np.where(condition, 1, -1)


def classify_points(points, labels, w, u, right, **_):
    values = points @ w
    for code, predictions in [
        ("boundary-negative", signs(values > u)),
        ("threshold-ignored", signs(values >= 0)),
        ("sign-of-u", signs(values + u >= 0)),
        ("labels-swapped", signs(values < u)),
        ("weights-reversed", signs(points @ w[::-1] >= u)),
        ("agreement-listed", signs(signs(values >= u) == labels)),
    ]:
        yield code, {"predictions": predictions}
    wrong = signs(values >= u) != labels
    yield "percent", {"error": round(100 * wrong.mean(), 1)}
    yield "accuracy", {"error": 1 - wrong.mean()}
    yield "error-count", {"error": wrong.sum()}
    yield "rounded-too-coarsely", {"error": round(wrong.mean(), 2)}
    yield "one-class-counted", {"error": (wrong & (labels < 0)).mean()}


def separating_hyperplane(points, labels, right, **_):
    *w, u = v = oracles.feasible_v(points, labels)
    yield "flipped-sign", {"w": -v[:-1], "u": -u}
    yield "sign-of-u", {"w": w, "u": -u}
    yield "threshold-off", {"w": w / np.linalg.norm(w), "u": u}
    yield "direction-for-normal", {"w": [w[1], -w[0]], "u": u}
    yield "negative-on-boundary", {"w": w, "u": (points[labels < 0] @ w).max()}
    yield "zero-w", {"w": [0, 0], "u": 0}


def separation_lp(points, labels, right, **_):
    y, signed = labels[:, None], labels[:, None] * points
    yield "sign-of-last-column", {"A": np.c_[signed, y]}
    yield "flipped-inequality", {"A": np.c_[-signed, y], "b": -np.ones(len(y))}
    yield "threshold-column-missing", {"A": signed}
    yield "threshold-first", {"A": np.c_[-y, signed]}
    yield "bias-first", {"A": np.c_[y, signed]}
    yield "table-copied", {"A": np.c_[points, y]}
    yield "transposed", {"A": np.c_[signed, -y].T}
    yield "labels-as-bounds", {"b": labels}
    yield "margin-missing", {"b": 0 * labels}
    yield "length-of-c", {"c": 0 * labels}


def lp_outcome(A, b, c, right, **_):
    for code, found in [
        ("nonnegative-variables", linprog(-c, -A, -b)),
        ("minimised", linprog(c, -A, -b, bounds=oracles.FREE)),
        ("flipped-inequalities", linprog(-c, A, b, bounds=oracles.FREE)),
        ("minimised", linprog(c, -A, -b)),
    ]:
        if found.status == 0:
            yield code, {"outcome": "optimal", "v": found.x}
        elif found.status == 2 and code == "nonnegative-variables" and "y" not in right:
            yield code, {"outcome": "infeasible"}


def rescale_separator(points, labels, w, u, right, **_):
    values, length = points @ w, np.linalg.norm(w)
    q = values[labels < 0].max()
    middle, gamma = (q + u) / 2, (u - q) / 2
    yield "threshold-not-moved", {"u_prime": u}
    yield "gamma-is-gap", {"gamma": u - q}
    yield "gamma-is-distance", {"gamma": round(gamma / length, 4)}
    yield "sign-of-last-entry", {"v": np.round(np.r_[w, -middle] / gamma, 4)}
    yield "old-threshold", {"v": np.round(np.r_[w, u] / gamma, 4)}
    yield "multiplied-by-gamma", {"v": np.r_[w, middle] * gamma}
    yield "not-unit-length", {"w_hat": w / abs(w).sum()}
    yield "threshold-normalised", {"u_hat": round(middle / length, 4)}
    yield "u-hat-at-negative", {"u_hat": round(q / length, 4)}
    yield "u-hat-not-scaled", {"u_hat": u}


def homogeneous_lift(points, w, u, right, **_):
    yield "sign-of-u", {"w_lifted": np.r_[w, u]}
    yield "position-differs", {"w_lifted": np.r_[-u, w]}
    yield "threshold-left-out", {"w_lifted": np.r_[w, 1]}
    yield "rounded", {"w_lifted": np.round(np.r_[w, -u] / np.linalg.norm(np.r_[w, u]), 4)}


def products(w, clauses):
    return (np.sign(clauses) * np.asarray(w)[abs(clauses) - 1]).sum(axis=1)


def max_e2_sat(right, **_):
    yield "order-reversed", {"assignment": right["assignment"][::-1]}
    yield "negations-swapped", {"assignment": 1 - np.array(right["assignment"])}


def reduction_round_trip(variables, clauses, right, **_):
    k, m = (products(right["w"], clauses) >= 0).sum(), len(clauses)
    yield "all-negatives-counted", {"correct": k + 8 * m}
    yield "copies-counted-once", {"correct": k + 2 * m}
    yield "negatives-forgotten", {"correct": k}
    yield "sample-deduplicated", {"correct": k + variables}
    yield "zero-weight", {"w": right["assignment"]}
    yield "signs-swapped", {"w": -np.array(right["w"])}


def repair_zero_weights(clauses, w, right, **_):
    positives, m = (products(w, clauses) >= 0).sum(), len(clauses)
    yield "zeros-overlooked formula-misapplied", {"before": positives + 4 * m}
    yield "errors-counted", {"before": 9 * m - right["before"]}
    yield "positives-forgotten", {"after": 4 * m}


def clause_cases(clause, weights, right, **_):
    negatives, true = (
        np.array(right["negatives"]),
        (weights[:, abs(clause) - 1] >= 0) == (clause > 0),
    )
    yield "errors-counted", {"negatives": 8 - negatives}
    yield "boundary-negative", {"negatives": 8 - negatives}
    yield "positive-included", {"negatives": negatives + right["positive"]}
    yield "both-literals", {"satisfied": true.all(axis=1)}
    yield "negation-ignored", {"positive": weights[:, abs(clause) - 1].sum(axis=1) >= 0}
    yield "alpha-at-zero", {"assignments": weights > 0}


def reduction_sample(right, **_):
    points, labels = np.array(right["points"]), np.array(right["labels"])
    is_clause = labels[:, None] > 0
    yield "negation-swapped", {"points": np.where(is_clause, -points, points)}
    yield "negation-as-zero", {"points": np.where(is_clause, points > 0, points)}
    kept = (labels > 0) | (points.sum(axis=1) > 0)
    yield "one-sign-only", {"points": points[kept], "labels": labels[kept]}


def count_dichotomies(line, points, right, **_):
    n = len(set(line))
    yield "repeats-counted", {"intervals": math.comb(len(line) + 1, 2) + 1}
    yield "ends-at-points", {"intervals": math.comb(n, 2) + 1}
    yield "constants-twice", {"rays": 2 * (n + 1)}
    yield "constants-forgotten", {"halfplanes": right["halfplanes"] - 2}
    yield "general-position", {"halfplanes": len(points) ** 2 - len(points) + 2}
    yield "all-subsets", {"convex": 2 ** len(points)}


def growth_function(right, **_):
    yield "constant-forgotten", {"values": np.array(right["values"]) - 1}
    yield "one-orientation", {"values": np.array(right["values"]) // 2}
    yield "break-point-shattered", {"break_point": right["vc_dimension"]}


def sauer_bound(n, vc_dimension, right, **_):
    yield "one-term-short", {"bound": sum(math.comb(n, i) for i in range(vc_dimension))}
    yield "ordered-choices", {"bound": sum(math.perm(n, i) for i in range(vc_dimension + 1))}
    yield "impossible-accepted", {"possible": [1] * len(right["possible"])}


def shatter_points(points, labellings, right, **_):
    rows, ones = np.insert(points, 0, 1, axis=1), np.ones(len(points))
    yield "transposed", {"weights": np.linalg.solve(rows.T, labellings.T).T}
    yield "bias-last", {"weights": np.linalg.solve(np.c_[points, ones], labellings.T).T}
    yield "threshold-for-bias", {"weights": np.linalg.solve(np.c_[-ones, points], labellings.T).T}
    yield "negative-on-boundary", {"weights": np.linalg.solve(rows, labellings.T > 0).T}


def unrealisable_labelling(points, right, **_):
    rows = np.insert(points, 0, 1, axis=1)
    yield "bias-forgotten", {"a": null_space(points.T)[:, 0]}
    yield "signs-dropped", {"a": abs(null_space(rows.T)[:, 0])}
    yield "moved-term", {"a": np.r_[np.linalg.lstsq(rows[:-1].T, rows[-1], rcond=None)[0], 1]}


def digits(value):
    return f"{value:.3e}"


def growth(n, d):
    return sum(math.comb(n, i) for i in range(d + 1))


def failure_probability(n, vc_dimension, epsilon, right, **_):
    delta, tail = right["delta"], math.exp(-(epsilon**2) * n / 8)
    yield "two-for-four", {"delta": digits(delta / 2)}
    yield "growth-doubled", {"delta": digits(8 * growth(n, vc_dimension) * tail)}
    yield "pooled-exponent", {"delta": digits(delta * tail)}
    yield "logarithm-given", {"delta": digits(math.log(delta))}
    yield "percent", {"delta": digits(100 * delta)}


def generalization_bound(n, vc_dimension, delta, right, **_):
    ratio = 4 * growth(2 * n, vc_dimension) / delta
    yield "log-base-10", {"epsilon": digits(math.sqrt(8 / n * math.log10(ratio)))}
    yield "hoeffding-exponent", {"epsilon": digits(math.sqrt(math.log(ratio) / (2 * n)))}
    yield "square-forgotten", {"epsilon": digits(8 / n * math.log(ratio))}
    yield "delta-in-percent", {"epsilon": digits(math.sqrt(8 / n * math.log(ratio / 100)))}


def sample_size(vc_dimension, epsilon, delta, right, **_):
    first = 8 / epsilon**2 * math.log(4 * growth(2 * vc_dimension, vc_dimension) / delta)
    yield "stopped-early", {"n": math.ceil(first)}
    yield "both-samples", {"n": 2 * right["n"]}
    yield "rule-of-thumb", {"n": 10 * vc_dimension}


def choose_model(vc_dimensions, training_errors, right, **_):
    bounds = np.array(right["bounds"])
    yield "counted-from-zero", {"best": bounds.argmin()}
    yield "order-differs", {"bounds": bounds[vc_dimensions.argsort()]}
    yield "training-error-forgotten", {"bounds": list(map(digits, bounds - training_errors))}
    yield "percent", {"bounds": list(map(digits, 100 * bounds))}


def ghost_sample(probabilities, error_table, n, epsilon, right, **_):
    samples = np.array(list(product(range(len(probabilities)), repeat=n)))
    chances = probabilities[samples].prod(axis=1)
    apart = error_table[:, samples].mean(axis=2) - (error_table @ probabilities)[:, None]
    each = (abs(apart) > epsilon) @ chances
    yield "one-sided", {"p_b": digits((apart > epsilon).any(axis=0) @ chances)}
    yield "taken-as-independent", {"p_b": digits(1 - (1 - each).prod())}
    yield "one-hypothesis", {"p_b": digits(each[0])}
    yield "ghost-ignored", {"p_a": digits((abs(apart) > epsilon / 2).any(axis=0) @ chances)}
    yield "vc-exponent", {"smallest_n": math.ceil(8 * math.log(4) / epsilon**2)}


def split_deviation(n, errors, epsilon, dichotomies, right, **_):
    j = np.arange(n + 1)
    far = abs(2 * j - errors) / n > epsilon / 2
    yield "coin-flips", {"tail": digits(binom.pmf(j, errors, 0.5) @ far)}
    yield "with-replacement", {"tail": digits(binom.pmf(j, n, errors / (2 * n)) @ far)}
    yield (
        "one-sided",
        {"tail": digits(hypergeom.pmf(j, 2 * n, errors, n) @ (far & (2 * j > errors)))},
    )
    yield "deviation-not-halved", {"hoeffding": digits(2 * math.exp(-(epsilon**2) * n / 2))}
    yield "ghost-factor", {"union": digits(2 * right["union"])}


STUDENTS = [
    *(classify_points, separating_hyperplane, separation_lp, lp_outcome, rescale_separator),
    *(homogeneous_lift, max_e2_sat, reduction_round_trip, repair_zero_weights, clause_cases),
    *(reduction_sample, count_dichotomies, growth_function, sauer_bound, shatter_points),
    *(unrealisable_labelling, failure_probability, generalization_bound, sample_size),
    *(choose_model, ghost_sample, split_deviation),
]


def diagnoses(student, seeds):
    """For each slip that costs marks, its name and whether the feedback gives it."""
    exercise = sp.exercise(student.__name__.replace("_", "-"))
    for seed in range(seeds):
        task = exercise.generate(seed)
        given = {k: np.array(v) if isinstance(v, list) else v for k, v in task.instance.items()}
        for codes, change in student(**given, right=task.solution()):
            result = task.grade({**task.solution(), **change})
            if result.score != 1:
                assert result.feedback("en") != result.feedback("de")
                yield f"{exercise.name} {codes}", bool(set(codes.split()) & set(result.codes))


def test_nineteen_in_twenty_slips_get_their_cause_and_each_kind_does():
    found = Counter(one for student in STUDENTS for one in diagnoses(student, SEEDS))
    named = sum(count for (_, is_named), count in found.items() if is_named)
    assert named >= 0.95 * found.total()
    assert [slip for slip, _ in found if not found[slip, True]] == []


@pytest.mark.parametrize("name", ["generalization-bound", "sample-size", "split-deviation"])
def test_a_number_that_is_merely_wrong_is_rarely_given_a_cause(name):
    plain = {"too-large", "too-small", "near-miss", "bound-not-met", "not-smallest"}
    draw, codes = np.random.default_rng(0), []
    for seed in range(SEEDS):
        task = sp.exercise(name).generate(seed)
        field, value = next(iter(task.solution().items()))
        for factor in 2 ** draw.uniform(-1, 1, 20):
            wrong = round(value * factor) if field == "n" else float(Fraction(value)) * factor
            codes += task.grade({**task.solution(), field: wrong}).codes[:1]
    assert sum(code not in plain for code in codes) < 0.05 * len(codes)
