"""The few calls of the C library that Python does not offer."""

import ctypes
import os
import signal

_PR_SET_PDEATHSIG = 1
_PR_SET_CHILD_SUBREAPER = 36
_CAPABILITY_VERSION = 0x20080522
# DAC_OVERRIDE and DAC_READ_SEARCH: root may need them to reach Python, and Landlock outranks them.
_KEPT_CAPABILITIES = 0b110
_Capabilities = ctypes.c_uint32 * 6
_libc = ctypes.CDLL(None, use_errno=True)


def adopt_orphans() -> None:
    _checked(_libc.prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0))


def die_with_parent() -> None:
    _checked(_libc.prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL), 0, 0, 0))


def drop_capabilities() -> None:
    header = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION, 0)
    held = _Capabilities()
    _checked(_libc.capget(header, held))
    kept = held[0] & _KEPT_CAPABILITIES
    _checked(_libc.capset(header, _Capabilities(kept, kept)))


def init_semaphore(address: int, value: int) -> None:
    _checked(_libc.sem_init(ctypes.c_void_p(address), 1, value))


def _checked(result: int) -> None:
    if result:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
