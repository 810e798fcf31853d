"""The report command."""

from pathlib import Path
from typing import Annotated

import typer

import shatterproof
from shatterproof.cli.options import CourseOption, GroupOption, SheetArgument
from shatterproof.cli.output import nearby
from shatterproof.files.storage import write_atomically


def report(
    sheet: SheetArgument,
    student: Annotated[
        str | None, typer.Option(metavar="ID", help="Print all about one student's mark instead.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Default: reports/SHEET.html."),
    ] = None,
    group: GroupOption = None,
    language: Annotated[
        str | None, typer.Option("--language", "-l", help="en or de. Default: the sheet's.")
    ] = None,
    course: CourseOption = Path(),
) -> None:
    """Write a page on how the class did, or show what a complaint needs."""
    from shatterproof.reports import sheet_report, student_report

    opened = shatterproof.Course(course)
    if student is None:
        path = sheet_report(opened, sheet, output, group=group, language=language)
        print(f"Wrote {nearby(path)}.")
    elif output is None:
        print(student_report(opened, sheet, student), end="")
    else:
        write_atomically(output, student_report(opened, sheet, student))
        print(f"Wrote {output}.")
