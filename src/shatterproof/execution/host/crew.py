"""The grader's handles on its helper processes: the fork server and the wardens."""

import pickle
import re
import socket
import subprocess
import sys
import tempfile
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from shatterproof.execution import scratch
from shatterproof.execution.jobs import Job, Run
from shatterproof.execution.launch import launch, library_path

# macOS has fork, but its system libraries do not survive one.
CAN_FORK = sys.platform == "linux"
_STOP_SECONDS = 10
# A dying server's sockets close, and so fail a job, a moment before it has ended.
_DYING_SECONDS = 2


class _Helper:
    """A helper process with a private temporary folder."""

    def __init__(self, module: str, arguments: dict[str, Any], **options: Any) -> None:
        self._home = Path(tempfile.mkdtemp(prefix="shatterproof-")).resolve()
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self.process = launch(module, arguments, home=self._home, stderr=self._log, **options)

    def has_ended(self, within: float = 0) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(within)
        return self.process.returncode is not None

    def last_words(self) -> str:
        self._log.seek(0)
        said = self._log.read().decode(errors="replace").strip()
        # After the error that matters, an interpreter that is shutting down may say more.
        errors = re.findall(r"^[\w.]*(?:Error|Exception)\b.*", said, re.MULTILINE)
        return str(errors[-1]) if errors else said.rpartition("\n")[2]

    def hang_up(self) -> None:
        if self.process.stdin:
            with suppress(OSError):
                self.process.stdin.close()

    def stop(self) -> None:
        self.hang_up()
        if not self.has_ended(within=_STOP_SECONDS):
            self.process.kill()
            self.process.wait()
        if self.process.stdout:
            self.process.stdout.close()
        self._log.close()
        scratch.remove(self._home)


class Crew:
    """Runs one job per calling thread, and replaces helpers that have died."""

    def __init__(self, *, isolated: bool, hidden: Sequence[Path]) -> None:
        self._isolated = isolated
        self._hidden = [Path(path).resolve() for path in hidden]
        self._path = library_path(self._hidden)
        self._lock = threading.Lock()
        self._closed = False
        self._wardens: set[_Helper] = set()
        self._idle: list[_Helper] = []
        self._server: _Helper | None = None
        self._requests: socket.socket | None = None
        if CAN_FORK:
            self._start_server()

    def run(self, job: Job) -> Run:
        """A failure is tried once more, since it may come from a helper that was killed."""
        job = replace(job, files=dict(job.files), environment=dict(job.environment))
        run = self._attempt(job)
        again = self._attempt(job) if run.failure else run
        return run if again.failure else again  # The second failure may only follow from the first.

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for warden in self._wardens:  # The busy ones are stopped by their threads.
                warden.hang_up()
            self._stop_server()

    def _attempt(self, job: Job) -> Run:
        try:
            warden = self._take_warden()
        except OSError as error:
            return Run(job.key, failure=f"The notebook could not be run: {error}")
        assert warden.process.stdin and warden.process.stdout
        try:
            warden.process.stdin.write(pickle.dumps(job))
            warden.process.stdin.flush()
            run: Run = pickle.load(warden.process.stdout)
        except (OSError, ValueError, EOFError, pickle.UnpicklingError):
            run = Run(job.key, failure=f"The notebook's supervisor ended. {warden.last_words()}")
        with self._lock:
            if run.failure and self._server and self._server.has_ended(within=_DYING_SECONDS):
                run = Run(job.key, failure=f"{run.failure} {self._server.last_words()}".strip())
            if not run.failure and not self._closed and warden in self._wardens:
                self._idle.append(warden)
                return run
            self._wardens.discard(warden)
        warden.stop()
        return run

    def _take_warden(self) -> _Helper:
        with self._lock:
            if self._closed:
                raise OSError("the runner is closed")
            if CAN_FORK and (self._server is None or self._server.has_ended()):
                self._stop_server()
                self._start_server()
            if self._idle:
                return self._idle.pop()
            server = self._requests.fileno() if self._requests else None
            warden = _Helper(
                "warden.main",
                {"server": server},
                path=self._path,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                pass_fds=[] if server is None else [server],
            )
            self._wardens.add(warden)
            return warden

    def _start_server(self) -> None:
        self._requests, far_end = socket.socketpair(type=socket.SOCK_SEQPACKET)
        hidden = [str(path) for path in self._hidden]
        with far_end:
            self._server = _Helper(
                "child.server",
                {"requests": far_end.fileno(), "isolated": self._isolated, "hidden": hidden},
                path=self._path,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                pass_fds=[far_end.fileno()],
            )

    def _stop_server(self) -> None:
        """Its wardens go with it."""
        for warden in self._idle:
            warden.stop()
        self._idle.clear()
        self._wardens.clear()
        if self._requests:
            self._requests.close()
        if self._server:
            self._server.process.terminate()
            self._server.stop()
        self._server = self._requests = None
