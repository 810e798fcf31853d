"""What a student gave, as plain data."""

from typing import Any, Literal

import pydantic

from shatterproof.core.models import Model
from shatterproof.questions.given import Given, Note, note


class Evidence(Model):
    """All that grading takes from a submission, so that it can be judged again without a run."""

    key: str = ""
    """Changes whenever running the submission again could give something else."""
    file: str = ""
    fault: Literal["invalid", "needs-review"] | None = None
    notes: tuple[Note, ...] = ()
    given: dict[str, Given] = pydantic.Field(default_factory=dict)
    cells: tuple[dict[str, Any], ...] = ()
    """The repaired notebook's cells, each with the fields of a `StudentCell` and `outputs`."""


def our_failure(cause: object) -> Evidence:
    return Evidence(fault="needs-review", notes=(note("not-run", cause),))
