"""A warden's handle on one child and its descendants, however the child was started."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

import psutil

START_SECONDS = 300


class ChildError(Exception):
    """A child could not be started or kept. This is our failure, never the student's."""


@dataclass
class Received:
    frames: bytes = b""
    console: bytes = b""
    closed: bool = False


class Child(Protocol):
    process: psutil.Process

    def send(self, data: bytes) -> None:
        """Never blocks, even if the child does not read."""

    def receive(self, timeout: float) -> Received: ...

    def interrupt(self) -> None: ...

    def processes(self) -> list[psutil.Process]: ...

    def close(self) -> None:
        """End all its processes, and wait until they have ended."""

    def unlinked_bytes(self) -> int:
        """The size of the files that are deleted but still take up room."""
        return 0

    def is_full(self) -> bool:
        """Whether it is known to have as many processes and threads as it may."""
        return False

    def cpu_seconds(self) -> float:
        return _total(self.processes(), lambda process: sum(process.cpu_times()[:4]))

    def tasks(self) -> float:
        """The number of its processes and threads."""
        return _total(self.processes(), lambda process: max(1, process.num_threads()))

    def memory_bytes(self) -> float:
        processes = self.processes()
        if sys.platform == "linux" and len(processes) > 1:
            # Forks share most of their pages, which must count only once.
            return _total(processes, lambda process: process.memory_full_info().pss)
        return _total(processes, lambda process: process.memory_info().rss)

    def reserved_bytes(self) -> float:
        return _total([self.process], lambda process: process.memory_info().vms)

    def is_asleep(self) -> bool:
        """False if it wants a core or a disk. Only Linux tells; elsewhere we assume it sleeps."""
        return sys.platform != "linux" or not _total(self.processes(), _is_busy)


def _is_busy(process: psutil.Process) -> bool:
    threads = (psutil.Process(thread.id) for thread in process.threads())
    return any(thread.status() in ("running", "disk-sleep") for thread in threads)


def _total(processes: list[psutil.Process], measure: Callable[[psutil.Process], float]) -> float:
    total = 0.0
    for process in processes:
        with suppress(psutil.Error):
            total += measure(process)
    return total


def is_alive(process: psutil.Process) -> bool:
    try:
        return process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1
    except psutil.Error:
        return False


def process_group(group: int) -> list[psutil.Process]:
    members = []
    for pid in psutil.pids():
        with suppress(OSError, psutil.Error):
            if os.getpgid(pid) == group:
                members.append(psutil.Process(pid))
    return members
