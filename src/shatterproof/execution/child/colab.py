"""Stands in for `google.colab`, whose calls only move files to and from a browser."""

import importlib
import re
import sys
from pathlib import Path
from types import ModuleType

_IMPORT = re.compile(r"\b(from|import) +google\.colab\b|\bfrom +google +import +colab\b")
# A cell that asks whether it is on Colab has another way, which suits us better.
_ASKS = re.compile(r"^\s*try\s*:", re.MULTILINE)
_CALLS = {
    "files": ("download", "view"),
    "drive": ("mount", "flush_and_unmount"),
    "output": ("clear", "enable_custom_widget_manager", "disable_custom_widget_manager"),
    "data_table": ("enable_dataframe_formatter", "disable_dataframe_formatter"),
}


def provide_for(source: str) -> None:
    if "google.colab" in sys.modules or not _IMPORT.search(source) or _ASKS.search(source):
        return
    try:
        importlib.import_module("google")
    except ImportError:
        _module("google")
    _module("google.colab")
    for name, calls in _CALLS.items():
        vars(_module(f"google.colab.{name}")).update(dict.fromkeys(calls, lambda *_, **__: None))
    vars(sys.modules["google.colab.files"])["upload"] = _upload


def _upload(*_: object, **__: object) -> dict[str, bytes]:
    """What was uploaded there has been handed in here."""
    return {path.name: path.read_bytes() for path in sorted(Path().iterdir()) if path.is_file()}


def _module(name: str) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    module.__path__ = []
    parent, _, own = name.rpartition(".")
    if parent:
        setattr(sys.modules[parent], own, module)
    return module
