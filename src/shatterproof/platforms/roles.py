"""Who in a class list is staff, by what the platforms call their roles."""

import re
from collections.abc import Iterable

from shatterproof.files.spelling import folded

_STUDENT = re.compile(
    r"(student|studierende|teilnehme|learner|lernende|participant|auditor|gasthoerer|autor)"
    r"(s|r|n|r?in|r?innen|en|enrollment)?"
)
_STAFF = re.compile(
    r"^g?ta(enrollment)?$|teach|instructor|lecturer|professor|tutor|trainer|dozent|lehr|assist"
    r"|hilfskraft|hiwi|grader|marker|korrektor|reader|manager|admin|designer|observer|staff"
    r"|betreuer|leitung|leiter|owner|besitzer"
)


def staff_roles(cells: Iterable[str]) -> set[str]:
    """Where a column calls some people students, every other role in it is none."""
    roles = {cell: [folded(role) for role in re.split("[,;]", cell)] for cell in cells}
    students = {cell for cell, held in roles.items() if any(map(_STUDENT.fullmatch, held))}
    others = {cell for cell in roles if folded(cell) not in ("", "noroles", "keinerollen")}
    return {cell for cell in others - students if students or is_staff(cell)}


def is_staff(cell: str) -> bool:
    """For a cell that may hold something other than a role."""
    return bool(_STAFF.search(folded(cell)))
