"""The sheet as a single notebook, whose first cell unpacks the other files."""

import base64
import re
from collections.abc import Mapping
from typing import Any

from shatterproof.files.zips import zipped
from shatterproof.notebooks.cells import plain_cell
from shatterproof.notebooks.wording import WORDING

FILES_CELL = "sheet-files"
# A file that the student has edited is kept, but our own two follow the notebook's release.
_UNPACK = """\
import base64, importlib, io, os, zipfile
with zipfile.ZipFile(io.BytesIO(base64.b64decode(_SHEET_FILES))) as _files:
    _files.extractall(members=[
        name for name in _files.namelist() if name.startswith("sheet_") or not os.path.exists(name)
    ])
importlib.invalidate_caches()"""
_UNPACKING = re.compile(r'# @title .*\n_SHEET_FILES = ".*"\n(.*\n){,10}?.*invalidate_caches\(\)')


def with_files(document: Any, files: Mapping[str, bytes], language: str) -> dict[str, Any]:
    packed, title = base64.b64encode(zipped(files)).decode(), WORDING.say("unpack title", language)
    cell = plain_cell(FILES_CELL, "code", f'# @title {title}\n_SHEET_FILES = "{packed}"\n{_UNPACK}')
    # Colab and JupyterLab each have their own way to fold a cell.
    cell["metadata"] = {"cellView": "form", "jupyter": {"source_hidden": True}}
    intro, *rest = document["cells"]
    return {**document, "cells": [intro, cell, *rest]}


def without_files(source: str) -> str:
    """What is left of a cell once the unpacking is taken out. It is no part of the work."""
    return _UNPACKING.sub("", source) if "_SHEET_FILES" in source else source
