"""A small process that supervises one job after another for the grader.

Being a process, it keeps its core busy whatever the grader is doing, and it cleans up even after
the grader is killed. Only this trusted link uses pickle; nothing from a child does.
"""

import os
import pickle
import queue
import socket
import sys
import threading
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil

from shatterproof.execution import scratch
from shatterproof.execution.jobs import Job, Run
from shatterproof.execution.warden.handle import Child, ChildError
from shatterproof.execution.warden.session import AbandonedError, Session
from shatterproof.execution.warden.spawned import SpawnedChild
from shatterproof.execution.warden.supervision import Supervisor


class _Warden:
    def __init__(self, folder: Path, server: socket.socket | None) -> None:
        self._folder = folder
        self._server = server
        self._jobs: queue.SimpleQueue[Job | None] = queue.SimpleQueue()
        self._abandoned = threading.Event()

    def serve(self) -> None:
        threading.Thread(target=self._read_jobs, daemon=True).start()
        while job := self._jobs.get():
            try:
                run = Supervisor(job, partial(self._start_session, job)).run()
            except (ChildError, OSError, ValueError, psutil.Error) as error:
                run = Run(job.key, failure=f"The notebook could not be run: {error}")
            except AbandonedError:
                raise
            except Exception as error:  # Such as a function that this build of Python lacks.
                run = Run(job.key, failure=f"The notebook could not be run: {error!r}")
            pickle.dump(run, sys.stdout.buffer)
            sys.stdout.buffer.flush()
            scratch.empty(self._folder)

    def _read_jobs(self) -> None:
        try:
            with suppress(EOFError, pickle.UnpicklingError):
                while True:
                    self._jobs.put(pickle.load(sys.stdin.buffer))
        finally:
            self._abandoned.set()
            self._jobs.put(None)

    def _start_session(self, job: Job) -> Session:
        scratch.empty(self._folder)
        scratch.fill(self._folder, job.files)
        session = Session(self._start_child(job), self._folder, job, self._abandoned)
        try:
            session.start()
        except BaseException:
            session.child.close()
            raise
        return session

    def _start_child(self, job: Job) -> Child:
        if self._server is None:
            return SpawnedChild(self._folder)
        from shatterproof.execution.warden.forked import ForkedChild

        return ForkedChild(self._server, self._folder, job)


def main(server: int | None) -> None:
    folder = Path.cwd()
    os.chdir(folder.anchor)  # Windows cannot remove a working directory.
    try:
        with suppress(AbandonedError, OSError):
            _Warden(folder, None if server is None else socket.socket(fileno=server)).serve()
    finally:
        scratch.remove(folder)
    os._exit(0)
