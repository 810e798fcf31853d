"""A student's points over the semester, and admission to the exam."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from shatterproof.course.roster import Student


@dataclass(frozen=True)
class Standing:
    """One student's, on one sheet or other assignment."""

    points: float | str
    """Or the status `missing` or `needs-review`."""
    max_score: float
    bonus: float = 0
    is_due: bool = True
    is_exam: bool = False

    @property
    def settled(self) -> float:
        return 0 if isinstance(self.points, str) else self.points

    @property
    def at_best(self) -> float:
        is_open = self.points == "needs-review" or not self.is_due
        return max(self.settled, self.max_score + self.bonus) if is_open else self.settled


@dataclass(frozen=True)
class Total:
    student: Student
    sheets: dict[str, float | str]
    """Points, or the status `missing` or `needs-review`. Exams are left out, here and below."""
    score: float
    """The points that are settled."""
    max_score: float
    open_points: float
    """The full marks of the sheets that are under review."""
    admitted: bool | None
    """`None` if no threshold is set, or if a review or a sheet that is not due could tip it."""
    exams: dict[str, float | str] = field(default_factory=dict)
    is_early: bool = False
    """Sheets that are not due could tip the admission, whatever the reviews give."""


def semester_total(
    student: Student, standings: Mapping[str, Standing], threshold: float | None
) -> Total:
    counted = [one for one in standings.values() if not one.is_exam]
    score = round(sum(one.settled for one in counted), 6)
    max_score = round(sum(one.max_score for one in counted), 6)
    under_review = sum(one.at_best for one in counted if one.points == "needs-review")
    admitted, is_early = None, False
    if threshold is not None:
        # Scores are rounded to six decimals, which must not cost anyone their admission.
        needed = threshold * max_score - 1e-4
        at_best = sum(one.at_best for one in counted)
        admitted = True if score >= needed else False if at_best < needed else None
        is_early = admitted is None and score + under_review < needed
    sheets = {name: one.points for name, one in standings.items() if not one.is_exam}
    exams = {name: one.points for name, one in standings.items() if one.is_exam}
    return Total(student, sheets, score, max_score, under_review, admitted, exams, is_early)
