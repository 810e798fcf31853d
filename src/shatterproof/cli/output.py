"""What several commands print."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from shatterproof.answers.problems import printable

if TYPE_CHECKING:
    from shatterproof.verification.checks import Report

WORTH_A_WARNING = 0.3


def print_columns(rows: Iterable[Sequence[str]]) -> None:
    """Plain aligned text: it can be piped, and nothing in it is markup or a control character."""
    table = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


def print_markdown(markdown: str) -> None:
    from rich.console import Console

    from shatterproof.rendering.terminal import to_terminal

    Console(highlight=False).print(to_terminal(markdown))


def print_checks(reports: "Mapping[str, Report]") -> None:
    def share(value: float | None) -> str:
        return "-" if value is None else f"{value:.1%}"

    def copying(name: str) -> float | None:
        """On a sheet, a single variant is everyone's."""
        report = reports[name]
        return 1 if report.variants == 1 and name != report.exercise else report.copying

    rows: list[Sequence[str]] = [
        ("", "checks", "variants", "distinct", "copying earns", "guessing earns", "shortcuts")
    ]
    for name, report in reports.items():
        label = name if name == report.exercise else f"{name} {report.exercise}"
        counts = str(report.variants), str(report.distinct)
        outcome = "pass" if report.passed else "FAIL"
        shares = copying(name), report.guessing, max(report.shortcuts.values(), default=None)
        rows.append((label, outcome, *counts, *map(share, shares)))
    has_shortcuts = any(report.shortcuts for report in reports.values())
    print_columns(row if has_shortcuts else row[:-1] for row in rows)
    for name, report in reports.items():
        for failure in report.failures:
            print(f"{name}: {failure}")
    fixed = [name for name, report in reports.items() if copying(name) and report.distinct == 1]
    if fixed:
        print(f"Warning: the same for all students, and so open to copying: {', '.join(fixed)}.")
    for name, report in reports.items():
        best = max(report.copying or 0, report.guessing or 0)
        if best > WORTH_A_WARNING and name not in fixed:
            how = "guessing" if best == report.guessing else "copying"
            print(f"Warning: {how} earns {best:.0%} of {name}. More values or options lower that.")


@contextmanager
def progress_bar(activity: str) -> Iterator[Callable[[int, int], None] | None]:
    """A callback for how much is done out of how much, or `None` where nobody is watching."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    columns = (*progress.Progress.get_default_columns()[:2], progress.MofNCompleteColumn())
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(activity, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def nearby(path: Path) -> Path:
    """Relative to the current folder, if it lies in it."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
