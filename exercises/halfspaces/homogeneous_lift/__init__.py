"""Trade a halfspace's threshold for one more coordinate."""

from shatterproof.authoring import Answer, Exercise, Field, FunctionMode, Halfplane
from shatterproof.exercises.halfspaces._samples import (
    halfspace_edge_cases,
    sample_facts,
    sample_plane,
    slips,
)
from shatterproof.generators.halfspaces.given_halfspaces import (
    HalfspaceSettings,
    SampleWithHalfspace,
)
from shatterproof.generators.halfspaces.homogeneous_lift import draw
from shatterproof.graders.halfspaces.homogeneous_lift import grade


def _solve(sample: SampleWithHalfspace) -> Answer:
    return {"lifted": [(*x, 1) for x in sample.points], "w_lifted": (*sample.w, -sample.u)}


def _labels_appended(sample: SampleWithHalfspace, right: Answer) -> Answer:
    if len(set(sample.labels)) == 1:
        return {}
    return {"lifted": [(*x, y) for x, y in zip(sample.points, sample.labels, strict=True)]}


PLACE = 70
EXERCISE = Exercise(
    file=__file__,
    shared=["_samples"],
    instance=SampleWithHalfspace,
    settings=HalfspaceSettings,
    generator=draw,
    fields=lambda sample: (
        Field("lifted", shape=(len(sample.points), sample.dimension + 1), optional=True),
        Field("w_lifted", shape=(sample.dimension + 1,), optional=True),
    ),
    solver=_solve,
    grader=grade,
    mistakes=slips(
        _solve,
        grade,
        {
            "sign-of-u": lambda sample, _: {"w_lifted": (*sample.w, sample.u)},
            "position-differs": lambda sample, _: {"w_lifted": (-sample.u, *sample.w)},
            "zero-coordinate": lambda sample, _: {"lifted": [(*x, 0) for x in sample.points]},
            "coordinate-varies": _labels_appended,
        },
    ),
    # If u were as large as a weight, one slip could pass for another.
    fair=lambda sample: abs(sample.u) not in map(abs, sample.w),
    facts=sample_facts,
    figure=lambda sample, answer: sample_plane(sample, Halfplane(sample.w, sample.u)),
    function=FunctionMode(
        "lift", ("points", "w", "u"), lambda settings: halfspace_edge_cases(settings.dimension)
    ),
)
