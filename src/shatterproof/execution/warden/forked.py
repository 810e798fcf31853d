"""A child that the server forks for us (Linux)."""

import errno
import json
import os
import re
import select
import signal
import socket
import time
from contextlib import ExitStack, closing, suppress
from dataclasses import asdict
from pathlib import Path

import psutil

from shatterproof.execution.jobs import Job
from shatterproof.execution.linux.confinement import Requests
from shatterproof.execution.linux.syscalls import SIGNAL_CALLS
from shatterproof.execution.warden import handle
from shatterproof.execution.warden.handle import Child, ChildError, Received, process_group

_EXIT_SECONDS = 30
# Each would delay the server's start by half a second, so it is loaded once a cell mentions it.
_ON_DEMAND = {
    "matplotlib.pyplot": re.compile(r"matplotlib|pylab|seaborn"),
    "scipy.stats": re.compile(r"scipy\.stats|scipy import .{0,200}stats"),
}


class ForkedChild(Child):
    """Its processes form one process group, which an isolated child cannot leave.

    The kernel asks us before such a child starts a process or thread, or sends a signal.
    """

    def __init__(self, server: socket.socket, folder: Path, job: Job) -> None:
        self._folder = folder
        self._limits = job.limits
        self._unsent = b""
        self._listener: Requests | None = None
        self._has_forked = False
        self._tasks_at_most = 1
        with ExitStack() as resources:
            self._request(server, job, resources)
            self._greet(resources)
            self._resources = resources.pop_all()
        self._socket.setblocking(False)
        self._poll = select.poll()
        self._poll.register(self._socket, select.POLLIN)
        self._poll.register(self._console, select.POLLIN)
        if self._listener:
            self._poll.register(self._listener, select.POLLIN)
        self._poll.register(self._lifeline, 0)

    def _request(self, server: socket.socket, job: Job, resources: ExitStack) -> None:
        self._socket, far_socket = socket.socketpair()
        self._console, far_console = os.pipe()
        # The server ends the group when this pipe closes, even if we are killed.
        far_lifeline, self._lifeline = os.pipe()
        resources.enter_context(self._socket)
        resources.callback(os.close, self._console)
        resources.callback(os.close, self._lifeline)
        source = "\n".join(cell.source for cell in job.cells)
        modules = [module for module, mention in _ON_DEMAND.items() if mention.search(source)]
        request = [str(self._folder), asdict(job.limits), modules]
        far_ends = [far_socket.detach(), far_console, far_lifeline]
        try:
            socket.send_fds(server, [json.dumps(request).encode()], far_ends)
        finally:
            for descriptor in far_ends:
                os.close(descriptor)

    def _greet(self, resources: ExitStack) -> None:
        """The first message can be trusted: no student's code has run yet."""
        self._socket.settimeout(handle.START_SECONDS)
        greeting, descriptors, _, _ = socket.recv_fds(self._socket, 4096, 1)
        if not greeting.isdigit():
            raise ChildError(greeting.decode(errors="replace") or "the server has stopped")
        if descriptors:
            self._listener = resources.enter_context(closing(Requests(descriptors[0])))
        self.process = psutil.Process(int(greeting))

    def send(self, data: bytes) -> None:
        self._unsent += data
        try:
            self._unsent = self._unsent[self._socket.send(self._unsent) :]
        except BlockingIOError:
            pass
        except OSError:
            self._unsent = b""
        self._poll.modify(self._socket, select.POLLIN | (select.POLLOUT if self._unsent else 0))

    def receive(self, timeout: float) -> Received:
        received = Received()
        for descriptor, events in self._poll.poll(timeout * 1000):
            if descriptor == self._lifeline:
                # The child dies with the server, which must not look like the student's crash.
                raise ChildError("the server has stopped")
            if descriptor == self._socket.fileno():
                if events & select.POLLOUT:
                    self.send(b"")
                if events & ~select.POLLOUT:
                    with suppress(ConnectionError):
                        received.frames = self._socket.recv(2**16)
                    received.closed = not received.frames
            elif not events & select.POLLIN:
                self._poll.unregister(descriptor)
            elif descriptor == self._console:
                received.console = os.read(descriptor, 2**16)
            elif self._listener:
                self._listener.answer(self._decide)
        return received

    def interrupt(self) -> None:
        self._signal(signal.SIGINT)

    def processes(self) -> list[psutil.Process]:
        if self._listener and not self._has_forked:
            return [self.process]
        return [_living_thread(process) for process in process_group(self.process.pid)]

    def cpu_seconds(self) -> float:
        if self._listener and not self._has_forked:
            with suppress(OSError):  # This id is what clock_getcpuclockid(3) returns.
                return time.clock_gettime(~self.process.pid << 3 | 2)
        return super().cpu_seconds()

    def is_full(self) -> bool:
        limit = self._limits.processes
        return self._has_forked and self._tasks_at_most >= limit and self.tasks() >= limit

    def unlinked_bytes(self) -> int:
        sizes: dict[int, int] = {}
        for process in self.processes():
            with suppress(OSError):
                # Of a file that is only mapped, we cannot ask the size.
                for line in Path(f"/proc/{process.pid}/maps").read_bytes().split(b"\n"):
                    if line.endswith(b" (deleted)") and bytes(self._folder) in line:
                        sizes.setdefault(int(line.split()[4]), self._limits.file_mb * 2**20)
            with suppress(OSError):
                for link in Path(f"/proc/{process.pid}/fd").iterdir():
                    with suppress(OSError):
                        if (status := link.stat()).st_nlink == 0:
                            sizes[status.st_ino] = status.st_size
        return sum(sizes.values())

    def close(self) -> None:
        with self._resources:
            self._signal(signal.SIGKILL)
            deadline = time.monotonic() + _EXIT_SECONDS
            alone = self._listener and not self._has_forked
            for process in [self.process] if alone else process_group(self.process.pid):
                _wait_for_exit(process, deadline)

    def _signal(self, number: int) -> None:
        # The group's id cannot have been reused: the server reaps only once the lifeline closes.
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, number)

    def _decide(self, call: str, argument: int) -> int:
        if call in SIGNAL_CALLS:
            return 0 if self._stays_inside(argument) else errno.ESRCH
        return 0 if self._admit_task() else errno.EAGAIN

    def _stays_inside(self, argument: int) -> bool:
        target = (argument + 2**31) % 2**32 - 2**31  # The kernel reads a C int.
        if target <= 0:
            return target in (0, -self.process.pid)
        try:
            return os.getpgid(target) == self.process.pid
        except OSError:
            return False

    def _admit_task(self) -> bool:
        self._has_forked = True
        if self._tasks_at_most >= self._limits.processes:
            self._tasks_at_most = int(self.tasks())
        if self._tasks_at_most >= self._limits.processes:
            return False
        self._tasks_at_most += 1
        return True


def _living_thread(process: psutil.Process) -> psutil.Process:
    """Once its first thread has ended, a process shows its memory only under another's id."""
    with suppress(psutil.Error):
        if process.status() == psutil.STATUS_ZOMBIE:
            return psutil.Process(max(process.threads(), key=lambda t: t.id != process.pid).id)
    return process


def _wait_for_exit(process: psutil.Process, deadline: float) -> None:
    # conda-forge's Python has no pidfd_open, and is left with the slower loop.
    with suppress(OSError, AttributeError):
        descriptor = os.pidfd_open(process.pid)
        select.select([descriptor], [], [], max(0, deadline - time.monotonic()))
        os.close(descriptor)
    while handle.is_alive(process):
        if time.monotonic() > deadline:
            raise ChildError(f"process {process.pid} does not end")
        time.sleep(0.001)
