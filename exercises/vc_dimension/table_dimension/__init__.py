"""The VC dimension and the growth function of a finite class, from its table."""

from collections.abc import Callable, Iterable
from functools import partial

from shatterproof.authoring import Answer, Exercise, Field, FunctionMode, Mistake, Shortcut
from shatterproof.generators.vc_dimension.table_dimension import TableClass, TableSettings, draw
from shatterproof.graders.vc_dimension.table_dimension import grade, growth_slips
from shatterproof.reference.binary_tables import Table, dichotomy_counts, shattered_sets, shatters

_GROWTH_SLIPS = (
    "all-labellings",
    "sauer-for-value",
    "first-points-only",
    "least-for-most",
    "shattered-sets-counted",
    "started-at-0",
    "repeats-counted",
    "rows-for-value",
    "neighbours-only",
    "tables-pooled",
    "other-operation",
    "row-by-row",
)


def _fields(given: TableClass) -> list[Field]:
    fields = [
        Field("vc_dimension", "integer", optional=True),
        Field("shattered", "integer", (None,), optional=True),
        Field("growth", "integer", (given.points,), optional=True),
    ]
    return fields if given.with_growth else fields[:2]


def _with_set(given: TableClass, columns: Iterable[int]) -> Answer:
    numbers = [column + 1 for column in columns]
    answer = {"vc_dimension": len(numbers), "shattered": numbers}
    return {**answer, "growth": given.growth} if given.with_growth else answer


def _largest(given: TableClass) -> tuple[int, ...]:
    return next(shattered_sets(given.rows, given.dimension))


def _solve(given: TableClass) -> Answer:
    return _with_set(given, _largest(given))


def _working(given: TableClass) -> Answer:
    columns = _largest(given)
    examples: dict[tuple[int, ...], int] = {}
    for position, row in enumerate(given.rows):
        examples.setdefault(tuple(row[column] for column in columns), position)
    richest = (
        max(dichotomy_counts(given.rows, size), key=lambda one: one[1])[0]
        for size in range(1, given.points + 1)
    )
    return {
        "examples": sorted(examples.items()),
        "only_one": len(list(shattered_sets(given.rows, given.dimension))) == 1,
        "richest": [[column + 1 for column in one] for one in richest],
        "distinct": len(set(given.rows)),
    }


def _slipped_growth(code: str, given: TableClass) -> Answer | None:
    values = growth_slips(given).get(code) if given.with_growth else None
    return None if values in (None, given.growth) else {**_solve(given), "growth": values}


def _from_zero(given: TableClass) -> Answer | None:
    answer = _with_set(given, (column - 1 for column in _largest(given)))
    return None if grade(given, **answer).score == 1 else answer


def _too_small(given: TableClass) -> Answer | None:
    return _with_set(given, _largest(given)[1:]) if given.dimension > 1 else None


def _first_by(key: Callable[[TableClass, int], int], given: TableClass) -> list[int]:
    return sorted(range(given.points), key=partial(key, given))[: given.dimension]


def _ones(given: TableClass, column: int) -> int:
    return sum(row[column] for row in given.rows)


_RANKINGS: dict[str, Callable[[TableClass, int], int]] = {
    "the first points": lambda given, column: column,
    "the last points": lambda given, column: -column,
    "the most even columns": lambda given, column: abs(2 * _ones(given, column) - len(given.rows)),
}


def _ranked(key: Callable[[TableClass, int], int], given: TableClass) -> Answer:
    """Generously, with the right growth values."""
    return _with_set(given, _first_by(key, given))


def _edge_cases(settings: TableSettings) -> list[TableClass]:
    """One point; constant and equal columns; and every labelling of three points."""
    cube = [(a, b, c) for a in (0, 1) for b in (0, 1) for c in (0, 1)]
    tables: list[Table] = [[(0,), (1,)], [(1, 0, 0, 0), (1, 0, 1, 1), (1, 0, 0, 0)], cube]
    neutral = int(settings.operation == "intersection")
    return [
        TableClass.model_validate(
            {
                "table": table,
                "operation": settings.operation,
                "other": [] if settings.operation == "none" else [[neutral] * len(table[0])],
                "with_growth": settings.growth,
            }
        )
        for table in tables
    ]


PLACE = 15
EXERCISE = Exercise(
    file=__file__,
    instance=TableClass,
    settings=TableSettings,
    generator=draw,
    fields=_fields,
    solver=_solve,
    grader=grade,
    mistakes=[
        *Mistake.each(_slipped_growth, *_GROWTH_SLIPS),
        Mistake("counted-from-0", _from_zero),
        Mistake("not-largest", _too_small),
        Mistake("dimension-alone", lambda given: {"vc_dimension": given.dimension}),
        Mistake(
            "break-point-for-dimension",
            lambda given: {**_solve(given), "vc_dimension": given.dimension + 1},
        ),
    ],
    shortcuts=[Shortcut(name, partial(_ranked, key)) for name, key in _RANKINGS.items()],
    fair=lambda given: (
        not any(shatters(given.rows, _first_by(key, given)) for key in _RANKINGS.values())
    ),
    facts=lambda given: {"n": given.points},
    working=_working,
    function=FunctionMode("table_dimension", ("table", "other"), _edge_cases),
)
