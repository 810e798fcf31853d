"""Exercises in learning theory that grade themselves."""

import importlib
from typing import TYPE_CHECKING, Any

from shatterproof.version import __version__ as __version__

if TYPE_CHECKING:
    from shatterproof.api import Course
    from shatterproof.core.exercise import Exercise
    from shatterproof.core.result import Result
    from shatterproof.core.task import Task
    from shatterproof.errors import ShatterproofError
    from shatterproof.exercises.registry import catalogue, exercise
    from shatterproof.publishing.site import publish
    from shatterproof.verification.checks import verify

__all__ = [
    "Course",
    "Exercise",
    "Result",
    "ShatterproofError",
    "Task",
    "catalogue",
    "exercise",
    "publish",
    "verify",
]

_HOMES = {
    "Course": "api",
    "Exercise": "core.exercise",
    "Result": "core.result",
    "ShatterproofError": "errors",
    "Task": "core.task",
    "catalogue": "exercises.registry",
    "exercise": "exercises.registry",
    "publish": "publishing.site",
    "verify": "verification.checks",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that the command line starts quickly."""
    if name not in _HOMES:
        raise AttributeError(f"module 'shatterproof' has no attribute '{name}'")
    return getattr(importlib.import_module(f"shatterproof.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
