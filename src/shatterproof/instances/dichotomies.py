"""Points on the line and in the plane, on which dichotomies are counted."""

from typing import Annotated

from pydantic import Field

from shatterproof.authoring import Exact, Instance

MAX_PLANE_POINTS = 13


class PointSets(Instance):
    line: Annotated[tuple[Exact, ...], Field(min_length=1, max_length=200)]
    points: Annotated[
        tuple[tuple[Exact, Exact], ...], Field(min_length=1, max_length=MAX_PLANE_POINTS)
    ]
    two_sided: bool = False
    """Whether rays may also point to the left."""
    pieces: Annotated[int, Field(ge=1, le=5)] = 1
    """How many intervals a hypothesis may join."""
