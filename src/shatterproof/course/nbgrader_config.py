"""The course's `nbgrader_config.py`. It is read, not run: importing nbgrader takes seconds."""

import ast
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from shatterproof.files.text import read_text

CONFIG_FILE = "nbgrader_config.py"
_LATENESS = "Sheets follow 'late' in course.yaml."
_LAYOUT = "Sheets need nbgrader's default."
_STEPS = "They are run on ordinary assignments, but have no say in a sheet's marks."
_NOT_HEEDED = {
    "AssignLatePenalties.plugin_class": _LATENESS,
    "LateSubmissionPlugin.penalty_method": _LATENESS,
    "Autograde.sanitize_preprocessors": _STEPS,
    "Autograde.autograde_preprocessors": _STEPS,
    "CourseDirectory.db_url": _LAYOUT,
    **{
        f"CourseDirectory.{step}_directory": _LAYOUT
        for step in ("source", "release", "submitted", "autograded", "feedback")
    },
}
_DEFAULTS = {"none", "source", "release", "submitted", "autograded", "feedback"}


def stated_settings(root: Path) -> dict[str, Any]:
    """By `Class.key`, what the file sets or adds to. A value that is computed is `...`."""
    path = root / CONFIG_FILE
    settings: dict[str, Any] = {}
    with suppress(SyntaxError, ValueError):  # nbgrader itself reports a broken file.
        for node in ast.walk(ast.parse(read_text(path) if path.is_file() else "")):
            if isinstance(node, ast.Assign):
                value = node.value.value if isinstance(node.value, ast.Constant) else ...
                settings |= dict.fromkeys(map(_key, node.targets), value)
            elif isinstance(node, ast.AugAssign):
                settings[_key(node.target)] = ...
            elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
                settings[_key(node.func.value)] = ...
    return settings


def _key(node: ast.expr) -> str:
    return ".".join(ast.unparse(node).split(".")[-2:])


def unheeded(settings: Mapping[str, Any], course_id: str) -> Iterator[str]:
    """A sentence for each of nbgrader's settings that sheets do not follow."""
    for key, instead in _NOT_HEEDED.items():
        if key in settings and str(settings[key]) not in _DEFAULTS:
            yield f"nbgrader's {key} is set, and ignored for sheets. {instead}"
    stated = settings.get("CourseDirectory.course_id", ...)
    if stated not in (..., "", course_id):
        yield (
            f"nbgrader's course_id is '{stated}', but course.yaml has the id '{course_id}'. "
            "Make both the one that your students use."
        )
