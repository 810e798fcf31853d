"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer


def decimal(typed: str) -> float:
    """With a point or a comma."""
    return float(str(typed).replace(",", "."))


CourseOption = Annotated[
    Path, typer.Option("--course", metavar="DIR", help="The course folder.", show_default=False)
]
SheetArgument = Annotated[str, typer.Argument(metavar="SHEET", help="A sheet, such as week01.")]
LanguageOption = Annotated[str, typer.Option("--language", "-l", help="en or de.")]
GroupOption = Annotated[
    str | None, typer.Option("--group", metavar="G", help="Only this tutorial group of the roster.")
]
