"""Design the gadget of a reduction from a weighted constraint to learning halfspaces."""

from collections.abc import Callable

from shatterproof.authoring import (
    Answer,
    Arrow,
    Exercise,
    Field,
    FunctionMode,
    Halfplane,
    Mistake,
    Plane,
    Point,
    Shortcut,
)
from shatterproof.generators.hardness.design_a_gadget import (
    DesignSettings,
    WeightedConstraint,
    draw,
)
from shatterproof.graders.hardness.design_a_gadget import grade, malformed, mirrored
from shatterproof.reference.gadget_design import (
    Constraint,
    Multiset,
    Whole,
    as_rows,
    assignments,
    coefficient,
    corner_counts,
    correct,
    design,
    excesses,
    from_rows,
    joined,
    line_through,
    zero_guard,
)
from shatterproof.reference.reduction import alpha, signs

Maker = Callable[[WeightedConstraint], Multiset]


def _changed(change: Callable[[Whole, int], tuple[Whole, int]]) -> Maker:
    return lambda given: {change(*key): n for key, n in design(given.f).gadget.items()}


def _literals_all_positive(given: WeightedConstraint) -> Multiset:
    """A negated variable as −eᵢ with the label +1, as it stands in a clause."""
    points = design(given.f).core
    negative = {key: n for key, n in points.items() if key[1] < 0}
    return joined({key: n for key, n in points.items() if key[1] > 0}, mirrored(negative))


def _positive_guard(given: WeightedConstraint) -> Multiset:
    core, _, copies, _ = design(given.f)
    guard = zero_guard(given.variables, copies + 1)
    return joined(core, {(point, 1): n for (point, _), n in guard.items()})


def _one_point_per_assignment(given: WeightedConstraint) -> Multiset:
    """With two variables, −s is labelled −1 by the corner s alone."""
    least = min(given.values)
    rewards = {(tuple(-s for s in signs(x)), -1): value - least for x, value in given.f.items()}
    return joined(rewards, zero_guard(given.variables, sum(rewards.values())))


def _table_as_points(given: WeightedConstraint) -> Multiset:
    least = min(given.values)
    rewards = {(signs(x), 1): value - least for x, value in given.f.items()}
    return joined(rewards, zero_guard(given.variables, sum(rewards.values())))


def _lecture_gadget(given: WeightedConstraint) -> Multiset:
    worst = min(given.f, key=given.f.__getitem__)
    return joined({(tuple(-s for s in signs(worst)), 1): 1}, zero_guard(given.variables, 2))


def _answer(make: Maker) -> Callable[[WeightedConstraint], Answer]:
    return lambda given: {"gadget": as_rows(make(given))}


def _mistake(code: str, make: Maker, *, corners_fit: bool = False) -> Mistake[WeightedConstraint]:
    """It shows only where it spoils the part of the condition that its feedback is about."""

    def answer(given: WeightedConstraint) -> Answer | None:
        rows = as_rows(make(given))
        score = grade(given, gadget=rows).score
        return {"gadget": rows} if score != 1 and bool(score) == corners_fit else None

    return Mistake(code, answer)


def _polynomial(f: Constraint) -> str:
    """As LaTeX, with the lower terms first."""
    parts = []
    for term in sorted(f, key=lambda x: (sum(x), x[::-1])):
        if c := coefficient(f, term):
            names = " ".join(f"x_{i}" for i, marked in enumerate(term, 1) if marked)
            size = "" if abs(c) == 1 and names else abs(c)
            parts.append(f"{'-' if c < 0 else '+'} {size} {names}")
    return " ".join(parts).removeprefix("+ ").strip()


def _facts(given: WeightedConstraint) -> Answer:
    return {"n": given.variables, "table": list(given.f.items())}


def _working(given: WeightedConstraint) -> Answer:
    f = given.f
    core, size_copies, zero_copies, gadget = design(f)
    core_line, line = (line_through(corner_counts(one, f), f) for one in (core, gadget))
    assert core_line is not None
    over = excesses(core, f, core_line)
    worst = max(over, key=over.__getitem__, default=None)
    return {
        "polynomial": _polynomial(f),
        "core": [(*key, n, _polynomial(corner_counts({key: 1}, f))) for key, n in core.items()],
        "core_line": core_line,
        "breach": worst and (worst, correct(core, worst), core_line.at(f[alpha(worst)])),
        "size_copies": size_copies,
        "zero_copies": zero_copies,
        "line": line,
    }


def _figure(given: WeightedConstraint, answer: Answer) -> Plane | None:
    """The student's points with their copies and, if there is one, a w that breaks the bound."""
    if given.variables != 2 or "gadget" not in answer or malformed(answer["gadget"]):
        return None
    gadget = from_rows(answer["gadget"])
    points = tuple(
        Point(x[0], x[1], label, f"{copies}× {label:+}" if (x, -label) in gadget else f"{copies}×")
        for (x, label), copies in gadget.items()
    )
    findings = grade(given, gadget=answer["gadget"]).findings
    if not findings or findings[0].code != "bound-broken":
        return Plane(points, radius=1.3, size=260)
    a, b = findings[0].facts["w"]
    scale = 0.6 / (max(abs(a), abs(b)) or 1)
    arrow = Arrow(a * scale, b * scale, "w" if a or b else "w = 0", role="fault")
    return Plane(points, (Halfplane((a, b), role="fault"),), (arrow,), radius=1.3, size=260)


def _edge_cases(settings: DesignSettings) -> list[WeightedConstraint]:
    """One variable alone, a clause, a conjunction and a parity, on the first `degree` variables."""
    rules: list[Callable[[Whole], int]] = [lambda x: x[0], max, min, lambda x: sum(x) % 2]
    table = assignments(settings.variables)
    return [
        WeightedConstraint(
            variables=settings.variables, values=tuple(rule(x[: settings.degree]) for x in table)
        )
        for rule in rules
    ]


PLACE = 65
EXERCISE = Exercise(
    file=__file__,
    shared=["_formulas"],
    instance=WeightedConstraint,
    settings=DesignSettings,
    generator=draw,
    fields=lambda given: [Field("gadget", "integer", (None, given.variables + 2))],
    solver=_answer(lambda given: design(given.f).gadget),
    grader=grade,
    mistakes=[
        _mistake("errors-rewarded", _changed(lambda x, y: (x, -y))),
        _mistake("truth-values-swapped", _changed(lambda x, y: (tuple(-c for c in x), y))),
        _mistake("variables-reversed", _changed(lambda x, y: (x[::-1], y))),
        _mistake("boundary-taken-as-negative", lambda given: mirrored(design(given.f).gadget)),
        _mistake("zero-weight", _literals_all_positive, corners_fit=True),
        _mistake("guard-rewards-zero", _positive_guard, corners_fit=True),
        _mistake("unequal-sizes", _one_point_per_assignment, corners_fit=True),
    ],
    shortcuts=[
        Shortcut("the gadget of one clause", _answer(_lecture_gadget)),
        Shortcut("each assignment as a point, f times", _answer(_table_as_points)),
        Shortcut("each assignment negated, f times", _answer(_one_point_per_assignment)),
    ],
    facts=_facts,
    working=_working,
    figure=_figure,
    function=FunctionMode("design_gadget", ("variables", "values"), _edge_cases),
)
