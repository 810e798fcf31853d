"""Keeps log and gradebook in step: formgrader's edits go into the log, and the log is shown."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from shatterproof.course.decisions import Adjustment, Decisions, Seen, Slot, read_log, store_log
from shatterproof.course.folder import CourseFolder
from shatterproof.course.issued import IssuedSheet
from shatterproof.course.milestones import reach_milestone, read_milestones
from shatterproof.course.records import Results
from shatterproof.course.roster import load_roster
from shatterproof.errors import ShatterproofError, warn_author
from shatterproof.gradebook.database import open_gradebook
from shatterproof.gradebook.ordinary import other_notebooks
from shatterproof.gradebook.reading import View, read_view, write_stamp
from shatterproof.gradebook.rows import Rows
from shatterproof.gradebook.writing import Outcome, show_decisions, show_outcome, show_points
from shatterproof.register.adopting import Adoption, as_typed
from shatterproof.register.format_1 import upgraded_log
from shatterproof.times import shown

_JUST_NOW = timedelta(minutes=5)


def whole_log(
    course: CourseFolder, issued: IssuedSheet, view: View
) -> tuple[list[Adjustment], bool]:
    """The log with what `view` adds to it, and whether that differs from the stored one."""
    roster, results = load_roster(course.root, issued.name), Results(course.root, issued.name)

    def seen(slot: Slot) -> Seen:
        record = results.record(roster.party_of(slot.student)[0].id)
        return record.seen(slot.question) if record else Seen()

    log, version = read_log(course.root, issued.name)
    if version == 1:
        log = upgraded_log(log, issued.sheet, course.timezone, seen)
    due = issued.sheet.deadline(course.timezone)
    adoption = Adoption(Decisions(log), view, due, seen, version == 1, issued.sheet.rubrics)
    adopted = list(adoption.entries())
    return log + adopted, bool(adopted) or version == 1


def sync_gradebook(
    course: CourseFolder, issued: IssuedSheet, outcomes: Sequence[Outcome] = ()
) -> None:
    """The course must be locked. The log is stored first, so a crash loses nothing."""
    with open_gradebook(course.root, writing=True) as gradebook:
        rows = Rows(gradebook, issued.name)
        view = read_view(rows)
        log, is_new = whole_log(course, issued, view)
        read_at = _time_of_reading(course, issued.name, view, len(log))
        if is_new:
            store_log(course.root, issued.name, log)
        sheet = issued.sheet
        values = as_typed(
            Decisions(log), sheet.points, sheet.rubrics, sheet.deadline(course.timezone)
        )
        show_points(rows, issued.points)
        show_decisions(rows, values, load_roster(course.root))
        for outcome in outcomes:
            show_outcome(rows, outcome)
        write_stamp(rows, log, read_at)
        for name in other_notebooks(gradebook, issued.name):
            warn_author(
                f"The points of source/{issued.name}/{name}.ipynb are not in the sheet's marks. "
                "To have them count, make that notebook an nbgrader assignment of its own."
            )
    # The gradebook is committed. A failure now would take a decision out of the log alone.
    with suppress(ShatterproofError):
        reach_milestone(course.root, issued.name, "gradebook_read", read_at)


def _time_of_reading(course: CourseFolder, sheet: str, view: View, entries: int) -> datetime:
    """Now; or the last time, if that was just now and so nothing needs to be written."""
    last, now = read_milestones(course.root, sheet).gradebook_read, datetime.now(UTC)
    stamped = view.stamp and view.stamp.read_at
    if last and not (stamped and stamped >= last):
        warn_author(
            f"The gradebook is new or an older copy, and is filled from the log. What was typed in "
            f"formgrader for {sheet} after {shown(last, course.timezone)}, when a command last "
            "read it, must be typed again."
        )
    elif last and view.stamp and view.stamp.entries == entries and now - last < _JUST_NOW:
        return last
    return now
