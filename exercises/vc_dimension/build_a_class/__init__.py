"""Build a finite class with a given size and VC dimension."""

from collections.abc import Callable, Iterable
from itertools import chain, combinations

from shatterproof.authoring import Answer, Exercise, Field, FunctionMode, Mistake, Shortcut
from shatterproof.generators.vc_dimension.build_a_class import Blueprint, ClassSettings, draw
from shatterproof.graders.vc_dimension.build_a_class import grade
from shatterproof.reference.binary_tables import Row, missing_pattern, shattered_sets
from shatterproof.reference.growth_bounds import sauer_sum
from shatterproof.reference.small_classes import all_rows, ball, centres, distance, extension


def _table(plan: Blueprint) -> list[Row]:
    rows = extension(plan.rows, plan.dimension, plan.size)
    assert rows is not None
    return rows


def _filled_with(plan: Blueprint, order: Iterable[Row]) -> list[Row]:
    """The given rows, and then others in this order until there are enough."""
    return list(dict.fromkeys([*plan.rows, *order]))[: plan.size]


def _about(centre: Callable[[Blueprint], Row]) -> Callable[[Blueprint], Answer]:
    return lambda plan: {"table": _filled_with(plan, ball(centre(plan), plan.dimension))}


def _from_the_right(plan: Blueprint) -> Answer:
    return {"table": _filled_with(plan, sorted(all_rows(plan.points), key=sum))}


def _is_fair(plan: Blueprint) -> bool:
    """It is not enough to add rows in an obvious order."""
    middles = ((0,) * plan.points, (1,) * plan.points, *plan.rows)
    orders = chain((ball(one, plan.dimension) for one in middles), [all_rows(plan.points)])
    return all(any(shattered_sets(_filled_with(plan, one), plan.dimension + 1)) for one in orders)


def _given_ignored(plan: Blueprint) -> Answer | None:
    table = ball((0,) * plan.points, plan.dimension)[: plan.size]
    return (
        {"table": table} if any(shattered_sets([*table, *plan.rows], plan.dimension + 1)) else None
    )


def _given_not_counted(plan: Blueprint) -> Answer | None:
    rows = dict.fromkeys([*_table(plan), *all_rows(plan.points)])
    others = [row for row in rows if row not in plan.rows]
    return {"table": others[: plan.size]} if len(others) >= plan.size else None


def _working(plan: Blueprint) -> Answer:
    table, d = _table(plan), plan.dimension
    centre = next(iter(centres(table, d)), None)
    sets = [] if centre else list(combinations(range(plan.points), d + 1))
    return {
        "centre": centre,
        "distances": centre and [distance(centre, row) for row in plan.rows],
        "missing": [([i + 1 for i in one], missing_pattern(table, one)) for one in sets],
        "shattered": [i + 1 for i in next(shattered_sets(table, d))],
        "bound": sauer_sum(plan.points, d),
    }


def _edge_cases(settings: ClassSettings) -> list[Blueprint]:
    """A single given row, and rows that leave several centres."""
    n, d = settings.points, settings.dimension
    size = sauer_sum(n, d) if settings.sauer == "tight" else 2**d + 1
    ones = (1,) * n
    return [
        Blueprint.model_validate({"dimension": d, "rows": rows, "size": size})
        for rows in ([ones], [ones, (0, 0, *ones[2:])])
    ]


PLACE = 70
EXERCISE = Exercise(
    file=__file__,
    instance=Blueprint,
    settings=ClassSettings,
    generator=draw,
    fair=_is_fair,
    fields=lambda plan: [Field("table", "bit", (None, plan.points))],
    solver=lambda plan: {"table": _table(plan)},
    grader=grade,
    mistakes=[
        Mistake("repeats-counted", lambda plan: {"table": [*_table(plan)[:-1], plan.rows[0]]}),
        Mistake("given-ignored", _given_ignored),
        Mistake("given-not-counted", _given_not_counted),
        Mistake("too-few", lambda plan: {"table": _table(plan)[:-1]}),
    ],
    shortcuts=[
        Shortcut(
            "count up in binary", lambda plan: {"table": _filled_with(plan, all_rows(plan.points))}
        ),
        Shortcut("fewest ones first", _about(lambda plan: (0,) * plan.points)),
        Shortcut("fewest ones first, from the right", _from_the_right),
        Shortcut("most ones first", _about(lambda plan: (1,) * plan.points)),
        Shortcut("change the first given row", _about(lambda plan: plan.rows[0])),
    ],
    facts=lambda plan: {"n": plan.points, "d": plan.dimension, "tight": plan.is_tight},
    working=_working,
    function=FunctionMode("build_class", ("rows", "dimension", "size"), _edge_cases),
)
