"""Spreads a computation over forked processes, which inherit all that is loaded."""

import multiprocessing
import os
import signal
import sys
import threading
import warnings
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Any, TypeVar

Item = TypeVar("Item")
Made = TypeVar("Made")
FEWEST_ITEMS = 40
_CHUNK = 5
_inherited: list[Any] = []


def in_processes(
    compute: Callable[[Item], Made], items: Sequence[Item], processes: int
) -> Iterator[Made]:
    """As `map`. `compute` must write nothing: what a dead process leaves is computed again here."""
    done = 0
    if processes > 1 and len(items) >= FEWEST_ITEMS and sys.platform == "linux":
        yield compute(items[0])  # Whatever it imports, the processes need not.
        done = 1
        with suppress(BrokenProcessPool, BlockingIOError, NotImplementedError):
            for made in _forked(compute, items[1:], processes):
                yield made
                done += 1
    yield from map(compute, items[done:])


def _forked(
    compute: Callable[[Item], Made], items: Sequence[Item], processes: int
) -> Iterator[Made]:
    context = multiprocessing.get_context("fork")
    try:
        pool = ProcessPoolExecutor(processes, context, _start, (compute, items))
    except OSError as error:  # A host without /dev/shm has no semaphores.
        raise BrokenProcessPool from error
    ahead: deque[Future[list[Made]]] = deque()
    with pool:
        for first in range(0, len(items), _CHUNK):
            # Python warns of the progress bar's thread, whose locks no process touches.
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                ahead.append(pool.submit(_chunk, first))
            if len(ahead) > 3 * processes:  # Results must not pile up in memory.
                yield from ahead.popleft().result()
        while ahead:
            yield from ahead.popleft().result()


def _start(compute: Callable[[Any], Any], items: Sequence[Any]) -> None:
    _inherited[:] = compute, items
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Left behind by a kill, a process would hold the course's lock for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _chunk(first: int) -> list[Any]:
    compute, items = _inherited
    return [compute(item) for item in items[first : first + _CHUNK]]
