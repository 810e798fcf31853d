"""Judges an exact count, and names the slips that lead to a wrong one."""

from collections.abc import Iterable, Mapping

from shatterproof.authoring import Verdict
from shatterproof.graders.causes import naming


def grade_count(
    field: str,
    given: int | None,
    right: int,
    slips: Mapping[str, int],
    rarer: Iterable[tuple[str, int]] = (),
) -> Verdict:
    """`slips` and `rarer` hold the number that each slip gives. Any other is `wrong-<field>`."""
    if given is None:
        return Verdict.blank(field)
    if given == right:
        return Verdict.right()
    causes = [code for code, value in (*slips.items(), *rarer) if value == given]
    return naming(causes or [f"wrong-{field}"], field=field, given=given)
