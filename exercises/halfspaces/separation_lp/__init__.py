"""Write down the linear program whose solutions separate a sample."""

from shatterproof.authoring import Answer, Exercise, Field, FunctionMode, Mistake
from shatterproof.exercises.halfspaces._samples import (
    sample_facts,
    sample_plane,
    separable_edge_cases,
)
from shatterproof.generators.halfspaces.separating_hyperplane import SeparableSample
from shatterproof.generators.halfspaces.separation_lp import ProgramSampleSettings, draw
from shatterproof.graders.halfspaces.separation_lp import SLIPPED_ROWS, grade, slipped_matrix
from shatterproof.reference.halfspaces import primitive
from shatterproof.reference.separability import separation_rows


def _solve(sample: SeparableSample) -> Answer:
    rows = separation_rows(sample.grid or sample.points, sample.labels)
    return {"A": rows, "b": [1] * len(rows), "c": [0] * (sample.dimension + 1)}


def _slip(code: str, sample: SeparableSample) -> Answer | None:
    slips = {name: slipped_matrix(sample, name) for name in SLIPPED_ROWS}
    right = _solve(sample)
    rivals = [set(map(primitive, rows)) for rows in (right["A"], *slips.values())]
    is_distinct = rivals.count(set(map(primitive, slips[code]))) == 1
    return {**right, "A": slips[code]} if is_distinct else None


def _zero_bounds(sample: SeparableSample) -> Answer | None:
    return {**_solve(sample), "b": [0] * len(sample.points)} if -1 in sample.labels else None


def _miscounted_costs(sample: SeparableSample) -> Answer:
    """One entry per point or, where that would be right by chance, one per coordinate."""
    size, dimension = len(sample.points), sample.dimension
    return {**_solve(sample), "c": [0] * (dimension if size == dimension + 1 else size)}


PLACE = 20
EXERCISE = Exercise(
    file=__file__,
    shared=["_samples"],
    instance=SeparableSample,
    settings=ProgramSampleSettings,
    generator=draw,
    # The sizes are part of the question, so a wrong one is marked and not merely unreadable.
    fields=lambda sample: (
        Field("A", shape=(None, None)),
        Field("b", shape=(None,), optional=True),
        Field("c", shape=(None,), optional=True),
    ),
    solver=_solve,
    grader=grade,
    mistakes=(
        *Mistake.each(_slip, *SLIPPED_ROWS),
        Mistake("margin-missing", _zero_bounds),
        Mistake("length-of-c", _miscounted_costs),
    ),
    facts=sample_facts,
    figure=lambda sample, answer: sample_plane(sample),
    function=FunctionMode(
        "separation_lp",
        ("points", "labels"),
        lambda settings: separable_edge_cases(SeparableSample, settings.dimension),
    ),
)
