"""Reads a log of format 1, whose entries only described changes made to the gradebook."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from shatterproof.course.decisions import Adjustment, Decisions, Seen, Slot
from shatterproof.course.sheets import Sheet
from shatterproof.register.adopting import ADOPTED, FORMGRADER
from shatterproof.times import parse_moment


def upgraded_log(
    log: Sequence[Adjustment], sheet: Sheet, zone: ZoneInfo, seen: Callable[[Slot], Seen]
) -> list[Adjustment]:
    """The same entries, each with what it sets. Where the gradebook differs, it is adopted next."""
    upgraded: list[Adjustment] = []
    for position, entry in enumerate(log):
        reweights = [
            one
            for one in log[position:]
            if one.action == "reweight" and one.question == entry.question
        ]
        if entry.action == "override":
            full = reweights[0].before["points"] if reweights else sheet.points.get(entry.question)
            share = entry.after / full if full and entry.after is not None else None
            given_for = seen(Slot("score", entry.students[0], entry.question))
            entry = entry.model_copy(update={"sets": {"score": share}, "seen": given_for})
        elif entry.action == "extension" and (due := sheet.deadline(zone)):
            entry = entry.model_copy(update={"sets": {"extension": _length(entry, due, zone)}})
        upgraded.append(entry)
        if entry.action == "reweight":
            upgraded += _scores_kept_by(entry, Decisions(upgraded), seen)
    return upgraded


def _length(entry: Adjustment, due: datetime, zone: ZoneInfo) -> float | None:
    """The entry shows the new deadline to the minute."""
    try:
        end = parse_moment(entry.after, zone).replace(second=0)
    except ValueError:  # The course has had another time zone. The gradebook's value is adopted.
        return None
    return max(0, (end - due.replace(second=0)).total_seconds()) or None


def _scores_kept_by(
    reweight: Adjustment, earlier: Decisions, seen: Callable[[Slot], Seen]
) -> Iterator[Adjustment]:
    """Formgrader's scores on a dropped question are in no other place."""
    for student, share in reweight.before["manual_shares"].items():
        slot = Slot("score", student, reweight.question)
        if earlier.value(slot) is None or abs(earlier.value(slot) - share) > 1e-9:
            yield Adjustment(
                when=reweight.when,
                by=FORMGRADER,
                action="override",
                reason=ADOPTED,
                students=(student,),
                question=reweight.question,
                after=share * reweight.after,
                sets={"score": share},
                seen=seen(slot),
            )
