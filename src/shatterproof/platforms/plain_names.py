"""Whom a file or folder means that a person has named, as in 7001_Eze_week01.ipynb."""

import re
import unicodedata

from shatterproof.course.roster import Student
from shatterproof.files.spelling import folded
from shatterproof.platforms.matching import Directory, Match, agreed, first_member, one_of

_WORD = re.compile(r"[^\W_]+")
_LONGEST_RUN = 8


def named_wholly(label: str, directory: Directory, sheet: str) -> Match:
    """The label is an id, a team or a full name, with at most the sheet's name beside it."""
    beside_sheet = rf"^{re.escape(sheet)}[-_. ]+|[-_. ]+{re.escape(sheet)}$"
    for name in (label, re.sub(beside_sheet, "", label, flags=re.IGNORECASE)):
        match = agreed([directory.identify(Student(name)), directory.team(name)])
        if match == Match():
            match = one_of(directory.namesakes(name), by_name=True)
        # Browsers and ILIAS number the copies of a file.
        is_copy = name != label and re.fullmatch(r"\(\d+\)|[1-9]", name) and label.endswith(name)
        if match.student and is_copy:
            return Match(doubt=f"may be a copy of {sheet}, and not the work of {match.student.id}")
        if match != Match():
            return match
    return Match()


def named_within(label: str, directory: Directory) -> Match:
    """Some of the label's words name one student or team, and none of them anybody else."""
    runs = _runs(label)
    by_id = [
        student
        for run in runs
        for student in directory.holders(run)
        if _is_distinctive(run) or bears_name(label, student, beside=run)
    ]
    teams = (directory.team(run).student for run in runs if _is_distinctive(run))
    found = [*by_id, *filter(None, teams)]
    for namesakes in (directory.namesakes(run) for run in runs if not _WORD.fullmatch(run)):
        found += [] if set(namesakes) & set(found) else namesakes
    if len(parties := {directory.roster.teammates(one.id) for one in found}) != 1:
        return one_of(found)
    party, words = parties.pop(), set(map(folded, runs))
    others = [one for one in directory.roster.students if folded(one.last_name) in words]
    if others and not any(bears_name(label, member) for member in party):
        return Match(doubt=f"points to {found[0].id}, but has the name of {others[0].id}")
    return Match(first_member(found), by_name=True)


def bears_name(label: str, student: Student, *, beside: str = "") -> bool:
    words = set(map(folded, _runs(label))) - {folded(beside), ""}
    return bool(words & {folded(student.first_name), folded(student.last_name)})


def _is_distinctive(run: str) -> bool:
    """Unlike `2` or `max`, which may as well be about the work."""
    return "@" in run or (len(run) >= 4 and any(map(str.isdigit, run)))


def _runs(label: str) -> list[str]:
    """Each stretch of whole words, as it is written."""
    label = unicodedata.normalize("NFC", label)
    words = list(_WORD.finditer(label))
    return [
        label[first.start() : last.end()]
        for index, first in enumerate(words)
        for last in words[index : index + _LONGEST_RUN]
    ]
