"""Turns what people have typed in formgrader into entries of the log."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from shatterproof.course.decisions import Action, Adjustment, Decisions, Fact, Seen, Slot
from shatterproof.gradebook.reading import Typed, View
from shatterproof.questions.rubrics import Rubric, points_of

FORMGRADER, ADOPTED = "formgrader", "changed in nbgrader's gradebook"
_ACTIONS: dict[Fact, Action] = {
    "score": "override",
    "extra": "extra-credit",
    "comment": "comment",
    "extension": "extension",
    "deadline": "deadline",
}
_ANOTHER_ANSWER = Seen(work="earlier", answer="earlier")


def as_typed(
    decisions: Decisions,
    points: Mapping[str, float],
    rubrics: Mapping[str, Rubric],
    due: datetime | None,
) -> dict[Slot, Any]:
    """How the decisions look in a gradebook that has these points."""
    values = {slot: one for slot, one in decisions.values().items() if slot.fact in _ACTIONS}
    for slot, score in values.items():
        if slot.fact == "score":
            rubric, full = rubrics.get(slot.question, ()), points.get(slot.question, 0)
            values[slot] = round(points_of(score, rubric, full), 12)
    deadline = decisions.deadline(due)
    return {**values, Slot("deadline"): deadline.isoformat() if deadline else ""}


@dataclass(frozen=True)
class Adoption:
    decisions: Decisions
    view: View
    due: datetime | None
    """As the sheet states it."""
    seen: Callable[[Slot], Seen]
    """What a score in this slot would be given for."""
    is_format_1: bool = False
    rubrics: Mapping[str, Rubric] = field(default_factory=dict)

    def entries(self) -> Iterator[Adjustment]:
        now = self.view.typed
        logged = as_typed(self.decisions, self.view.full_marks, self.rubrics, self.due)
        before, since = self._before(logged)
        for slot in sorted(now.values.keys() | before.values.keys()):
            value, is_reopened = now.values.get(slot), slot in now.reopened
            was = before.values.get(slot), slot in before.reopened
            if (_same(value, was[0]) and is_reopened == was[1]) or self._is_void(slot):
                continue
            if self._may_be_stale(slot, since) and not _same(value, logged.get(slot)):
                yield from self._conflict(slot, logged.get(slot), since)
            elif is_reopened or not self.decisions.history(slot, since):
                yield self._entry(slot, was[0])

    def _before(self, logged: dict[Slot, Any]) -> tuple[Typed, int]:
        """What the gradebook showed before anyone typed, and how much of the log that reflects."""
        log, stamp = self.decisions.log, self.view.stamp
        if self.is_format_1:
            return Typed(logged), len(log)
        if stamp and stamp.belongs_to(log):
            return stamp.typed, stamp.entries
        return Typed({Slot("deadline"): logged[Slot("deadline")]}), 0

    def _is_void(self, slot: Slot) -> bool:
        """A blank in a gradebook that was made anew is no decision, nor is a share of 0 points."""
        if value := self.view.typed.values.get(slot):
            return slot.fact == "score" and not self.view.full_marks[slot.question]
        if slot.fact == "deadline":
            return not (self.view.stamp or self.view.lateness)
        is_dropped = slot.fact == "score" and not self.view.full_marks.get(slot.question)
        return slot.student not in self.view.lateness or (is_dropped and value is not None)

    def _may_be_stale(self, slot: Slot, since: int) -> bool:
        if not self.is_format_1:
            return bool(self.decisions.history(slot, since))
        # Without a stamp, only a value that the log has never had is surely an edit.
        earlier = [None, *(entry.sets[slot.fact] for entry in self.decisions.history(slot))]
        return any(_same(self._as_logged(slot), value) for value in earlier)

    def _as_logged(self, slot: Slot) -> Any:
        value = self.view.typed.values.get(slot)
        if slot.fact != "score" or value is None:
            return value
        return value / self.view.full_marks[slot.question]

    def _entry(self, slot: Slot, before: Any) -> Adjustment:
        seen = self.seen(slot) if slot.fact == "score" else Seen()
        return Adjustment(
            by=FORMGRADER,
            action=_ACTIONS[slot.fact],
            reason=ADOPTED,
            students=(slot.student,) if slot.student else (),
            question=slot.question,
            before=before,
            after=self.view.typed.values.get(slot),
            sets={slot.fact: self._as_logged(slot)},
            seen=_ANOTHER_ANSWER if slot in self.view.typed.reopened else seen,
        )

    def _conflict(self, slot: Slot, logged: Any, since: int) -> Iterator[Adjustment]:
        """The log keeps its value and notes the other, unless it has heard of that already."""
        entry = self._entry(slot, logged)
        heard = (one.after for one in self.decisions.history(slot, since) if one.by == FORMGRADER)
        if entry.after not in heard:
            reason = f"the gradebook has another {slot.fact} than the log"
            kept = {slot.fact: self.decisions.value(slot)}
            yield entry.model_copy(update={"action": "conflict", "reason": reason, "sets": kept})


def _same(first: Any, second: Any) -> bool:
    are_numbers = isinstance(first, int | float) and isinstance(second, int | float)
    return bool(abs(first - second) < 1e-9 if are_numbers else first == second)
