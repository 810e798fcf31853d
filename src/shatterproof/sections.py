"""The files that hold all translated words: Markdown, in which `@@ name` starts a section."""

import re
from functools import cache
from pathlib import Path

from shatterproof.errors import ShatterproofError


def split_sections(text: str) -> dict[str, str]:
    """Sections by name. Each `hint` gets its number: `hint 1`, `hint 2`."""
    parts = re.split(r"^@@ +(.+?) *$", text, flags=re.MULTILINE)[1:]
    sections, hints = {}, 0
    for name, body in zip(parts[::2], parts[1::2], strict=True):
        hints += name == "hint"
        sections[f"hint {hints}" if name == "hint" else name] = body.strip("\n") + "\n"
    return sections


@cache
def read_sections(prefix: str, language: str) -> dict[str, str]:
    """The sections of `<prefix>en.md` or `<prefix>de.md`. English stands in for a missing file."""
    path = Path(f"{prefix}{language}.md")
    try:
        return split_sections(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise ShatterproofError(f"{path} is not in UTF-8. Save it in that encoding.") from None
    except FileNotFoundError:
        if language == "en":
            raise ShatterproofError(f"The texts {path} are missing.") from None
        return read_sections(prefix, "en")
