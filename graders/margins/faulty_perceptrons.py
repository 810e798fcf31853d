"""The runs of students who misremember the perceptron, each under its feedback code."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate, cycle, islice

from shatterproof.generators.margins.perceptron_run import Run
from shatterproof.reference.halfspaces import Rational, negated
from shatterproof.reference.perceptron import Weights, agreement, cyclic_run, moved

Rows = Iterator[Weights]


def _cyclic(
    run: Run,
    updates_at: Callable[[Rational, int], bool] = lambda value, y: value <= 0,
    change: Callable[[Weights, int], Weights] = lambda step, y: step,
    resume: Callable[[int], int] = lambda position: position + 1,
) -> Rows:
    """`updates_at` gets y·⟨w, x⟩ and y. `resume` says where to go on after an update."""
    steps, w, position, quiet = run.steps, run.first_weights, 0, 0
    while quiet < len(steps):
        position %= len(steps)
        step, y = steps[position], run.labels[position]
        if updates_at(agreement(w, step), y):
            w, position, quiet = moved(w, change(step, y)), resume(position), 0
            yield w
        else:
            position, quiet = position + 1, quiet + 1


def _one_pass(run: Run) -> Rows:
    return (update.after for update in run.updates() if update.visit < len(run.points))


def _from_zero(run: Run) -> Rows:
    return (update.after for update in cyclic_run(run.steps, (0,) * run.dimension))


def _at_every_point(run: Run) -> Rows:
    return islice(accumulate(cycle(run.steps), moved, initial=run.first_weights), 1, None)


def _with_stale_weights(run: Run) -> Rows:
    steps, w = run.steps, run.first_weights
    while wrong := [step for step in steps if agreement(w, step) <= 0]:
        for step in wrong:
            yield (w := moved(w, step))


def _once_per_pass(run: Run, choose: Callable[[Weights, list[Weights]], Sequence[Weights]]) -> Rows:
    steps, w = run.steps, run.first_weights
    while wrong := [step for step in steps if agreement(w, step) <= 0]:
        for step in choose(w, wrong):
            w = moved(w, step)
        yield w


FAULTY_RUNS: dict[str, Callable[[Run], Rows]] = {
    "boundary-skipped": partial(_cyclic, updates_at=lambda value, y: value < 0),
    "boundary-positive": partial(
        _cyclic, updates_at=lambda value, y: value < 0 or (value == 0 and y < 0)
    ),
    "label-not-in-test": partial(_cyclic, updates_at=lambda value, y: y * value <= 0),
    "label-not-in-step": partial(_cyclic, change=lambda step, y: step if y > 0 else negated(step)),
    "step-subtracted": partial(_cyclic, change=lambda step, y: negated(step)),
    "step-doubled": partial(_cyclic, change=lambda step, y: moved(step, step)),
    "restarted": partial(_cyclic, resume=lambda position: 0),
    "point-repeated": partial(_cyclic, resume=lambda position: position),
    "one-pass": _one_pass,
    "start-ignored": _from_zero,
    "always-updated": _at_every_point,
    "stale-weights": _with_stale_weights,
    "batch-update": partial(_once_per_pass, choose=lambda w, wrong: wrong),
    "worst-point-first": partial(
        _once_per_pass, choose=lambda w, wrong: [min(wrong, key=partial(agreement, w))]
    ),
}
