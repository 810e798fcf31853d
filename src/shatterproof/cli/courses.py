"""Commands that set a course up: demo, init and assign."""

from pathlib import Path
from typing import Annotated

import typer

import shatterproof
from shatterproof.cli.options import CourseOption, SheetArgument
from shatterproof.cli.output import nearby, print_checks, print_columns, progress_bar
from shatterproof.errors import ShatterproofError


def demo(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="A new folder.")] = Path(
        "demo-course"
    ),
) -> None:
    """Play a whole week with a simulated class, and grade it."""
    from shatterproof.demo import EXAM, PLAYERS, SHEET, play_tutor, set_up_demo
    from shatterproof.execution.host.runner import isolation_problem
    from shatterproof.marking.changes import mark_text
    from shatterproof.packets import write_packets
    from shatterproof.printing import write_html

    print(f"Assigning a sheet in {folder} and letting a simulated class hand in ...", flush=True)
    course = set_up_demo(folder)
    # The demo's notebooks are our own, so they may run where there is no isolation.
    course.grade(SHEET, isolation=isolation_problem() is None)
    play_tutor(course)
    marks = course.marks(SHEET)
    rows = [("student", "who", "mark", "diagnoses")]
    for name, story in PLAYERS.items():
        firsts = (one.codes[0] for one in marks[name].questions.values() if one.codes)
        codes = [code for code in dict.fromkeys(firsts) if code not in ("correct", "written")]
        rows.append((name, story, mark_text(marks[name]), ", ".join(codes[:3])))
    print()
    print_columns(rows)
    print("\nOpen these in a browser or in Jupyter:")
    files = {
        "feedback": folder / "feedback" / "slips" / SHEET / f"{SHEET}.html",
        "the notebook": folder / "release" / SHEET / f"{SHEET}.ipynb",
        "a tutor's packet": nearby(write_packets(course, SHEET)[0].path),
    }
    if EXAM in course.assigned_sheets():  # An earlier release's demo has none.
        files["the exam on paper"] = nearby(write_html(course, EXAM).sheets)
    print_columns((f"  {what}", str(path)) for what, path in files.items())
    print(
        f"The sheet, with its own question and its rubric, is {nearby(course.sheet_file(SHEET))}."
    )
    print(f"Then try: shatterproof report {SHEET} --course {folder}")


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="New, or an nbgrader course.")],
    language: Annotated[
        str | None, typer.Option("--language", "-l", help="en (the default) or de.")
    ] = None,
    timezone: Annotated[
        str | None, typer.Option(help="For deadlines. Default: Europe/Berlin.")
    ] = None,
    ready_sheets: Annotated[
        bool, typer.Option("--sheets/--no-sheets", help="Start with the ready sheets.")
    ] = True,
    old: Annotated[
        Path | None, typer.Option("--from", metavar="OLD", help="Last year's course, to follow.")
    ] = None,
    shift: Annotated[
        str | None, typer.Option(metavar="52w", help="With --from: weeks or days to move dates.")
    ] = None,
) -> None:
    """Make a course folder."""
    from shatterproof.course.sheets import read_sheet, sheet_files

    if (language or timezone or not ready_sheets) if old else shift:
        raise ShatterproofError("--shift goes with --from, which takes all else from that course.")
    if old:
        course = shatterproof.Course.create_from(folder, old, shift=shift)
        print(f"Made {folder} from {old}, with a new seed and no students.")
        print(f"If you use nbgrader's exchange, give it another id than '{course.settings.id}'.")
    else:
        timezone = timezone or "Europe/Berlin"
        course = shatterproof.Course.create(
            folder, language=language or "en", timezone=timezone, sheets=ready_sheets
        )
        print(f"Made {folder} with course.yaml (time zone {timezone}) and nbgrader_config.py.")
    if old or ready_sheets:
        sheets = {
            path: read_sheet(path)[0] for path in sheet_files(course.root / "sheets").values()
        }
        print_columns(
            (f"  sheets/{path.name}", sheet.title_in(course.settings.language), sheet.due or "")
            for path, sheet in sheets.items()
        )
    print("Next, in that folder: edit course.yaml and a sheet, then 'shatterproof assign week01'.")


def assign(
    sheet: SheetArgument,
    redraw: Annotated[
        bool, typer.Option("--redraw", help="Replace issued variants, before anyone has them.")
    ] = False,
    course: CourseOption = Path(),
) -> None:
    """Draw and check a sheet's variants, and release its notebook unless it is an exam."""
    opened = shatterproof.Course(course)
    print(f"Checking {opened.sheet_file(sheet).stem} ...", flush=True)
    with progress_bar("Checking") as progress:
        report = opened.assign(sheet, redraw=redraw, progress=progress)
    if report.checks:
        print_checks(report.checks)
    else:
        print("The issued variants are kept.")
    terms = opened.issued(sheet).sheet
    if report.archive is None:
        print(f"{terms.name} is an exam, so nothing is released.")
        print(f"Print it with 'shatterproof print {terms.name}'.")
        when = f"from {terms.solutions}" if terms.solutions else "once you set 'solutions'"
        if terms.solutions != "never":
            print(f"Feedback shows its solutions {when}.")
        return
    if not (terms.due or terms.solutions):
        print("The sheet has no 'due' or 'solutions', so feedback will show no worked solutions.")
    print(f"Released {nearby(report.notebook)}.")
    print(
        f"Hand it out with 'nbgrader release_assignment {report.notebook.stem}', "
        f"or upload {nearby(report.archive)}."
    )
    print(f"For Colab, {nearby(report.archive.with_suffix('.ipynb'))} is the sheet as one file.")
