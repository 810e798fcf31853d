"""One child's life: runs cells in it, and holds them to their limits from outside."""

import os
import threading
import time
from dataclasses import dataclass
from pathlib import Path

from shatterproof.execution import frames, scratch
from shatterproof.execution.jobs import Ending, Job
from shatterproof.execution.launch import home_variables
from shatterproof.execution.warden.handle import START_SECONDS, Child, ChildError, is_alive
from shatterproof.execution.warden.transcript import Transcript

_TICK = 0.05
_QUICK_CELL = 0.02
_SECONDS_TO_OBEY = 1.0
_SLEEP_RATE = 1 / 2
_WALL_RATE = 1 / 20
_ENDINGS: tuple[Ending, ...] = ("ok", "error", "memory")


class AbandonedError(Exception):
    """The grader has gone, so nobody wants the result."""


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    seconds: float
    note: str | None = None
    fatal: bool = False
    """Whether the child is dead, or burdened with what would hamper later cells."""


class _Clock:
    """Charges CPU time, so that a busy machine costs a student nothing.

    Sleeping costs half. A small share of the wall time is the backstop for whatever escapes both.
    """

    def __init__(self, child: Child, cpu: float) -> None:
        self._child = child
        self.cpu = cpu
        self.read_at = time.monotonic()
        self._used = self._wall = 0.0

    @property
    def seconds(self) -> float:
        return max(self._used, self._wall * _WALL_RATE)

    def advance(self, *, asleep: bool) -> None:
        now, cpu = time.monotonic(), self._child.cpu_seconds()
        # A longer gap means that we were not running ourselves, as on a suspended laptop.
        elapsed = min(now - self.read_at, 4 * _TICK)
        self._used += max(cpu - self.cpu, elapsed * _SLEEP_RATE if asleep else 0)
        self._wall += elapsed
        self.read_at, self.cpu = now, cpu


class Session:
    def __init__(self, child: Child, folder: Path, job: Job, abandoned: threading.Event) -> None:
        self.child = child
        self._folder = folder
        self._job = job
        self._abandoned = abandoned
        self._splitter = frames.Splitter()
        self._cpu = 0.0
        self._size_at_start = 0.0

    def start(self) -> None:
        environment = home_variables(self._folder) | dict(self._job.environment)
        self.child.send(frames.command(environment=environment))
        deadline = time.monotonic() + START_SECONDS
        said = b""
        while time.monotonic() < deadline:
            received = self.child.receive(_TICK)
            said += received.frames + received.console
            if frames.frame(frames.READY, None) in said:
                self._cpu = self.child.cpu_seconds()
                self._size_at_start = self.child.reserved_bytes()
                return
            if received.closed or self._abandoned.is_set():
                break
        raise ChildError(f"the child did not start. {said[-1000:].decode(errors='replace')}")

    def run(
        self, index: int, seconds: float, transcript: Transcript | None, *, whole: bool = True
    ) -> Outcome:
        """Run a cell, or only its definitions; silently if there is no transcript."""
        token = os.urandom(8).hex()
        room = transcript.room if transcript else -1
        source = self._job.cells[index].source
        clock = _Clock(self.child, self._cpu)
        self.child.send(
            frames.command(source=source, number=index + 1, room=room, token=token, whole=whole)
        )
        interrupted_at: float | None = None
        while (ending := self._listen(token, transcript)) is None:
            if time.monotonic() - clock.read_at < _TICK:
                continue
            clock.advance(asleep=self.child.is_asleep())
            if breach := self._breach(clock.seconds):
                return breach
            if not is_alive(self.child.process):  # Its forks may keep the channel open.
                ending = self._drain(token, transcript)
                break
            if interrupted_at is None and clock.seconds >= seconds:
                interrupted_at = clock.seconds
                self.child.interrupt()
            elif interrupted_at is not None and clock.seconds > interrupted_at + _SECONDS_TO_OBEY:
                ending = "crash"
                break
        clock.advance(asleep=False)
        self._cpu = clock.cpu
        # Checked now, so that the next cell is not blamed. A quick cell cannot have done much.
        if clock.seconds > _QUICK_CELL and (breach := self._breach(clock.seconds)):
            return breach
        if interrupted_at is not None:
            fatal = ending == "crash" or self.child.tasks() > 1 or self._hoards_memory()
            return Outcome("timeout", seconds, "Stopped: this cell ran out of time.", fatal)
        if ending == "crash":
            return Outcome(ending, clock.seconds, "Python crashed or quit here.", fatal=True)
        fatal = self.child.is_full() or (ending == "memory" and self._hoards_memory())
        return Outcome(ending, clock.seconds, fatal=fatal)

    def _listen(self, token: str, transcript: Transcript | None) -> Ending | None:
        if self._abandoned.is_set():
            raise AbandonedError
        received = self.child.receive(_TICK)
        if transcript and received.console:
            transcript.add_console(received.console)
        ending: Ending | None = "crash" if received.closed else None
        for line in self._splitter.feed(received.frames):
            kind, body = line[:1], line[1:]
            if kind == frames.DONE:
                claims = (e for e in _ENDINGS if body == f'"{token} {e}"'.encode())
                ending = next(claims, ending)
            elif transcript:
                transcript.add_frame(kind, body)
        return ending

    def _drain(self, token: str, transcript: Transcript | None) -> Ending:
        """Take a dead child's last words: at most what the kernel's buffers hold."""
        for _ in range(8):
            if self._listen(token, transcript):
                break
        return "crash"

    def _breach(self, seconds: float) -> Outcome | None:
        limits, child = self._job.limits, self.child
        if child.memory_bytes() > limits.memory_mb * 2**20:
            note = f"Stopped: this cell used more than {limits.memory_mb} MB of memory."
            return Outcome("memory", seconds, note, fatal=True)
        if child.tasks() > limits.processes:
            note = f"Stopped: this cell started more than {limits.processes} processes or threads."
            return Outcome("crash", seconds, note, fatal=True)
        if scratch.exceeds(self._folder, limits.disk_mb * 2**20 - child.unlinked_bytes()):
            note = f"Stopped: this cell wrote more than {limits.disk_mb} MB of files."
            return Outcome("crash", seconds, note, fatal=True)
        return None

    def _hoards_memory(self) -> bool:
        growth = self.child.reserved_bytes() - self._size_at_start
        return max(growth, self.child.memory_bytes()) > self._job.limits.memory_mb * 2**20 / 2
