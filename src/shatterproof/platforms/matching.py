"""Which student of the roster a row or a folder means, or else why that is not certain."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from shatterproof.answers.identity import canonical_id
from shatterproof.course.roster import Roster, Student
from shatterproof.files.spelling import folded
from shatterproof.platforms.names import ilias_spelling


@dataclass(frozen=True)
class Match:
    student: Student | None = None
    by_name: bool = False
    doubt: str = ""
    """Why there is no student although someone in the roster comes close."""

    @property
    def reason(self) -> str:
        return self.doubt or "not in the roster"


def one_of(students: Iterable[Student], *, by_name: bool = False) -> Match:
    distinct = list(dict.fromkeys(students))
    if len(distinct) > 1:
        return Match(doubt="could be " + " or ".join(student.id for student in distinct[:5]))
    return Match(distinct[0], by_name) if distinct else Match()


def agreed(matches: Sequence[Match]) -> Match:
    if doubt := next((match.doubt for match in matches if match.doubt), ""):
        return Match(doubt=doubt)
    found = [match for match in matches if match.student]
    students = [match.student for match in found if match.student]
    return one_of(students, by_name=all(match.by_name for match in found))


def spellings(student: Student) -> set[str]:
    last_first = student.last_name + student.first_name
    return {folded(student.name), folded(last_first), folded(ilias_spelling(last_first))} - {""}


class Directory:
    """The roster, indexed by everything that a platform may call a student."""

    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self._by_key: dict[str, list[Student]] = defaultdict(list)
        self._by_unpadded: dict[str, list[Student]] = defaultdict(list)
        self._by_name: dict[str, list[Student]] = defaultdict(list)
        self._teams: dict[str, set[str]] = defaultdict(set)
        for student in roster.students:
            for key in _keys(student):
                self._by_key[key].append(student)
                if key.isdigit():
                    self._by_unpadded[key.lstrip("0")].append(student)
            for spelling in spellings(student):
                self._by_name[spelling].append(student)
            if folded(student.team):
                self._teams[folded(student.team)].add(canonical_id(student.team))

    def holders(self, identifier: str) -> list[Student]:
        return self._by_key.get(_key(identifier), [])

    def namesakes(self, name: str) -> list[Student]:
        return self._by_name.get(folded(name), [])

    def team(self, name: str) -> Match:
        """The member under whom a team's files are kept."""
        teams = [name] if self.roster.team(name) else sorted(self._teams.get(folded(name), ()))
        return one_of(first_member(self.roster.team(team)) for team in teams)

    def identify(self, person: Student) -> Match:
        """Go by ids. Go by a name only if one student has it and no id speaks against them."""
        holders = [self._by_key.get(key, []) for key in sorted(_keys(person))]
        found = [group[0] for group in holders if len(group) == 1]
        if person.id and (student := self.roster.get(person.id)):
            found.append(student)
        if len(set(found)) == 1 and _contradict(person, found[0]) and _unlike(person, found[0]):
            return Match(doubt=f"shares an id with {found[0].name} ({found[0].id}), but no name")
        if found:
            return one_of(found)
        for key in sorted(_keys(person)):
            if key not in self._by_key and (near := self._by_unpadded.get(key.lstrip("0"))):
                return Match(doubt=f"{key} differs only in leading zeros from {near[0].id}'s id")
        namesakes = self.namesakes(person.name)
        return one_of((s for s in namesakes if not _contradict(person, s)), by_name=True)

    def identify_all(self, people: Sequence[Student]) -> list[Match]:
        """As `identify`, for people who are known to differ from each other."""
        holders = Counter(key for person in people for key in _keys(person))
        return without_rivals([self.identify(_unshared(person, holders)) for person in people])


def without_rivals(matches: Sequence[Match]) -> list[Match]:
    """Where several match one student, a single match by id stands and the others fall."""
    claims = Counter(match.student for match in matches)
    firm = Counter(match.student for match in matches if not match.by_name)
    return [
        match
        if match.student is None
        or claims[match.student] == 1
        or (firm[match.student] == 1 and not match.by_name)
        else Match(doubt=f"is one of several that could be {match.student.id}")
        for match in matches
    ]


def first_member(team: Iterable[Student]) -> Student:
    return min(team, key=lambda student: canonical_id(student.id))


def _key(identifier: str) -> str:
    # A roster of release 1.0.0 may hold Brightspace's # before its ids.
    return canonical_id(identifier).removeprefix("#")


def _keys(student: Student) -> set[str]:
    # Canvas counts its users from 1, so its ids must not pass for student numbers.
    keys = {_key(value) for value in (student.email, student.number, student.login)}
    if student.id != student.canvas_id:
        keys.add(_key(student.id))
    if student.canvas_id:
        keys.add(f"canvas/{student.canvas_id}")
    return keys - {""}


def _unshared(person: Student, holders: Counter[str]) -> Student:
    def own(value: str) -> str:
        return value if holders[_key(value)] == 1 else ""

    return replace(person, email=own(person.email), login=own(person.login))


def _unlike(person: Student, student: Student) -> bool:
    words = set(map(folded, student.name.split()))
    return bool(person.name and words) and not any(word in folded(person.name) for word in words)


def _contradict(person: Student, student: Student) -> bool:
    plain_id = student.id not in (student.email, student.number, student.login, student.canvas_id)
    return any(
        theirs and ours and _key(theirs) != _key(ours)
        for theirs, ours in [
            (person.id, student.id if plain_id else ""),
            (person.email, student.email),
            (person.number, student.number),
            (person.login, student.login),
            (person.canvas_id, student.canvas_id),
        ]
    )
