"""What makes the site a SCORM 1.2 package. `static/scorm.js` does the reporting."""

import hashlib

from shatterproof.errors import ShatterproofError
from shatterproof.practice.outline import Outline
from shatterproof.rendering.page import templates_beside

_SUSPEND_DATA_LENGTH = 4096
_LONGEST_RESULT = ":100:100:100,"


def require_room(outline: Outline) -> None:
    """A platform keeps only so many characters of a student's progress."""
    if sum(len(name + _LONGEST_RESULT) for name in outline["graded"]) > _SUSPEND_DATA_LENGTH:
        raise ShatterproofError(
            f"SCORM 1.2 cannot keep the progress on {len(outline['graded'])} exercises. "
            "Pack one topic or sheet with --only NAME."
        )


def manifest(outline: Outline, files: list[str]) -> bytes:
    group = outline["groups"]["all"]
    # The same for a new version of the package, so that a platform keeps its students' results.
    identifier = f"shatterproof-{hashlib.sha256(group['name'].encode()).hexdigest()[:12]}"
    title = " / ".join(dict.fromkeys(group["titles"].values()))[:200]
    template = templates_beside(__file__).get_template("imsmanifest.xml")
    return template.render(identifier=identifier, title=title, files=files).encode()
