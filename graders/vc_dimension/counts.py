"""Judges an exact count, and names the slips that lead to a wrong one."""

from collections.abc import Mapping

from shatterproof.authoring import Verdict


def grade_count(field: str, given: int | None, right: int, slips: Mapping[str, int]) -> Verdict:
    """`slips` holds, by code, the number that each slip gives. Any other is `wrong-<field>`."""
    if given is None:
        return Verdict.blank(field)
    if given == right:
        return Verdict.right()
    first, *others = [code for code in slips if slips[code] == given] or [f"wrong-{field}"]
    verdict = Verdict.wrong(first, field=field, given=given)
    for code in others:
        verdict = verdict.noting(code, field=field, given=given)
    return verdict
