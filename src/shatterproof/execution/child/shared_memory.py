"""Keeps `multiprocessing` working in isolation, where /dev/shm is closed: all would share it."""

import ctypes
import importlib
import mmap
import multiprocessing.heap
import tempfile
import weakref
from functools import partial
from typing import Any

from shatterproof.execution.linux import libc


def adapt_multiprocessing() -> None:
    # The one private name that we patch. Python has no public way to make a lock outside
    # /dev/shm, and its queues, pools and conditions all reach into this class.
    core: Any = importlib.import_module("_multiprocessing")
    named, arena = core.SemLock, multiprocessing.heap.Arena
    pages = []

    class AnonymousLock:
        SEM_VALUE_MAX = named.SEM_VALUE_MAX

        def __new__(cls, kind: int, value: int, maximum: int, *_: object) -> Any:
            pages.append(page := mmap.mmap(-1, mmap.PAGESIZE))  # Forks need no name to find it.
            address = ctypes.addressof(ctypes.c_char.from_buffer(page))
            libc.init_semaphore(address, value)
            return named._rebuild(address, kind, maximum, None)

    def scratch_arena(size: int) -> Any:
        file = tempfile.TemporaryFile()  # noqa: SIM115
        file.truncate(size)
        weakref.finalize(made := arena(size, file.fileno()), file.close)
        return made

    core.SemLock = AnonymousLock
    multiprocessing.heap.Arena = scratch_arena  # type: ignore[assignment, misc]
    if multiprocessing.get_all_start_methods()[0] != "fork":  # Python 3.14's needs a socket.
        multiprocessing.set_start_method("fork")
        multiprocessing.set_start_method = partial(multiprocessing.set_start_method, force=True)
