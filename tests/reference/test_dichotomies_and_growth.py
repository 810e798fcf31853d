"""Every counting formula against an enumeration of the hypotheses themselves."""

import math
import random
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, product

import numpy as np
import pytest
from scipy.optimize import nnls

from shatterproof.reference import dichotomies
from shatterproof.reference.growth_candidates import Candidate, realisation, violation
from shatterproof.reference.growth_functions import FAMILIES


def subsets(items, most=None):
    items = list(items)
    sizes = range((len(items) if most is None else most) + 1)
    return {frozenset(some) for size in sizes for some in combinations(items, size)}


def unions(sets, most):
    found = {frozenset()}
    for _ in range(most):
        found |= {a | b for a in found for b in sets}
    return found


def intervals(points):
    return {frozenset(x for x in points if a <= x <= b) for a in points for b in points}


def rays(points):
    return {frozenset(x for x in points if x >= a) for a in [*points, math.inf]}


def halfplane_cuts(points):
    """On a grid this small, these directions meet every cell."""
    found = set()
    for w in product(range(-12, 13), repeat=2):
        values = {x: w[0] * x[0] + w[1] * x[1] for x in points}
        found |= {frozenset(x for x in points if values[x] >= u) for u in [*values.values(), 1e9]}
    return found


def convex_cuts(points):
    def covered(x, inside):
        return nnls(np.array([(1, *p) for p in inside], float).T, np.array((1.0, *x)))[1] < 1e-9

    return {s for s in subsets(points) if not s or not any(covered(x, s) for x in {*points} - s)}


def polynomial_cuts(n, degree):
    """With roots between, beside and on the points, also repeated ones."""
    roots = [i / 2 for i in range(-1, 2 * n)]
    return {
        frozenset(x for x in range(n) if sign * math.prod(x - root for root in chosen) >= 0)
        for size in range(degree + 1)
        for chosen in combinations_with_replacement(roots, size)
        for sign in (1, -1)
    }


def best_spread(n, lines, cuts):
    splits = (split for split in product(range(n + 1), repeat=lines) if sum(split) == n)
    return max(math.prod(len(cuts(range(part)) | {frozenset()}) for part in s) for s in splits)


def arcs(n):
    return {frozenset((a + i) % n for i in range(size)) for a in range(n) for size in range(n + 1)}


def parabola(n):
    return [(x, x * x) for x in range(-(n // 2), n - n // 2)]


BRUTE_FORCE = {
    "intervals": lambda n, k: len(unions(intervals(range(n)), k)),
    "ray-and-intervals": lambda n, k: len(
        {a | b for a in rays(range(n)) for b in unions(intervals(range(n)), k)}
    ),
    "polynomials": lambda n, k: len(polynomial_cuts(n, k)),
    "arcs": lambda n, k: len(unions(arcs(n), k)),
    "few-positives": lambda n, k: len(subsets(range(n), k)),
    "nearly-constant": lambda n, k: len(
        {t for s in subsets(range(n), k) for t in (s, frozenset(range(n)) - s)}
    ),
    "ray-per-line": lambda n, k: best_spread(n, k, rays),
    "interval-per-line": lambda n, k: best_spread(n, k, intervals),
    "periodic": lambda n, k: len(
        {frozenset(x for x in range(n) if x % k in s) for s in subsets(range(k))}
    ),
    "half-planes": lambda n, k: len(halfplane_cuts(parabola(n))),
    "convex-sets": lambda n, k: len(convex_cuts(parabola(n))),
    "finite-unions": lambda n, k: len(unions(intervals(range(n)), n)),
}


@pytest.mark.parametrize("name", FAMILIES)
def test_growth_function_and_vc_dimension(name):
    family = FAMILIES[name]
    for k in [0] if family.smallest_k is None else range(family.smallest_k, 4):
        counts = {n: BRUTE_FORCE[name](n, k) for n in range(1, 9)}
        assert {n: family.growth(n, k) for n in counts} == counts
        shattered = max(n for n in counts if counts[n] == 2**n)
        assert family.vc_dimension(k) == (shattered if shattered < 8 else math.inf)


@pytest.mark.parametrize("n", range(1, 7))
def test_rays_in_one_and_both_directions(n):
    right = rays(range(n))
    both = right | {frozenset(range(n)) - ray for ray in right}
    assert dichotomies.ray_dichotomies(n, two_sided=False) == len(right)
    assert dichotomies.ray_dichotomies(n, two_sided=True) == len(both)


@pytest.mark.parametrize("seed", range(40))
def test_counts_in_the_plane_with_repeated_and_collinear_points(seed):
    draw = random.Random(seed)
    width, height = draw.randint(0, 4), draw.randint(1, 4)
    points = [(draw.randint(0, width), draw.randint(0, height)) for _ in range(1 + seed % 8)]
    stretched = [(Fraction(x, 3), Fraction(y, 7)) for x, y in points]
    assert dichotomies.halfplane_dichotomies(stretched) == len(halfplane_cuts(points))
    assert dichotomies.convex_dichotomies(stretched) == len(convex_cuts(set(points)))


GROUND = 7
CANDIDATES = [
    *(Candidate(period=period) for period in (1, 2, 3)),
    *(
        Candidate((first, *rest), capped)
        for first in (0, 1, 2, 3, 6, 9)
        for size in range(5)
        for rest in product(range(3), repeat=size)
        for capped in (False, True)
        if (first, *rest)[-1]
    ),
]


def described_class(found):
    """The class of a `Realisation` on the first few points, as bit masks."""
    masks = range(2**GROUND)
    if found.kind == "sign-changes":
        inner = 2 ** (GROUND - 1) - 1
        return [m for m in masks if ((m ^ m >> 1) & inner).bit_count() <= found.degree]
    if found.kind == "all-sets":
        return masks
    larger = [m for m in masks if m.bit_count() > found.degree]
    return [m for m in masks if m.bit_count() <= found.degree] + larger[: found.extra]


def test_a_realised_function_is_the_growth_function_of_its_class():
    realised = [f for f in CANDIDATES if realisation(f)]
    assert len(realised) > 30
    for f in realised:
        hypotheses, growth = described_class(realisation(f)), {}
        for points in range(1, 2**GROUND):
            n, count = points.bit_count(), len({h & points for h in hypotheses})
            growth[n] = max(growth.get(n, 0), count)
        assert growth == {n: f(n) for n in growth}, f
        assert violation(f) is None


def test_a_violation_proves_that_there_is_no_class():
    ruled_out = [(f, found) for f in CANDIDATES if (found := violation(f))]
    assert len(ruled_out) > 100
    for f, found in ruled_out:
        k = found.break_point
        assert k is None or f(k) < 2**k
        assert f(found.n) > sum(math.comb(found.n, i) for i in range(k or found.n + 1))


def test_obeying_sauers_bound_does_not_count_as_a_realisation():
    f = Candidate((1, 3), capped=True)
    assert (realisation(f), violation(f)) == (None, None)
