"""Everything that an exercise of your own needs."""

from shatterproof.answers.fields import Field
from shatterproof.core.exercise import Answer, Exercise, FunctionMode, Mistake, Shortcut
from shatterproof.core.models import Exact, Instance, Settings
from shatterproof.core.randomness import RandomSource
from shatterproof.core.texts import Texts
from shatterproof.core.tolerance import Tolerance
from shatterproof.core.verdict import Verdict
from shatterproof.errors import ShatterproofError
from shatterproof.rendering.figures import Arrow, Disc, Halfplane, Plane, Point, Polygon

__all__ = [
    "Answer",
    "Arrow",
    "Disc",
    "Exact",
    "Exercise",
    "Field",
    "FunctionMode",
    "Halfplane",
    "Instance",
    "Mistake",
    "Plane",
    "Point",
    "Polygon",
    "RandomSource",
    "Settings",
    "ShatterproofError",
    "Shortcut",
    "Texts",
    "Tolerance",
    "Verdict",
]
