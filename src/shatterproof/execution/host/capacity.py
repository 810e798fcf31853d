"""How many notebooks can run at once. A container sees its host's cores, but may not use them."""

import math
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

PROCESS_MB = 400
GRADER_MB = 512
"""Set aside for the grader and the fork server."""


def fitting_processes() -> int:
    """For judging and rendering. Past four, writing their results is what takes the time."""
    return min(4, fitting_workers(PROCESS_MB, spare=0))


def fitting_workers(memory_mb: int, system: Path = Path("/"), spare: int = 1) -> int:
    """`memory_mb` is what one notebook may use."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    # One more than the cores fills the gaps in which a worker waits for its fork.
    bounds = [cores + spare]
    for folder in _control_groups(system):
        match _numbers(folder, "cpu.max") or _numbers(
            folder, "cpu.cfs_quota_us", "cpu.cfs_period_us"
        ):
            case [quota, period]:
                bounds.append(math.ceil(quota / period))
        for limit in _numbers(folder, "memory.max") + _numbers(folder, "memory.limit_in_bytes"):
            bounds.append(((limit >> 20) - GRADER_MB) // memory_mb)
    return max(1, min(bounds))


def _control_groups(system: Path) -> Iterator[Path]:
    """Ours and those above them, in both versions. A container may have its own at the top."""
    with suppress(OSError, ValueError):
        for line in (system / "proc/self/cgroup").read_text().splitlines():
            _, controllers, name = line.split(":", 2)
            group = PurePosixPath(name.lstrip("/"))
            for one in (group, *group.parents):
                yield system / "sys/fs/cgroup" / controllers / one


def _numbers(folder: Path, *names: str) -> list[int]:
    """None at all if a file is missing or says that there is no limit: `max` or -1."""
    try:
        numbers = [int(word) for name in names for word in (folder / name).read_text().split()]
    except (OSError, ValueError):
        return []
    return numbers if all(number > 0 for number in numbers) else []
