"""Why the best of many hypotheses looks better than it is, on coins."""

from fractions import Fraction

from shatterproof.authoring import Answer, Exercise, Field, FunctionMode, Shortcut
from shatterproof.exercises.bounds._numeric import slip_mistakes, written
from shatterproof.generators.pac_learning.coins_and_bins import Coins, CoinSettings, draw
from shatterproof.graders.pac_learning.coins_and_bins import TARGETS, WEIGHTS, grade
from shatterproof.graders.pac_learning.slips import catches_every_slip
from shatterproof.reference.coin_flips import all_reach, at_least, union_bound

_SLIPS = {
    "no_head": (
        "one-coin",
        "complement",
        "probabilities-added",
        "every-coin",
        "exactly-one-coin",
        "heads-for-tails",
        "fair-coin",
        "counts-swapped",
        "percent",
    ),
    "union_bound": ("exact-for-bound", "hoeffding-used"),
    "least": (
        "fixed-coin",
        "count-for-frequency",
        "divided-by-coins",
        "greatest-for-least",
        "sum-from-zero",
        "tails-strict",
        "first-term-only",
        "tails-weighted",
    ),
}


def _solve(given: Coins) -> Answer:
    return {name: written(aim(given).right) for name, aim in TARGETS.items()}


def _working(given: Coins) -> Answer:
    bias, flips = given.bias, given.flips
    # A smaller term is shown as 0: as a fraction it could have billions of digits.
    powers = [
        Fraction(power) if power.adjusted() > -320 else 0
        for power in all_reach(bias, flips, given.coins)
    ]
    return {
        "single": union_bound(bias, flips, 1),
        "rows": list(zip(at_least(bias, flips)[1:], powers, strict=True)),
        "total": sum(powers),
        "exact": {name: Fraction(aim(given).right) for name, aim in TARGETS.items()},
    }


def _bound_for_all(given: Coins) -> Answer:
    bound = union_bound(given.bias, given.flips, given.coins)
    return {"no_head": bound, "union_bound": bound, "least": (1 - bound) / given.flips}


def _edge_cases(settings: CoinSettings) -> list[Coins]:
    """One coin, one flip, the textbook's thousand coins, and a union bound above 1."""
    cases = [("0.3", 4, 1), ("0.9", 1, 3), ("0.5", 10, 1000), ("0.4", 3, 20)]
    return [
        Coins.model_validate({"bias": bias, "flips": flips, "coins": coins})
        for bias, flips, coins in cases
    ]


PLACE = 30
EXERCISE = Exercise(
    file=__file__,
    shared=["../bounds/_numeric"],
    instance=Coins,
    settings=CoinSettings,
    generator=draw,
    fields=lambda given: [Field(name, optional=True, rounding="significant") for name in WEIGHTS],
    solver=_solve,
    grader=grade,
    mistakes=[
        mistake
        for name, codes in _SLIPS.items()
        for mistake in slip_mistakes(codes, name, TARGETS[name], _solve)
    ],
    shortcuts=[Shortcut("the union bound for everything", _bound_for_all)],
    fair=lambda given: all(catches_every_slip(aim(given)) for aim in TARGETS.values()),
    working=_working,
    function=FunctionMode("coins_and_bins", ("bias", "flips", "coins"), _edge_cases),
    closed_form=WEIGHTS,
)
