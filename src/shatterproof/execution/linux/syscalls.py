"""The system calls of an isolated child. Whatever is not listed here fails.

Landlock guards the contents of files. These filters close what it leaves open, on its oldest
version too: sockets, signals, file attributes, truncation, and leaving the process group.
"""

import errno
import fcntl
import mmap
import os
import socket
import termios
from typing import Final, Literal

# A test of one argument: its index, an operator and a value; after MASKED_EQ, the mask too.
Test = tuple[int, Literal["EQ", "NE", "GT"], int] | tuple[int, Literal["MASKED_EQ"], int, int]
# Calls, their errno, and the tests that must all hold. Of a call's rules, the first to fit decides.
Rule = tuple[str, int | None, *tuple[Test, ...]]
ALLOW: Final = None
# ENOSYS makes the C library fall back from newer calls (clone3, openat2) to listed ones.
UNLISTED = errno.ENOSYS

# The warden decides these, one call at a time.
TASK_CALLS = ("fork", "vfork", "clone")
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

_CLONE_FILES = 0x400
_CLONE_PARENT = 0x8000
_CLONE_THREAD = 0x10000
_CLONE_NAMESPACES = 0x7E020000
_PR_SET_NAME = 15
_OWNER = 0o700
_SHARED = mmap.MAP_SHARED | mmap.MAP_ANONYMOUS
# Not F_SETOWN, which sends signals, nor F_SETLEASE, which blocks other readers.
_FCNTLS = ("DUPFD", "DUPFD_CLOEXEC", "GETFD", "SETFD", "GETFL", "SETFL", "GETLK", "SETLK")
_IOCTLS = (termios.FIONBIO, termios.FIONREAD, termios.FIOCLEX, termios.FIONCLEX)


def _bits(index: int, mask: int, value: int) -> Test:
    return index, "MASKED_EQ", value, mask


def _opening(call: str, flags: int) -> list[Rule]:
    """Before Linux 6.2, Landlock lets a file be truncated by opening it for reading."""
    return [
        (call, ALLOW, _bits(flags, os.O_TRUNC, 0)),
        (call, ALLOW, _bits(flags, os.O_ACCMODE, os.O_WRONLY)),
        (call, ALLOW, _bits(flags, os.O_ACCMODE, os.O_RDWR)),
        (call, errno.EPERM),
    ]


RULES: list[Rule] = [
    (_ALLOWED, ALLOW),
    # These report success and do nothing, so that shutil.copy and the like still work.
    ("chmod fchmod fchmodat fchmodat2 setsid setpgid", 0),
    ("fallocate getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr", errno.ENOTSUP),
    ("socket truncate ptrace", errno.EPERM),
    *_opening("open", flags=1),
    *_opening("openat", flags=2),
    # Folders must stay open to their owner, who measures and removes them.
    ("mkdir", ALLOW, _bits(1, _OWNER, _OWNER)),
    ("mkdirat", ALLOW, _bits(2, _OWNER, _OWNER)),
    ("umask", ALLOW, _bits(0, _OWNER, 0)),
    # Setting times is ignored, except that Path.touch must fail to go on and create its file.
    ("utimensat", errno.EPERM, (1, "NE", 0), (2, "EQ", 0)),
    ("utimensat", 0),
    *[("fcntl", ALLOW, (1, "EQ", getattr(fcntl, f"F_{name}"))) for name in _FCNTLS],
    *[("ioctl", ALLOW, (1, "EQ", request)) for request in _IOCTLS],
    ("ioctl", errno.ENOTTY),
    # A thread must share its descriptors, or the warden would overlook its open files.
    ("clone", errno.EPERM, _bits(0, _CLONE_THREAD | _CLONE_FILES, _CLONE_THREAD)),
    ("clone", ALLOW, _bits(0, _CLONE_PARENT | _CLONE_NAMESPACES, 0)),
    ("close_range", ALLOW, (2, "EQ", 0)),
    # Shared memory stays in use when it is unmapped in part, and then no limit would see it.
    ("mmap", errno.EPERM, _bits(3, _SHARED, _SHARED), (1, "GT", mmap.PAGESIZE)),
    ("mmap", ALLOW),
    ("prlimit64", ALLOW, (0, "EQ", 0)),
    ("prctl", ALLOW, (0, "EQ", _PR_SET_NAME)),
    # Unlike a pair of datagram sockets, such a pair cannot send to an address.
    ("socketpair", ALLOW, (0, "EQ", socket.AF_UNIX), _bits(1, 0xF, socket.SOCK_STREAM)),
]
