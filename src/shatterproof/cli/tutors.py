"""Commands for marking by hand: packets and import-marks."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Literal

import typer

import shatterproof
from shatterproof.cli.options import CourseOption, GroupOption, SheetArgument
from shatterproof.cli.output import nearby, print_columns, progress_bar


def packets(
    sheet: SheetArgument,
    group: GroupOption = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="DIR", help="Default: packets/.")
    ] = None,
    course: CourseOption = Path(),
) -> None:
    """Write a page for each group, in which its tutor marks with no network."""
    from shatterproof.packets import write_packets

    with progress_bar("Packing") as progress:
        written = write_packets(
            shatterproof.Course(course), sheet, group=group, output=output, progress=progress
        )
    rows = [
        (str(nearby(one.path)), str(one.students), str(one.waiting), f"{one.size / 1e6:.1f} MB")
        for one in written
    ]
    print_columns([("packet", "students or teams", "answers waiting", "size"), *rows])
    print("They hold solutions and students' work: send each to its tutor only.")
    print(f"Then run 'shatterproof import-marks {Path(sheet).stem} FILE...' on what comes back.")


def import_marks(
    sheet: SheetArgument,
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="A packet's marks, or a table.")
    ],
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show what would change; write nothing.")
    ] = False,
    by: Annotated[
        str | None, typer.Option(metavar="NAME", help="Who marked, where a table does not say.")
    ] = None,
    on_conflict: Annotated[
        Literal["stop", "skip", "replace"],
        typer.Option(help="Leave the file out, or only those marks; or take them."),
    ] = "stop",
    course: CourseOption = Path(),
) -> None:
    """Bring in marks from tutors' packets, or from tables."""
    from shatterproof import packets
    from shatterproof.core.points import points_text

    opened = shatterproof.Course(course)
    imported = packets.import_marks(
        opened, sheet, files, by=by, on_conflict=on_conflict, dry_run=dry_run
    )
    for one in imported:
        done = f"{len(one.entries)} {'would be applied' if dry_run else 'applied'}"
        if one.conflicts and on_conflict == "stop":
            done = "not applied"
        counts = f"{done}, {one.unchanged} unchanged, {len(one.conflicts)} in conflict"
        print_columns([(f"{one.file.name}: {counts}",)])
        print_columns((f"  {conflict}",) for conflict in one.conflicts)
        print_columns(
            (
                f"  {', '.join(entry.students)}",
                entry.question,
                "-" if entry.before is None else points_text(entry.before),
                f"→ {points_text(entry.after)}",
                f"by {entry.by}",
            )
            for entry in one.entries
            if dry_run or entry.before not in (None, 0, entry.after)
        )
    if dry_run:
        print("Nothing was written.")
    else:
        students = {entry.students[0] for one in imported for entry in one.entries}
        _tell_of_gaps(opened, sheet, students)
    if on_conflict == "stop" and any(one.conflicts for one in imported):
        print("Use '--on-conflict skip' to apply the others, or 'replace' to apply all.")
        raise typer.Exit(1)


def _tell_of_gaps(course: "shatterproof.Course", sheet: str, students: set[str]) -> None:
    """A column with an unknown heading is skipped, and so shows here."""
    marks = course.marks(sheet) if students else {}
    notes = (note for student in students for note in marks[student].notes)
    gaps = Counter(note.detail for note in notes if note.code == "unmarked")
    effect = "Their total stays open" if course.issued(sheet).sheet.exam else "That counts as 0"
    for questions, count in gaps.most_common():
        print(f"On paper, and still without a mark for {questions}: {count}. {effect}.")
