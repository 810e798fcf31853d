"""The system calls of an isolated child (Linux). Whatever is not listed here fails.

Landlock guards the contents of files. These filters close what it leaves open, on its oldest
version too: sockets, signals, file attributes, truncation, and leaving the process group.
"""

import errno
import fcntl
import mmap
import os
import socket
import termios
from collections.abc import Iterator

from seccompy import Action, ArgCmp, CmpOp, Filter, FilterFlag, syscall_nr

SIGNAL_CALLS = ("kill", "tkill", "tgkill")

_ALLOWED = """
    read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek sendfile
    copy_file_range close dup dup2 dup3 pipe pipe2 eventfd eventfd2 creat flock
    fsync fdatasync ftruncate fadvise64 stat lstat fstat newfstatat statx statfs fstatfs access
    faccessat faccessat2 readlink readlinkat getdents getdents64 getcwd chdir fchdir rename
    renameat renameat2 rmdir unlink unlinkat link linkat symlink symlinkat
    poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait
    epoll_pwait2 sendto recvfrom recvmsg shutdown getsockname getpeername getsockopt
    brk munmap mremap mprotect madvise msync mincore membarrier map_shadow_stack
    futex set_robust_list set_tid_address rseq arch_prctl sched_yield sched_getaffinity
    sched_getparam sched_getscheduler sched_get_priority_max sched_get_priority_min getcpu
    fork vfork execve wait4 waitid exit exit_group kill tkill tgkill
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait
    sigaltstack pause alarm setitimer getitimer restart_syscall
    timer_create timer_settime timer_gettime timer_delete
    nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times getrusage
    getpid getppid gettid getuid geteuid getgid getegid getresuid getresgid getgroups getpgrp
    getpgid getsid getpriority getrlimit setrlimit getrandom uname sysinfo
"""
# These report success and do nothing, so that shutil.copy and the like still work.
_IGNORED = "chmod fchmod fchmodat fchmodat2 setsid setpgid"
_UNSUPPORTED = "fallocate getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr"
_REFUSED = "socket truncate ptrace"

_CLONE_FILES = 0x400
_CLONE_PARENT = 0x8000
_CLONE_THREAD = 0x10000
_CLONE_NAMESPACES = 0x7E020000
_PR_SET_NAME = 15
_OWNER = 0o700


def supervised_calls() -> Filter:
    """The calls that the warden decides: new processes and threads, and signals."""
    rules = Filter(Action.ALLOW, flags=FilterFlag.NEW_LISTENER | FilterFlag.SPEC_ALLOW)
    for call in _native(" ".join(("fork", "vfork", "clone", *SIGNAL_CALLS))):
        rules.notify(call)
    return rules


def permitted_calls() -> Filter:
    # ENOSYS makes the C library fall back from newer calls (clone3, openat2) to listed ones.
    rules = Filter(Action.ERRNO | errno.ENOSYS, flags=FilterFlag.SPEC_ALLOW)
    for call in _native(_ALLOWED):
        rules.allow(call)
    for names, error in ((_IGNORED, 0), (_UNSUPPORTED, errno.ENOTSUP), (_REFUSED, errno.EPERM)):
        for call in _native(names):
            rules.errno(call, error)
    _restrict_files(rules)
    # A thread must share its descriptors, or the warden would overlook its open files.
    rules.errno("clone", errno.EPERM, args=[_bits(0, _CLONE_THREAD | _CLONE_FILES, _CLONE_THREAD)])
    rules.allow("clone", args=[_bits(0, _CLONE_PARENT | _CLONE_NAMESPACES, 0)])
    rules.allow("close_range", args={2: 0})
    # Shared memory stays in use when it is unmapped in part, and then no limit would see it.
    shared = mmap.MAP_SHARED | mmap.MAP_ANONYMOUS
    large = ArgCmp(1, CmpOp.GT, mmap.PAGESIZE)
    rules.errno("mmap", errno.EPERM, args=[_bits(3, shared, shared), large])
    rules.allow("mmap")
    rules.allow("prlimit64", args={0: 0})
    rules.allow("prctl", args={0: _PR_SET_NAME})
    # Unlike a pair of datagram sockets, such a pair cannot send to an address.
    stream = _bits(1, 0xF, socket.SOCK_STREAM)
    rules.allow("socketpair", args=[ArgCmp(0, CmpOp.EQ, socket.AF_UNIX), stream])
    return rules


def _restrict_files(rules: Filter) -> None:
    for name, flags in (("open", 1), ("openat", 2)):
        for call in _native(name):
            # Before Linux 6.2, Landlock lets a file be truncated by opening it for reading.
            rules.allow(call, args=[_bits(flags, os.O_TRUNC, 0)])
            for mode in (os.O_WRONLY, os.O_RDWR):
                rules.allow(call, args=[_bits(flags, os.O_ACCMODE, mode)])
            rules.errno(call, errno.EPERM)
    # Folders must stay open to their owner, who measures and removes them.
    for name, mode in (("mkdir", 1), ("mkdirat", 2)):
        for call in _native(name):
            rules.allow(call, args=[_bits(mode, _OWNER, _OWNER)])
    rules.allow("umask", args=[_bits(0, _OWNER, 0)])
    # Setting times is ignored, except that Path.touch must fail to go on and create its file.
    rules.errno("utimensat", errno.EPERM, args=[ArgCmp(1, CmpOp.NE, 0), ArgCmp(2, CmpOp.EQ, 0)])
    rules.errno("utimensat", 0)
    # Not F_SETOWN, which sends signals, nor F_SETLEASE, which blocks other readers.
    for name in ("DUPFD", "DUPFD_CLOEXEC", "GETFD", "SETFD", "GETFL", "SETFL", "GETLK", "SETLK"):
        rules.allow("fcntl", args={1: getattr(fcntl, f"F_{name}")})
    for request in (termios.FIONBIO, termios.FIONREAD, termios.FIOCLEX, termios.FIONCLEX):
        rules.allow("ioctl", args={1: request})
    rules.errno("ioctl", errno.ENOTTY)


def _bits(index: int, mask: int, value: int) -> ArgCmp:
    return ArgCmp(index, CmpOp.MASKED_EQ, value, mask)


def _native(names: str) -> Iterator[int]:
    for name in names.split():
        try:
            yield syscall_nr(name)
        except ValueError:  # Arm lacks the older calls.
            continue
