"""An archive's files, grouped by who handed them in, and what each group's name says of them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from shatterproof.course.roster import Student
from shatterproof.files.archives import original_name
from shatterproof.platforms.archives import Member
from shatterproof.platforms.matching import Directory, Match, agreed, one_of, spellings
from shatterproof.platforms.names import HIDDEN_NAME, folded, unescaped
from shatterproof.platforms.plain_names import bears_name, named_wholly, named_within

_MOODLE = re.compile(r"(?P<who>.*?)(?:_(?P<number>\d+))?_assignsubmission_[a-z]+(?:_(?P<file>.*))?")
_CANVAS = re.compile(
    r"(?:(?P<who>\w*?)_)??(?P<late>LATE_)?(?P<number>\d+|anon_[^_]+)_"
    r"(?:(?P<upload>\d+)_|(?=(?:text|link)\.html$))(?P<file>.+)"
)
_ILIAS = re.compile(r"(?P<who>.*_.*_.+)_(?P<number>\d+)")
_ILIAS_CONTAINER = re.compile(r"Abgaben|Submissions")
_ILIAS_TEAM = re.compile(r"Team[ _]\d+")
_ILIAS_LATE = re.compile(r"(Late Submission|Versp(ae|ä)tete Abgabe) - ", re.IGNORECASE)
_BLIND = Match(doubt="has no name, because of blind marking")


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
    team_folder: str = ""
    """ILIAS puts what each member has uploaded into a folder of the team's."""
    is_from_old_moodle: bool = False
    """Before 4.1, the names of folders end in an underscore."""

    @property
    def is_blind(self) -> bool:
        return self.layout == "Moodle" and bool(HIDDEN_NAME.fullmatch(folded(self.who)))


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
            yield _file_entry(member, directory, within)
        else:
            folders[member.parts[0]].append(replace(member, parts=member.parts[1:]))
    for name, content in folders.items():
        entry = _folder_entry(name, content, within)
        is_team = _ILIAS_TEAM.fullmatch(name)
        identified = _by_whole_name(entry, directory, sheet) != Match()
        if entry.layout != "Moodle" and (is_team or not identified) and within.count("/") < 5:
            inner = list(_entries(content, directory, sheet, f"{within}{name}/"))
            # ILIAS numbers teams in its own way, so the members count and not the folder's name.
            if is_team and any(one.layout == "ILIAS" for one in inner):
                yield from (replace(one, team_folder=name) for one in inner)
                continue
            alone = len(folders) == 1
            if not is_team and _holds_a_class(entry, inner, directory, sheet, alone=alone):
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
    if not alone or folder.layout == "ILIAS":
        return False
    owner = identify(folder, directory, sheet).student
    matches = [identify(entry, directory, sheet) for entry in inner]
    return "Canvas" in layouts or any(
        one.doubt or one.student not in (None, owner) for one in matches
    )


def _file_entry(member: Member, directory: Directory, within: str) -> Entry:
    name = member.parts[0]
    if found := _MOODLE.fullmatch(name):
        return _platform_entry("Moodle", found, [replace(member, parts=(found["file"] or name,))])
    if found := _CANVAS.fullmatch(name):
        entry = _platform_entry("Canvas", found, [replace(member, parts=(found["file"],))])
        # People put numbers into names too, as in sheet_1_7001_Eze.ipynb.
        named = (
            _canvas_student(entry, directory) == Match() and named_within(name, directory).student
        )
        if not (named and (found["who"] is None or _has_number_and_name(name, entry, named))):
            upload = int(found["upload"] or 0) or None
            return replace(entry, late=bool(found["late"]), upload=upload)
    return Entry(within + name, "file", name, members=(member,), labels=frozenset([name]))


def _has_number_and_name(name: str, entry: Entry, student: Student) -> bool:
    numbers = re.findall(r"\d+", name.removesuffix(entry.members[0].parts[0]))
    return bears_name(name, student) and not student.identifiers.isdisjoint(numbers)


def _folder_entry(name: str, members: Sequence[Member], within: str) -> Entry:
    if found := _MOODLE.fullmatch(name):
        entry = _platform_entry("Moodle", found, members)
        return replace(entry, is_from_old_moodle=found["file"] == "")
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
    who = unescaped(who, in_folder=True) if layout == "Moodle" else who
    return Entry(name, layout, who, number, tuple(members), frozenset([found.string]))


def identify(entry: Entry, directory: Directory, sheet: str) -> Match:
    """Who the entry's name means. Moodle's and ILIAS's own numbers are no student numbers."""
    match = _by_whole_name(entry, directory, sheet)
    if match == Match() and entry.layout in ("folder", "file"):
        return named_within(_label(entry), directory)
    return match


def _label(entry: Entry) -> str:
    if entry.layout != "file":
        return entry.who
    return original_name(entry.who).rpartition(".")[0].removesuffix(".tar") or entry.who


def _by_whole_name(entry: Entry, directory: Directory, sheet: str) -> Match:
    match entry.layout:
        case "Moodle" if entry.is_blind:
            return _BLIND
        case "Moodle":
            by_name = one_of(directory.namesakes(entry.who), by_name=True)
            return agreed([directory.team(entry.who), by_name])
        case "Canvas":
            return _canvas_student(entry, directory)
        case "ILIAS":
            return _ilias_student(entry.who, directory)
        case "folder":
            plain = named_wholly(entry.who, directory, sheet)
            return plain if plain != Match() else _ilias_student(entry.who, directory)
        case "file":
            return named_wholly(_label(entry), directory, sheet)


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
