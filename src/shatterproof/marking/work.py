"""What a mark is made from, beside the decisions: the student's work and the sheet's policy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from zoneinfo import ZoneInfo

from shatterproof.course.records import Record
from shatterproof.course.roster import Student
from shatterproof.course.settings import LateRules
from shatterproof.questions.given import Note
from shatterproof.questions.rubrics import Rubric
from shatterproof.times import days_late


@dataclass(frozen=True)
class Policy:
    points: Mapping[str, float]
    due: datetime | None
    late: LateRules
    zone: ZoneInfo
    bonus: frozenset[str] = frozenset()
    rubrics: Mapping[str, Rubric] = field(default_factory=dict)
    is_exam: bool = False

    @property
    def max_score(self) -> float:
        return round(sum(full for name, full in self.points.items() if name not in self.bonus), 6)

    def days_late(self, submitted: datetime | None, due: datetime | None) -> int:
        return days_late(submitted, due, self.late.grace, self.zone) if submitted and due else 0

    def penalty(self, days: int) -> float:
        return round(days * self.late.penalty_per_day * self.max_score, 6)


@dataclass(frozen=True)
class Work:
    """What is known of one attempt of a student's."""

    student: Student
    names: Sequence[str]
    """A decision under any of these counts: their own names, and those of their team."""
    record: Record | None = None
    submitted: datetime | None = None
    time_doubt: Note | None = None
    is_graded: bool = True
    """False if something has changed since the record was made."""
    later: Sequence[Record] = ()
    """The attempts that came after it."""
    is_accepted: bool = False
    """It counts even though the solutions were out."""
