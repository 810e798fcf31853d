"""Puts the commands together, and turns a user's mistake into a message and exit status 2."""

import io
import os
import sys
import warnings
from collections.abc import Callable
from typing import Annotated

import typer

from shatterproof.cli import (
    courses,
    exercises,
    marks,
    platforms,
    practice,
    printing,
    reports,
    tutors,
)
from shatterproof.errors import ShatterproofError
from shatterproof.version import __version__

app = typer.Typer(
    help="Exercises in learning theory that grade themselves.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

COMMANDS: dict[str, Callable[..., None]] = {
    "demo": courses.demo,
    "list": exercises.list_exercises,
    "show": exercises.show,
    "solve": exercises.solve,
    "check": exercises.check,
    "verify": exercises.verify,
    "init": courses.init,
    "assign": courses.assign,
    "roster": platforms.roster,
    "collect": platforms.collect,
    "grade": marks.grade,
    "adjust": marks.adjust,
    "packets": tutors.packets,
    "import-marks": tutors.import_marks,
    "export": marks.export,
    "report": reports.report,
    "print": printing.print_sheet,
    "quiz": practice.quiz,
    "serve": practice.serve,
    "publish": practice.publish,
}
for name, command in COMMANDS.items():
    app.command(name)(command)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"shatterproof {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show it.")
    ] = False,
) -> None:
    pass


def main() -> None:
    warnings.formatwarning = lambda message, *place, **more: f"Warning: {message}\n"
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Our matrices are small, and starting a BLAS thread pool costs more than it gives.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # jsonschema would spend a second on this, for checks of formats that no notebook has.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    try:
        app(prog_name="shatterproof")
    except (ShatterproofError, OSError) as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
    except Exception as error:
        from shatterproof.exercises.registry import authors_fault

        if (fault := authors_fault(error)) is None:
            raise
        print(f"Error: {fault}", file=sys.stderr)
        sys.exit(2)
