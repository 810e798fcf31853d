"""Keeps each attempt that `grade` has seen. Identical answers are no new attempt."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import reduce

from shatterproof.course.records import Record
from shatterproof.register.reading import Register
from shatterproof.submissions.parties import Folder, Party


def joined(attempts: Iterable[Record], solutions_written: datetime | None) -> Record:
    """The last of these, with the others in `earlier`."""
    kept: list[Record] = reduce(_with_attempt, attempts, [])
    for position, attempt in enumerate(kept):
        new = _after_solutions(attempt, kept[:position], solutions_written)
        kept[position] = attempt.but(after_solutions=new, earlier=())
    return kept[-1].but(earlier=tuple(kept[:-1]))


def _with_attempt(kept: list[Record], new: Record) -> list[Record]:
    if kept and not kept[-1].digest:  # We could not even read it.
        kept = kept[:-1]
    while kept and (kept[-1].digest == new.digest or _has_the_answers_of(new, kept[-1])):
        kept, new = kept[:-1], _sent_again(kept[-1], new)
    return [*kept, new]


def _has_the_answers_of(new: Record, old: Record) -> bool:
    def answers(record: Record) -> list[object]:
        return [(one.answer_digest, one.variant) for one in record.questions.values()]

    return "needs-review" not in (old.fault, new.fault) and answers(old) == answers(new)


def _sent_again(old: Record, new: Record) -> Record:
    """These answers have been in since the first time."""
    submitted = min(filter(None, (old.submitted, new.submitted)), default=None)
    had_no_time = not (old.submitted or old.time_doubt)
    if had_no_time and old.arrived and submitted and old.arrived < submitted <= datetime.now(UTC):
        submitted = None
    return new.but(
        submitted=submitted,
        timestamps=(*(one for one in old.timestamps if one not in new.timestamps), *new.timestamps),
        time_doubt=old.time_doubt and new.time_doubt,
        arrived=old.arrived,
    )


def _after_solutions(
    attempt: Record, earlier: Sequence[Record], written: datetime | None
) -> tuple[str, ...]:
    """The questions whose answers are new since the solutions were written."""
    times = attempt.arrived, attempt.submitted or attempt.arrived
    if not (written and all(time and time > written for time in times)):
        return ()
    known = {
        (name, verdict.answer_digest)
        for one in earlier
        for name, verdict in one.questions.items()
        if name not in one.after_solutions
    }
    return tuple(
        name
        for name, verdict in attempt.questions.items()
        if verdict.status != "missing" and (name, verdict.answer_digest) not in known
    )


def arrival(party: Party) -> datetime:
    """When the files came into `submitted/`, which is when `grade` could first have seen them.

    Unlike the time of the last change, this one is not carried over by a copy.
    """
    now = datetime.now(UTC)
    try:
        paths = [path for folder in party.latest for path in folder.path.rglob("*")]
        last = max(path.lstat().st_ctime for path in paths)
    except (OSError, ValueError):
        return now
    return min(now, datetime.fromtimestamp(last, UTC))


def unseen_on_time(register: Register, party: Party) -> Party | None:
    """On-time work that a late upload has pushed aside before `grade` saw it.

    It lies in a team-mate's folder, or where `collect` keeps what it replaces.
    """
    policy, sheet = register.policy, register.issued.name
    if not policy.days_late(party.submitted, policy.due):
        return None
    shelved = [
        Folder(folder.student, path, folder.zone)
        for folder in party.folders
        for path in sorted((register.course.root / "attempts" / folder.student / sheet).glob("*"))
        if not path.name.startswith(("withdrawn-", "."))
    ]
    timed = (one for one in (*party.folders, *shelved) if one.timing[0] and not one.is_empty())
    on_time = [one for one in timed if not policy.days_late(one.timing[0], policy.due)]
    if not on_time:
        return None
    earlier, record = replace(party, folders=tuple(on_time)), register.record(party.members[0].id)
    seen = [time for one in (record.attempts if record else ()) for time in one.timestamps]
    return None if earlier.submitted in seen else earlier
