"""What several commands print."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from shatterproof.answers.problems import printable

if TYPE_CHECKING:
    from shatterproof.verification.checks import Report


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

    rows = [("", "checks", "variants", "distinct", "copying earns", "guessing earns")]
    for name, report in reports.items():
        label = name if name == report.exercise else f"{name} {report.exercise}"
        counts = str(report.variants), str(report.distinct)
        outcome = "pass" if report.passed else "FAIL"
        rows.append((label, outcome, *counts, share(report.copying), share(report.guessing)))
    print_columns(rows)
    for name, report in reports.items():
        for failure in report.failures:
            print(f"{name}: {failure}")


def nearby(path: Path) -> Path:
    """Relative to the current folder, if it lies in it."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
