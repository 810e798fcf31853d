"""Decide whether a linear program is optimal, infeasible or unbounded, and give a witness."""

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
from shatterproof.generators.halfspaces.lp_outcome import LinearProgram, ProgramSettings, draw
from shatterproof.graders.halfspaces.lp_outcome import MISREADINGS, WITNESSES, grade, misread
from shatterproof.reference.halfspaces import Vector, dot, negated
from shatterproof.reference.linear_programs import (
    Infeasible,
    Optimal,
    feasible_point,
    solve,
    unit_vectors,
)
from shatterproof.reference.rounding import largest

_SYNONYMS = {
    "optimal": ("optimum", "solvable", "lösbar"),
    "infeasible": ("unzulässig", "unzulaessig", "nicht zulässig"),
    "unbounded": ("unbeschränkt", "unbeschraenkt"),
}


def _fields(lp: LinearProgram) -> tuple[Field, ...]:
    synonyms = tuple((word, option) for option, words in _SYNONYMS.items() for word in words)
    fields = (
        Field("outcome", "choice", options=tuple(WITNESSES), synonyms=synonyms),
        Field("v", shape=(len(lp.c),), optional=True),
        Field("r", shape=(len(lp.c),), optional=True),
        Field("y", shape=(len(lp.b),), optional=True),
    )
    return fields[:-1] if lp.feasible else fields


def _solve(lp: LinearProgram) -> Answer:
    found = solve(lp.A, lp.b, lp.c)
    blank = dict.fromkeys(("outcome", "v", "r", "y"))
    if isinstance(found, Optimal):
        return {**blank, "outcome": "optimal", "v": found.v}
    if isinstance(found, Infeasible):
        return {**blank, "outcome": "infeasible", "y": found.y}
    return {**blank, "outcome": "unbounded", "v": found.v, "r": found.ray}


def _slip(code: str, lp: LinearProgram) -> Answer | None:
    slipped = _solve(misread(lp, code))
    if slipped["y"] and lp.feasible:
        slipped = {**slipped, "y": None}
        return slipped if code == "nonnegative-variables" else None
    if slipped["y"]:
        slipped = {**slipped, "y": slipped["y"][: len(lp.b)]}
    return None if grade(lp, **slipped).score == 1 else slipped


def _far_along(r: Vector) -> Answer:
    return {"outcome": "unbounded", "v": [10**6 * entry for entry in r], "r": r}


def _first_corner(lp: LinearProgram) -> Answer | None:
    rows, b = lp.A[: len(lp.c)], lp.b[: len(lp.c)]
    v = feasible_point([*rows, *map(negated, rows)], [*b, *negated(b)])
    return None if isinstance(v, Infeasible) else {"outcome": "optimal", "v": v}


def _working(lp: LinearProgram) -> Answer:
    found = solve(lp.A, lp.b, lp.c)
    if isinstance(found, Infeasible):
        return {"value": dot(lp.b, found.y)}
    left = [dot(row, found.v) for row in lp.A]
    if isinstance(found, Optimal):
        return {"left": left, "value": dot(lp.c, found.v), "dual": found.dual}
    return {
        "left": left,
        "value": dot(lp.c, found.ray),
        "slopes": [dot(a, found.ray) for a in lp.A],
    }


def _figure(lp: LinearProgram, answer: Answer) -> Plane | None:
    if len(lp.c) != 2:
        return None
    sides = tuple(
        Halfplane(row, b, name=str(i)) for i, (row, b) in enumerate(zip(lp.A, lp.b, strict=True), 1)
    )
    directions = {"c": lp.c, "r": answer.get("r", ())}
    arrows = tuple(
        Arrow(4 * d[0] / largest(d), 4 * d[1] / largest(d), name)
        for name, d in directions.items()
        if any(d)
    )
    points = (Point(answer["v"][0], answer["v"][1], name="v"),) if "v" in answer else ()
    # With the feasible region out of view, the program would look infeasible.
    found = solve(lp.A, lp.b, lp.c)
    radius = 9 if isinstance(found, Infeasible) else largest([8, *found.v]) * 9 / 8
    return Plane(points, sides, arrows, radius=radius, intersection=True)


def _edge_cases(settings: ProgramSettings) -> list[LinearProgram]:
    """One row only, an edge of optima, c = 0, a single feasible point, and parallel rows."""
    units = unit_vectors(settings.variables)
    first, zeros = units[0], [0] * settings.variables
    both_ways = [*units, *map(negated, units)]
    programs = [
        ([first], [-3], first),
        ([first], [-3], negated(first)),
        ([first], [2], zeros),
        (both_ways, [-1] * len(units) + [1] * len(units), first),
        ([first, negated(first)], [2, -1], units[1]),
    ]
    feasible = settings.outcome == "feasible" or None
    return [
        LinearProgram.model_validate({"A": a, "b": b, "c": c, "feasible": feasible})
        for a, b, c in (programs[:-1] if feasible else programs)
    ]


PLACE = 30
EXERCISE = Exercise(
    file=__file__,
    instance=LinearProgram,
    settings=ProgramSettings,
    generator=draw,
    fields=_fields,
    solver=_solve,
    grader=grade,
    mistakes=(
        *Mistake.each(_slip, *MISREADINGS),
        Mistake("witness-missing", lambda lp: {"outcome": _solve(lp)["outcome"]}),
    ),
    shortcuts=[
        Shortcut("unbounded along c", lambda lp: _far_along(lp.c)),
        Shortcut(
            "unbounded along the signs of c",
            lambda lp: _far_along([(x > 0) - (x < 0) for x in lp.c]),
        ),
        Shortcut("optimal where the first rows meet", _first_corner),
    ],
    working=_working,
    figure=_figure,
    function=FunctionMode("solve_lp", ("A", "b", "c"), _edge_cases),
)
