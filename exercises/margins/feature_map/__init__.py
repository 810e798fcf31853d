"""Separate with a conic, written as a halfspace in feature space."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from shatterproof.authoring import (
    Answer,
    Exercise,
    Field,
    FunctionMode,
    Mistake,
    Plane,
    Shortcut,
)
from shatterproof.exercises.halfspaces._samples import sample_facts, sample_plane
from shatterproof.exercises.margins.feature_map.curve import boundary
from shatterproof.generators.margins.feature_map import (
    CurvedSample,
    FeatureSettings,
    draw,
    halfspace,
    lifted,
    simple_conic,
)
from shatterproof.graders.halfspaces.separating_hyperplane import is_accepted, wrong_side
from shatterproof.graders.margins.feature_map import REPAIRS, constant_term, grade
from shatterproof.reference.feature_maps import TERMS, form_of
from shatterproof.reference.halfspaces import (
    Rational,
    Vector,
    class_bounds,
    dot,
    misclassified,
)
from shatterproof.reference.quick_fits import Hyperplane, along, between_means, least_squares

_SLIPS: dict[str, Callable[[Vector, Rational], tuple[Vector, Rational]]] = {
    **REPAIRS,
    "linear-halved": lambda w, u: ((Fraction(w[0], 2), Fraction(w[1], 2), *w[2:]), u),
    "quadratic-first": lambda w, u: ((*w[2:], *w[:2]), u),
}


def _sum_text(coefficients: Vector, terms: list[str]) -> str:
    """Whole coefficients times their terms, as LaTeX."""
    parts = (
        f"{'-' if c < 0 else '+'} {abs(c) if abs(c) != 1 or not term else ''}{term}"
        for c, term in zip(coefficients, terms, strict=True)
        if c
    )
    return " ".join(parts).removeprefix("+ ")


def _form_text(form: Vector, first: str = "x_1", second: str = "x_2") -> str:
    return _sum_text(form, [f"{first}^2", f"{first} {second}", f"{second}^2"])


def _terms(sample: CurvedSample) -> list[str]:
    return ["x_1", "x_2", *map(_form_text, TERMS[sample.features])]


def _facts(sample: CurvedSample) -> Answer:
    return {**sample_facts(sample), "terms": _terms(sample)}


def _working(sample: CurvedSample) -> Answer:
    w, _ = halfspace(sample)
    images = lifted(sample).points
    low, high = class_bounds(w, images, sample.labels)
    working = {"rows": [(x, dot(w, x)) for x in images], "low": low, "high": high}
    conic = simple_conic(sample)
    if conic is None:
        return {**working, "conic": None}
    form = form_of(sample.features, conic.weights)
    shifted = (f"(x_{i} {-c:+})" if c else f"x_{i}" for i, c in enumerate(conic.centre, 1))
    terms = ["x_1", "x_2", "x_1^2", "x_1 x_2", "x_2^2", ""]
    expanded = _sum_text([*w[:2], *form, constant_term(sample, w) or 0], terms)
    return {**working, "conic": conic, "centred": _form_text(form, *shifted), "expanded": expanded}


def _if_wrong(sample: CurvedSample, w: Vector, u: Rational) -> Answer | None:
    """Unless the slip does no harm, or only puts a point on the boundary."""
    images = lifted(sample).points
    wrong = misclassified(w, u, images, sample.labels)
    return {"w": w, "u": u} if any(dot(w, images[i]) != u for i in wrong) else None


def _slipped(code: str, sample: CurvedSample) -> Answer | None:
    w, u = _SLIPS[code](*halfspace(sample))
    return _if_wrong(sample, w, u) if any(w[2:]) else None


def _constant_forgotten(sample: CurvedSample) -> Answer | None:
    w, u = halfspace(sample)
    return _if_wrong(sample, w, u + (constant_term(sample, w) or 0))


def _through_a_negative(sample: CurvedSample) -> Answer:
    w, _ = halfspace(sample)
    return {"w": w, "u": class_bounds(w, lifted(sample).points, sample.labels)[0]}


def _fitted(fit: Callable[..., Hyperplane], sample: CurvedSample) -> Answer:
    """The direction from a formula, with the best threshold for it."""
    images = lifted(sample).points
    w, u = along(fit(images, sample.labels)[0], images, sample.labels)
    return {"w": w, "u": u}


def _last_feature(images: Sequence[Vector], labels: Sequence[int]) -> Hyperplane:
    trend = between_means(images, labels)[0][-1]
    return [0] * (len(images[0]) - 1) + [1 if trend > 0 else -1], 0


def _figure(sample: CurvedSample, answer: Answer) -> Plane | None:
    if "w" not in answer or "u" not in answer:
        return sample_plane(sample)
    w, u = answer["w"], answer["u"]
    wrong = () if is_accepted(lifted(sample), w, u) else wrong_side(lifted(sample), w, u)
    plane = sample_plane(sample, flagged=wrong)
    return plane and replace(plane, shapes=tuple(boundary(sample, w, u)))


def _edge_cases(settings: FeatureSettings) -> list[CurvedSample]:
    """Two points, repeated points on a line, and a centre far from the origin."""
    cases = [
        ([(0, 0), (1, 0)], [1, -1]),
        ([(-2, -2), (0, 0), (0, 0), (3, 3)], [-1, 1, 1, -1]),
        ([(30, 30), (31, 31), (29, 29), (27, 33), (33, 27)], [-1, -1, -1, 1, 1]),
    ]
    return [
        CurvedSample.model_validate({"points": xs, "labels": ys, "features": settings.features})
        for xs, ys in cases
    ]


PLACE = 40
EXERCISE = Exercise(
    file=__file__,
    shared=["../halfspaces/_samples"],
    instance=CurvedSample,
    settings=FeatureSettings,
    generator=draw,
    fields=lambda sample: [
        Field("w", shape=(len(_terms(sample)),)),
        Field("u"),
    ],
    solver=lambda sample: dict(zip(("w", "u"), halfspace(sample), strict=True)),
    grader=grade,
    mistakes=[
        *Mistake.each(_slipped, *_SLIPS),
        Mistake("constant-forgotten", _constant_forgotten),
        Mistake("negative-on-curve", _through_a_negative),
    ],
    shortcuts=[
        Shortcut("least squares", partial(_fitted, least_squares)),
        Shortcut("difference of the class means", partial(_fitted, between_means)),
        Shortcut("the last feature alone", partial(_fitted, _last_feature)),
    ],
    facts=_facts,
    working=_working,
    figure=_figure,
    function=FunctionMode("separate_features", ("points", "labels"), _edge_cases),
)
