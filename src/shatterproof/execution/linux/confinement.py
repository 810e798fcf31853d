"""Locks a forked child in with Landlock and seccomp. Neither needs privileges.

Only this module imports landlockpy and seccompy. Both are young and have one owner, and no
better-kept library does their job. So they are pinned exactly: read a release before taking it.
"""

import errno
import os
import socket
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import landlockpy
import seccompy
from landlockpy import AccessFS, Ruleset, Scope
from seccompy import Action, ArgCmp, CmpOp, Filter, FilterFlag
from seccompy.notify import Listener, RespFlag

from shatterproof.execution.linux import libc, syscalls
from shatterproof.execution.linux.visibility import listable_paths, readable_paths

_READ_FILE = AccessFS.READ_FILE | AccessFS.EXECUTE
_WRITE_FILE = AccessFS.READ_FILE | AccessFS.WRITE_FILE | AccessFS.TRUNCATE
_WRITE_FOLDER = (
    _WRITE_FILE
    | AccessFS.READ_DIR
    | AccessFS.MAKE_REG
    | AccessFS.MAKE_DIR
    | AccessFS.MAKE_SYM
    | AccessFS.REMOVE_FILE
    | AccessFS.REMOVE_DIR
    | AccessFS.REFER
)


def confinement_problem() -> str | None:
    try:
        landlockpy.abi_version()
    except OSError:
        return "Landlock is missing or switched off (it needs Linux 5.13 or later)"
    if not Path("/proc/self/stat").exists():
        return "/proc is not mounted"
    try:
        # A filter binds only the thread that loads it, and this thread ends at once.
        with ThreadPoolExecutor(1) as thread:
            listener = thread.submit(lambda: _supervised_filter().load()).result()
    except OSError as error:
        if error.errno == errno.EBUSY:
            return (
                "another program already supervises system calls. WSL2 does with mirrored "
                "networking: set networkingMode=NAT in .wslconfig and restart WSL"
            )
        return f"a seccomp filter with a supervisor cannot be installed ({error})"
    if listener:
        listener.close()
    return None


class Confinement:
    """Built in the server, so that a child has only a few system calls to make."""

    def __init__(self, hidden: Sequence[Path]) -> None:
        self._rules = [(path, AccessFS.READ_DIR) for path in listable_paths()] + [
            (path, _READ_FILE | AccessFS.READ_DIR if path.is_dir() else _READ_FILE)
            for path in readable_paths(hidden)
        ]
        self._rulesets: dict[str, Ruleset] = {}
        self._supervised = _supervised_filter()
        self._permitted = _permitted_filter()
        # Compile the filters and let both libraries find libc, once.
        _ = self._supervised.program, self._permitted.program, confinement_problem()

    def prepare(self, folder: str) -> None:
        """Build the rules for a scratch folder. A warden keeps its folder from job to job."""
        if folder in self._rulesets:
            return
        ruleset = _new_ruleset()
        for path, access in self._rules:
            with suppress(FileNotFoundError, PermissionError):
                ruleset.allow_path(path, access)
        ruleset.allow_path(os.devnull, _WRITE_FILE)
        ruleset.allow_path(folder, _WRITE_FOLDER)
        self._rulesets[folder] = ruleset

    def enter(self, folder: str, warden: socket.socket) -> None:
        """Confine this process for good, and greet the warden with the means to supervise it."""
        libc.drop_capabilities()
        self._rulesets[folder].restrict()
        for ruleset in self._rulesets.values():
            ruleset.close()
        listener = self._supervised.load()
        assert listener is not None
        with listener:
            socket.send_fds(warden, [b"%d" % os.getpid()], [listener.fileno()])
        self._permitted.load()


class Requests(Listener):
    """The warden's end: here the kernel asks before a child makes a supervised call."""

    def answer(self, decide: Callable[[str, int], int]) -> None:
        """`decide` gets the call's name and first argument, and returns an errno, or 0 to allow."""
        with suppress(seccompy.SeccompError):  # The asker has died or was interrupted.
            call = self.recv()
            error = decide(seccompy.syscall_name(call.nr) or "", call.args[0])
            self.respond(call.id, error=error, flags=RespFlag.NONE if error else RespFlag.CONTINUE)


def _new_ruleset() -> Ruleset:
    try:
        return Ruleset(scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET)
    except OSError as error:
        if error.errno != errno.EINVAL:
            raise
        # RHEL 9 claims scopes that it lacks. As on older kernels, seccomp does their work.
        return Ruleset()


def _supervised_filter() -> Filter:
    rules = Filter(Action.ALLOW, flags=FilterFlag.NEW_LISTENER | FilterFlag.SPEC_ALLOW)
    for call in _native(syscalls.TASK_CALLS + syscalls.SIGNAL_CALLS):
        rules.notify(call)
    return rules


def _permitted_filter() -> Filter:
    rules = Filter(Action.ERRNO | syscalls.UNLISTED, flags=FilterFlag.SPEC_ALLOW)
    for names, error, *tests in syscalls.RULES:
        args = [ArgCmp(index, CmpOp[operator], *values) for index, operator, *values in tests]
        for call in _native(names.split()):
            if error is syscalls.ALLOW:
                rules.allow(call, args=args)
            else:
                rules.errno(call, error, args=args)
    return rules


def _native(names: Iterable[str]) -> Iterable[int]:
    for name in names:
        with suppress(ValueError):  # Arm lacks the older calls.
            yield seccompy.syscall_nr(name)
