"""Replays a student's run, and judges each row from their own row before it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby, islice

from shatterproof.authoring import Verdict
from shatterproof.generators.margins.perceptron_run import MAX_UPDATES, Run
from shatterproof.graders.causes import noting
from shatterproof.graders.margins.faulty_perceptrons import FAULTY_RUNS
from shatterproof.reference.halfspaces import Vector, common_denominator
from shatterproof.reference.perceptron import Weights, agreement, moved, signed_points
from shatterproof.reference.rounding import SOLVER_NOISE

MAX_ROWS = 5 * MAX_UPDATES


def grade(run: Run, *, weights: Sequence[Vector]) -> Verdict:
    if len(weights) > MAX_ROWS:
        return Verdict.wrong("too-many-rows", count=len(weights), limit=MAX_ROWS)
    rows = changes(run, weights)
    right = [update.after for update in run.updates()]
    if rows == right:
        return Verdict.right()
    if rows == right[-1:]:
        return Verdict.wrong("only-last-row")
    faults = list(_faults(run, rows[: len(right) + 1]))
    share = Fraction(faults.count(None), 2 * max(len(rows), len(right)))
    first = next(filter(None, faults))
    causes = (
        code
        for code, faulty in FAULTY_RUNS.items()
        if _explains(list(islice(faulty(run), len(rows) + 1)), rows, right)
    )
    return noting(Verdict(share, first.findings), causes)


def changes(run: Run, weights: Sequence[Vector]) -> list[Weights]:
    """Without the start and repeated rows, since many write down w after every point."""
    rows = signed_points([run.start, *weights], [1] * (len(weights) + 1))
    return [row for row, _ in groupby(_without_noise(run, rows))][1:]


def _without_noise(run: Run, rows: Sequence[Weights]) -> Iterator[Weights]:
    """A row from floats is put back on the lattice that the start and the steps span."""
    scale = common_denominator([entry for row in (*run.steps, run.start) for entry in row])
    for row in rows:
        if common_denominator(row) == 1:
            yield row
            continue
        near = tuple(Fraction(round(entry * scale), scale) for entry in row)
        is_noise = all(abs(a - b) * scale <= SOLVER_NOISE for a, b in zip(row, near, strict=True))
        yield signed_points([near], [1])[0] if is_noise else row


def _explains(faulty: list[Weights], rows: list[Weights], right: list[Weights]) -> bool:
    """A faulty rule may never stop, so a part of its run will do if that part shows the fault."""
    if not rows or faulty[: len(rows)] != rows:
        return False
    return len(faulty) == len(rows) or (len(rows) > 1 and rows != right[: len(rows)])


def _faults(run: Run, rows: list[Weights]) -> Iterator[Verdict | None]:
    """`None` for each row that follows from the one before it, and else what is wrong."""
    steps, w, position = run.steps, run.first_weights, 0
    for number, row in enumerate([*rows, None], 1):
        order = [(position + offset) % len(steps) for offset in range(len(steps))]
        due = next((i for i in order if agreement(w, steps[i]) <= 0), None)
        if row is None:
            if due is not None:
                yield _at_point("stopped-early", run, number, w, due)
            return
        used = next((i for i in order if moved(w, steps[i]) == row), None)
        if due is None:
            yield Verdict.wrong("not-stopped", number=number, w=w)
        elif moved(w, steps[due]) == row:
            used = due
            yield None
        elif used is None:
            change = [a - b for a, b in zip(row, w, strict=True)]
            yield Verdict.wrong("no-such-step", number=number, w=w, row=row, change=change)
        elif agreement(w, steps[used]) > 0:
            yield _at_point("needless-update", run, number, w, used)
        else:
            yield _at_point("point-passed-over", run, number, w, due)
        w, position = row, next(i + 1 for i in (used, due, position - 1) if i is not None)


def _at_point(code: str, run: Run, number: int, w: Weights, position: int) -> Verdict:
    value = agreement(w, run.steps[position])
    return Verdict.wrong(code, number=number, w=w, point=position + 1, value=value)
