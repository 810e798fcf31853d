"""Answers to try a grader with, made from an exercise's fields and solutions alone."""

import json
import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import Any

from shatterproof.answers.fields import Field
from shatterproof.answers.kind import NONSENSE, kind_of
from shatterproof.core.exercise import Answer
from shatterproof.core.notation import to_digits
from shatterproof.core.randomness import RandomSource

_LONG_LIST = 120


def typed(value: Any) -> str:
    """JSON-ready data as a student would type it."""
    return f"[{', '.join(map(typed, value))}]" if isinstance(value, list) else str(value)


def rounded(field: Field, value: Any) -> Any:
    """A value that was read, as coarse as the field's statement allows."""
    if isinstance(value, tuple):
        return tuple(rounded(field, entry) for entry in value)
    if field.rounding == "exact" or value == math.inf:
        return value
    return round(value, 4) if field.rounding == "decimals" else Fraction(to_digits(value, 4))


def spoiled(field: Field, value: Any) -> Any:
    """A value that was read, with its first entry just far enough off to be wrong."""
    if isinstance(value, tuple):
        return (spoiled(field, value[0]), *value[1:])
    return kind_of(field).spoiled(value)


def junk(fields: Sequence[Field]) -> dict[str, object]:
    own = {field.name: kind_of(field).junk() for field in fields}
    answers: dict[str, object] = {
        description: {name: made.get(description, NONSENSE) for name, made in own.items()}
        for descriptions in own.values()
        for description in descriptions
    }
    return {**answers, "an arbitrary object": object()}


def guesses(fields: Sequence[Field], solution: Answer, source: RandomSource) -> dict[str, Answer]:
    """Well-formed answers that take no thought. Free sizes are the solution's, as is generous."""

    def everywhere(entry: Callable[[Field], Any]) -> Answer:
        return {field.name: _filled(field, entry, solution.get(field.name)) for field in fields}

    return {
        "zeros": everywhere(lambda field: kind_of(field).plausible[0]),
        "ones": everywhere(lambda field: kind_of(field).plausible[:2][-1]),
        "random entries": everywhere(lambda field: source.choice(kind_of(field).plausible)),
    }


def favourites(solutions: Sequence[Answer]) -> dict[str, Answer]:
    """What a student would learn to answer without reading the question."""

    def commonest(values: list[Any]) -> Any:
        [(text, count)] = Counter(map(json.dumps, values)).most_common(1)
        return json.loads(text) if count > 1 else None

    if not solutions:
        return {}
    names = dict.fromkeys(name for solution in solutions for name in solution)
    return {
        "the commonest solution": commonest(list(solutions)) or {},
        "the commonest value of each field": {
            name: commonest([solution.get(name) for solution in solutions]) for name in names
        },
    }


def extremes(fields: Sequence[Field], solution: Answer) -> Iterator[tuple[str, Answer]]:
    """Readable answers that nobody expects: the solution with one field changed, then all."""
    together: dict[str, dict[str, Any]] = {}
    for field in fields:
        for name, value in _extreme_values(field, solution.get(field.name)).items():
            yield f"{name} for `{field.name}`", {**solution, field.name: value}
            together.setdefault(name, {})[field.name] = value
        if field.optional and len(fields) > 1:
            yield f"a blank `{field.name}`", {**solution, field.name: None}
            yield f"`{field.name}` alone", {field.name: solution.get(field.name)}
    for name, values in together.items():
        if len(values) > 1:
            yield f"{name} throughout", {**solution, **values}


def _extreme_values(field: Field, solved: Any) -> dict[str, Any]:
    def constant(entry: Any, like: Any = solved) -> Any:
        return _filled(field, lambda _: entry, like)

    kind = kind_of(field)
    values = {name: constant(entry) for name, entry in kind.extremes().items()}
    if None in field.shape:
        values["a single entry"] = constant(kind.plausible[-1], [[0]])
        values["a long list"] = constant(kind.plausible[-1], [[0]] * _LONG_LIST)
    return values


def _filled(field: Field, entry: Callable[[Field], Any], like: Any, depth: int = 0) -> Any:
    if depth == len(field.shape):
        return entry(field)
    like = like if isinstance(like, list) and like else [None, None]
    size = field.shape[depth] or len(like)
    return [_filled(field, entry, like[0], depth + 1) for _ in range(size)]
