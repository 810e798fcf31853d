"""Extensions that were granted in Moodle, from its worksheet into the log."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime

from shatterproof.course.decisions import Adjustment, store_log
from shatterproof.course.folder import CourseFolder
from shatterproof.course.roster import Student
from shatterproof.files.spelling import folded
from shatterproof.platforms.listings import Listing, Person
from shatterproof.register.adjusting import Adjuster
from shatterproof.register.reading import Register, read_register
from shatterproof.register.syncing import sync_gradebook
from shatterproof.register.terms import under_edited_terms
from shatterproof.submissions.parties import Party
from shatterproof.times import parse_moment, shown

_EXTENSION = re.compile(
    r"(?:extension|verläng|erweiter)[^:]*:\s*(.+?)(?=\s+-(?:\s|$)|\n|$)", re.IGNORECASE
)


def heed_extensions(
    course: CourseFolder, sheet: str, listing: Listing, students: Mapping[Person, Student]
) -> list[str]:
    """Log each extension once. None makes a deadline earlier. Return what the TA should know."""
    granted, notes = _granted(course, sheet, listing)
    in_order = sorted(granted.keys() & students.keys(), key=granted.__getitem__)
    wanted = {students[person].id: granted[person] for person in in_order}  # The latest stands.
    if not wanted:
        return notes
    entries, remarks = _weigh(read_register(course, sheet, list(wanted)), wanted, listing)
    if entries:  # Only then must the course be writable.
        with course.lock():
            register = read_register(course, sheet, list(wanted), adopting="always")
            entries, remarks = _weigh(register, wanted, listing)
            store_log(course.root, sheet, [*register.decisions.log, *entries])
            sync_gradebook(course, register.issued)
    return notes + remarks


def _weigh(
    stored: Register, wanted: Mapping[str, datetime], listing: Listing
) -> tuple[list[Adjustment], list[str]]:
    # An extension is stored as a length, which must fit the deadline that `grade` will use.
    register = under_edited_terms(stored)
    if register.policy.due is None:
        return [], [f"Moodle's extensions are not heeded: {register.issued.name} has no 'due'."]
    entries, notes, zone = [], [], register.policy.zone
    for party in register.parties:
        until = max(wanted[one.id] for one in party.members if one.id in wanted)
        source, time = f"Moodle {until.isoformat()}", shown(until, zone)
        due = register.mark(party, party.members[0], None).due
        if due == until:
            continue
        if (due and due > until) or _was_heeded(register, party, source):
            ours = shown(due, zone)
            notes.append(f"{party.default_id}: the deadline stays {ours}; Moodle has {time}.")
        else:
            adjuster = Adjuster(register, party, f"imported from {listing.path.name}", "Moodle")
            entries.append(adjuster.extend(until, None).model_copy(update={"source": source}))
            notes.append(f"{party.default_id}: extended until {time}, as in Moodle.")
    return entries, notes


def _was_heeded(register: Register, party: Party, source: str) -> bool:
    """Then whatever a TA has decided since then stands."""
    own = (one for one in register.decisions.log if party.members[0].id in one.students)
    return any(one.source == source for one in own)


def _granted(
    course: CourseFolder, sheet: str, listing: Listing
) -> tuple[dict[Person, datetime], list[str]]:
    """An extension stands in the status, and an override in a column of due dates."""
    extended: dict[Person, datetime] = {}
    dues: dict[Person, datetime] = {}
    notes = []
    for person in listing.people:
        found = _EXTENSION.search(listing.cell(person, "status"))
        for text, times in (
            (found[1] if found else "", extended),
            (listing.cell(person, "due"), dues),
        ):
            try:
                if folded(text):
                    times[person] = parse_moment(text, course.timezone, handed_in=True)
            except ValueError:
                notes.append(
                    f"{listing.path.name}, {person}: the deadline '{text}' has no single reading "
                    "and is not heeded. Give it with `shatterproof adjust`."
                )
    if dues:
        ours = under_edited_terms(read_register(course, sheet, [], adopting="never")).policy.due
        usual = _usual(list(dues.values()), ours)
        if usual != ours:
            notes.append(
                f"Moodle's deadline is {shown(usual, course.timezone)}, but that of {sheet} is "
                f"{shown(ours, course.timezone) or 'not set'}. The sheet's counts."
            )
        extended = {person: due for person, due in dues.items() if due > usual} | extended
    return extended, notes


def _usual(dues: Sequence[datetime], ours: datetime | None) -> datetime:
    """The deadline of those without an override."""
    counts = Counter(dues)
    return max(counts, key=lambda due: (due == ours, counts[due], -due.timestamp()))
