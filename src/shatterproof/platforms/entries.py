"""An archive's files, grouped by who handed them in, and what each group's name says of them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from shatterproof.course.roster import Student
from shatterproof.platforms.archives import Member
from shatterproof.platforms.matching import Directory, Match, one_of, spellings
from shatterproof.platforms.names import folded

_MOODLE = re.compile(r"(?P<who>.*?)(?:_(?P<number>\d+))?_assignsubmission_[a-z]+(?:_(?P<file>.*))?")
_CANVAS = re.compile(
    r"(?:(?P<who>\w*?)_)??(?P<late>LATE_)?(?P<number>\d+|anon_[^_]+)_"
    r"(?:(?P<upload>\d+)_|(?=(?:text|link)\.html$))(?P<file>.+)"
)
_ILIAS = re.compile(r"(?P<who>.*_.*_.+)_(?P<number>\d+)")
_ILIAS_CONTAINER = re.compile(r"Abgaben|Submissions|Team \d+")
_ILIAS_LATE = re.compile(r"(Late Submission|Versp(ae|ä)tete Abgabe) - ", re.IGNORECASE)


@dataclass(frozen=True)
class Entry:
    """What one student or team handed in. `who` and `number` are the platform's words for them."""

    name: str
    layout: Literal["Moodle", "Canvas", "ILIAS", "folder", "file"]
    who: str
    number: str = ""
    members: tuple[Member, ...] = ()
    labels: frozenset[str] = frozenset()
    """Its folders and files as the archive shows them."""
    late: bool = False
    upload: int | None = None
    """Canvas numbers uploads in the order in which they came."""


def find_entries(members: Sequence[Member], directory: Directory, sheet: str) -> list[Entry]:
    entries: dict[str, Entry] = {}
    for entry in _entries(members, directory, sheet, ""):
        if same := entries.get(entry.name):
            entry = replace(
                entry,
                members=same.members + entry.members,
                labels=same.labels | entry.labels,
                late=same.late or entry.late,
                upload=max(same.upload or 0, entry.upload or 0) or None,
            )
        entries[entry.name] = entry
    return list(entries.values())


def _entries(
    members: Sequence[Member], directory: Directory, sheet: str, within: str
) -> Iterator[Entry]:
    folders: dict[str, list[Member]] = defaultdict(list)
    for member in members:
        if len(member.parts) == 1:
            yield _file_entry(member, within)
        else:
            folders[member.parts[0]].append(replace(member, parts=member.parts[1:]))
    for name, content in folders.items():
        entry = _folder_entry(name, content, within)
        identified = identify(entry, directory, sheet) != Match()
        if entry.layout != "Moodle" and not identified and within.count("/") < 5:
            inner = list(_entries(content, directory, sheet, f"{within}{name}/"))
            if _holds_a_class(entry, inner, directory, sheet, alone=len(folders) == 1):
                yield from inner
                continue
        yield entry


def _holds_a_class(
    folder: Entry, inner: Sequence[Entry], directory: Directory, sheet: str, *, alone: bool
) -> bool:
    """Tell the folder around the submissions from the folder of someone we do not know."""
    layouts = {entry.layout for entry in inner}
    if _ILIAS_CONTAINER.fullmatch(folder.who) or layouts & {"Moodle", "ILIAS"}:
        return True
    return (
        alone
        and folder.layout != "ILIAS"
        and (
            "Canvas" in layouts
            or any(identify(entry, directory, sheet) != Match() for entry in inner)
        )
    )


def _file_entry(member: Member, within: str) -> Entry:
    name = member.parts[0]
    if found := _MOODLE.fullmatch(name):
        return _platform_entry("Moodle", found, [replace(member, parts=(found["file"] or name,))])
    if found := _CANVAS.fullmatch(name):
        entry = _platform_entry("Canvas", found, [replace(member, parts=(found["file"],))])
        return replace(entry, late=bool(found["late"]), upload=int(found["upload"] or 0) or None)
    return Entry(within + name, "file", name, members=(member,), labels=frozenset([name]))


def _folder_entry(name: str, members: Sequence[Member], within: str) -> Entry:
    if found := _MOODLE.fullmatch(name):
        return _platform_entry("Moodle", found, members)
    renamed = tuple(
        replace(member, parts=(*member.parts[:-1], member.parts[-1][marker.end() :] or "_"))
        if (marker := _ILIAS_LATE.match(member.parts[-1]))
        else member
        for member in members
    )
    if found := _ILIAS.fullmatch(name):
        entry = _platform_entry("ILIAS", found, renamed)
    else:
        entry = Entry(within + name, "folder", name, members=renamed, labels=frozenset([name]))
    return replace(entry, late=renamed != tuple(members))


def _platform_entry(
    layout: Literal["Moodle", "Canvas", "ILIAS"], found: re.Match[str], members: Sequence[Member]
) -> Entry:
    who, number = found["who"] or "", found["number"] or ""
    name = "_".join(filter(None, (who, number)))
    return Entry(name, layout, who, number, tuple(members), frozenset([found.string]))


def identify(entry: Entry, directory: Directory, sheet: str) -> Match:
    """Who the entry's name means. Moodle's and ILIAS's own numbers are no student numbers."""
    match entry.layout:
        case "Moodle":
            by_name = one_of(directory.namesakes(entry.who), by_name=True)
            return _agreed([directory.team(entry.who), by_name])
        case "Canvas":
            return _canvas_student(entry, directory)
        case "ILIAS":
            return _ilias_student(entry.who, directory)
        case "folder":
            plain = _plainly_named(entry.who, directory, sheet)
            return plain if plain != Match() else _ilias_student(entry.who, directory)
        case "file":
            return _plainly_named(entry.who.rpartition(".")[0] or entry.who, directory, sheet)


def _canvas_student(entry: Entry, directory: Directory) -> Match:
    match = directory.identify(Student("", last_name=entry.who, canvas_id=entry.number))
    # In a name such as team_1_55_901_a.ipynb, the user may as well be the second number.
    unclear = any(re.match(r"\d+_", member.parts[0]) for member in entry.members)
    if match.student and unclear and folded(entry.who) not in spellings(match.student):
        return Match(doubt=f"has the Canvas id of {match.student.id}, but another name")
    return match


def _ilias_student(who: str, directory: Directory) -> Match:
    """Try every split of Last_First_login, since each of the three may hold underscores."""
    words = who.split("_")
    splits = [("_".join(words[:i]), "_".join(words[i:])) for i in range(2, len(words))]
    by_login = [
        student
        for name, login in splits
        for student in directory.holders(login)
        if folded(name) in {*spellings(student), ""}
        or (len(splits) == 1 and not login.isdigit())
        or not student.name
    ]
    by_name = [s for name, _ in splits for s in directory.namesakes(name) if not s.login]
    return one_of(by_login) if by_login else one_of(by_name, by_name=True)


def _plainly_named(label: str, directory: Directory, sheet: str) -> Match:
    beside_sheet = rf"^{re.escape(sheet)}[-_. ]+|[-_. ]+{re.escape(sheet)}$"
    for name in (label, re.sub(beside_sheet, "", label, flags=re.IGNORECASE)):
        match = _agreed([directory.identify(Student(name)), directory.team(name)])
        if match == Match():
            match = one_of(directory.namesakes(name), by_name=True)
        if match != Match():
            return match
    return Match()


def _agreed(matches: Sequence[Match]) -> Match:
    if doubt := next((match.doubt for match in matches if match.doubt), ""):
        return Match(doubt=doubt)
    found = [match for match in matches if match.student]
    students = [match.student for match in found if match.student]
    return one_of(students, by_name=all(match.by_name for match in found))
