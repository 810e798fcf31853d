"""Makes a new course folder."""

import json
import re
import secrets
from collections.abc import Sequence
from pathlib import Path

from shatterproof.core.models import validated
from shatterproof.course.nbgrader_config import CONFIG_FILE, stated_settings
from shatterproof.course.settings import SETTINGS_FILE, CourseSettings
from shatterproof.course.sheets import READY_SHEETS, sheet_files
from shatterproof.errors import ShatterproofError, suggestion
from shatterproof.files.sharing import make_folder
from shatterproof.files.storage import write_atomically
from shatterproof.files.text import read_text

_TITLES = {"en": "Learning theory", "de": "Lerntheorie"}
_SETTINGS = """\
format: 1
id: {id}                  # the course's name in nbgrader's exchange
title: {title}
language: {language}                # en or de
timezone: {timezone}
student_id:                 # what students type as their id, such as: your matriculation number
late:
  grace_minutes: 0
  penalty_per_day: 0%       # of a sheet's full marks, for each day begun
admission: 50%              # of the semester's points
limits:                     # for each question's code
  seconds: 30
  memory_mb: 2048
# Keep this secret: all variants and hidden instances are drawn from it.
seed: "{seed}"
"""
_HOOK = """\
from shatterproof.nbgrader import configure

configure(get_config(), __file__)  # noqa: F821
"""
_NBGRADER_CONFIG = f"""\
# Lets nbgrader grade shatterproof's sheets. Other assignments are graded as usual.
{_HOOK}
# Your own settings go here, such as:
# c.Exchange.root = "/srv/nbgrader/exchange"
"""


def create_course(
    root: Path, *, language: str, timezone: str, sheets: Sequence[str] | None = None
) -> None:
    """An nbgrader course may be there already: its files and its configuration are kept."""
    if (root / SETTINGS_FILE).exists():
        raise ShatterproofError(f"{root} is a course already. Choose another folder.")
    ready = sheet_files(READY_SHEETS)
    for name in sheets or ():
        if name not in ready:
            raise ShatterproofError(f"There is no ready sheet '{name}'. {suggestion(name, ready)}")
    config = root / CONFIG_FILE
    own_config = read_text(config) if config.is_file() else None
    own_id = stated_settings(root).get("CourseDirectory.course_id")
    folder_id = re.sub(r"[^\w.-]+", "-", root.resolve().name) or "course"
    values = {
        "id": (own_id.strip() if isinstance(own_id, str) else "") or folder_id,
        "title": _TITLES.get(language, ""),
        "language": language,
        "timezone": timezone,
        "seed": secrets.token_hex(16),
    }
    validated(CourseSettings, values, "New course")
    for name in ready if sheets is None else sheets:
        if not (target := root / "sheets" / f"{name}.yaml").exists():
            write_atomically(target, ready[name].read_bytes())
    if own_config is None or _HOOK not in own_config:
        write_atomically(config, f"{own_config}\n{_HOOK}" if own_config else _NBGRADER_CONFIG)
    make_folder(root / "sheets")
    if not re.fullmatch(r"[\w.-]+", values["id"]):
        values["id"] = json.dumps(values["id"], ensure_ascii=False)
    write_atomically(root / SETTINGS_FILE, _SETTINGS.format(**values))
