"""The fork server (Linux): preloaded, and clean because no job ever passes through it.

A warden sends it a folder's name, limits and the ends of three pipes. The job itself goes
straight from the warden to the child, which is confined by then. A child inherits all that is here.
"""

import json
import os
import resource
import select
import signal
import socket
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import numpy as np
import psutil

from shatterproof.execution import scratch
from shatterproof.execution.child.kernel import Kernel
from shatterproof.execution.child.preloading import preload, warm_up
from shatterproof.execution.child.shared_memory import adapt_multiprocessing
from shatterproof.execution.jobs import Limits
from shatterproof.execution.linux.confinement import Confinement
from shatterproof.execution.linux.libc import adopt_orphans, die_with_parent

_OPEN_FILES = 512
_REAP_MILLISECONDS = 50


class _Server:
    def __init__(self, requests: socket.socket, confinement: Confinement | None) -> None:
        self._requests = requests
        self._confinement = confinement
        self._kernel = Kernel()
        self._preloaded: set[str] = set()
        self._groups: dict[int, int] = {}
        """Process groups by their lifeline."""
        self._dying: set[int] = set()
        self._poll = select.poll()
        self._poll.register(requests, select.POLLIN)
        warm_up(self._kernel.shell)
        self._own_size = psutil.Process().memory_info().vms

    def serve(self) -> None:
        try:
            while True:
                for descriptor, _ in self._poll.poll(_REAP_MILLISECONDS if self._dying else None):
                    if descriptor in self._groups:
                        self._end(descriptor)
                    elif not self._take_request():
                        return
                self._reap()
        finally:
            for lifeline in list(self._groups):
                self._end(lifeline)

    def _take_request(self) -> bool:
        request, descriptors, _, _ = socket.recv_fds(self._requests, 2**14, 3)
        if not request:
            return False
        folder, limits, modules = json.loads(request)
        channel, console, lifeline = descriptors
        for module in set(modules) - self._preloaded:
            preload(module)
            self._preloaded.add(module)
            self._own_size = psutil.Process().memory_info().vms
        try:
            if self._confinement:
                self._confinement.prepare(folder)
            pid = os.fork()
        except OSError as error:
            os.close(lifeline)
            _explain(channel, error)
        else:
            if pid == 0:
                self._become_child(folder, Limits(**limits), channel, console, lifeline)
            self._groups[lifeline] = pid
            self._poll.register(lifeline, select.POLLIN)
        os.close(channel)
        os.close(console)
        return True

    def _end(self, lifeline: int) -> None:
        pid = self._groups.pop(lifeline)
        self._poll.unregister(lifeline)
        os.close(lifeline)
        for kill in (os.kill, os.killpg):  # A very young child has no group yet.
            with suppress(ProcessLookupError):
                kill(pid, signal.SIGKILL)
        self._dying.add(pid)

    def _reap(self) -> None:
        for group in list(self._dying):
            try:
                while os.waitpid(-group, os.WNOHANG)[0]:
                    pass
            except ChildProcessError:
                self._dying.remove(group)

    def _become_child(
        self, folder: str, limits: Limits, channel: int, console: int, lifeline: int
    ) -> NoReturn:
        try:
            os.setsid()
            die_with_parent()
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            os.dup2(console, 1)
            os.dup2(console, 2)
            for descriptor in (self._requests.detach(), console, lifeline, *self._groups):
                os.close(descriptor)
            os.set_inheritable(channel, False)
            os.chdir(folder)
            np.random.seed()  # `random` reseeds itself after a fork.
            _lower_limit(resource.RLIMIT_AS, self._own_size + limits.memory_mb * 2**20)
            _lower_limit(resource.RLIMIT_FSIZE, limits.file_mb * 2**20)
            _lower_limit(resource.RLIMIT_NOFILE, _OPEN_FILES)
            _lower_limit(resource.RLIMIT_CORE, 1)  # Unlike 0, this stops piped dumps too.
            warden = socket.socket(fileno=channel)
            if self._confinement:
                self._confinement.enter(folder, warden)
            else:
                warden.sendall(b"%d" % os.getpid())
            self._kernel.serve(channel, channel)
        except BaseException as error:
            _explain(channel, error)
        finally:
            os._exit(1)


def _explain(channel: int, error: BaseException) -> None:
    with suppress(OSError):
        os.write(channel, f"the child could not be set up: {error!r}".encode())


def _lower_limit(kind: int, value: int) -> None:
    _, hard = resource.getrlimit(kind)
    if hard != resource.RLIM_INFINITY:
        value = min(value, hard)
    resource.setrlimit(kind, (value, value))


def main(requests: int, isolated: bool, hidden: list[str]) -> None:
    home = Path.cwd()
    try:
        adopt_orphans()
        confinement = Confinement([Path(path) for path in hidden]) if isolated else None
        if isolated:
            adapt_multiprocessing()
        server = _Server(socket.socket(fileno=requests), confinement)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        server.serve()
    finally:
        scratch.remove(home)
