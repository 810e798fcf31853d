"""The commands roster and collect."""

import shlex
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import shatterproof
from shatterproof.cli.options import CourseOption, SheetArgument
from shatterproof.cli.output import print_columns
from shatterproof.errors import ShatterproofError

if TYPE_CHECKING:
    from shatterproof.course.roster import Student
    from shatterproof.platforms import CollectReport

_OUTCOMES = {
    "new": "new",
    "replaced": "replacing an earlier attempt",
    "updated": "with a new time or late mark",
    "unchanged": "unchanged",
    "older": "older than the attempt that counts",
}


def roster(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="CSV or xlsx.", show_default=False)
    ] = None,
    id_column: Annotated[
        str | None, typer.Option(metavar="NAME", help="The column that holds the ids.")
    ] = None,
    team_column: Annotated[
        str | None, typer.Option(metavar="NAME", help="The column of teams that share a mark.")
    ] = None,
    tab: Annotated[str | None, typer.Option(metavar="NAME", help="The workbook's tab.")] = None,
    remove_others: Annotated[
        bool, typer.Option("--remove-others", help="Remove students whom FILE does not list.")
    ] = False,
    teams_for: Annotated[
        list[str] | None,
        typer.Option(metavar="SHEET", help="Apply the teams to a graded sheet too; repeatable."),
    ] = None,
    course: CourseOption = Path(),
    group_column: Annotated[
        str | None, typer.Option(metavar="NAME", help="The column of tutorial groups.")
    ] = None,
) -> None:
    """Add a class list to the roster, or show the roster."""
    from shatterproof import platforms
    from shatterproof.course.roster import load_roster

    if file is None:
        if id_column or team_column or group_column or tab or remove_others or teams_for:
            raise ShatterproofError("These options need a FILE to import.")
        _print_students(load_roster(shatterproof.Course(course).root).students)
        return
    report = platforms.import_roster(
        shatterproof.Course(course),
        file,
        id_column=id_column,
        team_column=team_column,
        group_column=group_column,
        tab=tab,
        remove_others=remove_others,
        teams_for=teams_for or (),
    )
    example = f", such as {report.added[0]}" if report.added else ""
    print(f"Ids come from the column '{report.id_column}'{example}. --id-column chooses another.")
    if report.team_column and any(student.team for student in report.roster.students):
        print(f"Teams come from the column '{report.team_column}'.")
    if report.group_column:
        sizes = Counter(student.group or "no group" for student in report.roster.students)
        groups = [f"{name} ({size})" for name, size in sizes.items()]
        print(f"Groups come from the column '{report.group_column}': {_some(groups)}.")
    for note in report.notes:
        print(note)
    _print_list("Changes", report.changes)
    _print_list("Not imported; mend these rows and import the file again", report.left_out)
    print(f"Added: {len(report.added)}. In the roster: {len(report.roster.students)}.")


def collect(
    sheet: SheetArgument,
    archive: Annotated[
        Path, typer.Argument(metavar="ARCHIVE", help="A Moodle, ILIAS or Canvas zip, or a folder.")
    ],
    worksheet: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Moodle's grading worksheet, or a table with the columns id and submitted.",
        ),
    ] = None,
    assign: Annotated[
        list[str] | None,
        typer.Option(metavar="ENTRY=STUDENT", help="Say whose an entry is. May be repeated."),
    ] = None,
    course: CourseOption = Path(),
    moodle_version: Annotated[
        str | None,
        typer.Option(metavar="X.Y", help="Needed for teams' feedback on Moodle 4.1 or older."),
    ] = None,
) -> None:
    """File the submissions of a platform's download under their students."""
    from shatterproof import platforms

    choices: dict[str, str] = {}
    for choice in assign or []:
        entry, _, student = choice.rpartition("=")
        if not entry or not student:
            raise ShatterproofError(f"--assign '{choice}' is not of the form ENTRY=STUDENT.")
        if choices.setdefault(entry, student) != student:
            raise ShatterproofError(f"--assign gives '{entry}' to two students.")
    opened = shatterproof.Course(course)
    report = platforms.collect(
        opened, sheet, archive, worksheet=worksheet, assign=choices, moodle_version=moodle_version
    )
    _print_collection(report)


def fill_and_pack(
    course: "shatterproof.Course",
    sheet: str,
    download: Path | None,
    output: Path | None,
    column: str | None,
    feedback: Path | None,
) -> None:
    """The part of `export` that goes back to a platform."""
    from shatterproof import platforms

    if download:
        output = output or download.with_stem(f"{download.stem}-filled")
        filled = platforms.fill_gradebook(course, sheet, download, output, column=column)
        print(f"Wrote {output}: {len(filled.filled)} marks in the column '{filled.column}'.")
        _print_ids("Left blank (missing or under review)", filled.blank)
        _print_ids("Not in the file", filled.unmatched_students)
        _print_list("Rows without a student", filled.unmatched_rows)
        _print_list("Notes", filled.notes)
    if feedback:
        packed = platforms.pack_feedback(course, sheet, feedback, worksheet=download and output)
        print(
            f"Wrote {feedback}: feedback for {len(packed.packed)} students, for {packed.platform}."
        )
        hint = "" if download else "; --fill may add it"
        _print_ids(f"Left out for lack of {packed.platform}'s number{hint}", packed.without_number)
        _print_list("Notes", packed.notes)
        if packed.how_to_upload:
            print(packed.how_to_upload)


def _print_collection(report: "CollectReport") -> None:
    collected = report.collected
    outcomes = Counter(item.outcome for item in collected)
    counts = ", ".join(f"{count} {_OUTCOMES[outcome]}" for outcome, count in outcomes.items())
    print(f"Collected: {counts or 'nothing'}.")
    _print_ids("Matched by name alone", [item.student for item in collected if item.by_name])
    _print_ids("Marked late by the platform", [item.student for item in collected if item.late])
    if untimed := [item.student for item in collected if not item.submitted]:
        _print_ids("No submission time, so no late penalty", untimed)
        print("  The dates in an archive are not those of handing in. Give them with --worksheet.")
    _print_ids("Without a submission so far", report.missing)
    _print_list("Notes", report.notes)
    _print_list(
        "Not matched; run the command again with the option shown",
        [
            f"{item.entry}: {item.reason}\n    kept in {item.kept_in}\n"
            f"    --assign {shlex.quote(f'{item.entry}=STUDENT')}"
            for item in report.unmatched
        ],
    )


def _print_ids(title: str, ids: Sequence[str]) -> None:
    if ids:
        print(f"{title} ({len(ids)}): {_some(ids)}")


def _some(names: Sequence[str]) -> str:
    return ", ".join(sorted(names)[:12]) + (", ..." if len(names) > 12 else "")


def _print_list(title: str, lines: Iterable[str]) -> None:
    if text := "\n  ".join(lines):
        print(f"{title}:\n  {text}")


def _print_students(students: Sequence["Student"]) -> None:
    if not students:
        print("The roster is empty. Add to it with `shatterproof roster FILE`.")
        return
    fields = ("id", "name", "email", "number", "login", "team", "group")
    columns = [[field, *(getattr(student, field) for student in students)] for field in fields]
    print_columns(zip(*(column for column in columns if any(column[1:])), strict=True))
    print(f"In the roster: {len(students)}.")
