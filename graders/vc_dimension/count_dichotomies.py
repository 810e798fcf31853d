"""Judges the number of dichotomies of four classes, each by itself."""

from math import comb

from shatterproof.authoring import Verdict
from shatterproof.generators.vc_dimension.count_dichotomies import PointSets
from shatterproof.graders.vc_dimension.counts import grade_count
from shatterproof.reference.dichotomies import (
    convex_dichotomies,
    distinct_spots,
    halfplane_dichotomies,
    interval_dichotomies,
    ray_dichotomies,
)

WEIGHTS = {"rays": 1, "intervals": 1, "halfplanes": 2, "convex": 2}


def dichotomy_counts(sets: PointSets) -> dict[str, int]:
    distinct = len(set(sets.line))
    return {
        "rays": ray_dichotomies(distinct, two_sided=sets.two_sided),
        "intervals": interval_dichotomies(distinct, sets.pieces),
        "halfplanes": halfplane_dichotomies(sets.points),
        "convex": convex_dichotomies(sets.points),
    }


def count_slips(sets: PointSets, right: dict[str, int]) -> dict[str, dict[str, int]]:
    """For each field, the number that each slip gives."""
    listed, spots = len(sets.line), len(distinct_spots(sets.points))
    rays = {"repeats-counted": ray_dichotomies(listed, two_sided=sets.two_sided)}
    if sets.two_sided:
        # Counting the two constant labellings twice comes to the same as one point more.
        rays |= {"one-direction": len(set(sets.line)) + 1, "constants-twice": right["rays"] + 2}
    return {
        "rays": rays,
        "intervals": {
            "repeats-counted": interval_dichotomies(listed, sets.pieces),
            "empty-forgotten": right["intervals"] - 1,
        },
        "halfplanes": {
            "general-position": spots * (spots - 1) + 2,
            "one-side": right["halfplanes"] // 2,
        },
        "convex": {"all-subsets": 2**spots, "empty-forgotten": right["convex"] - 1},
    }


def rarer_slips(sets: PointSets, right: dict[str, int]) -> dict[str, list[tuple[str, int]]]:
    n, listed = len(set(sets.line)), len(sets.points)
    rays = [("constants-forgotten", right["rays"] - 2), ("empty-forgotten", right["rays"] - 1)]
    intervals = [
        ("ends-at-points", sum(comb(n, 2 * i) for i in range(sets.pieces + 1))),
        ("ends-at-points", comb(n, 2 * sets.pieces)),
    ]
    if sets.pieces > 1:
        fewer = interval_dichotomies(n, sets.pieces - 1)
        intervals += [
            ("pieces-miscounted", fewer),
            ("pieces-miscounted", right["intervals"] - fewer),
        ]
    repeated = listed > len(distinct_spots(sets.points))
    return {
        "rays": rays if sets.two_sided else [*rays, ("both-directions", 2 * n)],
        "intervals": intervals,
        "halfplanes": [
            ("constants-forgotten", right["halfplanes"] - 2),
            ("one-side", right["halfplanes"] // 2 - 1),
            *[("general-position", listed * (listed - 1) + 2)] * repeated,
        ],
        "convex": [("all-subsets", 2**listed)],
    }


def grade(sets: PointSets, **given: int | None) -> Verdict:
    right = dichotomy_counts(sets)
    slips, rarer = count_slips(sets, right), rarer_slips(sets, right)
    return Verdict.weighted(
        *(
            (weight, grade_count(field, given[field], right[field], slips[field], rarer[field]))
            for field, weight in WEIGHTS.items()
        )
    )
