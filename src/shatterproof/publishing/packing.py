"""Packs Pyodide and our code into the engine's files, which are the same for every course."""

import gzip
import hashlib
import json
import shutil
import subprocess
import tarfile
import tempfile
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_STORED

from shatterproof.errors import warn_author
from shatterproof.files.storage import write_atomically, write_changed
from shatterproof.files.zips import zipped
from shatterproof.publishing.library import Files, library_files, licences, unzipped
from shatterproof.publishing.runtime import PYODIDE, WHEELS, cache_folder, obtain

_COMPILER = Path(__file__).with_name("static") / "compile.mjs"
_ENGINES_KEPT = 3
_NOTICE = """\
This site runs Pyodide (Mozilla Public License 2.0), which holds CPython (Python Software
Foundation License), from the package {file} of the Pyodide project.
It also holds the libraries below.

"""


def engine_files(runtime: Path | None) -> Files:
    """Compressed already, since a plain web folder may not do that."""
    pyodide = obtain(PYODIDE, runtime)
    library = library_files([obtain(wheel, runtime) for wheel in WHEELS])
    node = shutil.which("node")
    if node is None:
        warn_author("Without Node.js the engine is not compiled, and takes twice as long to start.")
    inputs = digest({**library, PYODIDE.sha256: _COMPILER.read_bytes() if node else b""})
    cached = cache_folder() / f"engine-{inputs}.zip"
    if cached.is_file():
        return unzipped(cached.read_bytes())
    core = _untarred(pyodide)
    stdlib = unzipped(core["python_stdlib.zip"])
    bytecode = _bytecode(node, core, library) if node else {}
    lock = {"info": json.loads(core["pyodide-lock.json"])["info"], "packages": {}}
    # Not `.mjs`, which many servers send with a type that browsers refuse to run.
    files = {
        "pyodide.js": core["pyodide.mjs"],
        "pyodide-asm.js": core["pyodide.asm.mjs"],
        "lock.json": json.dumps(lock).encode(),
        "python.bin": compressed(core["pyodide.asm.wasm"]),
        "stdlib.bin": compressed(zipped(_compiled(stdlib, bytecode), ZIP_STORED)),
        "library.bin": compressed(_joined(_compiled(library, bytecode))),
        "licences.txt": (_NOTICE.format(file=PYODIDE.file) + licences(library)).encode(),
    }
    if bytecode or node is None:
        _keep(cached, zipped(files, ZIP_STORED))
    return files


def digest(files: Files) -> str:
    return hashlib.sha256(_joined(files)).hexdigest()[:12]


def compressed(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def write_files(folder: Path, files: Files) -> None:
    write_changed({folder / name: content for name, content in files.items()})


def _joined(files: Files) -> bytes:
    """A line with the names and sizes, then the contents. The worker splits that at no cost."""
    listing = json.dumps([[name, len(content)] for name, content in files.items()])
    return b"".join([listing.encode(), b"\n", *files.values()])


def _untarred(package: bytes) -> Files:
    with tarfile.open(fileobj=BytesIO(package)) as archive:
        return {
            Path(member.name).name: stream.read()
            for member in archive
            if (stream := archive.extractfile(member))
        }


def _bytecode(node: str, core: Files, library: Files) -> Files:
    """Compiling is half of a start. Only Pyodide's own Python can do it ahead of time."""
    with tempfile.TemporaryDirectory() as scratch:
        write_files(Path(scratch, "library"), library)
        write_files(Path(scratch), {**core, _COMPILER.name: _COMPILER.read_bytes()})
        run = subprocess.run([node, _COMPILER.name], cwd=scratch, capture_output=True, check=False)
        if run.returncode:
            cause = run.stderr.decode(errors="replace").strip()[-300:]
            warn_author(
                "The engine could not be compiled, and takes twice as long to start. "
                f"Is Node.js older than version 18? It said: {cause}"
            )
            return {}
        return unzipped(Path(scratch, "library", "bytecode.zip").read_bytes())


def _compiled(sources: Files, bytecode: Files) -> Files:
    return dict(
        (f"{name}c", bytecode[name]) if name in bytecode else (name, source)
        for name, source in sources.items()
    )


def _keep(path: Path, content: bytes) -> None:
    write_atomically(path, content, durable=False)
    by_age = sorted(path.parent.glob("engine-*.zip"), key=lambda one: -one.stat().st_mtime)
    for old in by_age[_ENGINES_KEPT:]:
        old.unlink(missing_ok=True)
