"""Where printed files go. They hold solutions, so never into a folder that students receive."""

import os
from pathlib import Path

from shatterproof.course.folder import require_private
from shatterproof.errors import ShatterproofError

Output = str | os.PathLike[str] | None


def destination(root: Path, output: Output, name: str) -> Path:
    """The file `output`, or the file `name` in the folder `output` or in printed/."""
    path, suffix = Path(root / "printed" if output is None else output), Path(name).suffix
    if path.is_dir() or not path.suffix:
        path /= name
    if path.suffix.lower() != suffix:
        raise ShatterproofError(f"{path}: give a folder, or a file name that ends in {suffix}.")
    require_private(root, path)
    return path
