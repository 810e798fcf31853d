"""An instructor's own instance, from DIMACS, a table of points, JSON or YAML."""

import re
from pathlib import Path
from typing import Any

from shatterproof.errors import ShatterproofError
from shatterproof.files.text import read_bytes, read_text
from shatterproof.files.yaml_files import parse_yaml


def read_instance_file(path: Path) -> dict[str, Any]:
    suffix = path.suffix.casefold()
    if suffix in (".json", ".yaml", ".yml"):
        return _keys_and_values(path)
    if suffix in (".cnf", ".dimacs", ".wcnf") or re.search(b"p w?cnf", read_bytes(path)[:100_000]):
        from shatterproof.instances.dimacs import read_dimacs

        return dict(read_dimacs(path))
    from shatterproof.instances.point_files import read_points

    return dict(read_points(path))


def _keys_and_values(path: Path) -> dict[str, Any]:
    import json

    text = read_text(path)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        data = parse_yaml(text, str(path)).data
    if not isinstance(data, dict):
        raise ShatterproofError(f"{path} must hold the instance's keys with their values.")
    # What `show --json` prints has the instance under this key.
    return data["instance"] if isinstance(data.get("instance"), dict) else data
