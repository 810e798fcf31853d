"""What an exercise's folder says without being imported: its name and its place."""

import re
from pathlib import Path

BINDING = "__init__.py"


def folder_name(folder: Path) -> str:
    return folder.name.replace("_", "-")


def folders_in(parent: Path) -> list[Path]:
    """The exercises, or the topics, by the `PLACE` that each states. Those without come last."""

    def order(folder: Path) -> tuple[float, str]:
        place = re.search(rb"^PLACE *= *([0-9]+)", (folder / BINDING).read_bytes(), re.MULTILINE)
        return float(place[1] if place else "inf"), folder.name

    found = (binding.parent for binding in parent.glob(f"[!_.]*/{BINDING}"))
    return sorted((folder for folder in found if (folder / "en.md").is_file()), key=order)
