"""Tables with one row for each person: class lists, grading worksheets and gradebooks."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from shatterproof.course.headings import HEADINGS, ID_KINDS, is_from_canvas, is_total
from shatterproof.course.roster import Student
from shatterproof.errors import ShatterproofError, suggestion
from shatterproof.files.spelling import folded
from shatterproof.files.tables import Row, Table, read_tables
from shatterproof.platforms.address_lists import address_table, bare_address
from shatterproof.platforms.matching import Directory, Match, without_rivals
from shatterproof.platforms.names import HIDDEN_NAME, unescaped
from shatterproof.platforms.roles import is_staff, staff_roles

_PARTICIPANT = re.compile(r"(?:Participant|Teilnehmer\D*?) ?(\d+)", re.IGNORECASE)
_NOT_A_VALUE = {"", "na", "none", "null", "nan"}
_NO_GROUP = re.compile(
    r"(no|without|kein[es]?|ohne)(groups?|team|gruppen?|tutorium)|kein[es]?|defaultgroup"
    r"|standardgruppe|unassigned|notassigned|nichtzugeordnet|keinerfunktionodergruppezugeordnet"
)
_SPREADSHEET_ERROR = re.compile(r"#(N/A|NV|[A-Z/0]+[!?])")


@dataclass(frozen=True)
class Person:
    """A row. `details.id` is empty unless the table has an id of no particular kind."""

    row: Row
    details: Student
    participant: str

    def __str__(self) -> str:
        known_as = self.details.name or min(self.details.identifiers, default=self.participant)
        return f"line {self.row.line} ({known_as})" if known_as else f"line {self.row.line}"

    @property
    def is_anonymous(self) -> bool:
        """Moodle's blind marking leaves only the participant number."""
        named = self.details.name and not HIDDEN_NAME.fullmatch(folded(self.details.name))
        return bool(self.participant) and not (named or self.details.identifiers)


@dataclass(frozen=True)
class Listing:
    path: Path
    table: Table
    header: Row
    columns: Mapping[str, int]
    people: tuple[Person, ...]
    others: tuple[Row, ...]
    """Rows under the header that are no students: staff, totals, Canvas's test student."""
    points_possible: Row | None

    def cell(self, person: Person, kind: str) -> str:
        return person.row.cell(self.columns.get(kind))

    def heading(self, kind: str) -> str:
        return self.header.cells[self.columns[kind]]

    def matched(
        self, directory: Directory, learnt: Callable[[Person], str | None] = lambda _: None
    ) -> dict[Person, Match]:
        """Go by a row's own ids, then by the student id that was `learnt`, then by its name."""
        matches = directory.identify_all([person.details for person in self.people])
        for index, (person, match) in enumerate(zip(self.people, matches, strict=True)):
            known = directory.roster.get(learnt(person) or "")
            if known and (match.by_name or not match.student):
                matches[index] = Match(known)
        return dict(zip(self.people, without_rivals(matches), strict=True))

    def without_groups(self) -> "Listing":
        columns = {kind: column for kind, column in self.columns.items() if kind != "group"}
        people = (replace(one, details=replace(one.details, group="")) for one in self.people)
        return replace(self, columns=columns, people=tuple(people))


def students_of(rows: Mapping[Person, Match]) -> dict[Person, Student]:
    return {person: match.student for person, match in rows.items() if match.student}


def read_listing(
    path: Path,
    *,
    id_column: str | None = None,
    team_column: str | None = None,
    group_column: str | None = None,
    tab: str | None = None,
) -> Listing:
    table, header = _find_header(path, id_column, tab)
    body = [
        row
        for row in table.rows
        if row.line > header.line and row.cells != header.cells and "".join(row.cells).strip("-=_`")
    ]
    points = next((row for row in body[:3] if "Points Possible" in row.cells), None)
    columns = _columns(header, body, canvas=points is not None)
    if id_column is not None and (chosen := column_named(path, header, id_column)) not in (
        columns.get(kind) for kind in ID_KINDS
    ):
        columns["id"] = chosen
    if team_column is not None:
        columns["team"] = column_named(path, header, team_column)
    if group_column is not None:
        columns["group"] = column_named(path, header, group_column)
    elif "group" in columns and columns["group"] == columns.get("team"):
        del columns["group"]
    if points is not None:
        body = [row for row in body if row.line > points.line]
    staff = staff_roles(row.cell(columns.get("role")) for row in body)
    people, others = [], []
    for row in body:
        if table.delimiter == "," and len(row.cells) > len(header.cells):
            raise ShatterproofError(
                f"{path}, line {row.line}: more cells than the header has. Give every column a "
                "heading, and put a name that holds a comma in quotation marks."
            )
        person = _person(row, columns)
        is_last = row is body[-1]
        if row.cell(columns.get("role")) not in staff and _is_student(
            person, columns, last=is_last
        ):
            people.append(person)
        else:
            others.append(row)
    return Listing(path, table, header, columns, tuple(people), tuple(others), points)


def column_named(path: Path, header: Row, name: str) -> int:
    for same in (str.strip, folded):
        found = [i for i, heading in enumerate(header.cells) if same(heading) == same(name)]
        if len(found) == 1:
            return found[0]
    raise ShatterproofError(
        f"{path}, line {header.line}: no single column is called '{name}'. "
        + suggestion(name, filter(None, header.cells))
    )


def _find_header(path: Path, id_column: str | None, tab: str | None) -> tuple[Table, Row]:
    tables = read_tables(path)
    if tab is not None:
        names = [table.tab for table in tables if table.tab]
        if tab not in names:
            raise ShatterproofError(f"{path} has no tab '{tab}'. {suggestion(tab, names)}")
        tables = [table for table in tables if table.tab == tab]
    known = {word for words in HEADINGS.values() for word in words.split()}
    if id_column:
        known.add(folded(id_column))

    def headings_in(row: Row) -> int:
        return len(known.intersection(map(folded, row.cells)))

    headers = [(table, max(table.rows[:30], key=headings_in)) for table in tables if table.rows]
    headers = [(table, header) for table, header in headers if headings_in(header)]
    headers = headers or [(found, found.rows[0]) for found in map(address_table, tables) if found]
    if not headers:
        raise ShatterproofError(
            f"{path} has no header row that names an id. Add one with a heading such as id, "
            "email, Matrikelnummer or login, or name your own with --id-column."
        )
    if len(headers) > 1:
        tabs = ", ".join(table.tab for table, _ in headers)
        raise ShatterproofError(f"{path} lists people on the tabs {tabs}. Choose one with --tab.")
    return headers[0]


def _columns(header: Row, body: Sequence[Row], *, canvas: bool) -> dict[str, int]:
    headings = [folded(cell) for cell in header.cells]
    columns: dict[str, int] = {}

    def claim(kind: str, column: int) -> None:
        columns[kind] = column
        headings[column] = ""

    if (canvas or is_from_canvas(headings)) and "id" in headings:
        claim("canvas_id", headings.index("id"))
    for column, heading in enumerate(headings):
        values = [row.cell(column) for row in body]
        if heading in ("id", "identifier") and any(map(_PARTICIPANT.fullmatch, values)):
            claim("participant", column)
        elif heading in ("group", "groups", "gruppe", "gruppen"):
            columns["moodle_group"] = column
        elif heading == "student" and ("canvas_id" in columns or any(" " in v for v in values)):
            claim("name", column)
    for kind, words in HEADINGS.items():
        word = next((word for word in words.split() if word in headings), None)
        if word and kind not in columns:
            claim(kind, headings.index(word))
    if "name" in columns and "first_name" in columns and "last_name" not in columns:
        columns["last_name"] = columns.pop("name")
    return columns


def _person(row: Row, columns: Mapping[str, int]) -> Person:
    def text(kind: str) -> str:
        cell = unicodedata.normalize("NFC", row.cell(columns.get(kind)))
        # Text is protected from spreadsheets as ="text" by Canvas, and ids as #id by Brightspace.
        cell = " ".join(re.sub(r'^="(.*)"$', r"\1", cell).split())
        if kind not in ID_KINDS:
            return cell
        return "" if _SPREADSHEET_ERROR.fullmatch(cell) else cell.removeprefix("#")

    def value(kind: str) -> str:
        return "" if folded(text(kind)) in _NOT_A_VALUE else text(kind)

    def group(kind: str) -> str:
        # Moodle explains in a sentence, in any language, that someone has no group or several.
        explained = text(kind).endswith((".", "!")) and len(text(kind).split()) > 5
        if explained or _NO_GROUP.fullmatch(folded(text(kind))):
            return ""
        return unescaped(value(kind))

    first, last = text("first_name"), text("last_name")
    if not first and not last:
        if "," in (name := text("name")) and "participant" not in columns:
            last, _, first = name.partition(",")
        else:
            first, _, last = name.rpartition(" ")
    details = Student(
        id=text("id"),
        first_name=first.strip(),
        last_name=last.strip(),
        email=bare_address(value("email")),
        number=value("number"),
        login=value("login"),
        team=group("team"),
        canvas_id=text("canvas_id"),
        group=group("group"),
    )
    participant = _PARTICIPANT.fullmatch(text("participant"))
    return Person(row, details, participant[1] if participant else "")


def _is_student(person: Person, columns: Mapping[str, int], *, last: bool) -> bool:
    details, cells = person.details, person.row.cells
    if "canvas_id" in columns and folded(details.name) in ("teststudent", "testteilnehmer"):
        return False
    if "participant" in columns:
        return bool(person.participant or details.email)
    status = person.row.cell(columns.get("status"))
    if len(status.split()) == 1 and is_staff(status):  # Stud.IP's word for the role
        return False
    remark = len(cells) == 1 and len(cells[0].split()) > 3
    total = is_total(cells[0]) and not any(map(str.isalpha, "".join(cells[1:])))
    return not (last and (remark or total))
