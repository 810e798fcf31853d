"""What a figure shows, as data. `svg.py` draws it."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

Coordinate = Fraction | int | float


@dataclass(frozen=True)
class Point:
    x: Coordinate
    y: Coordinate = 0
    label: int | None = None
    """+1, -1, or `None` for a point that has no label."""
    name: str = ""
    flagged: bool = False
    """Ringed, as a point on the wrong side is."""


@dataclass(frozen=True)
class Halfplane:
    """The set ⟨w, x⟩ ≥ u, drawn as its boundary with its side shaded."""

    w: tuple[Coordinate, ...]
    u: Coordinate = 0
    role: Literal["given", "answer"] = "given"
    name: str = ""


@dataclass(frozen=True)
class Arrow:
    """A direction, drawn from the origin."""

    x: Coordinate
    y: Coordinate
    name: str = ""


@dataclass(frozen=True)
class Plane:
    """A part of the plane that holds all the points and arrows, at one scale on both axes."""

    points: tuple[Point, ...] = ()
    halfplanes: tuple[Halfplane, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    number_line: bool = False
    """Draw the x-axis alone, for points on the real line."""
    radius: Coordinate = 0
    """Show at least this far around the origin."""
    draggable: tuple[str, str] | None = None
    """The answer fields for w and u, if the quiz should offer a line to drag that fills them."""
