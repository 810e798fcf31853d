"""Where printed files go. They hold solutions, so never into a folder that students receive."""

import os
from pathlib import Path

from shatterproof.errors import ShatterproofError

Output = str | os.PathLike[str] | None
_HANDED_OUT = ("source", "release", "feedback")


def destination(root: Path, output: Output, name: str) -> Path:
    """The file `output`, or the file `name` in the folder `output` or in printed/."""
    path, suffix = Path(root / "printed" if output is None else output), Path(name).suffix
    if path.is_dir() or not path.suffix:
        path /= name
    if path.suffix.lower() != suffix:
        raise ShatterproofError(f"{path}: give a folder, or a file name that ends in {suffix}.")
    for folder in _HANDED_OUT:
        # Some file systems take Release/ for release/.
        inside = Path(str(path.parent.resolve()).casefold())
        if inside.is_relative_to(str((root / folder).resolve()).casefold()):
            raise ShatterproofError(
                f"{path}: students receive what is in {folder}/, and printing writes solutions. "
                "Choose another place."
            )
    return path
