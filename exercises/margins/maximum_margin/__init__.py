"""Find the hyperplane of largest margin, and prove it with multipliers."""

from collections.abc import Callable
from fractions import Fraction

from shatterproof.answers.fields import Rounding
from shatterproof.authoring import (
    Answer,
    Exercise,
    Field,
    FunctionMode,
    Halfplane,
    Mistake,
    Plane,
    Shortcut,
)
from shatterproof.exercises.halfspaces._samples import sample_facts, sample_plane
from shatterproof.generators.margins.maximum_margin import MarginSample, MarginSettings, draw
from shatterproof.graders.margins.maximum_margin import (
    TOLERANCE,
    bisectors,
    grade,
    is_optimal,
    may_be_rounded,
)
from shatterproof.reference.halfspaces import dot, negated
from shatterproof.reference.maximum_margin import (
    Optimum,
    closest_pair,
    constraint_values,
    supported_by,
)
from shatterproof.reference.perceptron import length

_SLIPS: dict[str, Callable[[MarginSample, Optimum], Answer]] = {
    "sides-swapped": lambda _, best: {"w": negated(best.w), "u": -best.u},
    "intercept-for-u": lambda _, best: {"u": -best.u},
    "scale-off": lambda _, best: {"w": [2 * entry for entry in best.w], "u": 2 * best.u},
    "off-centre": lambda _, best: {"u": best.u + (1 if best.u > 0 else -1)},
    "half-forgotten": lambda _, best: {"multipliers": [2 * one for one in best.multipliers]},
    "multipliers-negated": lambda _, best: {"multipliers": negated(best.multipliers)},
    "labels-multiplied-in": lambda sample, best: {
        "multipliers": [y * one for y, one in zip(sample.labels, best.multipliers, strict=True)]
    },
    "not-stationary": lambda sample, best: {
        "multipliers": [
            Fraction(alpha > 0, sum(y == sample.labels[i] for i in _support(sample)))
            for alpha, y in zip(best.multipliers, sample.labels, strict=True)
        ]
    },
}


def _fields(sample: MarginSample) -> list[Field]:
    rounding: Rounding = "significant" if may_be_rounded(sample) else "exact"
    return [
        Field("w", shape=(sample.dimension,), rounding=rounding),
        Field("u", rounding=rounding),
        Field("multipliers", shape=(len(sample.points),), optional=True, rounding="significant"),
    ]


def _support(sample: MarginSample) -> list[int]:
    return [i for i, alpha in enumerate(sample.optimum().multipliers) if alpha]


def _slipped(code: str, sample: MarginSample) -> Answer | None:
    if code == "not-stationary" and len(_support(sample)) < 3:
        return None
    return {**sample.optimum()._asdict(), **_SLIPS[code](sample, sample.optimum())}


def _bisector(code: str, sample: MarginSample) -> Answer | None:
    w, u = bisectors(sample)[code]
    hyperplane = {"w": w, "u": u}
    return None if grade(sample, w=w, u=u, multipliers=None).score else hyperplane


def _is_fair(sample: MarginSample) -> bool:
    """No guess at the hyperplane is within the tolerance, and no multiplier is lost in it."""
    used = [alpha for alpha in sample.optimum().multipliers if alpha]
    guesses = ("class-means", "closest-pair")[: len(used) - 1]
    return min(used) > max(used) / 8 and all(_bisector(code, sample) for code in guesses)


def _closest_pair_as_support(sample: MarginSample) -> Answer | None:
    found = supported_by(sample.points, sample.labels, closest_pair(sample.points, sample.labels))
    return found and found._asdict()


def _first_three_as_support(sample: MarginSample) -> Answer | None:
    found = supported_by(sample.points, sample.labels, range(min(3, len(sample.points))))
    return found and found._asdict()


def _working(sample: MarginSample) -> Answer:
    w, u, _ = sample.optimum()
    return {
        "support": [i + 1 for i in _support(sample)],
        "values": constraint_values(sample.points, sample.labels, w, u),
        "w_square": dot(w, w),
        "margin": 1 / Fraction(length(w)),
    }


def _figure(sample: MarginSample, answer: Answer) -> Plane | None:
    if "w" not in answer or "u" not in answer:
        return sample_plane(sample)
    w, u = answer["w"], answer["u"]
    values = constraint_values(sample.points, sample.labels, w, u)
    inside = [i for i, value in enumerate(values) if value < 1 - TOLERANCE]
    is_right = is_optimal(sample, w, u)
    edges = Halfplane(w, u + 1, shaded=False), Halfplane(negated(w), 1 - u, shaded=False)
    return sample_plane(
        sample, Halfplane(w, u, "answer"), *edges, flagged=() if is_right else inside
    )


def _edge_cases(settings: MarginSettings) -> list[MarginSample]:
    """Two points, four on the margin, a repeated point, and a narrow margin off the origin."""
    cases = [
        ([(1, 1), (-1, -1)], [1, -1]),
        ([(0, 0), (0, 2), (3, 0), (3, 2)], [-1, -1, 1, 1]),
        ([(2, 1), (2, 1), (0, 0), (-1, 3)], [-1, -1, 1, 1]),
        ([(5, 5), (9, 6), (7, 6), (6, 9)], [1, 1, -1, -1]),
    ]
    return [MarginSample.model_validate({"points": xs, "labels": ys}) for xs, ys in cases]


PLACE = 30
EXERCISE = Exercise(
    file=__file__,
    shared=["../halfspaces/_samples"],
    instance=MarginSample,
    settings=MarginSettings,
    generator=draw,
    fair=_is_fair,
    fields=_fields,
    solver=lambda sample: sample.optimum()._asdict(),
    grader=grade,
    mistakes=[
        *Mistake.each(_slipped, *_SLIPS),
        *Mistake.each(_bisector, "closest-pair", "class-means"),
    ],
    shortcuts=[
        Shortcut("the closest pair is the support", _closest_pair_as_support),
        Shortcut("the first three points are the support", _first_three_as_support),
    ],
    facts=lambda sample: {**sample_facts(sample), "may_round": may_be_rounded(sample)},
    working=_working,
    figure=_figure,
    function=FunctionMode("maximum_margin", ("points", "labels"), _edge_cases),
)
