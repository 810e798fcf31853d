"""Trade a halfspace's threshold for one more coordinate."""

from shatterproof.authoring import Exercise, Field, FunctionMode, Halfplane, Texts
from shatterproof.core.exercise import Answer
from shatterproof.exercises.halfspaces.samples import (
    halfspace_edge_cases,
    sample_facts,
    sample_plane,
    slips,
)
from shatterproof.generators.given_halfspaces import HalfspaceSettings, sample_to_lift
from shatterproof.graders.homogeneous_lift import grade_lift
from shatterproof.instances.samples import SampleWithHalfspace


def _solve(sample: SampleWithHalfspace) -> Answer:
    return {"lifted": [(*x, 1) for x in sample.points], "w_lifted": (*sample.w, -sample.u)}


def _labels_appended(sample: SampleWithHalfspace, right: Answer) -> Answer:
    if len(set(sample.labels)) == 1:
        return {}
    return {"lifted": [(*x, y) for x, y in zip(sample.points, sample.labels, strict=True)]}


EXERCISE = Exercise(
    name="homogeneous-lift",
    topic="halfspaces",
    texts=Texts.beside(__file__, "samples"),
    instance=SampleWithHalfspace,
    settings=HalfspaceSettings,
    generator=sample_to_lift,
    fields=lambda sample: (
        Field("lifted", shape=(len(sample.points), sample.dimension + 1), optional=True),
        Field("w_lifted", shape=(sample.dimension + 1,), optional=True),
    ),
    solver=_solve,
    grader=grade_lift,
    mistakes=slips(
        _solve,
        grade_lift,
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
