"""A child in an interpreter of its own, for systems where we cannot fork. It is not isolated."""

import os
import queue
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO

import psutil

from shatterproof.execution.launch import launch
from shatterproof.execution.warden.handle import Child, Received, process_group


class SpawnedChild(Child):
    """Threads do the reading and writing, because Windows cannot wait on several pipes."""

    def __init__(self, folder: Path) -> None:
        pipe = subprocess.PIPE
        self._popen = popen = launch(
            "child.kernel", {}, path=sys.path, home=folder, stdin=pipe, stdout=pipe, stderr=pipe
        )
        self.process = psutil.Process(popen.pid)
        self._known = {self.process}
        self._closed = False
        self._inbox: queue.Queue[Received] = queue.Queue(maxsize=16)
        self._outbox: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=self._write, args=(popen.stdin,), daemon=True).start()
        threading.Thread(target=self._read, args=(popen.stdout, True), daemon=True).start()
        threading.Thread(target=self._read, args=(popen.stderr, False), daemon=True).start()

    def send(self, data: bytes) -> None:
        self._outbox.put(data)

    def receive(self, timeout: float) -> Received:
        try:
            return self._inbox.get(timeout=timeout)
        except queue.Empty:
            return Received()

    def interrupt(self) -> None:
        # Windows has no such signal for a single process: there the child counts as deaf.
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._popen.pid, signal.SIGINT)

    def processes(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            self._known.update(self.process.children(recursive=True))
        if sys.platform != "win32":
            self._known.update(process_group(self._popen.pid))
        self._known = {process for process in self._known if process.is_running()}
        return list(self._known)

    def close(self) -> None:
        self._closed = True
        self._outbox.put(b"")
        processes = self.processes()
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._popen.pid, signal.SIGKILL)
        for process in processes:
            with suppress(psutil.Error):
                process.kill()
        self._popen.wait()
        while not self._inbox.empty():
            self._inbox.get()

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while data := self._outbox.get():
                pipe.write(data)
                pipe.flush()

    def _read(self, pipe: IO[bytes], carries_frames: bool) -> None:
        with pipe:
            while not self._closed and (data := os.read(pipe.fileno(), 2**16)):
                self._inbox.put(Received(frames=data) if carries_frames else Received(console=data))
        if carries_frames:
            self._inbox.put(Received(closed=True))
