"""A marking scheme, and the points that a tutor's use of it gives."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import pydantic

from shatterproof.core.documents import Number, Paragraphs, Typed


class RubricItem(Typed):
    id: str = pydantic.Field(min_length=1, max_length=40)
    text: Paragraphs
    points: Number = pydantic.Field(ge=-10_000, le=10_000)


def _distinct(items: Sequence[RubricItem]) -> Sequence[RubricItem]:
    ids = [item.id for item in items]
    if repeated := [name for name in ids if ids.count(name) > 1]:
        raise ValueError(f"two items have the id '{repeated[0]}'")
    return items


Rubric = Annotated[tuple[RubricItem, ...], pydantic.AfterValidator(_distinct)]

Score = float | Mapping[str, Any]
"""A manual score: a share of the full points, or what `ticked` returns."""


def ticked(items: Sequence[str], adjustment: float = 0) -> Score:
    """It names the items, so that it follows a change of their points."""
    return {"items": sorted(set(items)), "adjustment": adjustment}


def ticks_of(score: Score) -> tuple[tuple[str, ...], float]:
    """The items and the adjustment."""
    return (tuple(score["items"]), score["adjustment"]) if isinstance(score, Mapping) else ((), 0)


def starting_points(rubric: Rubric, full: float) -> float:
    """A rubric that only deducts starts from the full points."""
    points = [item.points for item in rubric]
    return full if points and min(points) < 0 and max(points) <= 0 else 0


def points_of(score: Score, rubric: Rubric, full: float) -> float:
    if not isinstance(score, Mapping):
        return score * full
    earned = sum(item.points for item in rubric if item.id in score["items"])
    return float(min(full, max(0, starting_points(rubric, full) + earned + score["adjustment"])))
