"""A student's points over the semester, and admission to the exam."""

from collections.abc import Mapping
from dataclasses import dataclass

from shatterproof.course.roster import Student


@dataclass(frozen=True)
class Total:
    student: Student
    sheets: dict[str, float | str]
    """Points, or the status `missing` or `needs-review`."""
    score: float
    """The points that are settled."""
    max_score: float
    open_points: float
    """The full marks of the sheets that are under review."""
    admitted: bool | None
    """`None` if no threshold is set, or if it depends on a review."""


def semester_total(
    student: Student,
    sheets: dict[str, float | str],
    full: Mapping[str, float],
    threshold: float | None,
) -> Total:
    score = round(sum(points for points in sheets.values() if not isinstance(points, str)), 6)
    still_open = sum(full[name] for name, points in sheets.items() if points == "needs-review")
    max_score, admitted = round(sum(full.values()), 6), None
    if threshold is not None:
        # Scores are rounded to six decimals, which must not cost anyone their admission.
        needed = threshold * max_score - 1e-4
        admitted = True if score >= needed else False if score + still_open < needed else None
    return Total(student, sheets, score, max_score, still_open, admitted)
