"""Marks that come in together, as from a tutor: all of them are applied, or none."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from shatterproof.core.points import points_text
from shatterproof.course.decisions import Adjustment, Seen, Slot, login
from shatterproof.errors import ShatterproofError
from shatterproof.marking.marks import QuestionMark, auto_points
from shatterproof.register.adjusting import Adjuster
from shatterproof.register.reading import Register
from shatterproof.submissions.parties import Party
from shatterproof.times import shown

OnConflict = Literal["stop", "skip", "replace"]


@dataclass(frozen=True)
class Exported:
    """What a table from `export` says beside the points that it came with."""

    status: str
    codes: str
    max_score: float | None
    submitted: str


@dataclass(frozen=True)
class Incoming:
    """One mark for one student's answer."""

    place: str
    """Where it stands in its file."""
    student: str
    question: str
    source: str
    """The same whenever this very mark is brought in again."""
    given_at: datetime
    points: float | None = None
    """`None` if it goes by the rubric."""
    items: tuple[str, ...] = ()
    adjustment: float = 0
    comment: str | None = None
    by: str = ""
    seen: Seen | None = None
    """The work that was marked. A table does not say."""
    known: int = 0
    """How many entries the log had when the marker was shown the marks so far."""
    exported: Exported | None = None


@dataclass(frozen=True)
class Batch:
    entries: list[Adjustment]
    unchanged: int
    conflicts: list[str]


def weigh(
    register: Register, file: str, marks: Sequence[Incoming], on_conflict: OnConflict
) -> Batch:
    """What these marks would add to the log. Raises with all faults if there is any."""
    parties = {member.id: party for party in register.parties for member in party.members}
    current = register.marks()
    entries, conflicts, faults, unchanged = [], [], [], 0
    firsts: dict[tuple[str, str], tuple[Incoming, Adjustment]] = {}
    for mark in marks:
        party = parties[mark.student]
        try:
            entry = _entry(register, party, file, mark)
        except ShatterproofError as error:
            faults.append(f"{mark.place}: {error}")
            continue
        first, twin = firsts.setdefault((party.members[0].id, mark.question), (mark, entry))
        if first is not mark:
            if twin.sets["score"] != entry.sets["score"]:
                faults.append(
                    f"{mark.place}: {party.default_id} has other points for {mark.question} "
                    f"in {first.place}."
                )
            continue
        now = current[mark.student]
        case = _Case(register, party, mark, entry, now.questions[mark.question], now.is_graded)
        if case.is_old(heeding_the_log=on_conflict != "replace"):
            unchanged += 1
        elif (cause := case.conflict()) and on_conflict != "replace":
            conflicts.append(f"{party.default_id}, {mark.question}: {cause}")
        else:
            entries.append(entry)
    if faults:
        raise ShatterproofError(listed(f"{file} was not applied.", faults))
    return Batch([] if conflicts and on_conflict == "stop" else entries, unchanged, conflicts)


def listed(heading: str, faults: Sequence[str], at_most: int = 20) -> str:
    more = [f"and {len(faults) - at_most} more"] if len(faults) > at_most else []
    return "\n  ".join([heading, *faults[:at_most], *more])


def _entry(register: Register, party: Party, file: str, mark: Incoming) -> Adjustment:
    adjuster = Adjuster(register, party, f"imported from {file}", mark.by or login())
    if mark.points is None:
        entry = adjuster.by_rubric(mark.question, mark.items, mark.adjustment, mark.comment)
    else:
        entry = adjuster.override(mark.question, mark.points, mark.comment)
    return entry.model_copy(update={"source": mark.source, "given_at": mark.given_at})


@dataclass(frozen=True)
class _Case:
    register: Register
    party: Party
    mark: Incoming
    entry: Adjustment
    now: QuestionMark
    is_graded: bool

    def is_old(self, heeding_the_log: bool) -> bool:
        """Whether it says what stands already, or has been brought in and overtaken since."""
        mark, now, history = self.mark, self.now, self._history()
        if heeding_the_log and any(one.source == mark.source for one in history):
            return True
        own = [one.given_at for one in history if mark.seen and one.by == mark.by and one.given_at]
        if heeding_the_log and any(time > mark.given_at for time in own):
            return True
        if mark.comment is not None and mark.comment != now.comment:
            return False
        if not history or history[-1].sets["score"] is None:  # As in a table that `export` wrote.
            return mark.seen is None and now.score == mark.points
        # Unlike a packet, a table cannot confirm a score for work that has changed since.
        confirms = now.score is None and (mark.seen or not heeding_the_log)
        return history[-1].sets["score"] == self.entry.sets["score"] and not confirms

    def conflict(self) -> str | None:
        if not self.is_graded:
            return "the current submission is not graded. Run 'shatterproof grade' first."
        if self._was_resubmitted():
            return "the answer has changed since it was marked."
        if self._is_from_an_older_export():
            return "its points were exported before this mark last changed."
        news = self._history(since=self.mark.known)
        if not news or news[-1].sets["score"] in (None, self.entry.sets["score"]):
            return None
        if self.mark.by and news[-1].by == self.mark.by:
            return None
        theirs, ours = points_text(self.entry.before or 0), points_text(self.entry.after)
        return f"{news[-1].by} gave {theirs} ({news[-1].reason}), and this file gives {ours}."

    def _is_from_an_older_export(self) -> bool:
        """Then a cell that nobody has touched looks like a mark that somebody gave."""
        then, now, register = self.mark.exported, self.now, self.register
        if then is None or then.status == "needs-review":
            return False
        if then.status == "missing" and (self.mark.points or not then.codes):
            return False  # The export had 0 there, or nothing.
        if (then.status, then.codes) != (now.status, " ".join(now.codes)):
            return True
        if then.max_score not in (None, register.policy.max_score):
            return True
        record = register.record(self.party.members[0].id)
        if record is None:
            return False
        counted = record.attempt(record.counted)
        if then.submitted and then.submitted == shown(counted.submitted, register.policy.zone):
            return False
        others = (one for one in record.attempts if one is not counted)
        earlier = [auto_points(one, self.mark.question, now.max_score) for one in others]
        return self.mark.points in earlier

    def _was_resubmitted(self) -> bool:
        seen, record = self.mark.seen, self.register.record(self.party.members[0].id)
        if record is None:
            return False
        counted = record.attempt(record.counted)
        verdict = counted.questions[self.mark.question]
        if seen is None:
            before = [one.questions[self.mark.question].answer_digest for one in record.earlier]
            is_newer = counted.arrived is not None and counted.arrived > self.mark.given_at
            return is_newer and bool(before) and verdict.answer_digest not in before
        if seen.answer is None:
            return seen.work != counted.version and verdict.status != "missing"
        return seen.work != counted.version and seen.answer != verdict.answer_digest

    def _history(self, since: int = 0) -> list[Adjustment]:
        slot = Slot("score", self.mark.student, self.mark.question)
        return self.register.decisions.history(slot, since)
