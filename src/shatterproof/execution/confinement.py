"""Locks a forked child in with Landlock and seccomp (Linux). Neither needs privileges."""

import ctypes
import importlib
import mmap
import multiprocessing
import multiprocessing.heap
import os
import signal
import socket
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

import landlockpy
from landlockpy import AccessFS, Ruleset, Scope

from shatterproof.execution.syscalls import permitted_calls, supervised_calls
from shatterproof.execution.visibility import listable_paths, readable_paths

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

_PR_SET_PDEATHSIG = 1
_PR_SET_CHILD_SUBREAPER = 36
_CAPABILITY_VERSION = 0x20080522
# DAC_OVERRIDE and DAC_READ_SEARCH: root may need them to reach Python, and Landlock outranks them.
_KEPT_CAPABILITIES = 0b110
_Capabilities = ctypes.c_uint32 * 6
_libc = ctypes.CDLL(None, use_errno=True)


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
            listener = thread.submit(lambda: supervised_calls().load()).result()
    except OSError as error:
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
        self._supervised = supervised_calls()
        self._permitted = permitted_calls()
        # Compile the filters and let both libraries find libc, once.
        _ = self._supervised.program, self._permitted.program, confinement_problem()
        _keep_multiprocessing_off_shared_folders()

    def prepare(self, folder: str) -> None:
        """Build the rules for a scratch folder. A warden keeps its folder from job to job."""
        if folder in self._rulesets:
            return
        ruleset = Ruleset(scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET)
        for path, access in self._rules:
            with suppress(FileNotFoundError, PermissionError):
                ruleset.allow_path(path, access)
        ruleset.allow_path(os.devnull, _WRITE_FILE)
        ruleset.allow_path(folder, _WRITE_FOLDER)
        self._rulesets[folder] = ruleset

    def enter(self, folder: str, warden: socket.socket) -> None:
        """Confine this process for good, and greet the warden with the means to supervise it."""
        _drop_capabilities()
        self._rulesets[folder].restrict()
        for ruleset in self._rulesets.values():
            ruleset.close()
        listener = self._supervised.load()
        assert listener is not None
        with listener:
            socket.send_fds(warden, [b"%d" % os.getpid()], [listener.fileno()])
        self._permitted.load()


def adopt_orphans() -> None:
    _checked(_libc.prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0))


def die_with_parent() -> None:
    _checked(_libc.prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL), 0, 0, 0))


def _checked(result: int) -> None:
    if result:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def _drop_capabilities() -> None:
    header = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION, 0)
    held = _Capabilities()
    _checked(_libc.capget(header, held))
    kept = held[0] & _KEPT_CAPABILITIES
    _checked(_libc.capset(header, _Capabilities(kept, kept)))


def _keep_multiprocessing_off_shared_folders() -> None:
    """Its locks and arrays live in /dev/shm, which all notebooks would share.

    Forked workers need no name to find a lock, so anonymous shared memory serves as well.
    """
    core: Any = importlib.import_module("_multiprocessing")
    named = core.SemLock
    pages = []

    class AnonymousLock:
        SEM_VALUE_MAX = named.SEM_VALUE_MAX

        def __new__(cls, kind: int, value: int, maximum: int, *_: object) -> Any:
            pages.append(page := mmap.mmap(-1, mmap.PAGESIZE))
            address = ctypes.addressof(ctypes.c_char.from_buffer(page))
            _checked(_libc.sem_init(ctypes.c_void_p(address), 1, value))
            return named._rebuild(address, kind, maximum, None)

    core.SemLock = AnonymousLock
    multiprocessing.heap.Arena._dir_candidates = []  # type: ignore[attr-defined]
    # The default since Python 3.14 needs a socket.
    multiprocessing.context._default_context._default_context = (  # type: ignore[attr-defined]
        multiprocessing.get_context("fork")
    )
