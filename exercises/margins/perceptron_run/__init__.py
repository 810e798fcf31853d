"""Run the perceptron by hand, or write it."""

from itertools import islice

from shatterproof.authoring import (
    Answer,
    Exercise,
    Field,
    FunctionMode,
    Mistake,
    Plane,
    Shortcut,
)
from shatterproof.exercises.halfspaces._samples import sample_facts
from shatterproof.exercises.margins.perceptron_run.pictures import run_plane, step_pictures
from shatterproof.generators.margins.perceptron_run import Run, RunSettings, draw
from shatterproof.graders.margins.faulty_perceptrons import FAULTY_RUNS
from shatterproof.graders.margins.perceptron_run import changes, grade
from shatterproof.reference.perceptron import Weights, agreement

# These must show in every variant. A rarer slip may happen to give the right run.
_ALWAYS_SHOWN = FAULTY_RUNS.keys() - {"point-repeated"}


def _rows(run: Run) -> list[Weights]:
    return [update.after for update in run.updates()]


def _faulty(code: str, run: Run) -> Answer | None:
    right = _rows(run)
    rows = list(islice(FAULTY_RUNS[code](run), len(right) + 1))
    return None if changes(run, rows) in ([], right, right[-1:]) else {"weights": rows}


def _each_point_once(run: Run) -> Answer:
    return {"weights": list(islice(FAULTY_RUNS["always-updated"](run), len(run.points)))}


def _working(run: Run) -> Answer:
    steps, updates = run.steps, run.updates()
    visits = [0, *(update.visit + 1 for update in updates)]
    table = [
        {
            "passed": [visit % len(steps) + 1 for visit in range(since, update.visit)],
            "point": update.position + 1,
            "value": agreement(update.before, steps[update.position]),
            "after": update.after,
        }
        for since, update in zip(visits, updates, strict=False)
    ]
    values = [agreement(updates[-1].after, step) for step in steps]
    return {"table": table, "values": values, "pictures": step_pictures(run)}


def _figure(run: Run, answer: Answer) -> Plane | None:
    if run.dimension != 2:
        return None
    return run_plane(run, answer["weights"][-1] if answer.get("weights") else None)


def _edge_cases(settings: RunSettings) -> list[Run]:
    """From zero, a negative point on the boundary, one point many times, and many passes."""
    cases = [
        ([(1, 2), (2, -1), (-3, 1)], [1, -1, 1], (0, 0)),
        ([(2, 1), (1, -1)], [1, -1], (1, 1)),
        ([(1, 0)], [-1], (3, 1)),
        ([(3, 1), (3, 1), (2, 1), (5, 3)], [1, 1, -1, -1], (0, 1)),
    ]
    zeros = (0,) * (settings.dimension - 2)
    return [
        Run.model_validate({"points": [x + zeros for x in xs], "labels": ys, "start": w + zeros})
        for xs, ys, w in cases
    ]


PLACE = 10
EXERCISE = Exercise(
    file=__file__,
    shared=["../halfspaces/_samples"],
    instance=Run,
    settings=RunSettings,
    generator=draw,
    fair=lambda run: all(_faulty(code, run) for code in _ALWAYS_SHOWN),
    fields=lambda run: [Field("weights", shape=(None, run.dimension))],
    solver=lambda run: {"weights": _rows(run)},
    grader=grade,
    mistakes=[
        *Mistake.each(_faulty, *FAULTY_RUNS),
        Mistake("only-last-row", lambda run: {"weights": _rows(run)[-1:]}),
        Mistake("stopped-early", lambda run: {"weights": _rows(run)[:-1]}),
    ],
    shortcuts=[
        Shortcut("add each point once", _each_point_once),
        Shortcut("one pass", lambda run: {"weights": list(FAULTY_RUNS["one-pass"](run))}),
    ],
    facts=sample_facts,
    working=_working,
    figure=_figure,
    function=FunctionMode("perceptron", ("points", "labels", "start"), _edge_cases),
)
