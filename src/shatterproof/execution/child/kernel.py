"""The child's main loop: it takes cells from the warden and runs them."""

import builtins
import getpass
import json
import os
import signal
import sys
import tempfile
from typing import NoReturn

from shatterproof.execution import frames
from shatterproof.execution.child.shell import CHANNEL, create_shell
from shatterproof.execution.jobs import REPORT_FUNCTION

_EMPTY_INPUTS_PER_CELL = 20


class _RefuseShatterproof:
    """Makes the import fail as it does on a student's machine. Isolation is what enforces it."""

    @staticmethod
    def find_spec(name: str, *_: object, **__: object) -> None:
        if name == "shatterproof":
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)


class Kernel:
    def __init__(self) -> None:
        self.shell = create_shell()
        self._running = False
        self._inputs = 0
        setattr(builtins, REPORT_FUNCTION, CHANNEL.report)
        builtins.input = getpass.getpass = self._input
        for name in [name for name in sys.modules if name.partition(".")[0] == "shatterproof"]:
            del sys.modules[name]
        sys.meta_path.insert(0, _RefuseShatterproof)

    def serve(self, commands: int, replies: int) -> NoReturn:
        """Run cells in the working directory until the warden hangs up."""
        try:
            CHANNEL.connect(replies)
            sys.stdout, sys.stderr = CHANNEL.stdout, CHANNEL.stderr
            with open(commands, "rb") as lines:
                self._settle_in(json.loads(lines.readline())["environment"])
                CHANNEL.send(frames.READY, None)
                for line in lines:
                    self._run(**json.loads(line))
                    if not CHANNEL.connected:  # A fork that the cell made has reached its end.
                        break
        finally:
            os._exit(0)

    def _settle_in(self, environment: dict[str, str]) -> None:
        os.environ.update(environment)
        tempfile.tempdir = None
        sys.path.insert(0, os.getcwd())  # noqa: PTH109
        if history := self.shell.history_manager:
            history.dir_hist[:] = sys.path[:1]

    def _run(self, source: str, number: int, room: int, token: str, whole: bool) -> None:
        CHANNEL.room = room
        self._inputs = 0
        signal.signal(signal.SIGINT, self._interrupt)
        error: BaseException | None = None
        try:
            self._running = True
            if whole:
                error = self.shell.run(source, number)
            else:
                self.shell.run_definitions(source)
            self._running = False
        except BaseException as escaped:
            self._running = False
            error = escaped
        CHANNEL.flush()
        ending = "memory" if isinstance(error, MemoryError) else "ok" if error is None else "error"
        CHANNEL.send(frames.DONE, f"{token} {ending}")

    def _interrupt(self, *_: object) -> None:
        # An interrupt that arrives just after its cell has ended must not hit the next one.
        if self._running:
            raise KeyboardInterrupt

    def _input(self, prompt: object = "", *_: object, **__: object) -> str:
        """Press Enter, so that the cell goes on; but end a loop that keeps asking."""
        self._inputs += 1
        if self._inputs > _EMPTY_INPUTS_PER_CELL:
            raise EOFError("Nobody can type during grading.")
        print(prompt)
        return ""


def main() -> None:
    """Serve over the standard streams, where there is no fork."""
    commands, replies = os.dup(0), os.dup(1)
    if sys.platform == "win32":
        import msvcrt

        msvcrt.setmode(replies, os.O_BINARY)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    Kernel().serve(commands, replies)
