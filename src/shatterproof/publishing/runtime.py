"""The files that run Python in a browser. Each is pinned by its hash, and fetched once."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from shatterproof.errors import ShatterproofError
from shatterproof.files.storage import write_atomically

_WHEEL_OPTIONS = (
    *("--no-deps", "--only-binary", ":all:"),
    *("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32"),
)
_FETCH_SECONDS = 600


@dataclass(frozen=True)
class Pin:
    file: str
    sha256: str

    @property
    def command(self) -> list[str]:
        """What puts the file into the current folder, through the user's own package set-up."""
        if self.file.endswith(".tgz"):
            return ["npm", "pack", "@".join(self.file.removesuffix(".tgz").rsplit("-", 1))]
        return ["pip", "download", *_WHEEL_OPTIONS, "==".join(self.file.split("-")[:2])]

    def fits(self, content: bytes) -> bool:
        return hashlib.sha256(content).hexdigest() == self.sha256


PYODIDE = Pin(
    "pyodide-314.0.8.tgz", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)
# pydantic runs only with one version of its core, so the installed one will not do.
WHEELS = (
    Pin(
        "pydantic_core-2.50.5-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
        "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1",
    ),
    Pin(
        "pydantic-2.14.4-py3-none-any.whl",
        "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc",
    ),
    Pin(
        "annotated_types-0.8.0-py3-none-any.whl",
        "f072f4d804ea359e4eaf198b1af7a8b0943881a87f31bb764f8bf219bb9419e0",
    ),
    Pin(
        "typing_extensions-4.16.0-py3-none-any.whl",
        "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8",
    ),
    Pin(
        "typing_inspection-0.4.5-py3-none-any.whl",
        "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39",
    ),
)


def cache_folder() -> Path:
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(base or Path.home() / ".cache", "shatterproof")


def obtain(pin: Pin, folder: Path | None = None) -> bytes:
    """From `folder`, else from the cache, else from npm or pip. The cache then keeps it."""
    cached = cache_folder() / pin.file
    if folder is not None and not folder.is_dir():
        raise ShatterproofError(f"{folder} is no folder. Give the one with {PYODIDE.file} in it.")
    is_cached = cached.is_file() and pin.fits(content := cached.read_bytes())
    if folder is not None and (folder / pin.file).is_file():
        content = _checked(pin, folder / pin.file, str(folder / pin.file))
    elif not is_cached:
        content = _fetched(pin)
    if not is_cached:
        write_atomically(cached, content, durable=False)
    return content


def _fetched(pin: Pin) -> bytes:
    tool, *arguments = pin.command
    program = [sys.executable, "-m", "pip"] if tool == "pip" else [shutil.which(tool) or ""]
    if not program[0]:
        raise ShatterproofError(
            f"Publishing needs {pin.file} once, and npm, which fetches it, is not installed.\n"
            "Install Node.js, which brings npm (on Debian or Ubuntu: 'sudo apt install npm'; with "
            "conda: 'conda install nodejs'), and run this command again.\n"
            f"Or {_by_hand(pin)}"
        )
    with tempfile.TemporaryDirectory() as scratch:
        try:
            run = subprocess.run(
                [*program, *arguments],
                cwd=scratch,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=_FETCH_SECONDS,
                check=False,
            )
            said = "\n".join(run.stderr.strip().splitlines()[-5:])
        except subprocess.TimeoutExpired:
            said = f"No answer in {_FETCH_SECONDS} seconds."
        if not Path(scratch, pin.file).is_file():
            raise ShatterproofError(
                f"{tool} could not fetch {pin.file}:\n{said}\nMend that, or {_by_hand(pin)}"
            )
        return _checked(pin, Path(scratch, pin.file), f"The {pin.file} that {tool} fetched")


def _by_hand(pin: Pin) -> str:
    return (
        f"run '{' '.join(pin.command)}' on another computer, copy the file into a folder here, "
        "and add --runtime FOLDER."
    )


def _checked(pin: Pin, path: Path, name: str) -> bytes:
    if not pin.fits(content := path.read_bytes()):
        raise ShatterproofError(
            f"{name} is damaged or altered: its SHA-256 is not {pin.sha256}. "
            f"Fetch it again with '{' '.join(pin.command)}'."
        )
    return content
