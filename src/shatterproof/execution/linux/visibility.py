"""Which files an isolated notebook may read: the Python installation, less what is hidden."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from shatterproof.execution.launch import PACKAGE

_SYSTEM = (
    *("/bin", "/lib", "/lib64", "/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec"),
    *("/usr/local/lib", "/usr/share/fonts", "/usr/share/zoneinfo"),
    *("/etc/ld.so.cache", "/etc/localtime", "/etc/mime.types", "/etc/fonts"),
    *("/dev/zero", "/dev/random", "/dev/urandom"),
    *("/proc/cpuinfo", "/proc/meminfo", "/sys/devices/system/cpu"),
)
# Not the whole prefix, which may be the home folder or the course folder itself.
_IN_PREFIX = ("bin", "lib", "lib64", "pyvenv.cfg")
_SOLVERS = ("exercises", "generators", "graders", "reference")


def readable_paths(hidden: Sequence[Path]) -> list[Path]:
    """Files and folders that together hold the installation and nothing that is hidden.

    A part of the installation that lies inside a hidden folder stays readable.
    """
    prefixes = {sys.prefix, sys.exec_prefix, sys.base_prefix, sys.base_exec_prefix}
    parts = [Path(prefix, name) for prefix in prefixes for name in _IN_PREFIX]
    roots = _existing([*parts, *map(Path, [*sys.path, *_SYSTEM, sys.executable])])
    secrets = _existing([*hidden, *_copies_of_shatterproof(roots)])
    return [path for root in roots for path in _without(root, secrets)]


def listable_paths() -> set[Path]:
    """Importing lists these folders, even where only some of their entries are readable."""
    return {path for path in _existing(map(Path, sys.path)) if path.is_dir()}


def _existing(paths: Iterable[Path]) -> set[Path]:
    return {path.resolve() for path in paths if os.access(path, os.F_OK)}


def _copies_of_shatterproof(roots: set[Path]) -> Iterator[Path]:
    yield PACKAGE
    if PACKAGE.parent.name == "src":  # An editable install keeps these at the checkout's top.
        yield from (PACKAGE.parent.parent / name for name in (*_SOLVERS, "tests", "build", ".git"))
    for root in roots:
        yield root / "shatterproof"
        yield from root.glob("python3*/*-packages/shatterproof")


def _without(path: Path, secrets: set[Path]) -> Iterator[Path]:
    """Landlock can only allow, so a folder that holds a secret is allowed entry by entry."""
    if path in secrets:
        return
    inside = {secret for secret in secrets if secret.is_relative_to(path)}
    if not inside:
        yield path
        return
    for entry in path.iterdir():
        # A rule on a link would open its target, wherever that lies.
        if not entry.is_symlink():
            yield from _without(entry, inside)
