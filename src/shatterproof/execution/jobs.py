"""What is sent to a child and what comes back: plain data, with no seed and no solution."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from shatterproof.errors import ShatterproofError

# The child's builtins hold a function of this name. It takes one str and delivers it to the
# grader at once, apart from the outputs, so neither a later crash nor a print loop loses it.
REPORT_FUNCTION = "__shatterproof_report__"
# It raises ValueError for more UTF-8 than this. Of very many reports the latest are kept.
MAX_REPORT_BYTES = 2 * 2**20

Ending = Literal["ok", "error", "timeout", "memory", "crash", "skipped"]


class NoIsolationError(ShatterproofError):
    """Jobs cannot be isolated here, and nobody has consented to running them without."""


@dataclass(frozen=True)
class Limits:
    seconds: float = 30
    """Shared by the cells of one group, so that one question cannot use up another's time."""
    memory_mb: int = 2048
    processes: int = 64
    file_mb: int = 64
    output_kb: int = 2048
    """Output kept per group; the rest is cut, with a note."""
    disk_mb: int = 256
    """Everything in the scratch folder together."""


@dataclass(frozen=True)
class Cell:
    source: str
    group: str
    seconds: float | None = None
    """A limit for this cell alone, within its group's."""


@dataclass(frozen=True)
class Job:
    key: str
    cells: tuple[Cell, ...]
    files: Mapping[str, bytes] = field(default_factory=dict)
    """Laid into the scratch folder, which is the working directory, by relative path."""
    environment: Mapping[str, str] = field(default_factory=dict)
    limits: Limits = Limits()


@dataclass(frozen=True)
class CellRun:
    ending: Ending
    outputs: tuple[dict[str, Any], ...] = ()
    """Valid nbformat 4 outputs."""
    reports: tuple[str, ...] = ()


@dataclass(frozen=True)
class Run:
    key: str
    cells: tuple[CellRun, ...] = ()
    """One for each cell of the job, unless `failure` is set."""
    failure: str | None = None
    """Why we could not run the job. Never set for something that the student's code did."""
