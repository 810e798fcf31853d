"""`print`: a sheet on paper, or as a Moodle question bank."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from shatterproof.cli.options import CourseOption, GroupOption, SheetArgument
from shatterproof.errors import ShatterproofError


class Format(StrEnum):
    HTML = "html"
    MOODLE_XML = "moodle-xml"


def print_sheet(
    sheet: SheetArgument,
    students: Annotated[
        list[str] | None,
        typer.Option("--student", metavar="ID", help="Repeat it for several. Default: the roster."),
    ] = None,
    group: GroupOption = None,
    variants: Annotated[
        int | None, typer.Option(metavar="N", help="Draw N new variants, which belong to nobody.")
    ] = None,
    kind: Annotated[Format, typer.Option("--format", help="For paper, or for Moodle.")] = (
        Format.HTML
    ),
    language: Annotated[
        str | None, typer.Option("--language", "-l", help="en or de. Default: the sheet's.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A file or folder. Default: printed/.")
    ] = None,
    split: Annotated[bool, typer.Option("--split", help="Write a file for each copy.")] = False,
    course: CourseOption = Path(),
) -> None:
    """Write a sheet and its solutions for printing, or a Moodle question bank."""
    from shatterproof.course.folder import CourseFolder
    from shatterproof.printing import write_html, write_moodle_xml

    folder = CourseFolder(course)
    if kind is Format.MOODLE_XML:
        if students or split or group is not None:
            raise ShatterproofError(
                "Moodle deals out the variants itself. Leave out --student, --group and --split."
            )
        bank = write_moodle_xml(folder, sheet, variants=variants, language=language, output=output)
        typer.echo(f"Question bank: {bank.path}")
        for question, count in bank.variants.items():
            typer.echo(f"  {question}: {count} variant{'s' * (count != 1)}")
        for question, reason in bank.left_out.items():
            typer.echo(f"  {question} is left out, {reason}")
        return
    printout = write_html(
        folder,
        sheet,
        students=students or None,
        group=group,
        variants=variants,
        language=language,
        output=output,
        split=split,
    )
    for student in printout.unlisted:
        typer.echo(f"Note: '{student}' is not in the roster. Check the spelling.", err=True)
    copies = "copy" if printout.copies == 1 else "copies"
    typer.echo(f"{printout.copies} {copies}: {printout.sheets}")
    typer.echo(f"Solutions: {printout.solutions}")
