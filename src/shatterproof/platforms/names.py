"""Names as platforms spell them, and names as folders can bear them."""

import html
import os
import re
import unicodedata
from html.entities import codepoint2name

from shatterproof.files.spelling import without_umlauts

_NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x1f\x7f\ud800-\udfff/\\:*?"<>|]')
_LONGEST_NAME = 150
HIDDEN_NAME = re.compile(r"(participant|teilnehme(r|rin|nder?))\d*")
"""What Moodle's blind marking leaves of a name, folded."""


def unescaped(name: str, *, in_folder: bool = False) -> str:
    """Moodle escapes the names of groups for HTML, and in a folder's name drops the ampersand."""
    entity = ("" if in_folder else "&") + "(amp|lt|gt|quot|#0?39);"
    return re.sub(entity, lambda sign: html.unescape(f"&{sign[1]};"), name)


def ilias_spelling(name: str) -> str:
    """The letters that ILIAS keeps: of one outside ASCII, the first of its HTML entity's name."""
    return re.sub(
        r"[<>&]|[^ -~]",
        lambda sign: codepoint2name.get(ord(sign[0]), "_")[0],
        without_umlauts(name),
    )


def file_name(name: str) -> str:
    """The nearest name that every file system takes."""
    name = _NOT_IN_FILE_NAMES.sub("_", unicodedata.normalize("NFC", name)).rstrip(". ") or "_"
    while len(name.encode()) > _LONGEST_NAME:
        middle = len(name) // 2
        name = name[:middle] + name[middle + 1 + len(name) // 10 :]
    return name


def can_be_folder(student_id: str) -> bool:
    # nbgrader finds students' folders with wildcards, which skip names that start with a dot.
    forbidden = '/*?[\\:"<>|' if os.name == "nt" else "/*?["
    return (
        student_id.isprintable()
        and not student_id.startswith(".")
        and not set(forbidden).intersection(student_id)
        and len(student_id.encode()) <= _LONGEST_NAME
    )
