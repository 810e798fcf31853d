"""What a figure shows, as data. `svg.py` draws it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

Coordinate = Fraction | int | float
Place = tuple[Coordinate, Coordinate]
Role = Literal["given", "answer", "fault"]
"""Whose a shape is, which gives its colour: the task's, the student's, or where they disagree."""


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
    role: Role = "given"
    name: str = ""
    shaded: bool = True


@dataclass(frozen=True)
class Arrow:
    """An arrow with its tip at (x, y)."""

    x: Coordinate
    y: Coordinate
    name: str = ""
    start: Place = (0, 0)
    role: Role | None = None
    """Without one it is black."""


@dataclass(frozen=True)
class Polygon:
    """A closed set with these corners, in order. Two corners make a line segment."""

    corners: tuple[Place, ...]
    role: Role = "given"
    name: str = ""
    shaded: bool = True
    in_view: bool = True
    """Whether the figure grows to hold it. If not, it is cut off at the frame."""

    @classmethod
    def box(
        cls,
        bounds: Sequence[Coordinate],
        role: Role = "given",
        name: str = "",
        shaded: bool = True,
        in_view: bool = True,
    ) -> "Polygon":
        """The rectangle [a, b] × [c, d], from the bounds (a, b, c, d)."""
        a, b, c, d = bounds
        return cls(((a, d), (b, d), (b, c), (a, c)), role, name, shaded, in_view)


@dataclass(frozen=True)
class Disc:
    """A disc or, with the radius of a `hole`, a ring. The other arguments are a `Polygon`'s."""

    x: Coordinate
    y: Coordinate
    radius: Coordinate
    role: Role = "given"
    name: str = ""
    shaded: bool = True
    in_view: bool = True
    hole: Coordinate = 0


Shape = Polygon | Disc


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
    shapes: tuple[Shape, ...] = ()
    intersection: bool = False
    """Shade only what lies in all the half-planes, as for a feasible region."""
    size: int = 400
    """The longer side of the frame, in pixels. Text and points keep their size."""
    placeable: str | None = None
    """The answer field with rows (x, y), if the quiz should offer points to place that fill it."""
