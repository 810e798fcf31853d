"""The Python code that a browser gets: which of ours, and which libraries."""

import re
from collections.abc import Iterable, Iterator
from importlib import import_module, metadata
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

Files = dict[str, bytes]

OURS = (
    *("answers", "authoring", "core", "errors", "exercises", "files", "formulas", "generators"),
    *("graders", "own", "practice", "publishing", "reference", "rendering", "sections", "version"),
)
# As installed, so that a browser words and typesets as this machine does.
INSTALLED = {
    "jinja2": "jinja2",
    "latex2mathml": "latex2mathml",
    "markdown_it": "markdown-it-py",
    "markupsafe": "markupsafe",
    "mdit_py_plugins": "mdit-py-plugins",
    "mdurl": "mdurl",
    "mpmath": "mpmath",
    "yaml": "pyyaml",
}
PINNED = ("annotated_types", "pydantic", "pydantic_core", "typing_extensions", "typing_inspection")
UNUSED_STDLIB = (
    *("_pyrepl", "bdb", "doctest", "ftplib", "imaplib", "mailbox", "multiprocessing", "optparse"),
    *("pdb", "pickletools", "poplib", "pydoc", "smtplib", "unittest", "wsgiref", "xmlrpc"),
)
_UNUSED = re.compile(
    r"pydantic/(v1/|mypy)|mpmath/tests/|.*\.dist-info/(sboms/|RECORD)|.*\.pyi$"
    r"|encodings/(cp(?!437|1252)\d|mac_|iso|euc|koi|big5|gb|shift)"
    rf"|({'|'.join(UNUSED_STDLIB)})(/|\.py$)"
)
# The ready sheets are YAML, and stay behind: a course may be grading their questions.
_CARRIED = (".py", ".md", ".html", ".css", ".txt")


def library_files(wheels: Iterable[bytes]) -> Files:
    files = dict(_module_files("shatterproof", only="__init__.py"))
    for name in OURS:
        files |= _module_files(f"shatterproof.{name}")
    for module, distribution in INSTALLED.items():
        files |= _module_files(module)
        files |= _about(metadata.distribution(distribution))
    for wheel in wheels:
        files |= unzipped(wheel)
    return {name: files[name] for name in sorted(files) if not _UNUSED.match(name)}


def unzipped(archive: bytes) -> Files:
    with ZipFile(BytesIO(archive)) as opened:
        names = (name for name in opened.namelist() if not name.endswith("/"))
        return {name: opened.read(name) for name in names if not _UNUSED.match(name)}


def licences(files: Files) -> str:
    """Those of the libraries, which ask to be passed on with them."""
    found = (name for name in files if re.search(r"\.dist-info/.*(LICEN[SC]E|COPYING)", name))
    return "\n\n".join(f"==== {name}\n\n{files[name].decode(errors='replace')}" for name in found)


def _module_files(name: str, only: str = "**/*") -> Iterator[tuple[str, bytes]]:
    path, place = Path(str(import_module(name).__file__)), name.replace(".", "/")
    if path.stem != "__init__":
        yield f"{place}.py", path.read_bytes()
        return
    for file in path.parent.glob(only):
        if file.suffix in _CARRIED:
            yield f"{place}/{file.relative_to(path.parent).as_posix()}", file.read_bytes()


def _about(distribution: metadata.Distribution) -> Files:
    """Some libraries ask for their own version as they load."""
    name, version = distribution.name.replace("-", "_"), distribution.version
    folder = f"{name}-{version}.dist-info"
    return {f"{folder}/METADATA": f"Name: {name}\nVersion: {version}\n".encode()} | {
        f"{folder}/{file.name}": file.read_binary()
        for file in distribution.files or ()
        if re.match(r"LICEN[SC]E|COPYING", file.name)
    }
